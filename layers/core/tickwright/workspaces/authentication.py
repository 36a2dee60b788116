"""From a request's headers to its caller. Keys are read afresh, so revoking one acts at once."""

import re
from weakref import WeakKeyDictionary

from tickwright.platform.caller import SCOPES, TOKEN_PREFIX, Caller, Writer
from tickwright.platform.clock import SECOND, rfc3339
from tickwright.platform.encryption import digest, same_text
from tickwright.platform.errors import Problem, invalid, not_found
from tickwright.platform.ids import workspace_id_of
from tickwright.platform.runtime import Runtime
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.records import ItemKey
from tickwright.platform.web.fields import is_id
from tickwright.platform.web.request import HttpRequest
from tickwright.workspaces.keys import ApiKey, keys_partition, where_stored
from tickwright.workspaces.owner_tokens import Claims, claims_in, mark_of
from tickwright.workspaces.workspace import Workspace, find_workspace, workspace_key

CONTEXT_NAME = r"[\w.-]{1,64}"
_ADMIN = "admin"
_ACTOR = re.compile(r"[^\x00-\x1f\x7f-\x9f\ud800-\udfff]{1,128}")
_CONTEXT_PAIR = re.compile(rf"({CONTEXT_NAME}) *= *([^\x00-\x1f\x7f-\x9f\ud800-\udfff]{{0,256}})")
MAX_CONTEXT_PAIRS = 16

_admin_digests: WeakKeyDictionary[Runtime, tuple[str, int]] = WeakKeyDictionary()


def authenticate(draft: Draft, request: HttpRequest) -> Caller:
    token = request.bearer_token
    if token is None:
        raise Problem(
            401, "unauthorized", "Send a key in the header 'Authorization: Bearer <key>'."
        )
    named = request.headers.get("tickwright-workspace")
    if token.startswith(TOKEN_PREFIX):
        return _token_holder(draft, token, named)
    if where := where_stored(token):
        draft.load([where, workspace_key(where.owner)])
        key, workspace = draft.get(ApiKey, where), find_workspace(draft, where.owner)
        if key and workspace and same_text(key.digest, digest(token)):
            if named not in (None, workspace.id):
                raise not_found("workspace", str(named))
            return Caller(_writer(request, key.id), key.scopes, key.tenant)
    elif _is_admin_key(draft, token):
        tenant = None if named is None else workspace_named(draft, named).tenant
        return Caller(_writer(request, _ADMIN), SCOPES, tenant, is_admin=True)
    raise Problem(401, "unauthorized", "This key is unknown or was revoked. Use a current key.")


def _token_holder(draft: Draft, token: str, named: str | None) -> Caller:
    claims = claims_in(draft.runtime.ring, token)
    if claims and claims.grant.expires_at <= draft.now:
        detail = f"This token expired at {rfc3339(claims.grant.expires_at)}. Ask for a new one."
        raise Problem(401, "token_expired", detail)
    if claims is None or not _still_stands(draft, claims):
        raise Problem(401, "unauthorized", "This token is not valid. Ask for a new one.")
    if named not in (None, workspace_id_of(claims.tenant)):
        raise not_found("workspace", str(named))
    return claims.caller()


def _still_stands(draft: Draft, claims: Claims) -> bool:
    """A token ends with the key that minted it, and with its generation of the workspace."""
    if claims.writer.key_id == _ADMIN:
        key_digest = _read_admin_digest(draft)
    else:
        where = ItemKey(keys_partition(claims.tenant), claims.writer.key_id)
        draft.load([where, workspace_key(claims.tenant)])
        key_digest = key.digest if (key := draft.get(ApiKey, where)) else ""
    has_workspace = find_workspace(draft, claims.tenant) is not None
    return has_workspace and same_text(claims.key_mark, mark_of(key_digest))


def workspace_named(draft: Draft, workspace_id: str) -> Workspace:
    workspace = draft.get(Workspace, workspace_key(workspace_id)) if is_id(workspace_id) else None
    if workspace is None:
        raise not_found("workspace", workspace_id)
    return workspace


def _is_admin_key(draft: Draft, token: str) -> bool:
    """Only refusals rest on the remembered digest, so guesses do not each cost a call."""
    known, read_at = _admin_digests.get(draft.runtime, ("", 0))
    if not same_text(known, digest(token)) and draft.now - read_at < SECOND:
        return False
    return same_text(_read_admin_digest(draft), digest(token))


def _read_admin_digest(draft: Draft) -> str:
    runtime = draft.runtime
    answer = runtime.aws.client("secretsmanager").get_secret_value(
        SecretId=runtime.settings.admin_key
    )
    known = digest(answer["SecretString"])
    _admin_digests[runtime] = known, draft.now
    return known


def _writer(request: HttpRequest, key_id: str) -> Writer:
    actor = request.headers.get("tickwright-actor", f"key:{key_id}")
    if not _ACTOR.fullmatch(actor):
        raise invalid("Tickwright-Actor", "use 1 to 128 printable characters, such as user:42")
    return Writer(key_id=key_id, actor=actor, context=_context(request))


def _context(request: HttpRequest) -> dict[str, str]:
    parts = [
        part.strip() for part in request.headers.get("tickwright-actor-context", "").split(";")
    ]
    pairs = [_CONTEXT_PAIR.fullmatch(part) for part in parts if part]
    if len(pairs) > MAX_CONTEXT_PAIRS or not all(pairs):
        raise invalid(
            "Tickwright-Actor-Context",
            f"write up to {MAX_CONTEXT_PAIRS} pairs as 'conversation=c1; turn=7', "
            "with values of at most 256 characters",
        )
    return {pair[1]: pair[2] for pair in pairs if pair}

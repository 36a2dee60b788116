"""Routes that mint an owner's token, and describe one to its holder."""

from typing import Annotated

from pydantic import AfterValidator, Field

from tickwright.platform.caller import Grant, Writer
from tickwright.platform.clock import SECOND
from tickwright.platform.encryption import digest
from tickwright.platform.errors import invalid
from tickwright.platform.field_docs import described_as
from tickwright.platform.timetext import seconds_in_words
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import Body, OneLine, Owner, Time, View, seconds_between
from tickwright.platform.web.routes import Routes
from tickwright.schedules.schemas import ZoneName
from tickwright.targets.destination import find_destination
from tickwright.targets.edits import accept_target
from tickwright.targets.schemas import TargetRefBody
from tickwright.targets.target import Target
from tickwright.workspaces.authentication import CONTEXT_NAME, MAX_CONTEXT_PAIRS
from tickwright.workspaces.owner_tokens import Claims, mark_of, token_text
from tickwright.workspaces.workspace import Workspace, own_workspace

route = Routes("Tokens")

_DAY = 86_400
# API Gateway takes 10,240 bytes for a request's line and headers together.
_LONGEST_TOKEN = 8000


_Ref = Annotated[str, *TargetRefBody.model_fields["ref"].metadata]
_ContextName = Annotated[str, Field(pattern=f"^{CONTEXT_NAME}$")]
_ContextValue = Annotated[str, Field(max_length=256), OneLine, AfterValidator(str.strip)]


class TokenBody(Body):
    """What a token will grant."""

    owner: Owner
    """Whose routines it opens, such as `user:42`."""
    target: _Ref
    """The id of its routines' saved target, or `platform/` and a platform target's."""
    actor: Owner | None = None
    """Who its writes are recorded under. By default the owner."""
    context: (
        Annotated[dict[_ContextName, _ContextValue], Field(max_length=MAX_CONTEXT_PAIRS)] | None
    ) = None
    """Recorded with its writes, such as a conversation and a turn."""
    timezone: ZoneName | None = None
    """For routines that it creates. By default the workspace's."""
    expires_in: Annotated[int, seconds_between(1, 30 * _DAY)] = 3600
    """How many seconds it lasts. At most 30 days."""
    read_only_token: bool = Field(False, alias="read_only")
    """Whether it may only read."""
    max_routines: int = Field(50, ge=1, le=1_000_000)
    """It adds no routine while its owner has this many that are unfinished."""
    min_interval: Annotated[int, seconds_between(1, 366 * _DAY)] | None = None
    """The least time between two slots, before a one-off, and between runs by hand. By default the
    workspace's, and never below it."""


class NewTokenView(View):
    """A token, which cannot be read again."""

    token: str
    """Send it as `Authorization: Bearer <token>`."""
    expires_at: Time
    """When it ends, unless its key is revoked first."""


@described_as(TokenBody)
class TokenView(View):
    """What a token grants."""

    workspace_id: str
    """The workspace that it belongs to."""
    owner: str
    target: str
    timezone: str
    """The zone of routines that it creates without one."""
    expires_at: Time
    """When it ends, unless its key is revoked first."""
    read_only: bool
    max_routines: int
    min_interval: int
    """The least time between two slots, before a one-off, and between runs by hand. In seconds."""


@route("POST /v1/tokens", "routines:read", status=201, remembered="never")
def create_token(call: Call, body: TokenBody) -> NewTokenView:
    """Mint a token for one owner's routines.

    Unless it is read-only, this also needs `routines:write` and `runs:write`, and `targets:aws`
    for a saved AWS target. Nothing is stored or audited.
    """
    if not body.read_only_token:
        call.caller.require("routines:write")
        call.caller.require("runs:write")
    workspace = own_workspace(call)
    if body.min_interval is not None and body.min_interval < workspace.limits.min_interval:
        least = seconds_in_words(workspace.limits.min_interval)
        raise invalid("min_interval", f"it may not be below this workspace's, which is {least}")
    grant = Grant(
        **body.model_dump(include={"owner", "target", "timezone", "max_routines", "min_interval"}),
        read_only=body.read_only_token,
        expires_at=call.now + body.expires_in * SECOND,
    )
    claims = Claims(
        tenant=workspace.tenant,
        writer=Writer(
            key_id=call.caller.writer.key_id,
            actor=body.actor or body.owner,
            context=body.context or {},
        ),
        key_mark=mark_of(digest(call.request.bearer_token or "")),
        grant=grant,
        reaches_aws=_writes_to_aws(call, workspace, grant),
    )
    token = token_text(call.runtime.ring, claims)
    if len(token) > _LONGEST_TOKEN:
        raise invalid("context", "it makes the token too long for a header; shorten it")
    return NewTokenView(token=token, expires_at=grant.expires_at)


def _writes_to_aws(call: Call, workspace: Workspace, grant: Grant) -> bool:
    """Refuses a target that the key could not give to a routine itself."""
    found = find_destination(call.draft.reads, call.tenant, Target(ref=grant.target), "")
    if found and grant.read_only:
        return False
    accept_target(
        call,
        TargetRefBody(ref=grant.target),
        None,
        owner="",
        allowed_targets=workspace.allowed_targets,
        ref_field="target",
    )
    return bool(found and found.target.arn and not found.platform)


@route("GET /v1/token", "token")
def get_token(call: Call) -> TokenView:
    """Read what this token grants."""
    grant, workspace = call.grant, own_workspace(call)
    in_force = {
        "timezone": grant.timezone or workspace.timezone,
        "min_interval": grant.least_interval(workspace.limits.min_interval),
    }
    return TokenView(workspace_id=workspace.id, **(dict(grant) | in_force))

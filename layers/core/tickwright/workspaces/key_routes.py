"""Routes for a workspace's API keys."""

from typing import Annotated

from pydantic import Field

from tickwright.audit.chain import audit
from tickwright.platform.caller import Scope, Writer
from tickwright.platform.errors import not_found
from tickwright.platform.field_docs import described_as
from tickwright.platform.store.records import ItemKey
from tickwright.platform.store.table import Span
from tickwright.platform.web.call import Call, Reply
from tickwright.platform.web.fields import Body, Name, Time, View
from tickwright.platform.web.pages import DEFAULT_LIMIT, Cursor, Limit, Page, page_of
from tickwright.platform.web.routes import Routes
from tickwright.workspaces.keys import ApiKey, keys_partition, mint_key
from tickwright.workspaces.workspace import own_workspace

route = Routes("Keys")


class KeyBody(Body):
    name: Name
    """What it is for, so that people can tell keys apart."""
    scopes: Annotated[list[Scope], Field(min_length=1, max_length=50)]
    """What it may do. A key cannot mint one with a scope that it lacks."""


@described_as(KeyBody)
class KeyView(View):
    id: str
    """Names it in writers and audit events. It is no secret."""
    name: str
    scopes: list[Scope]
    created_by: Writer
    """Who minted it."""
    created_at: Time
    """When it was minted."""


class NewKeyView(KeyView):
    api_key: str | None = None
    """The bearer token. It is shown once, and is null in a replayed answer."""


def _view(key: ApiKey) -> KeyView:
    return KeyView.model_validate(key, from_attributes=True)


@route("POST /v1/keys", "workspace:write", status=201)
def create_key(call: Call, body: KeyBody) -> Reply[NewKeyView]:
    """Mint a key.

    `api_key` is shown once. A key cannot mint one with a scope that it lacks.
    """
    for scope in body.scopes:
        call.caller.require(scope)
    key, text = mint_key(
        call.draft, own_workspace(call), body.name, body.scopes, call.caller.writer
    )
    audit(call, "key.created", key.id, name=key.name, scopes=" ".join(key.scopes))
    view = NewKeyView(**dict(_view(key)))
    return Reply(view.model_copy(update={"api_key": text}), without_secrets=view)


@route("GET /v1/keys", "workspace:write")
def list_keys(call: Call, limit: Limit = DEFAULT_LIMIT, cursor: Cursor = None) -> Page[KeyView]:
    """List keys, oldest first."""
    return page_of(call, ApiKey, Span(keys_partition(call.tenant)), _view, limit, cursor)


@route("DELETE /v1/keys/<key_id>", "workspace:write", status=204)
def revoke_key(call: Call, key_id: str) -> None:
    """Revoke a key. No later request passes with it."""
    key = call.draft.get(ApiKey, ItemKey(keys_partition(call.tenant), key_id))
    if key is None:
        raise not_found("key", key_id)
    call.draft.delete(key.key)
    audit(call, "key.revoked", key.id, name=key.name)

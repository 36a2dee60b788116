"""Routes for saved targets."""

from typing import Annotated, Any

from pydantic import BeforeValidator, RootModel

from tickwright.audit.chain import audit
from tickwright.platform.caller import Writer
from tickwright.platform.errors import invalid, not_found
from tickwright.platform.store.table import Span
from tickwright.platform.web.call import Call, Reply
from tickwright.platform.web.fields import Time, View, is_id
from tickwright.platform.web.pages import DEFAULT_LIMIT, Cursor, Limit, Page, page_of
from tickwright.platform.web.routes import Routes
from tickwright.targets.edits import accept_target, changed_fields
from tickwright.targets.former_addresses import keep_address
from tickwright.targets.saved_target import (
    SavedTarget,
    saved_secrets_owner,
    saved_target_key,
    saved_targets_partition,
)
from tickwright.targets.schemas import (
    AwsTargetBody,
    AwsTargetView,
    HttpTargetBody,
    HttpTargetView,
    read_direct_target,
    target_view,
)
from tickwright.workspaces.workspace import own_workspace

route = Routes("Targets")


class _Saved(View):
    id: str
    """What a routine gives as its target's `ref`."""
    created_at: Time
    """When it was first saved."""
    updated_at: Time
    """When it was last changed."""
    updated_by: Writer
    """Who made that change."""


class SavedHttpTargetView(HttpTargetView, _Saved):
    pass


class SavedAwsTargetView(AwsTargetView, _Saved):
    pass


SavedTargetView = SavedHttpTargetView | SavedAwsTargetView


def _read_body(given: Any) -> HttpTargetBody | AwsTargetBody:
    if isinstance(given, dict):
        if "ref" in given:
            raise ValueError("a saved target cannot refer to another; give its type instead")
        given = {name: value for name, value in given.items() if name not in _Saved.model_fields}
    return read_direct_target(given)


class SavedTargetBody(
    RootModel[Annotated[HttpTargetBody | AwsTargetBody, BeforeValidator(_read_body)]]
):
    pass


def _view(saved: SavedTarget) -> SavedTargetView:
    shape = SavedAwsTargetView if saved.target.arn else SavedHttpTargetView
    return shape.model_validate(dict(saved) | dict(target_view(saved.target)))


def _target_named(call: Call, target_id: str) -> SavedTarget:
    saved = call.draft.get(SavedTarget, saved_target_key(call.tenant, target_id))
    if saved is None:
        raise not_found("target", target_id)
    return saved


@route("PUT /v1/targets/<target_id>", "routines:write", other_statuses=[201])
def put_target(call: Call, target_id: str, body: SavedTargetBody) -> Reply[SavedTargetView]:
    """Save a target, for routines to name as `{"ref": id}`.

    Their next attempts use it. An equal body changes nothing, and `headers` are kept when they are
    left out. An AWS target also needs the scope `targets:aws`.
    """
    if not is_id(target_id):
        raise invalid("id", "use 1 to 64 letters, digits, '.', '_' or '-'")
    workspace = own_workspace(call)
    before = call.draft.get(SavedTarget, saved_target_key(call.tenant, target_id))
    target = accept_target(
        call,
        body.root,
        before.target if before else None,
        owner=saved_secrets_owner(call.tenant, target_id),
        allowed_targets=workspace.allowed_targets,
        field_prefix="",
    )
    if before and before.target == target:
        return Reply(_view(before))
    saved = SavedTarget(
        tenant=call.tenant,
        id=target_id,
        target=target,
        created_at=before.created_at if before else call.now,
        updated_at=call.now,
        updated_by=call.caller.writer,
    )
    call.draft.put(saved)
    call.draft.require(workspace.key)  # a deleted workspace must gain no target
    if before:
        if before.target.searchable != target.searchable:
            keep_address(call.draft, before)
        changed = changed_fields(before.target, target)
        audit(call, "target.updated", target_id, type=target.type, changed=changed)
    else:
        audit(call, "target.created", target_id, type=target.type)
    return Reply(_view(saved), 200 if before else 201)


@route("GET /v1/targets", "routines:read")
def list_targets(
    call: Call, limit: Limit = DEFAULT_LIMIT, cursor: Cursor = None
) -> Page[SavedTargetView]:
    """List saved targets, by id."""
    span = Span(saved_targets_partition(call.tenant))
    return page_of(call, SavedTarget, span, _view, limit, cursor)


@route("GET /v1/targets/<target_id>", "routines:read")
def get_target(call: Call, target_id: str) -> SavedTargetView:
    """Read a saved target. Of its headers, only the names are shown."""
    return _view(_target_named(call, target_id))


@route("DELETE /v1/targets/<target_id>", "routines:write", status=204)
def delete_target(call: Call, target_id: str) -> None:
    """Delete a saved target.

    Runs that name it are retried. If it is still missing then, their routines are disabled.
    """
    saved = _target_named(call, target_id)
    if saved.target.arn:
        call.caller.require("targets:aws")
    call.draft.delete(saved.key)
    keep_address(call.draft, saved)
    audit(call, "target.deleted", target_id)

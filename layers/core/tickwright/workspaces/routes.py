"""Routes for workspaces: the admin's, and a workspace's own."""

from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query

from tickwright.audit.chain import AuditEvent, audit, revoked_keys_of
from tickwright.audit.erasure import ChainErasure, begin_erasure, erasure_key
from tickwright.audit.routes import HeadView
from tickwright.platform.caller import ORIGINAL_SCOPES
from tickwright.platform.clock import SECOND
from tickwright.platform.errors import Problem, not_found
from tickwright.platform.ids import new_generation, tenant_of
from tickwright.platform.store.records import ItemKey
from tickwright.platform.store.table import Span
from tickwright.platform.web.call import Call, Reply
from tickwright.platform.web.fields import validated
from tickwright.platform.web.filtered_pages import filtered_page
from tickwright.platform.web.labels import has_label
from tickwright.platform.web.pages import DEFAULT_LIMIT, Cursor, Limit, Page, page_of
from tickwright.platform.web.routes import Routes
from tickwright.targets.signing import new_signing_secret
from tickwright.workspaces.authentication import workspace_named
from tickwright.workspaces.deletion import DELETED_WORKSPACES, Tombstone, delete, is_archive
from tickwright.workspaces.edits import apply_patch, settings_as_facts
from tickwright.workspaces.keys import ApiKey, keys_partition, mint_key
from tickwright.workspaces.schemas import (
    ChainErasureView,
    DeletedWorkspaceView,
    KeyNameView,
    NewWorkspaceView,
    OwnWorkspacePatch,
    RotationBody,
    RotationView,
    WorkspaceBody,
    WorkspaceFilter,
    WorkspacePatch,
    WorkspaceView,
    workspace_view,
)
from tickwright.workspaces.workspace import (
    ALL_WORKSPACES,
    Limits,
    Workspace,
    own_workspace,
    secret_owner,
    workspace_key,
)

route = Routes("Workspaces")


@route("POST /v1/workspaces", "admin", status=201)
def create_workspace(call: Call, body: WorkspaceBody) -> Reply[NewWorkspaceView]:
    """Create a workspace.

    Its first `api_key`, which passes for every scope, and its `signing_secret` are shown once.
    """
    if call.draft.get(Workspace, workspace_key(body.id)):
        raise Problem(409, "workspace_exists", f"The workspace {body.id} exists. Use another id.")
    generation, secret = new_generation(), body.signing_secret or new_signing_secret()
    workspace = Workspace(
        id=body.id,
        generation=generation,
        timezone=body.timezone,
        limits=Limits(**dict(body.limits)),
        allowed_targets=tuple(body.allowed_targets),
        notify_url=body.notify_url,
        labels=body.labels,
        require_provenance=body.require_provenance,
        secret=call.runtime.ring.seal(secret, secret_owner(tenant_of(body.id, generation))),
        created_at=call.now,
        updated_at=call.now,
    )
    call.draft.create(workspace)
    key, text = mint_key(call.draft, workspace, "first key", ORIGINAL_SCOPES, call.caller.writer)
    facts = settings_as_facts(workspace) | {"first_key": key.id}
    audit(call, "workspace.created", workspace.id, tenant=workspace.tenant, **facts)
    view = NewWorkspaceView(**dict(workspace_view(workspace)))
    shown_once = {"api_key": text, "signing_secret": secret}
    return Reply(view.model_copy(update=shown_once), without_secrets=view)


@route("GET /v1/workspaces", "admin")
def list_workspaces(
    call: Call,
    label: Annotated[str | None, Query(description="One of its labels, as `name:value`.")] = None,
    limit: Limit = DEFAULT_LIMIT,
    cursor: Cursor = None,
) -> Page[WorkspaceView]:
    """List workspaces by id."""
    wanted = validated(WorkspaceFilter, {"label": label})

    def show(workspace: Workspace) -> WorkspaceView | None:
        return workspace_view(workspace) if has_label(workspace.labels, wanted.label) else None

    page = filtered_page if label else page_of
    return page(call, Workspace, Span(ALL_WORKSPACES, index="A"), show, limit, cursor)


@route("GET /v1/workspaces/<workspace_id>", "admin")
def get_workspace(call: Call, workspace_id: str) -> WorkspaceView:
    """Read a workspace."""
    return workspace_view(workspace_named(call.draft, workspace_id))


@route("PATCH /v1/workspaces/<workspace_id>", "admin")
def patch_workspace(call: Call, workspace_id: str, body: WorkspacePatch) -> WorkspaceView:
    """Change a workspace's zone, limits, labels, allowed targets, provenance or `notify_url`."""
    return workspace_view(apply_patch(call, workspace_named(call.draft, workspace_id), body))


@route("DELETE /v1/workspaces/<workspace_id>", "admin", status=204)
def delete_workspace(call: Call, workspace_id: str) -> None:
    """Delete a workspace.

    From now on no key passes and no attempt starts. What is private is erased in the background.
    The audit chain and catalog facts stay.
    """
    delete(call, workspace_named(call.draft, workspace_id))


@route("GET /v1/deleted-workspaces", "admin")
def list_deleted_workspaces(
    call: Call, limit: Limit = DEFAULT_LIMIT, cursor: Cursor = None
) -> Page[DeletedWorkspaceView]:
    """List deleted workspaces by id, each with the name under which its audit chain is kept."""

    def show(tombstone: Tombstone) -> DeletedWorkspaceView:
        return DeletedWorkspaceView(**dict(tombstone), archive=tombstone.tenant)

    page = page_of(call, Tombstone, Span(DELETED_WORKSPACES), show, limit, cursor)
    call.draft.load(erasure_key(deleted.archive) for deleted in page.items)
    for deleted in page.items:
        if erasure := call.draft.get(ChainErasure, erasure_key(deleted.archive)):
            deleted.audit_erased_at = erasure.erased_at
    return page


@route("DELETE /v1/deleted-workspaces/<archive>/audit", "admin", status=202)
def erase_audit_chain(call: Call, archive: str) -> ChainErasureView:
    """Erase a deleted workspace's audit chain, for good.

    The archive is closed at once, and its events are deleted in the background. The deployment's
    own chain records its last head. A repeat answers as the first request did.
    """
    if not is_archive(call, archive):
        raise not_found("deleted workspace with the archive", archive)
    erasure, head = begin_erasure(call, archive), None
    if erasure.head_sequence and erasure.head_hash:
        head = HeadView(sequence=erasure.head_sequence, hash=erasure.head_hash)
    return ChainErasureView(archive=archive, head=head, erased_at=erasure.erased_at)


@route("GET /v1/audit/keys/<key_id>", "audit:read")
def get_key_name(call: Call, key_id: str) -> KeyNameView:
    """Read the name of a key that audit events mention, even if it has been revoked."""
    if key := call.draft.get(ApiKey, ItemKey(keys_partition(call.tenant), key_id)):
        return KeyNameView(id=key_id, name=key.name, revoked=False)
    span = Span(revoked_keys_of(call.tenant), key_id, key_id, index="A")
    for event in call.draft.reads.first(AuditEvent, span, 1):
        return KeyNameView(id=key_id, name=str(event.metadata.get("name", "")), revoked=True)
    raise not_found("key", key_id)


@route("GET /v1/workspace", "any key")
def get_own_workspace(call: Call) -> WorkspaceView:
    """Read the key's own workspace."""
    return workspace_view(own_workspace(call))


@route("PATCH /v1/workspace", "workspace:write")
def patch_own_workspace(call: Call, body: OwnWorkspacePatch) -> WorkspaceView:
    """Change the zone or `notify_url` of the key's own workspace.

    A new zone moves the pending cron slots of routines that name none.
    """
    return workspace_view(apply_patch(call, own_workspace(call), body))


@route("POST /v1/workspace/rotate-secret", "workspace:write")
def rotate_secret(call: Call, body: RotationBody) -> Reply[RotationView]:
    """Replace the signing secret.

    Both secrets sign every delivery during the grace. The new one is shown once.
    """
    workspace, secret = own_workspace(call), body.secret or new_signing_secret()
    rotated = call.draft.put(
        workspace.changed(
            secret=call.runtime.ring.seal(secret, secret_owner(workspace.tenant)),
            old_secret=workspace.secret if body.grace else None,
            old_secret_until=call.now + body.grace * SECOND,
            updated_at=call.now,
        )
    )
    audit(call, "workspace.secret_rotated", workspace.id, grace=body.grace)
    view = RotationView(
        **dict(workspace_view(rotated)), previous_secret_expires_at=rotated.old_secret_until
    )
    return Reply(view.model_copy(update={"signing_secret": secret}), without_secrets=view)

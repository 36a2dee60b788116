"""Changing a workspace's settings, together with whatever must follow from them."""

from tickwright.audit.chain import Fact, audit
from tickwright.platform.errors import invalid
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import merge_patch
from tickwright.platform.web.labels import MAX_LABELS
from tickwright.platform.work.operations import begin_operation
from tickwright.targets.http.urls import split_url
from tickwright.workspaces.concurrency_limit import WorkspaceLimit
from tickwright.workspaces.schemas import OwnWorkspacePatch, WorkspacePatch
from tickwright.workspaces.workspace import Workspace

MOVE_ZONE = "move_zone"


def apply_patch(call: Call, before: Workspace, patch: OwnWorkspacePatch) -> Workspace:
    merged = merge_patch(before.model_dump(), patch.model_dump(exclude_unset=True))
    workspace = Workspace.model_validate(merged)
    if len(workspace.labels) > MAX_LABELS:
        raise invalid("labels", f"a workspace has at most {MAX_LABELS}; remove one with null")
    changed = [
        n for n in WorkspacePatch.model_fields if getattr(workspace, n) != getattr(before, n)
    ]
    if not changed:
        return before
    if workspace.timezone != before.timezone:
        workspace = workspace.changed(zone_epoch=before.zone_epoch + 1, zone_changed_at=call.now)
        begin_operation(call.draft, workspace.tenant, MOVE_ZONE)
    if workspace.limits.concurrency != before.limits.concurrency:
        WorkspaceLimit.at(workspace.tenant).set_limit(call.draft, workspace.limits.concurrency)
    old, new = settings_as_facts(before), settings_as_facts(workspace)
    facts = {name: fact for name, fact in new.items() if fact != old[name]}
    facts |= {f"previous.{name}": old[name] for name in facts} | {"changed": " ".join(changed)}
    audit(call, "workspace.updated", workspace.id, tenant=workspace.tenant, **facts)
    return call.draft.put(workspace.changed(updated_at=call.now))


def settings_as_facts(workspace: Workspace) -> dict[str, Fact | None]:
    """Only the host of `notify_url`: its path can be a secret, and an event outlives its workspace.

    Labels may name a customer, so only their names are kept.
    """
    return {
        "timezone": workspace.timezone,
        "notify_host": split_url(workspace.notify_url).host if workspace.notify_url else None,
        "allowed_targets": " ".join(workspace.allowed_targets) or None,
        "labels": " ".join(sorted(workspace.labels)) or None,
        "require_provenance": workspace.require_provenance,
        **{f"limits.{name}": limit for name, limit in workspace.limits},
    }

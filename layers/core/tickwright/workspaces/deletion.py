"""Deleting a workspace. Everything checks for its record, so removing that one item ends it."""

from tickwright.audit.chain import audit
from tickwright.platform.caller import Writer
from tickwright.platform.ids import workspace_id_of
from tickwright.platform.store.items import key_of
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.records import ItemKey, Record
from tickwright.platform.store.table import Span
from tickwright.platform.web.call import Call
from tickwright.platform.work.operations import begin_operation
from tickwright.workspaces.workspace import Workspace

ERASE_WORKSPACE = "erase_workspace"
DELETED_WORKSPACES = "DELETED_WORKSPACES"


class Tombstone(Record):
    """Without it, nobody could find the audit chain that a deleted workspace leaves."""

    kind = "workspace_tombstone"
    partition = Partition(DELETED_WORKSPACES, Erased.NEVER)

    id: str
    tenant: str
    created_at: int
    deleted_at: int
    deleted_by: Writer

    @property
    def key(self) -> ItemKey:
        return ItemKey(DELETED_WORKSPACES, f"{self.id}#{self.deleted_at:014}#{self.tenant}")


def is_archive(call: Call, archive: str) -> bool:
    """Whether it names a deleted workspace, which a live one's tenant and DEPLOYMENT do not."""
    span = Span.prefixed(DELETED_WORKSPACES, f"{workspace_id_of(archive)}#")
    pages = call.runtime.table.pages(span)
    return any(key_of(item).sk.rpartition("#")[2] == archive for page in pages for item in page)


def delete(call: Call, workspace: Workspace) -> None:
    call.draft.delete(workspace.key)
    call.draft.create(
        Tombstone(
            id=workspace.id,
            tenant=workspace.tenant,
            created_at=workspace.created_at,
            deleted_at=call.now,
            deleted_by=call.caller.writer,
        )
    )
    begin_operation(call.draft, workspace.tenant, ERASE_WORKSPACE)
    audit(call, "workspace.deleted", workspace.id, tenant=workspace.tenant)

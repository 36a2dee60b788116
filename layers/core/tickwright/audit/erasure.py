"""Erasing the chain that a deleted workspace left. The deployment's own chain keeps its head."""

from tickwright.audit.chain import AuditHead, audit, head_key
from tickwright.platform.clock import MINUTE
from tickwright.platform.ids import DEPLOYMENT
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.records import ItemKey, Record
from tickwright.platform.store.table import Span
from tickwright.platform.web.call import Call
from tickwright.platform.work.operations import Operation, begin_operation

ERASE_CHAIN = "erase_audit_chain"
# Longer than any request that was let in before the workspace's deletion can take to append.
_SECOND_LOOK = 2 * MINUTE


class ChainErasure(Record):
    """It closes the archive at once, since a chain that is half erased would read as broken."""

    kind = "chain_erasure"
    partition = Partition("ERASED_CHAINS", Erased.NEVER)

    archive: str
    head_sequence: int | None = None
    head_hash: str | None = None
    erased_at: int

    @property
    def key(self) -> ItemKey:
        return erasure_key(self.archive)


def erasure_key(archive: str) -> ItemKey:
    return ItemKey(ChainErasure.partition.of(), archive)


def begin_erasure(call: Call, archive: str) -> ChainErasure:
    """A second request changes nothing, and gets the first one's record."""
    draft = call.draft
    if earlier := draft.get(ChainErasure, erasure_key(archive)):
        return earlier
    draft.require(head_key(archive))
    head = draft.get_if_readable(AuditHead, head_key(archive))
    sequence, hash = (head.sequence, head.hash) if head else (None, None)
    # Not the workspace's own operation, which the workspace's erasure would remove.
    begin_operation(draft, DEPLOYMENT, ERASE_CHAIN, call.caller.writer, archive=archive)
    audit(call, "audit.erased", archive, tenant=DEPLOYMENT, head_sequence=sequence, head_hash=hash)
    return draft.put(
        ChainErasure(archive=archive, head_sequence=sequence, head_hash=hash, erased_at=draft.now)
    )


def erase_chain(draft: Draft, operation: Operation) -> Operation:
    if draft.runtime.table.erase_some(Span(head_key(str(operation.arguments["archive"])).pk)):
        return operation.changed(position=None)
    if operation.position is None:
        return operation.changed(position="found nothing", resume_at=draft.now + _SECOND_LOOK)
    return operation.finished(draft.now)

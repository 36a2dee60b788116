"""Erases what a deleted routine leaves behind. Its runs go first, since they need the rest."""

from functools import partial

from tickwright.operations.unreadable_items import unless_unreadable
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.items import Unreadable
from tickwright.platform.store.partitions import Erased
from tickwright.platform.store.records import partitions_erased
from tickwright.platform.store.table import Span
from tickwright.platform.work.operations import Operation
from tickwright.routines.definition import routine_partition
from tickwright.runs.failures import Failure
from tickwright.runs.payloads import blob_prefix
from tickwright.runs.receipts import end_run
from tickwright.runs.run import Run, runs_partition

_CANCELLED_PER_STEP = 10


def erase_routine(draft: Draft, operation: Operation) -> Operation:
    routine_id, generation = (
        str(operation.arguments[name]) for name in ("routine_id", "generation")
    )
    if erase_some_of_routine(draft, operation.tenant, routine_id, generation):
        return operation
    return operation.finished(draft.now)


def erase_some_of_routine(draft: Draft, tenant: str, routine_id: str, generation: str) -> bool:
    """Returns whether there was anything left. Deleting twice is harmless, so it is unguarded."""
    table = draft.runtime.table
    if keys := draft.reads.first_keys(Span(runs_partition(tenant, generation)), 200):
        runs = [run for key in keys if isinstance(run := draft.reads.stored(key).record, Run)]
        still_open = {run.key: run for run in runs if run.is_open}
        for run in list(still_open.values())[:_CANCELLED_PER_STEP]:
            cancel = partial(end_run, draft, run, "cancelled", "routine_deleted")
            if isinstance(unless_unreadable(draft, cancel), Unreadable):
                draft.delete(run.key)
        table.write_unguarded(deletes=[Failure.of(r).key for r in runs if r.status == "failed"])
        table.write_unguarded(deletes=[key for key in keys if key not in still_open])
        return True
    return (
        erase_some_declared(draft, tenant, generation)
        or draft.runtime.blobs.erase_some(blob_prefix(tenant, generation))
        or table.erase_some(
            Span.prefixed(routine_partition(tenant, routine_id), f"G#{generation}#")
        )
    )


def erase_some_declared(draft: Draft, tenant: str, generation: str) -> bool:
    spans = (Span(each.of(tenant, generation)) for each in partitions_erased(Erased.WITH_ROUTINE))
    return any(draft.runtime.table.erase_some(span) for span in spans)

"""Erases all that is private to a deleted workspace. Its audit chain and catalog facts stay.

Each step erases a little of the first kind of thing that is left, so it needs no position.
"""

from collections.abc import Iterator

from tickwright.gates.throttle import throttles_partition
from tickwright.operations.routine_erasure import erase_some_declared, erase_some_of_routine
from tickwright.platform.clock import MINUTE
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.partitions import Erased
from tickwright.platform.store.records import ItemKey, partitions_erased
from tickwright.platform.store.table import Span
from tickwright.platform.work.operations import Operation
from tickwright.releases.catalog.recipients import Recipient, awaited_of, settle
from tickwright.routines.routine import Routine, directory_partition, routine_key
from tickwright.routines.status_changes import ERASE_ROUTINE, remove
from tickwright.runs.listing import spans_of_every_run
from tickwright.runs.run import Run
from tickwright.semaphores.records import gates_partition
from tickwright.workspaces.concurrency_limit import WorkspaceLimit

_PER_STEP = 24
# Longer than any request that was let in before the deletion can take.
_SECOND_LOOK = 2 * MINUTE


def erase_workspace(draft: Draft, operation: Operation) -> Operation:
    """Ends only when a pause has brought nothing new: indexes lag, and requests finish late."""
    tenant, table = operation.tenant, draft.runtime.table
    declared = partitions_erased(Erased.WITH_WORKSPACE)
    if (
        _remove_routines(draft, tenant)
        or _erase_operations(draft, operation)
        or _erase_stray_runs(draft, tenant)
        or _erase_gates(draft, tenant)
        or _stop_awaiting(draft, tenant)
        or any(table.erase_some(Span(each.of(tenant))) for each in declared)
        or draft.runtime.blobs.erase_some(f"payloads/{tenant}/")
    ):
        return operation.changed(position=None)
    if operation.position is None:
        return operation.changed(position="found nothing", resume_at=draft.now + _SECOND_LOOK)
    return operation.finished(draft.now)


def _remove_routines(draft: Draft, tenant: str) -> bool:
    """As if each were deleted by hand: it gets an erasure of its own, and those run in parallel."""
    entries = draft.reads.first_keys(Span(directory_partition(tenant)), _PER_STEP)
    keys = [routine_key(tenant, entry.sk.partition("#")[2]) for entry in entries]
    draft.load(keys)
    for entry, key in zip(entries, keys, strict=True):
        routine = draft.as_read(key).record
        if isinstance(routine, Routine) and routine.entry_key == entry:
            remove(draft, routine)
        elif not draft.runtime.table.erase_some(Span(key.pk)):  # it is damaged
            draft.delete(entry)
        if draft.changes.action_count > 90:
            break
    return bool(entries)


def _erase_operations(draft: Draft, own: Operation) -> bool:
    keys = [key for key in draft.reads.first_keys(Span(own.key.pk), _PER_STEP) if key != own.key]
    for position, key in enumerate(keys):
        if _helps_to_erase(draft, draft.reads.stored(key).record):
            draft.runtime.table.write_unguarded(deletes=keys[:position])
            return True
    draft.runtime.table.write_unguarded(deletes=keys)
    return bool(keys)


def _helps_to_erase(draft: Draft, other: object) -> bool:
    """A routine's erasure is all that still names its items, so it goes only when they have."""
    if not isinstance(other, Operation) or other.action != ERASE_ROUTINE or other.finished_at:
        return False
    routine_id, generation = str(other.arguments["routine_id"]), str(other.arguments["generation"])
    return erase_some_of_routine(draft, other.tenant, routine_id, generation)


def _erase_stray_runs(draft: Draft, tenant: str) -> bool:
    """Those that a request stored just after their routine had been erased."""
    for span in spans_of_every_run(tenant):
        for key in _listed(draft, span):
            if isinstance(run := draft.reads.stored(key).record, Run):
                return _erase_stray(draft, run)
            draft.delete(key)
            return True
    return False


def _erase_stray(draft: Draft, run: Run) -> bool:
    # The body and marker first: once the run is gone, nothing leads to them.
    return erase_some_declared(draft, run.tenant, run.generation) or erase_some_of_routine(
        draft, run.tenant, run.routine_id, run.generation
    )


def _erase_gates(draft: Draft, tenant: str) -> bool:
    table, found = draft.runtime.table, False
    for state in (
        WorkspaceLimit.at(tenant).state_key,
        *_listed(draft, Span(gates_partition(tenant), index="A")),
        *_listed(draft, Span(throttles_partition(tenant), index="A")),
    ):
        # The state last, since the listing finds the rest through it.
        after_state = Span(state.pk, low=f"{state.sk}!")
        found |= table.erase_some(after_state) or table.erase_some(Span(state.pk))
    return found


def _stop_awaiting(draft: Draft, tenant: str) -> bool:
    """No recall waits 72 hours for the confirmation of a workspace that has no key left."""
    keys = _listed(draft, Span(awaited_of(tenant), index="B"))
    listed = [draft.get_if_readable(Recipient, key) for key in keys]
    awaited = [recipient for recipient in listed if recipient and recipient.is_awaited]
    for recipient in awaited:
        settle(draft, recipient, "no-op")
    return bool(awaited)


def _listed(draft: Draft, span: Span) -> Iterator[ItemKey]:
    """The first items in an index's partition that really exist."""
    keys = draft.reads.first_keys(span, _PER_STEP)
    draft.load(keys)
    return (key for key in keys if draft.reads.stored(key).stamp is not None)

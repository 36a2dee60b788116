"""What dispatch does when a routine, a run or a gate falls due."""

from collections.abc import Iterable, Iterator

from tickwright.gates.count_changes import CountChange
from tickwright.gates.throttle import ThrottleState
from tickwright.gates.tickets import StrayTicket
from tickwright.platform.clock import DAY
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.reads import Reads
from tickwright.platform.store.records import ItemKey
from tickwright.platform.store.table import Span
from tickwright.platform.work.duties import Duties, Duty
from tickwright.routines.definition import Definition, read_definition
from tickwright.routines.definition_cleanup import DefinitionCleanup
from tickwright.routines.gates import OverlapLock
from tickwright.routines.routine import Routine, current, routine_key, store_routine
from tickwright.routines.status_changes import remove
from tickwright.runs import slot_claims
from tickwright.runs.admission import owners_or_cancel, run_needs, start_or_wait
from tickwright.runs.attachments import attachment_needs, follow_run
from tickwright.runs.delays import advance_delayed
from tickwright.runs.gates import count_as_waiting, gate_of
from tickwright.runs.lease_recovery import rescue
from tickwright.runs.outputs import FixedPrevious, latest_success_key
from tickwright.runs.payloads import erase_expired_run
from tickwright.runs.replay_families import Siblings
from tickwright.runs.responses import KeptResponse
from tickwright.runs.run import Run, run_key, runs_partition
from tickwright.runs.signals import SignalInput, signal
from tickwright.runs.tickets import put_back_in_queue
from tickwright.runs.unused_definitions import clean_up_definitions
from tickwright.runs.waiters import (
    read_after_change,
    see_to_change,
    serve_routine,
    serve_semaphore,
    serve_throttle,
)
from tickwright.semaphores.records import SemaphoreState
from tickwright.usage.budget import budget_needs
from tickwright.workspaces.workspace import Workspace, find_workspace, workspace_key

_GateState = SemaphoreState | ThrottleState

_RUNS_COMPARED = 100
_RUNS_ERASED = 45


def _advance_routine(draft: Draft, routine: Routine) -> None:
    workspace = find_workspace(draft, routine.tenant)
    if workspace is None:  # its erasure has not got this far yet
        draft.require(workspace_key(routine.tenant))
        draft.put(routine.changed(next_slot=None, serve_at=None, expires_at=None, lapses_at=None))
        return
    if routine.expires_at is not None and routine.expires_at <= draft.now:
        _expire(draft, routine)
        return
    if OverlapLock.of(routine).has_lost_turn(draft):
        return
    slot_claims.record_forgone(draft, routine)
    spec = read_definition(draft, routine.definition_key).spec
    slot_claims.claim_slots(draft, current(draft, routine), spec, workspace)
    serve_routine(draft, routine, workspace)


def _expire(draft: Draft, routine: Routine) -> None:
    """A finished routine goes with its last run."""
    span = Span(runs_partition(routine.tenant, routine.generation), descending=True)
    newest = draft.reads.first(Run, span, _RUNS_COMPARED)
    kept_until = max((run.expires_at or draft.now + DAY for run in newest), default=0)
    if kept_until > draft.now:
        store_routine(draft, routine.changed(expires_at=kept_until))
    elif len(newest) == _RUNS_COMPARED and routine.has_had_traffic:
        for run in newest[:_RUNS_ERASED]:  # a delayed run may lie behind any number of them
            erase_expired_run(draft, run)
        store_routine(draft, routine)
    else:
        remove(draft, routine)


def _advance_run(draft: Draft, run: Run) -> None:
    if not run.is_open:
        erase_expired_run(draft, run)
    elif owners := owners_or_cancel(draft, run):
        routine, workspace = owners
        if gate := gate_of(run):  # only new traffic is both due and at a gate, its routine's
            count_as_waiting(draft, run, gate)
            if not gate.is_contended(draft):
                serve_routine(draft, routine, workspace)
        elif run.delayed:
            advance_delayed(draft, run, routine, workspace)
        elif run.status == "running":
            rescue(draft, run, read_definition(draft, run.definition_key).spec)
        else:
            run = signal(draft, run, "deadline") if run.is_suspended else run
            start_or_wait(draft, run, read_definition(draft, run.definition_key).spec, workspace)


def _routine_needs(routine: Routine) -> Iterator[ItemKey]:
    yield from (workspace_key(routine.tenant), routine.definition_key)
    if routine.holder:
        yield run_key(routine.tenant, routine.holder)


def _current_for(record: Routine | Run) -> Iterator[ItemKey]:
    """A zone, a limit, a pause or an edit that came before the instant applies to it."""
    yield workspace_key(record.tenant)
    if isinstance(record, Run) and record.delayed:
        yield routine_key(record.tenant, record.routine_id)


def _budget_of(reads: Reads, record: Routine | Run | _GateState, now: int) -> tuple[ItemKey, ...]:
    workspace = reads.stored(workspace_key(record.tenant)).record
    return budget_needs(workspace, now) if isinstance(workspace, Workspace) else ()


def _recent_to_start(reads: Reads, record: Routine | Run, now: int) -> Iterator[ItemKey]:
    yield from _budget_of(reads, record, now)
    definition = reads.stored(record.definition_key).record
    if isinstance(definition, Definition) and definition.spec.remember:
        yield latest_success_key(record.tenant, record.generation)


def _recent_for_run(reads: Reads, run: Run, now: int) -> Iterable[ItemKey]:
    if run.lease is None:
        return _recent_to_start(reads, run, now)
    # Its ending does not guard the routine, which another run may have made `failing` meanwhile.
    return () if run.ordered else (routine_key(run.tenant, run.routine_id),)


def _recent_for_gate(reads: Reads, state: _GateState, now: int) -> tuple[ItemKey, ...]:
    """A queue can keep one invocation busy for minutes."""
    return workspace_key(state.tenant), *_budget_of(reads, state, now)


RUN_DUTIES: Duties = {
    Routine: Duty(_advance_routine, _routine_needs, _current_for, recent=_recent_to_start),
    Run: Duty(_advance_run, run_needs, _current_for, recent=_recent_for_run),
    SemaphoreState: Duty(serve_semaphore, recent=_recent_for_gate),
    ThrottleState: Duty(serve_throttle, recent=_recent_for_gate),
    CountChange: Duty(see_to_change, fresh=read_after_change),
    StrayTicket: Duty(put_back_in_queue),
    DefinitionCleanup: Duty(clean_up_definitions),
    **dict.fromkeys(
        [KeptResponse, FixedPrevious, Siblings, SignalInput], Duty(follow_run, attachment_needs)
    ),
}

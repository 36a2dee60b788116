"""A turn at a gate: apply the changes that others left, let waiters through, and look once more."""

from collections.abc import Callable, Sequence
from functools import partial

from tickwright.gates.count_changes import CountChange
from tickwright.gates.gate import Gate
from tickwright.gates.throttle import Throttle, ThrottleState
from tickwright.platform.store.draft import Draft, NoRoom
from tickwright.platform.store.records import ItemKey
from tickwright.routines.definition import read_definition
from tickwright.routines.gates import OverlapLock, PauseHold, RoutineGate
from tickwright.routines.routine import Routine, current
from tickwright.runs.admission import ROOM_FOR_ONE_MORE, owners_or_cancel, start_or_wait
from tickwright.runs.delays import fall_due
from tickwright.runs.gates import gate_named, leave_gate, lock_of, semaphore_named, wait_at
from tickwright.runs.overlap import serve_lock
from tickwright.runs.throttled_waiters import start_throttled
from tickwright.runs.tickets import front_of, or_set_aside, ticket_holder
from tickwright.semaphores.records import SemaphoreState
from tickwright.semaphores.semaphore import Semaphore
from tickwright.workspaces.workspace import Workspace, find_workspace, workspace_key

_RELEASED_PER_STEP = 8
_STARTED_PER_STEP = 20
_SWEPT_PER_STEP = 25


def serve_routine(draft: Draft, routine: Routine, workspace: Workspace) -> None:
    routine, hold, lock = current(draft, routine), PauseHold.of(routine), OverlapLock.of(routine)

    def let_through() -> bool:
        released = bool(hold.waiters(draft)) and not routine.is_stopped and _release(draft, routine)
        return serve_lock(draft, lock, workspace) or released

    if routine.serve_at is not None or routine.waiting:
        _serve(draft, [lock, hold] if routine.has_had_traffic else [lock], let_through)


def serve_semaphore(draft: Draft, state: SemaphoreState) -> None:
    gate = semaphore_named(state.tenant, state.name)
    if not gate.has_lost_turn(draft):
        _serve(draft, [gate], partial(_start_waiters, draft, gate))


def serve_throttle(draft: Draft, state: ThrottleState) -> None:
    gate = Throttle(state.tenant, state.name)
    if not gate.has_lost_turn(draft):
        _serve(draft, [gate], partial(start_throttled, draft, gate))


def see_to_change(draft: Draft, change: CountChange) -> None:
    gate = _gate_of(change)
    if find_workspace(draft, change.tenant) is None:
        draft.require(workspace_key(change.tenant))
        draft.delete(change.key)
    elif isinstance(gate, RoutineGate) and gate.routine(draft) is None:
        draft.delete(change.key)
    elif not gate.is_being_served(draft):
        gate.take_turn(draft)


def read_after_change(change: CountChange) -> tuple[ItemKey, ...]:
    return change.key, _gate_of(change).state_key


def _gate_of(change: CountChange) -> Gate:
    return gate_named(change.tenant, change.gate, change.routine_id)


def _serve(draft: Draft, gates: Sequence[Gate], let_through: Callable[[], bool]) -> None:
    """The gates share one state, and so one turn. It is kept for as long as changes come."""
    gate = gates[0]
    gate.take_turn(draft)
    had_changes = [each.apply_changes(draft) for each in gates]
    if not let_through() and not any(had_changes):
        gate.end_turn(draft)
        draft.then(gate.state_key, partial(_look_once_more, gates))


def _look_once_more(gates: Sequence[Gate], draft: Draft) -> None:
    if any(gate.has_changes(draft) for gate in gates):
        draft.reads.reload([gates[0].state_key])
        if not gates[0].is_being_served(draft):
            gates[0].take_turn(draft)


def _start_waiters(draft: Draft, gate: Semaphore) -> bool:
    """Returns whether there may be more to do."""
    gate.sweep(draft, at_most=_SWEPT_PER_STEP)
    if (wanted := min(gate.room(draft), _STARTED_PER_STEP)) <= 0:
        if gate.waiters(draft) < 0:  # older code cleared a count that had a change to come
            front_of(draft, gate, 1)
        return False
    tickets = front_of(draft, gate, wanted)
    draft.load(key for ticket in tickets for key in gate.needs_to_let_in(ticket.run_id))
    moved_on = False
    for ticket in tickets:
        if draft.changes.action_count > ROOM_FOR_ONE_MORE:
            return True
        if gate.room(draft) <= 0:  # the first to start brought a lower limit
            return False
        try:
            with or_set_aside(draft, gate, ticket):
                run = ticket_holder(draft, ticket)
                if run and (owners := owners_or_cancel(draft, run)):
                    spec = read_definition(draft, run.definition_key).spec
                    start_or_wait(draft, run, spec, owners[1])
        except NoRoom:
            if not moved_on:
                raise
            return True
        moved_on |= not draft.exists(ticket.key)
    return moved_on and gate.room(draft) > 0 and gate.waiters(draft) != 0


def _release(draft: Draft, routine: Routine) -> bool:
    tickets = front_of(draft, hold := PauseHold.of(routine), _RELEASED_PER_STEP)
    for ticket in tickets:
        with or_set_aside(draft, hold, ticket):
            if (run := ticket_holder(draft, ticket)) and run.delayed:
                fall_due(draft, run, routine)
            elif run and run.ordered:
                draft.put(wait_at(draft, run, lock_of(run), replaces=ticket.replaces))
            elif run:
                draft.put(leave_gate(draft, run).changed(wake_at=draft.now))
    return bool(tickets)

"""The overlap rules: what a run does when its routine's lock is taken, and who gets it next."""

from tickwright.platform.store.draft import Draft
from tickwright.routines.definition import Spec, read_definition
from tickwright.routines.gates import OverlapLock
from tickwright.routines.routine import Routine, current
from tickwright.routines.run_limit import give_run_back
from tickwright.routines.schedule_position import waits_its_turn
from tickwright.runs.admission import start_or_wait
from tickwright.runs.gates import leave_gate, wait_at
from tickwright.runs.queue_limit import has_room
from tickwright.runs.receipts import end_run, record_skipped, skip_over_budget
from tickwright.runs.run import Run, new_run, run_key
from tickwright.runs.signals import signal
from tickwright.runs.tickets import front_of, or_set_aside, ticket_holder
from tickwright.usage.budget import is_over_budget
from tickwright.workspaces.workspace import Workspace

_TICKETS_PER_STEP = 8


def begin_slot(draft: Draft, routine: Routine, spec: Spec, workspace: Workspace, slot: int) -> None:
    if is_over_budget(draft, workspace):  # first, or it could end a run that it will not replace
        draft.create(run := new_run(routine, "schedule", slot))
        skip_over_budget(draft, run, workspace)
        return
    overlap, lock = spec.overlap_in_force, OverlapLock.of(routine)
    if overlap == "signal":
        if _signal_holder(draft, routine):
            _skip_slot(draft, routine, slot, "signalled")
            return
        overlap = "skip"
    # `missed: all` promises to run them, so they may not crowd one another out.
    if overlap != "allow" and slot <= routine.catch_up_until:
        overlap = "queue"
    if overlap == "skip" and not lock.has_waiters(draft, routine):
        routine = _supersede_retrying_holder(draft, routine)
    if waits_its_turn(spec):
        overlap = "queue"
    run = new_run(routine, "schedule", slot, ordered=overlap != "allow")
    if overlap == "allow" or lock.admits(draft, run.id):
        draft.create(run)
        if run.ordered:
            lock.let_in(draft, run.id)
        start_or_wait(draft, run, spec, workspace)
    elif overlap == "skip" or not has_room(routine):
        _skip_slot(draft, routine, slot, "overlap" if overlap == "skip" else "queue_full")
    else:
        draft.create(wait_at(draft, run, lock, replaces=overlap == "replace"))


def serve_lock(draft: Draft, lock: OverlapLock, workspace: Workspace) -> bool:
    """Returns whether there may be more to do."""
    for _ in range(_TICKETS_PER_STEP):
        if not (tickets := front_of(draft, lock, 2)):
            return False
        with or_set_aside(draft, lock, tickets[0]):
            if (run := ticket_holder(draft, tickets[0])) is None:
                continue
            holder = lock.holder(draft)
            if holder and tickets[0].replaces:
                if is_over_budget(draft, workspace):
                    skip_over_budget(draft, run, workspace)
                    return True
                _cancel_holder(draft, lock, holder)
            elif any(successor.replaces for successor in tickets[1:]):
                end_run(draft, run, "cancelled", "replaced")
            elif holder:
                return False
            else:
                lock.let_in(draft, run.id)
                spec = read_definition(draft, run.definition_key).spec
                start_or_wait(draft, leave_gate(draft, run), spec, workspace)
                return lock.holder(draft) is None  # it was skipped
    return True


def _skip_slot(draft: Draft, routine: Routine, slot: int, reason: str) -> None:
    record_skipped(draft, routine, slot, reason, 0)
    give_run_back(draft, current(draft, routine), routine.definition_revision)


def _holder_of(draft: Draft, routine: Routine) -> Run | None:
    if routine.holder is None:
        return None
    draft.require(key := run_key(routine.tenant, routine.holder))
    return draft.get(Run, key)


def _signal_holder(draft: Draft, routine: Routine) -> Run | None:
    holder = _holder_of(draft, routine)
    return signal(draft, holder, "slot") if holder and holder.is_suspended else None


def _supersede_retrying_holder(draft: Draft, routine: Routine) -> Routine:
    """Never one that has a signal to deliver: the next slot's run would not have it."""
    holder = _holder_of(draft, routine)
    if holder and (holder.status, holder.trigger, holder.signal) == ("retrying", "schedule", None):
        end_run(draft, holder, "failed", "superseded")
    return current(draft, routine)


def _cancel_holder(draft: Draft, lock: OverlapLock, holder_id: str) -> None:
    holder = draft.get(Run, run_key(lock.tenant, holder_id))
    if holder and holder.is_open:
        end_run(draft, holder, "cancelled", "replaced")
    else:
        draft.require(run_key(lock.tenant, holder_id))
        lock.let_out(draft, holder_id)

"""A delayed run falls due: only then does it take its routine's definition and a place in line."""

from tickwright.platform.store.draft import Draft
from tickwright.routines.definition import read_definition
from tickwright.routines.gates import PauseHold
from tickwright.routines.routine import Routine
from tickwright.runs.admission import start_or_wait
from tickwright.runs.gates import leave_gate, lock_of, wait_at
from tickwright.runs.payloads import find_payload
from tickwright.runs.run import Run
from tickwright.runs.series import fold_newcomers
from tickwright.runs.traffic import as_due
from tickwright.workspaces.workspace import Workspace


def advance_delayed(draft: Draft, run: Run, routine: Routine, workspace: Workspace) -> None:
    payload = find_payload(draft, run)
    if routine.key_version and payload and payload.series is not None:
        is_folded = fold_newcomers(draft, run.tenant, run.generation, payload.series)
        if not (run := draft.get(Run, run.key) or run).is_open:
            return
        if not is_folded:
            draft.put(run.changed(wake_at=draft.now))
            return
    if run.scheduled_at > draft.now:
        draft.put(run.changed(wake_at=run.scheduled_at))
    elif not (hold := PauseHold.of(routine)).admits(draft, run.place):
        draft.put(wait_at(draft, run, hold))
    elif (run := fall_due(draft, run, routine)).gate is None:
        start_or_wait(draft, run, read_definition(draft, run.definition_key).spec, workspace)


def fall_due(draft: Draft, run: Run, routine: Routine) -> Run:
    """Leaves the run due, or in line for its routine's lock. No queue is too long for it."""
    overlap = read_definition(draft, routine.definition_key).spec.overlap_in_force
    run = as_due(leave_gate(draft, run), routine, overlap).changed(wake_at=draft.now)
    if run.ordered:
        run = wait_at(draft, run, lock := lock_of(run), replaces=overlap == "replace")
        if overlap == "replace" and not lock.is_contended(draft):
            lock.take_turn(draft)  # although the lock is held
    return draft.put(run)

"""A webhook's run, or an enqueued one, at the moment when it is due."""

from tickwright.platform.store.draft import Draft
from tickwright.routines.definition import Overlap
from tickwright.routines.gates import OverlapLock, PauseHold
from tickwright.routines.routine import Routine
from tickwright.runs.run import Run


def with_ticket(draft: Draft, routine: Routine, run: Run, overlap: Overlap) -> Run:
    """For one that is due on arrival. Its place does not depend on its wake.

    Dispatch counts the ticket later, so that arrivals do not conflict on the routine.
    """
    run, hold = run.changed(wake_at=draft.now), PauseHold.of(routine)
    is_held = not hold.admits(draft, run.place)
    if not (is_held and run.delayed):
        run = as_due(run, routine, overlap)
    if not (is_held or run.ordered):
        return run
    gate = hold if is_held else OverlapLock.of(routine)
    gate.issue_ticket(draft, run.place, replaces=overlap == "replace")
    return run.changed(gate=gate.name)


def as_due(run: Run, routine: Routine, overlap: Overlap) -> Run:
    return run.changed(
        delayed=False,
        revision=routine.definition_revision,
        ordered=overlap != "allow",
        slow=routine.slow,
    )

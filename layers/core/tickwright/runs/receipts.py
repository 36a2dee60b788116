"""Recording a run's receipt. It is the one way a run ends, and frees all that it holds."""

from tickwright.platform.store.draft import Draft
from tickwright.releases.surfaces.pins import unpin
from tickwright.routines.routine import Routine, routine_key
from tickwright.runs import routine_health
from tickwright.runs.failures import Failure
from tickwright.runs.gates import leave_gate, lock_of, release_permits
from tickwright.runs.run import Run, Status, new_run
from tickwright.runs.slot_refunds import refund_slot
from tickwright.usage.budget import OVER_BUDGET, tell_once_a_day
from tickwright.usage.counts import count_ending
from tickwright.workspaces.workspace import Workspace


def end_run(
    draft: Draft, run: Run, status: Status, reason: str | None = None, *, at: int | None = None
) -> Run:
    """Changes at most 14 items, or 15 for a failure."""
    at = draft.now if at is None else at
    run = release_permits(draft, leave_gate(draft, run))
    if run.release:
        unpin(draft, run.tenant, run.release, run.id)
    if run.attempts and run.attempts[-1].finished_at is None:
        run = run.with_attempt(finished_at=at, error=reason if status == "cancelled" else None)
    ended = draft.put(
        run.changed(
            status=status,
            reason=reason,
            finished_at=at,
            expires_at=at + draft.runtime.settings.run_retention,
            wake_at=None,
            lease=None,
            deadline=None,
            delayed=False,
            hold=None,
        )
    )
    lock_of(run).let_out(draft, run.id)
    if run.ordered:
        draft.require(routine_key(run.tenant, run.routine_id))  # an old read could miss the lock
    if status == "failed":
        draft.create(Failure.of(ended))
    refund_slot(draft, ended)
    routine_health.note_ending(draft, ended)
    draft.count(f"Runs{status.capitalize()}")
    count_ending(draft, run.tenant, status, len(run.attempts), at)
    return ended


def skip_over_budget(draft: Draft, run: Run, workspace: Workspace) -> None:
    draft.require(workspace.key)  # an old read must not outlast a raised budget
    end_run(draft, run, "skipped", OVER_BUDGET)
    tell_once_a_day(draft, workspace)


def record_skipped(draft: Draft, routine: Routine, slot: int, reason: str, missed: int) -> None:
    draft.count("RunsSkipped")
    count_ending(draft, routine.tenant, "skipped", 0, draft.now)
    draft.create(
        new_run(
            routine,
            "schedule",
            slot,
            status="skipped",
            reason=reason,
            missed_slots=missed,
            finished_at=draft.now,
            expires_at=draft.now + draft.runtime.settings.run_retention,
        )
    )

"""What a routine learns from its runs. It is rewritten only when something about it changes."""

from tickwright.notices.feed import NoticeType, publish
from tickwright.platform.store.draft import Draft
from tickwright.platform.work.operations import begin_operation
from tickwright.routines.definition import read_definition
from tickwright.routines.routine import LastRun, Routine, RoutineStats, store_routine
from tickwright.routines.status_changes import DISABLE_ROUTINE
from tickwright.runs.run import Run, routine_of
from tickwright.workspaces.workspace import find_workspace

_ATTEMPTS_BEFORE_FAILING = 3


def note_ending(draft: Draft, run: Run) -> None:
    if (
        run.reason in ("workspace_deleted", "routine_deleted")
        or (before := routine_of(draft, run)) is None
    ):
        return
    routine = before.changed(slow=run.slow) if run.attempts else before
    if run.status == "succeeded":
        if routine.failing:
            _tell(draft, run, "routine.recovered")
        if read_definition(draft, routine.definition_key).spec.disable_after:
            draft.require(routine.key)  # also reset any failure counted since it was read
        routine = routine.changed(failing=False, failures=0)
    elif run.status == "failed":
        routine = _failing(draft, routine, run)
        if limit := read_definition(draft, routine.definition_key).spec.disable_after:
            routine = routine.changed(failures=routine.failures + 1)
            if routine.failures >= limit and not routine.disabled_reason:
                ask_to_disable(draft, run, "too_many_failures")
    error = run.attempts[-1].error if run.attempts and run.status == "failed" else None
    last_run = LastRun(id=run.id, status=run.status, finished_at=run.finished_at or 0, error=error)
    if routine != before or routine.key in draft.changes.records:
        store_routine(draft, routine.changed(last_run=last_run))
    else:
        draft.note(_stats(run, last_run))


def note_discarded(draft: Draft, run: Run) -> None:
    if (routine := routine_of(draft, run)) is None:
        return
    if routine.last_run and routine.last_run.id == run.id:
        store_routine(draft, routine.changed(last_run=routine.last_run.changed(status=run.status)))
    elif (stats := draft.get(RoutineStats, routine.stats_key)) and stats.last_run.id == run.id:
        draft.note(_stats(run, stats.last_run.changed(status=run.status)))


def note_failed_attempt(draft: Draft, run: Run) -> None:
    is_third = run.attempts_in_a_row == _ATTEMPTS_BEFORE_FAILING
    if is_third and (routine := routine_of(draft, run)) and not routine.failing:
        store_routine(draft, _failing(draft, routine, run))


def ask_to_disable(draft: Draft, run: Run, reason: str) -> None:
    """An operation does it, because it is audited and runs must not queue for the audit head."""
    begin_operation(draft, run.tenant, DISABLE_ROUTINE, run_id=run.id, reason=reason)


def _stats(run: Run, last_run: LastRun) -> RoutineStats:
    return RoutineStats(
        tenant=run.tenant,
        routine_id=run.routine_id,
        generation=run.generation,
        last_run=last_run,
        expires_at=run.expires_at or 0,
    )


def _failing(draft: Draft, routine: Routine, run: Run) -> Routine:
    if not routine.failing:
        _tell(draft, run, "routine.failing")
        return routine.changed(failing=True, failing_run=run.id)
    return routine


def _tell(draft: Draft, run: Run, what: NoticeType) -> None:
    if workspace := find_workspace(draft, run.tenant):
        error = run.attempts[-1].error if run.attempts else None
        publish(draft, workspace, what, routine_id=run.routine_id, run_id=run.id, error=error)

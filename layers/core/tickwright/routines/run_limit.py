"""`max_runs`. A slot is counted as it is claimed, and given back if its run is then skipped.

So there are never more runs than the limit, however many are waiting at once.
"""

from tickwright.platform.store.draft import Draft
from tickwright.routines.definition import Spec, read_definition
from tickwright.routines.routine import NO_CEILINGS, Ceilings, Routine, count_key, store_routine
from tickwright.routines.schedule_position import started
from tickwright.workspaces.workspace import Workspace, find_workspace


def recounted(routine: Routine, old: Spec | None, new: Spec) -> Routine:
    """Starts the count again if an edit changes the limit."""
    if new.max_runs == (old.max_runs if old else None):
        return routine
    revision = routine.revision + 1 if old else 1
    return _unfinished(routine).changed(
        runs_left=new.max_runs, counted_since=0 if new.max_runs is None else revision
    )


def spend_run(draft: Draft, routine: Routine) -> Routine:
    if routine.runs_left is None:
        return routine
    return store_routine(draft, routine.changed(runs_left=routine.runs_left - 1))


def give_run_back(draft: Draft, routine: Routine, revision: int) -> None:
    """For a slot that was claimed under this revision of the definition."""
    if routine.runs_left is None or revision < routine.counted_since:
        return
    was_finished, ceilings = routine.expires_at is not None, NO_CEILINGS
    routine = _unfinished(routine).changed(runs_left=routine.runs_left + 1)
    if was_finished and (workspace := find_workspace(draft, routine.tenant)):
        ceilings = Ceilings(workspace.limits.routines)
        if routine.expires_at is None and _is_full(draft, workspace):
            return  # another routine has taken its place
        spec = read_definition(draft, routine.definition_key).spec
        expires_at = draft.now + draft.runtime.settings.run_retention
        routine = started(routine, spec, workspace, draft.now, expires_at)
        draft.require(workspace.key)  # the slot was computed in its zone
    store_routine(draft, routine, ceilings)


def _is_full(draft: Draft, workspace: Workspace) -> bool:
    return draft.total(count_key(workspace.tenant)) >= workspace.limits.routines


def _unfinished(routine: Routine) -> Routine:
    """`started` then takes up the schedule again, or finds that it has ended too."""
    return routine.changed(expires_at=None) if routine.runs_left == 0 else routine

"""Pausing, resuming, disabling and removing a routine, for a caller or for an operation."""

from tickwright.platform.caller import Writer
from tickwright.platform.store.draft import Draft
from tickwright.platform.work.operations import begin_operation
from tickwright.routines.definition import read_definition
from tickwright.routines.owners import entries_of, owner_entry_key
from tickwright.routines.routine import Routine, count_routine, store_routine
from tickwright.routines.schedule_position import realigned, started, stopped, watching_for_lapse
from tickwright.routines.writers import written_by
from tickwright.workspaces.workspace import Workspace

ERASE_ROUTINE = "erase_routine"
DISABLE_ROUTINE = "disable_routine"


def pause(draft: Draft, routine: Routine, workspace: Workspace, writer: Writer) -> Routine | None:
    """Like `resume` and `disable`, gives None if there was nothing to change."""
    return None if routine.paused else _switch(draft, routine, workspace, writer, paused=True)


def resume(draft: Draft, routine: Routine, workspace: Workspace, writer: Writer) -> Routine | None:
    if not routine.is_stopped:
        return None
    return _switch(
        draft, routine, workspace, writer, paused=False, disabled_reason=None, failures=0
    )


def disable(
    draft: Draft, routine: Routine, workspace: Workspace, writer: Writer, reason: str
) -> Routine | None:
    if routine.disabled_reason or routine.status == "finished":
        return None
    return _switch(draft, routine, workspace, writer, disabled_reason=reason)


def remove(draft: Draft, routine: Routine) -> None:
    """The routine is gone at once. An operation then cancels its runs and erases the rest."""
    draft.delete(routine.key)
    draft.delete(routine.entry_key)
    if owned := owner_entry_key(routine):
        draft.delete(owned)
    if routine.expires_at is None:
        count_routine(draft, routine, -1)
    begin_operation(
        draft, routine.tenant, ERASE_ROUTINE, routine_id=routine.id, generation=routine.generation
    )


def _switch(
    draft: Draft, routine: Routine, workspace: Workspace, writer: Writer, **changes: object
) -> Routine:
    spec = read_definition(draft, routine.definition_key).spec
    expires_at = draft.now + draft.runtime.settings.run_retention
    routine = realigned(routine, spec, workspace, expires_at)
    routine = watching_for_lapse(routine, spec, workspace, draft.now).changed(**changes)
    if routine.is_stopped:
        routine = stopped(routine, spec, workspace, draft.now, routine.stop_reason)
    routine = started(routine, spec, workspace, draft.now, expires_at)
    routine = watching_for_lapse(routine, spec, workspace, draft.now)
    draft.require(workspace.key)
    return revise(draft, routine, writer)


def revise(draft: Draft, routine: Routine, writer: Writer) -> Routine:
    """Stores a change that leaves the definition alone, as a new revision."""
    spec = read_definition(draft, routine.definition_key).spec
    routine = written_by(draft, routine.changed(revision=routine.revision + 1), writer)
    for entry in entries_of(routine, spec):
        draft.put(entry)
    return store_routine(draft, routine)

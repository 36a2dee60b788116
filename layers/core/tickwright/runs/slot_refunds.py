"""A scheduled run that ends as skipped does not count towards its routine's `max_runs`."""

from tickwright.platform.store.draft import Draft
from tickwright.routines.definition import read_definition
from tickwright.routines.run_limit import give_run_back
from tickwright.runs.run import Run, routine_of


def refund_slot(draft: Draft, run: Run) -> None:
    if run.trigger != "schedule" or run.status != "skipped":
        return
    routine = routine_of(draft, run)
    if routine and read_definition(draft, run.input_definition_key).spec.max_runs:
        draft.require(routine.key)  # an old read could be from before the limit was set
        give_run_back(draft, routine, run.input_revision or run.revision)

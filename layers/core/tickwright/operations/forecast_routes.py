"""Routes that count what a bulk action would do, and what came of a bulk replay."""

from collections import Counter
from functools import partial

from tickwright.operations import bulk_actions
from tickwright.operations.progress import QueueFull, Verdict
from tickwright.operations.routes import checked_arguments, get_operation, scope_for_action
from tickwright.operations.schemas import OperationBody
from tickwright.operations.unreadable_items import unless_unreadable
from tickwright.platform.clock import SECOND
from tickwright.platform.errors import Problem
from tickwright.platform.store.tolerant_reader import TolerantReader
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import View
from tickwright.platform.web.routes import Routes
from tickwright.platform.work.operations import begin_operation
from tickwright.runs.listing import RunFilter, find_runs
from tickwright.workspaces.workspace import own_workspace

route = Routes("Operations")

_MOST_COUNTED = 1000
_RUNS_READ = 2000
_TIME_TO_COUNT = 8 * SECOND


class OperationPreviewView(View):
    count: int
    """How many runs or routines it would act on."""
    complete: bool
    """False if counting stopped early, so that there may be more."""


class OutcomesView(View):
    open: int
    """Replays that have yet to end."""
    succeeded: int
    """Replays that succeeded."""
    failed: int
    """Replays that failed again."""
    skipped: int
    """Replays that were skipped."""
    cancelled: int
    """Replays that were cancelled."""
    complete: bool
    """False if counting stopped early, so that there may be more."""


@route("POST /v1/operations/preview", "any key", remembered="never", scope_for=scope_for_action)
def preview_operation(call: Call, body: OperationBody) -> OperationPreviewView:
    """Count what a bulk action would act on, with the scope that starts it. Changes nothing."""
    draft, workspace, reader = call.draft, own_workspace(call), TolerantReader(call.draft)
    arguments = checked_arguments(call, body)
    operation = begin_operation(draft, call.tenant, body.action, call.caller.writer, **arguments)
    count, after = 0, None
    while True:
        # The action itself, on a draft that is thrown away, so that the count cannot differ.
        next_items = bulk_actions.NEXT_ITEMS[body.action](reader, operation, workspace, after)
        for item, _ in next_items.items:
            verdict = unless_unreadable(draft, partial(next_items.act, draft, item))
            count += verdict is Verdict.DONE or isinstance(verdict, QueueFull)
        is_late = call.runtime.clock.now() > call.now + _TIME_TO_COUNT
        if (after := next_items.after) is None or count >= _MOST_COUNTED or is_late:
            draft.discard()
            return OperationPreviewView(count=count, complete=after is None)


@route("GET /v1/operations/<operation_id>/outcomes", "routines:read")
def get_operation_outcomes(call: Call, operation_id: str) -> OutcomesView:
    """Count the runs that a bulk replay has made, by how they ended."""
    operation = get_operation(call, operation_id)
    if operation.action != "replay":
        raise Problem(409, "not_a_replay", f"This operation is a {operation.action}, not a replay.")
    period = {"since": operation.created_at, "until": operation.finished_at}
    wanted = RunFilter(routine_id=operation.filter.get("routine_id")).model_copy(update=period)
    runs, more = find_runs(TolerantReader(call.draft), call.tenant, wanted, _RUNS_READ)
    made = Counter("open" if r.is_open else r.status for r in runs if r.operation == operation.id)
    counts = {name: made[name] for name in OutcomesView.model_fields if name != "complete"}
    return OutcomesView(**counts, complete=more is None)

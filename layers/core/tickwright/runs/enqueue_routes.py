"""Routes for an application's delayed runs. Like a webhook's deliveries, they are not audited."""

from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import Field

from tickwright.platform.clock import DAY, HOUR, SECOND
from tickwright.platform.errors import busy, invalid
from tickwright.platform.store.draft import Draft
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import Body, GivenTime, View, seconds_between, validated
from tickwright.platform.web.routes import Routes
from tickwright.platform.web.strict_json import compact
from tickwright.routines.definition import read_definition
from tickwright.routines.input import Input
from tickwright.routines.pacing_schemas import LONGEST_DELAY, Wait
from tickwright.routines.routes import IfMatch, routine_named
from tickwright.routines.routine import Routine, store_routine
from tickwright.runs import payloads
from tickwright.runs.receipts import end_run
from tickwright.runs.run import new_run
from tickwright.runs.schemas import RunView, run_view
from tickwright.runs.series import fold_newcomers, join_series, latest_of_series
from tickwright.runs.series_records import MAX_KEY_LENGTH
from tickwright.runs.traffic import with_ticket
from tickwright.usage.budget import require_budget
from tickwright.workspaces.workspace import own_workspace

route = Routes("Runs")

_Key = Annotated[str, Field(min_length=1, max_length=MAX_KEY_LENGTH)]


class EnqueueBody(Body):
    input: Input = None
    """Replaces the routine's. Nothing in it is expanded."""
    at: GivenTime | None = None
    """When it falls due, up to a year ahead. A past time means now."""
    delay: Annotated[int, seconds_between(0, LONGEST_DELAY)] | None = None
    """How long from now it falls due, instead of `at`."""
    key: _Key | None = None
    """It replaces the run of this key that has not yet fallen due."""
    max_wait: Wait | None = None
    """The longest from a key's first run until its last one falls due."""

    def due_at(self, now: int) -> int:
        if self.at is not None and self.delay is not None:
            raise invalid("delay", "give at or delay, not both")
        if self.max_wait and self.key is None:
            raise invalid("max_wait", "it bounds a series of runs, so it needs a key")
        if self.at is not None and self.at > now + LONGEST_DELAY * SECOND:
            raise invalid("at", "it may be at most a year ahead")
        return max(self.at or 0, now + (self.delay or 0) * SECOND)


class _KeyQuery(Body):
    key: _Key


class CancelledView(View):
    cancelled: RunView | None
    """Null if no run of this key was waiting."""


@route("POST /v1/routines/<routine_id>/enqueue", "runs:write", status=202, asks_to_wait=429)
def enqueue_run(
    call: Call, routine_id: str, body: EnqueueBody, if_match: IfMatch = None
) -> RunView:
    """Enqueue a run, for now or for later.

    It takes the routine's definition, and its place under `overlap`, when it falls due. It waits
    through a pause. Any number may wait.
    """
    draft, due_at = call.draft, body.due_at(call.now)
    routine = _ready_for_enqueued(draft, routine_named(call, routine_id, if_match))
    require_budget(draft, own_workspace(call))
    run = new_run(routine, "enqueued", call.now, scheduled_at=due_at, wake_at=due_at, delayed=True)
    input_json = compact(body.input) if "input" in body.model_fields_set else None
    if input_json or body.key:
        run = payloads.attach(draft, run, input_json=input_json, literal=True, series=body.key)
    if body.key:
        _fold_deliveries(draft, routine, body.key)
        run = join_series(draft, run, body.key, body.max_wait)
    if run.scheduled_at <= call.now:
        overlap = read_definition(draft, routine.definition_key).spec.overlap_in_force
        run = with_ticket(draft, routine, run, overlap)
    draft.create(run)
    return run_view(draft, run)


@route("DELETE /v1/routines/<routine_id>/enqueued", "runs:write")
def cancel_enqueued_run(
    call: Call,
    routine_id: str,
    key: Annotated[str, Query(description="The key of an enqueued run or a debounced delivery.")],
) -> CancelledView:
    """Cancel the run of a key that has not yet fallen due, and say whether there was one."""
    # As it came, since Powertools cuts a parameter at a comma.
    key = validated(_KeyQuery, {"key": call.request.query["key"]}).key
    draft, routine = call.draft, routine_named(call, routine_id)
    _fold_deliveries(draft, routine, key)
    if (run := latest_of_series(draft, routine.tenant, routine.generation, key)) is None:
        return CancelledView(cancelled=None)
    return CancelledView(cancelled=run_view(draft, end_run(draft, run, "cancelled", "requested")))


def _ready_for_enqueued(draft: Draft, routine: Routine) -> Routine:
    """Seldom writes the routine, on which concurrent requests would conflict."""
    ready = routine.changed(has_enqueued=True)
    if routine.expires_at is not None and routine.expires_at < draft.now + HOUR:
        ready = ready.changed(expires_at=draft.now + DAY)  # its expiry could miss the new run
    return routine if ready == routine else store_routine(draft, ready)


def _fold_deliveries(draft: Draft, routine: Routine, key: str) -> None:
    if routine.key_version and not fold_newcomers(draft, routine.tenant, routine.generation, key):
        raise busy("Many deliveries with this key have only just arrived.")

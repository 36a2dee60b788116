"""Routes that start, read and change one run."""

from typing import Any

from pydantic import model_validator

from tickwright.audit.chain import audit
from tickwright.platform.clock import rfc3339
from tickwright.platform.errors import Problem, invalid, not_found
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import Body, GivenTime
from tickwright.platform.web.routes import OPEN_TO_TOKENS, Routes, TokenUse
from tickwright.platform.web.strict_json import compact
from tickwright.routines.definition import read_definition
from tickwright.routines.input import Input, check_templates
from tickwright.routines.routes import IfMatch, routine_named
from tickwright.routines.routine import Routine
from tickwright.routines.token_rules import visible_routine
from tickwright.runs import arrival, payloads, routine_health
from tickwright.runs.outputs import discard_output, output_of
from tickwright.runs.receipts import end_run
from tickwright.runs.run import Run, is_run_id, new_run, run_key
from tickwright.runs.schemas import RunDetailView, RunView
from tickwright.runs.token_rules import ration_start, view_for
from tickwright.usage.budget import require_budget
from tickwright.workspaces.workspace import own_workspace

route = Routes("Runs")


class RunBody(Body):
    input: Input = None
    """Replaces the routine's for this run. Its templates expand, unless `literal_input` is set."""
    as_of: GivenTime | None = None
    """The run's `scheduled_at`, which may not be in the future. By default it is now."""


class ReplayBody(Body):
    once: bool = False
    """Refuses a run that has been replayed already."""
    replaces: bool = True
    """If false, it refuses to cancel a live run under `overlap: replace`."""

    @model_validator(mode="before")
    @classmethod
    def _may_be_empty(cls, given: Any) -> Any:
        return given or {}  # release 0.1 took any empty body, such as `[]`


_NO_BODY = ReplayBody()


class CancelBody(Body):
    discard: bool = False
    """Also cancels a run that has succeeded, and erases its output."""


def run_named(call: Call, run_id: str) -> tuple[Run, Routine]:
    draft, grant = call.draft, call.caller.grant
    # Another owner's run must not give itself away, even by being damaged.
    read = draft.get_if_readable if grant else draft.get
    run = read(Run, run_key(call.tenant, run_id)) if is_run_id(run_id) else None
    is_kept = run is not None and not run.is_expired(call.now)
    routine = (
        visible_routine(draft, call.tenant, run.routine_id, grant) if run and is_kept else None
    )
    if run is None or routine is None or routine.generation != run.generation:
        raise not_found("run", run_id)
    return run, routine


@route(
    "POST /v1/routines/<routine_id>/run",
    "runs:write",
    status=202,
    for_tokens=TokenUse(["input"]),
    asks_to_wait=429,
)
def run_routine(call: Call, routine_id: str, body: RunBody, if_match: IfMatch = None) -> RunView:
    """Run a routine now.

    It works while the routine is paused, and leaves the schedule alone. `input` replaces the
    routine's for this run.
    """
    routine = routine_named(call, routine_id, if_match)
    spec = read_definition(call.draft, routine.definition_key).spec
    if not spec.literal_input:
        try:
            check_templates(body.input)
        except ValueError as error:
            raise invalid("input", str(error)) from None
    if body.as_of is not None and body.as_of > call.now:
        raise invalid("as_of", f"it is in the future; the time is now {rfc3339(call.now)}")
    require_budget(call.draft, own_workspace(call))
    scheduled_at = call.now if body.as_of is None else body.as_of
    run = new_run(routine, "manual", call.now, scheduled_at=scheduled_at)
    if call.caller.grant:
        ration_start(call, routine, run)
    if "input" in body.model_fields_set:
        run = payloads.attach(call.draft, run, input_json=compact(body.input))
    as_of = None if body.as_of is None else rfc3339(body.as_of)
    audit(call, "run.started", run.id, routine_id=routine.id, as_of=as_of)
    return view_for(call, arrival.arrive(call.draft, routine, run, spec.overlap_in_force))


@route("GET /v1/runs/<run_id>", "routines:read", for_tokens=OPEN_TO_TOKENS)
def get_run(call: Call, run_id: str) -> RunDetailView:
    """Read a run. Its `output` needs the scope `runs:payloads` too, or a token."""
    run, _ = run_named(call, run_id)
    may_read = call.caller.grant or call.caller.has("runs:payloads")
    output = output_of(call.draft, run) if may_read else None
    return RunDetailView(**dict(view_for(call, run)), output=output)


@route("POST /v1/runs/<run_id>/cancel", "runs:write", for_tokens=OPEN_TO_TOKENS)
def cancel_run(call: Call, run_id: str, body: CancelBody) -> RunView:
    """Cancel a run.

    It beats an attempt in flight. With `discard`, it also replaces a `succeeded` receipt, and
    erases the run's output, so that no later run is given it.
    """
    run, _ = run_named(call, run_id)
    if run.is_open:
        run = end_run(call.draft, run, "cancelled", "requested")
    elif body.discard and run.status == "succeeded":
        run = call.draft.put(run.changed(status="cancelled", reason="discarded", summary=None))
        routine_health.note_discarded(call.draft, run)
        discard_output(call.draft, run)
    elif run.status == "cancelled":
        return view_for(call, run)
    else:
        raise Problem(409, "run_settled", f"This run has already ended as {run.status}.")
    audit(call, "run.cancelled", run.id, routine_id=run.routine_id, reason=run.reason)
    return view_for(call, run)


@route("POST /v1/runs/<run_id>/retry", "runs:write")
def retry_run(call: Call, run_id: str) -> RunView:
    """Make a retrying run's next attempt now.

    From then on it has the routine's present target and settings, and keeps its own input.
    """
    run, routine = run_named(call, run_id)
    if run.status != "retrying":
        cure = "Wait for it to end, or cancel it" if run.is_open else "Replay it to run it again"
        raise Problem(409, "not_retrying", f"This run is {run.status}, not retrying. {cure}.")
    if run.revision != routine.definition_revision:
        input_revision = run.input_revision or run.revision
        run = run.changed(revision=routine.definition_revision, input_revision=input_revision)
    if run.wake_at is not None:  # else its time has come already, and a gate will start it
        run = run.changed(wake_at=min(run.wake_at, call.now))
    audit(call, "run.retried", run.id, routine_id=routine.id, revision=run.revision)
    return view_for(call, call.draft.put(run))


@route("POST /v1/runs/<run_id>/replay", "runs:write", status=202, asks_to_wait=429)
def replay_run(call: Call, run_id: str, body: ReplayBody = _NO_BODY) -> RunView:
    """Run again, with the same input, delivery and `scheduled_at`, to the present target."""
    original, routine = run_named(call, run_id)
    if body.once and original.replayed_as:
        detail = (
            f"This run was replayed as {original.replayed_as}. Leave out `once` to do it again."
        )
        raise Problem(409, "already_replayed", detail)
    overlap = read_definition(call.draft, routine.definition_key).spec.overlap_in_force
    if not body.replaces and overlap == "replace" and (routine.holder or routine.waiting):
        detail = "Another run of this routine is under way, and the replay would cancel it."
        raise Problem(409, "would_replace", detail)
    require_budget(call.draft, own_workspace(call))
    run = arrival.replay(call.draft, routine, original)
    audit(call, "run.replayed", run.id, routine_id=routine.id, replay_of=original.id)
    return view_for(call, run)

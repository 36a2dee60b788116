"""Routes for a run that waits: its target suspends it, and a caller signals it."""

from tickwright.audit.chain import audit
from tickwright.platform.clock import DAY
from tickwright.platform.errors import Problem, invalid
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import Body, GivenTime
from tickwright.platform.web.routes import Routes
from tickwright.platform.web.strict_json import compact
from tickwright.routines.definition import read_definition
from tickwright.routines.input import Input
from tickwright.runs.bearers import bearer_of
from tickwright.runs.routes import run_named
from tickwright.runs.schemas import RunView, run_view
from tickwright.runs.signals import MAX_SUSPENSIONS, signal, suspend

route = Routes("Runs")
callback_route = Routes("Callbacks")

_USUAL_WAIT = 30 * DAY
_LONGEST_WAIT = 366 * DAY


class SuspendBody(Body):
    until: GivenTime | None = None
    """When it is signalled with no input: 30 days on, and at most a year."""


class SignalBody(Body):
    input: Input = None
    """Given to the run as `signal.input`, just as it is."""


_USUAL_SUSPENSION, _NO_INPUT = SuspendBody(), SignalBody()


@callback_route("POST /v1/callbacks/<run_id>/suspend", "run token")
def suspend_run(call: Call, run_id: str, body: SuspendBody = _USUAL_SUSPENSION) -> RunView:
    """End this attempt, and wait for a signal.

    The run gives up its permits and keeps its routine's lock. Asking again changes nothing.
    """
    if body.until is not None and body.until > call.now + _LONGEST_WAIT:
        raise invalid("until", "it may be at most a year ahead")
    bearer = bearer_of(call, run_id)
    draft, run = call.draft, bearer.run
    if bearer.awaits_signal:
        return run_view(draft, run)
    if not bearer.is_current:
        raise bearer.too_late()
    if read_definition(draft, run.definition_key).spec.completion != "callback":
        detail = 'Only a run with callbacks can suspend. Give its routine completion: "callback".'
        raise Problem(409, "no_callback", detail)
    if run.suspensions >= MAX_SUSPENSIONS:
        detail = f"This run has suspended {MAX_SUSPENSIONS} times. Complete it, and start another."
        raise Problem(409, "suspension_limit", detail)
    until = call.now + _USUAL_WAIT if body.until is None else max(body.until, call.now)
    return run_view(draft, suspend(draft, run, until))


@route("POST /v1/runs/<run_id>/signal", "runs:write")
def signal_run(call: Call, run_id: str, body: SignalBody = _NO_INPUT) -> RunView:
    """Have a suspended run delivered again, with its next attempt. That spends no retry."""
    run, routine = run_named(call, run_id)
    if not run.is_suspended:
        state = "signalled already" if run.signal and run.status == "queued" else run.status
        raise Problem(409, "not_suspended", f"This run is {state}, and waits for no signal.")
    audit(call, "run.signalled", run.id, routine_id=routine.id)
    return run_view(call.draft, signal(call.draft, run, "caller", compact(body.input)))

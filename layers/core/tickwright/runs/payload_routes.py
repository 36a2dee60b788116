"""Routes that show what a run's target was sent, and what it answered."""

from typing import Any

from tickwright.platform.errors import Problem
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import View
from tickwright.platform.web.routes import Routes
from tickwright.runs.called_addresses import target_of
from tickwright.runs.envelope import delivery_by_link
from tickwright.runs.envelope_schemas import DeliveredRequestView
from tickwright.runs.inputs import input_of
from tickwright.runs.responses import response_to
from tickwright.runs.routes import run_named
from tickwright.runs.schemas import SignalView
from tickwright.runs.signals import signal_of
from tickwright.workspaces.workspace import own_workspace

route = Routes("Runs")


class RequestView(View):
    input: Any
    """The envelope's `input`, with its templates expanded."""
    delivery: DeliveredRequestView | None
    """The envelope's `delivery`. A body over 512 KiB is replaced by `body_url`, a link that lasts 5
    minutes."""
    signal: SignalView | None
    """The envelope's `signal`, in the last attempt."""


class ResponseView(View):
    status_code: int | None
    """The HTTP status. Null for an AWS target."""
    content_type: str | None
    """The response's `Content-Type`."""
    body: str | None
    """The first 4,096 bytes as text, with the target's header values and the callback token masked.
    Null if nothing was kept."""
    truncated: bool
    """Whether the response had more than `body` shows."""


@route("GET /v1/runs/<run_id>/request", "runs:payloads")
def get_run_request(call: Call, run_id: str) -> RequestView:
    """Read a run's input and delivery as its envelope had them, whatever was edited since."""
    run, reads = run_named(call, run_id)[0], call.draft.reads
    delivery = delivery_by_link(call.runtime, reads, run)
    return RequestView(
        input=input_of(reads, run, own_workspace(call)),
        delivery=DeliveredRequestView(**delivery) if delivery else None,
        signal=SignalView(**given) if (given := signal_of(reads, run)) else None,
    )


@route("GET /v1/runs/<run_id>/attempts/<number>/response", "runs:payloads")
def get_attempt_response(call: Call, run_id: str, number: int) -> ResponseView:
    """Read what the target answered to an attempt. A platform target's needs the admin key."""
    run = run_named(call, run_id)[0]
    if not 1 <= number <= len(run.attempts):
        detail = (
            f"There is no such attempt. They count from 1, and this run has {len(run.attempts)}."
        )
        raise Problem(404, "not_found", detail)
    attempt, response = run.attempts[number - 1], response_to(call.draft, run, number)
    target = target_of(call.draft, run, attempt)
    is_private = (response and response.private) or (target and target.platform_id)
    if is_private and not call.caller.is_admin:
        detail = "Only the admin key may read what a platform target answered."
        raise Problem(403, "admin_required", detail)
    return ResponseView(
        status_code=attempt.status_code,
        content_type=response.content_type if response else None,
        body=response.body if response else None,
        truncated=response.truncated if response else False,
    )

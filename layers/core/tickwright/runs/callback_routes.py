"""Routes that a run's own token opens: for work that outlasts a request."""

import json
from typing import Annotated, Any, Literal

from aws_lambda_powertools.event_handler import Response
from pydantic import Field

from tickwright.platform.clock import SECOND
from tickwright.platform.errors import Problem
from tickwright.platform.field_docs import described_as
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import Body, Time, View
from tickwright.platform.web.routes import Routes
from tickwright.platform.web.strict_json import compact
from tickwright.releases.surfaces.pins import download, standing
from tickwright.routines.definition import ConfiguredBy, Spec, read_definition
from tickwright.runs.attempt_results import fail_attempt, succeed
from tickwright.runs.bearers import Bearer, bearer_of
from tickwright.runs.callback_tokens import secret_part
from tickwright.runs.envelope import delivery_by_link, run_data
from tickwright.runs.envelope_schemas import DeliveredRequestView, PreviousView, RunData
from tickwright.runs.exchanges import destination_of
from tickwright.runs.outputs import Output, checked_output, output_of
from tickwright.runs.receipts import end_run
from tickwright.runs.run import Completion, Run
from tickwright.runs.schemas import RunFacts, RunView, SignalView, run_view
from tickwright.runs.target_secrets import secrets_of
from tickwright.targets.message import Outcome

route = Routes("Callbacks")

_ERROR_LENGTH = 200
_REPORTED_FAILURE = "the target reported a failure"


class ReceiptBody(Body):
    status: Literal["succeeded", "failed", "skipped"]
    """`succeeded` and `skipped` end the run. `failed` fails the attempt, which may be retried."""
    summary: Annotated[str, Field(max_length=4096)] | None = None
    """A text for people. With `failed`, its start is also the attempt's `error`."""
    output: Any = None
    """Up to 16 KiB of JSON. It is kept with `succeeded` and `remember`."""


class ReceiptView(View):
    status: str
    """`succeeded`, `failed`, `skipped` or `cancelled`."""
    summary: str | None
    """What the target said of it, or null."""


@described_as(RunData)
class ClaimedRunView(RunFacts):
    """A run as its own token sees it: what the envelope had, and where it stands now."""

    run_id: str
    attempt: int
    """The number of its latest attempt, which may be later than the token's."""
    workspace_id: str
    input: Any
    labels: dict[str, str]
    configured_by: ConfiguredBy
    delivery: DeliveredRequestView | None
    receipt: ReceiptView | None
    """How it ended, or null while it is open."""
    timezone: str
    owner: str | None
    previous: PreviousView | None = None
    signal: SignalView | None
    suspensions: int
    release_eligible: bool | None
    """Whether the run's release may still be used. Null if it has none."""


class HeartbeatView(View):
    deadline: Time
    """When silence will fail the attempt. Without callbacks, a heartbeat does not move it."""


@route("GET /v1/callbacks/<run_id>", "run token")
def get_claimed_run(call: Call, run_id: str) -> ClaimedRunView:
    """Read the run that a token belongs to, with its receipt. Changes nothing."""
    run, workspace, _ = bearer_of(call, run_id)
    reads = call.draft.reads
    facts = run_data(reads, run, workspace) | dict(run_view(call.draft, run))
    return ClaimedRunView(
        **(facts | {"delivery": delivery_by_link(call.runtime, reads, run)}),
        release_eligible=standing(reads, run.release) == "eligible" if run.release else None,
        receipt=None if run.is_open else ReceiptView(status=run.status, summary=run.summary),
    )


@route("POST /v1/callbacks/<run_id>/heartbeat", "run token")
def send_heartbeat(call: Call, run_id: str) -> HeartbeatView:
    """Say that the work goes on. The deadline moves to the routine's `timeout` from now."""
    bearer = bearer_of(call, run_id)
    if not bearer.is_current:
        raise bearer.too_late()
    run, spec = bearer.run, read_definition(call.draft, bearer.run.definition_key).spec
    deadline = run.attempts[-1].started_at + spec.request_timeout * SECOND
    if spec.completion == "callback":
        deadline = call.now + spec.timeout_in_force * SECOND
        # Its due time stays, which saves a wake: dispatch finds the later deadline when it looks.
        call.draft.put(run.changed(deadline=deadline))
    return HeartbeatView(deadline=deadline)


@route("POST /v1/callbacks/<run_id>/complete", "run token")
def complete_run(call: Call, run_id: str, body: ReceiptBody) -> RunView:
    """Give the receipt.

    The same receipt again is harmless. `failed` goes to the retry policy, and counts only from
    the current attempt; work that succeeded counts from any since the last signal.
    """
    bearer = bearer_of(call, run_id)
    draft, run = call.draft, bearer.run
    receipt = Completion(attempt=bearer.attempt, status=body.status, summary=body.summary)
    spec, told = read_definition(draft, run.definition_key).spec, _spec_of_attempt(call, bearer)
    output = Output()
    if spec.remember and body.status == "succeeded":
        output = checked_output(compact(body.output).encode(), _secrets(call, run, told))
    if _repeats(run, receipt) and not _has_another_output(call, run, output):
        return run_view(draft, run)
    if run.is_open and run.receipt and run.receipt.attempt == receipt.attempt:
        raise Problem(409, "receipt_differs", "This attempt has given another receipt already.")
    if not run.is_open or (body.status == "failed" and not bearer.is_current):
        raise bearer.too_late()
    if bearer.has_handed_on and not bearer.awaits_signal:  # or a signal could go undelivered
        raise bearer.too_late()
    # The token reads the run's payloads, which not every reader of its summary may.
    hidden = [secret_part(call.request.bearer_token or "")]
    if told.target.platform_id or told.owner:
        hidden += _secrets(call, run, told)
    summary = body.summary
    for secret in hidden:
        summary = summary and summary.replace(secret, "***")
    error = summary if summary and not told.target.platform_id else _REPORTED_FAILURE
    # An attempt may fail just because it was refused the hold, while an earlier one works on.
    hold = run.hold if run.hold and run.hold.attempt != bearer.attempt else None
    run = run.changed(receipt=receipt, summary=summary, hold=hold)
    if body.status == "succeeded":
        return run_view(draft, succeed(draft, run, spec, output, call.now))
    if body.status == "skipped":
        return run_view(draft, end_run(draft, run, "skipped", "target_skipped"))
    outcome = Outcome(error=" ".join(error.split())[:_ERROR_LENGTH])
    return run_view(draft, fail_attempt(draft, run, spec, outcome, call.now))


@route("GET /v1/callbacks/<run_id>/release", "run token", is_download=True)
def download_release(call: Call, run_id: str) -> Response[Any]:
    """Download the artifact that the run is pinned to, perhaps by redirect."""
    return _download(call, run_id, None)


@route("GET /v1/callbacks/<run_id>/release/<asset_path>", "run token", is_download=True)
def download_release_asset(call: Call, run_id: str, asset_path: str) -> Response[Any]:
    """Download one asset of the pinned release, perhaps by redirect."""
    return _download(call, run_id, f"/{asset_path}")


def _download(call: Call, run_id: str, path: str | None) -> Response[Any]:
    run = bearer_of(call, run_id).run
    if run.release is None:
        raise Problem(404, "no_release", "This run has no release. Give its routine a surface.")
    return download(call, run.release, path)


def _spec_of_attempt(call: Call, bearer: Bearer) -> Spec:
    """A retry by hand may have given the run another target since the bearer's attempt."""
    run = bearer.run
    revisions = [attempt.revision for attempt in run.attempts[bearer.attempt - 1 : bearer.attempt]]
    revision = next(filter(None, revisions), run.revision)
    return read_definition(call.draft, run.definition_key_at(revision)).spec


def _secrets(call: Call, run: Run, spec: Spec) -> list[str]:
    return secrets_of(call.runtime.ring, destination_of(call.draft.reads, run, spec))


def _has_another_output(call: Call, run: Run, output: Output) -> bool:
    return output.text != "null" and json.loads(output.text) != output_of(call.draft, run)


def _repeats(run: Run, receipt: Completion) -> bool:
    if receipt.status == "failed":
        return run.receipt == receipt
    # The run's own summary may say more, or less, than the target did.
    said = run.receipt.summary if run.receipt and run.receipt.status == run.status else None
    return (run.status, said) == (receipt.status, receipt.summary)

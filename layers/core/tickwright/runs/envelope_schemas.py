"""The envelope as models. They only describe it: `envelope.py` builds it without them."""

from typing import Any, Literal

from pydantic.json_schema import SkipJsonSchema

from tickwright.platform.field_docs import described_as
from tickwright.platform.web.fields import GivenTime, Time, View, absent_if_none
from tickwright.routines.definition import ConfiguredBy
from tickwright.runs.run import Trigger
from tickwright.runs.schemas import DeliveryView, PinnedView, RunFacts, SignalView


class DeliveredRequestView(DeliveryView):
    """The webhook request that started a run. It has one of the three forms of body."""

    content_type: str | None
    """The request's `Content-Type`, or null if it had none."""
    headers: dict[str, str]
    """Its headers, in lower case, without those of the transport or that may hold a credential."""
    body: str | SkipJsonSchema[None] = absent_if_none()
    """The body, if it is UTF-8."""
    body_base64: str | SkipJsonSchema[None] = absent_if_none()
    """The body in base64, if it is not UTF-8."""
    body_url: str | SkipJsonSchema[None] = absent_if_none()
    """A link to a body that is too large to include. It needs no credential, and soon expires."""


class PreviousView(View):
    """The routine's succeeded run with the latest `scheduled_at`."""

    run_id: str
    """That run's id. The run itself may have expired."""
    scheduled_at: GivenTime
    """The time that it was the run for."""
    output: Any
    """What it left, or null."""


class CallbackView(View):
    """How a target reaches its own run."""

    url: str
    """The run's address, under which are `/heartbeat`, `/complete` and the other callbacks."""
    token: str
    """A bearer token that opens this run and nothing else."""


@described_as(RunFacts)
class RunData(View):
    """What a target is told of its run."""

    run_id: str
    """The same in every attempt, so a target that remembers it does its work once."""
    attempt: int
    """The attempt's number, from 1. A takeover after a crash repeats it."""
    workspace_id: str
    """The workspace that has the routine."""
    routine_id: str
    trigger: Trigger
    scheduled_at: Time
    replay_of: str | None
    timezone: str
    """The IANA zone of the routine, or else of its workspace."""
    owner: str | None
    """The routine's owner, or null if it has none."""
    input: Any
    """The run's own input, or else the routine's, with any templates expanded."""
    signal: SignalView | None
    """What woke the run from its last suspension, or null."""
    suspensions: int
    """How often the run has suspended. With `run_id`, it tells a new signal from a repeat."""
    labels: dict[str, str]
    """The routine's labels, in the revision that the run follows."""
    configured_by: ConfiguredBy
    """Who made the revision that the run follows. Do not authorise on it."""
    release: PinnedView | None
    previous: PreviousView | None = absent_if_none()
    """With `remember`, the last succeeded run and its output. Null if there is none."""
    delivery: DeliveredRequestView | None
    """The webhook request that started the run or its original, or null."""
    callback: CallbackView
    """With this, the target can read the run, send heartbeats, suspend it and complete it."""


class RunEnvelope(View):
    """A run is delivered to its target.

    It comes at least once. A target's `method` and `body` can change the request. An AWS target
    gets the same JSON, with no headers.
    """

    type: Literal["routine.run"]
    """Tells a run from a notice."""
    timestamp: Time
    """The run's `scheduled_at`, and not the time of the attempt."""
    data: RunData
    """The run, its input, and how to call back."""

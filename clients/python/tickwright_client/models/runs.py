"""Answers about runs."""

from typing import Any

from tickwright_client.models.base import Answer, Time
from tickwright_client.models.webhooks import Delivery, DeliverySummary


class Attempt(Answer):
    number: int
    started_at: Time
    finished_at: Time | None
    status_code: int | None
    error: str | None
    duration_ms: int | None = None
    target: str | None = None  # the URL or ARN that was called, or a platform target's ref
    suspended: bool = False


class AttemptResponse(Answer):
    """The first 4,096 bytes of what a target answered. Escape it before you show it."""

    status_code: int | None
    content_type: str | None
    body: str | None  # None if nothing was kept
    truncated: bool


class PinnedRelease(Answer):
    app: str
    id: str
    route: str
    sequence: int
    digest: str
    media_type: str


class Run(Answer):
    id: str
    routine_id: str
    routine_name: str | None = None
    routine_revision: int | None = None
    trigger: str
    key: str | None = None
    status: str
    reason: str | None
    summary: str | None
    missed_slots: int
    created_at: Time
    scheduled_at: Time
    started_at: Time | None
    finished_at: Time | None
    next_attempt_at: Time | None
    deadline_at: Time | None = None
    waiting_for: str | None
    suspended_until: Time | None = None
    release: PinnedRelease | None
    replay_of: str | None
    replayed_as: str | None
    delivery: DeliverySummary | None = None
    attempts: list[Attempt]
    output: Any = None  # only from `runs.get` and `runs.wait`, with the scope `runs:payloads`


class Cancellation(Answer):
    cancelled: Run | None  # None if no run with that key was still waiting for its time


class Receipt(Answer):
    status: str
    summary: str | None


class ConfiguredBy(Answer):
    actor: str
    scopes: list[str]


class Signal(Answer):
    """What a suspended run goes on from. Its `cause` is `caller`, `slot` or `deadline`."""

    cause: str
    input: Any = None


class RunRequest(Answer):
    """As the envelope had them, whatever was edited since."""

    input: Any
    delivery: Delivery | None
    signal: Signal | None = None


class Previous(Answer):
    """The routine's succeeded run with the latest `scheduled_at`."""

    run_id: str
    scheduled_at: Time
    output: Any


class ClaimedRun(Run):
    run_id: str
    attempt: int
    workspace_id: str
    input: Any
    labels: dict[str, str]
    configured_by: ConfiguredBy
    delivery: Delivery | None
    receipt: Receipt | None
    timezone: str | None = None
    owner: str | None = None
    previous: Previous | None = None
    signal: Signal | None = None
    suspensions: int = 0
    release_eligible: bool | None = None


class Heartbeat(Answer):
    deadline: Time


class Hold(Answer):
    fence: int
    expires_at: Time


class HoldRelease(Answer):
    released: bool  # False if the hold had ended already

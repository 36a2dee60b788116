"""Runs in answers."""

from collections.abc import Iterator, Sequence
from typing import Any

from tickwright.platform.store.draft import Draft
from tickwright.platform.store.records import ItemKey
from tickwright.platform.web.fields import Time, View
from tickwright.routines.definition import Definition
from tickwright.runs.called_addresses import address_needs, called_address
from tickwright.runs.gates import gate_of
from tickwright.runs.payloads import Payload, payload_keys
from tickwright.runs.run import Run, SignalCause, Status, Trigger


class AttemptView(View):
    number: int
    """Its place among the run's attempts, from 1."""
    started_at: Time
    """When it began."""
    finished_at: Time | None
    """When it ended. Null while it goes on."""
    status_code: int | None
    """The HTTP status that the target answered. Null if none came, and for an AWS target."""
    error: str | None
    """What went wrong, with secrets masked. Null if nothing did."""
    duration_ms: int | None
    """How long its request took. Null if none was sent, or no end was recorded."""
    target: str | None
    """The URL or ARN that it called, or a platform target's ref. Null if unknown."""
    suspended: bool
    """Whether it ended by suspending the run."""


class SignalView(View):
    cause: SignalCause
    """A `caller`, the routine's next `slot`, or `deadline`."""
    input: Any
    """What the caller gave, or null."""


class PinnedView(View):
    """The release that a run took at its first delivery, and keeps over retries."""

    app: str
    """The id of the release's app, in its publisher's workspace."""
    id: str
    """The release's id within that app."""
    route: str
    """The surface that selected it."""
    sequence: int
    """The `sequence` of the promotion or rollback that selected it."""
    digest: str
    """`sha256:` and the hex digest of its artifact, by which to check a download."""
    media_type: str
    """The artifact's media type, which tells a manifest from a single file."""


class DeliveryView(View):
    id: str | None
    """The sender's id for the delivery, or null if it gave none."""
    event: str | None
    """The event that the sender named, or null."""


class RunFacts(View):
    id: str
    """The run's id, which is the same in every attempt."""
    routine_id: str
    """The routine that it is a run of."""
    trigger: Trigger
    """What started it."""
    status: Status
    """It is open while `queued`, `running` or `retrying`. The others are endings."""
    reason: str | None
    """A stable name for why it did not succeed, such as `attempts_exhausted`. Else null."""
    summary: str | None
    """What its target said, and why an output was not kept."""
    missed_slots: int
    """For a skipped run, how many slots it stands for."""
    created_at: Time
    """When it was made, or its slot."""
    scheduled_at: Time
    """The time that it is the run for."""
    started_at: Time | None
    """When its first attempt began. Null if it has made none."""
    finished_at: Time | None
    """When it ended. Null while it is open."""
    next_attempt_at: Time | None
    """While it is retrying, when it tries again."""
    waiting_for: str | None
    """`time`, `signal`, `resume`, `overlap`, `throttle`, `workspace_limit` or `semaphore:<key>`.
    Null if it waits for none of these."""
    release: PinnedView | None
    """The release that it is pinned to. Null without a `surface`, or until it is delivered."""
    replay_of: str | None
    """The id of the run that it repeats. Null unless it is a replay."""
    replayed_as: str | None
    """The id of its latest replay, or null."""
    attempts: list[AttemptView]
    """Its attempts, oldest first."""
    routine_name: str | None
    """The routine's name at `routine_revision`."""
    routine_revision: int
    """The revision whose settings the run follows."""
    key: str | None
    """The key by which a later run replaces it, or did."""
    suspended_until: Time | None
    """While it waits for a signal, when it will be signalled with no input."""
    deadline_at: Time | None
    """While it awaits a callback, when silence will fail the attempt."""


class RunView(RunFacts):
    delivery: DeliveryView | None
    """The webhook delivery that started it or its original."""


class RunDetailView(RunView):
    output: Any
    """With `remember`, what a succeeded run left. Null without `runs:payloads`."""


def run_view(draft: Draft, run: Run) -> RunView:
    """An item beside the run that cannot be read leaves a null, and does not hide the run."""
    load_for_views(draft, [run])
    definition = draft.get_if_readable(Definition, run.definition_key)
    payload = next((draft.get_if_readable(Payload, key) for key in _delivery_keys(run)), None)
    request = payload.request if payload else None
    derived = {
        "created_at": run.created_at,
        "started_at": run.attempts[0].started_at if run.attempts else None,
        "next_attempt_at": run.wake_at if run.status == "retrying" else None,
        "waiting_for": _waiting_for(run),
        "key": (payload.series or None) if payload and not run.replay_of else None,
        "release": dict(run.release) if run.release else None,
        "attempts": [
            AttemptView(number=number, target=called_address(draft, run, attempt), **dict(attempt))
            for number, attempt in enumerate(run.attempts, start=1)
        ],
        "routine_name": definition.spec.name if definition else None,
        "routine_revision": run.revision,
        "suspended_until": run.wake_at if run.is_suspended else None,
        "deadline_at": run.deadline,
        "delivery": DeliveryView(id=request.id, event=request.event) if request else None,
    }
    return RunView(**(dict(run) | derived))


def load_for_views(draft: Draft, runs: Sequence[Run]) -> None:
    """So that a page takes two requests, and not two for each run."""
    draft.load(key for run in runs for key in _view_needs(run))
    draft.load(key for run in runs for key in address_needs(draft, run))


def _waiting_for(run: Run) -> str | None:
    if gate := gate_of(run):
        return gate.waiting_for
    return "time" if run.delayed else "signal" if run.is_suspended else None


def _view_needs(run: Run) -> Iterator[ItemKey]:
    yield from _delivery_keys(run)
    yield run.definition_key
    yield from (run.definition_key_at(each.revision) for each in run.attempts if each.revision)


def _delivery_keys(run: Run) -> tuple[ItemKey, ...]:
    return () if run.trigger == "manual" else payload_keys(run)

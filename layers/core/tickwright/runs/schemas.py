"""Runs in answers."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import Field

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
    started_at: Time
    finished_at: Time | None
    status_code: int | None
    error: str | None
    duration_ms: int | None = Field(
        description="How long its request took. Null if none was sent, or no end was recorded."
    )
    target: str | None = Field(
        description="The URL or ARN that it called, or a platform target's ref. Null if unknown."
    )
    suspended: bool = Field(description="Whether it ended by suspending the run.")


class SignalView(View):
    cause: SignalCause = Field(description="A `caller`, the routine's next `slot`, or `deadline`.")
    input: Any = Field(description="What the caller gave, or null.")


class PinnedView(View):
    app: str
    id: str
    route: str
    sequence: int
    digest: str
    media_type: str


class DeliveryView(View):
    id: str | None = Field(description="The sender's id for the delivery.")
    event: str | None = Field(description="The event that the sender named.")


class RunFacts(View):
    id: str = Field(description="The run's id, which is the same in every attempt.")
    routine_id: str = Field(description="Its routine.")
    trigger: Trigger = Field(description="What started it.")
    status: Status = Field(description="Where it stands.")
    reason: str | None = Field(description="A stable name for why it did not succeed.")
    summary: str | None = Field(description="What its target said, and why an output was not kept.")
    missed_slots: int = Field(description="For a skipped run, how many slots it stands for.")
    created_at: Time = Field(description="When it was made, or its slot.")
    scheduled_at: Time = Field(description="The time that it is the run for.")
    started_at: Time | None = Field(description="When its first attempt began.")
    finished_at: Time | None = Field(description="When it ended.")
    next_attempt_at: Time | None = Field(description="While it is retrying, when it tries again.")
    waiting_for: str | None = Field(description="What it waits for, if anything.")
    release: PinnedView | None = Field(description="The release that it is pinned to.")
    replay_of: str | None = Field(description="The run that it repeats.")
    replayed_as: str | None = Field(description="Its latest replay.")
    attempts: list[AttemptView] = Field(description="Its attempts, oldest first.")
    routine_name: str | None = Field(description="The routine's name at `routine_revision`.")
    routine_revision: int = Field(description="The revision whose settings the run follows.")
    key: str | None = Field(description="The key by which a later run replaces it, or did.")
    suspended_until: Time | None = Field(
        description="While it waits for a signal, when it will be signalled with no input."
    )
    deadline_at: Time | None = Field(
        description="While it awaits a callback, when silence will fail the attempt."
    )


class RunView(RunFacts):
    delivery: DeliveryView | None = Field(
        description="The webhook delivery that started it or its original."
    )


class RunDetailView(RunView):
    output: Any = Field(
        description="With `remember`, what a succeeded run left. Null without `runs:payloads`."
    )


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

"""A run that suspends itself, and the signal that has it delivered again."""

import json
from typing import Any

from tickwright.platform.store.draft import Draft
from tickwright.platform.store.items import Unreadable
from tickwright.platform.store.reads import Reads
from tickwright.platform.store.records import ItemKey
from tickwright.runs.attachments import ATTACHMENTS, Attachment, attached_to, attachment_key
from tickwright.runs.gates import release_permits
from tickwright.runs.run import Run, Signal, SignalCause

MAX_SUSPENSIONS = 500


class SignalInput(Attachment):
    kind = "signal_input"
    partition = ATTACHMENTS

    attempt: int  # the one that suspended
    input_json: str

    @property
    def key(self) -> ItemKey:
        return _key(self.tenant, self.run_id, self.attempt)


def suspend(draft: Draft, run: Run, until: int) -> Run:
    """It keeps its routine's lock, and its pin, by which a recall finds it."""
    run = release_permits(draft, run).with_attempt(finished_at=draft.now, suspended=True)
    return draft.put(
        run.changed(
            status="queued", wake_at=until, lease=None, deadline=None, hold=None, signal=None
        )
    )


def signal(draft: Draft, run: Run, cause: SignalCause, input_json: str = "null") -> Run:
    """Every attempt from now until the next suspension carries it."""
    size = 0 if input_json == "null" else len(input_json)
    if size:
        fields = {"attempt": run.suspended_attempt, "input_json": input_json}
        draft.create(attached_to(draft, run, SignalInput, **fields))
    return draft.put(run.changed(signal=Signal(cause=cause, input_size=size), wake_at=draft.now))


def signal_needs(run: Run) -> tuple[ItemKey, ...]:
    has_input = run.signal and run.signal.input_size
    return (_key(run.tenant, run.id, run.suspended_attempt),) if has_input else ()


def signal_of(reads: Reads, run: Run) -> dict[str, Any] | None:
    """As the envelope has it."""
    if run.signal is None:
        return None
    given = None
    for key in signal_needs(run):
        if (kept := reads.get(SignalInput, key)) is None:
            raise Unreadable(key)  # better no delivery than an answer without its content
        given = json.loads(kept.input_json)
    return {"cause": run.signal.cause, "input": given}


def _key(tenant: str, run_id: str, attempt: int) -> ItemKey:
    return attachment_key(tenant, run_id, f"SIGNAL#{attempt}")

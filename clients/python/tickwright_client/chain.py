"""Checking an exported audit chain, without the service."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

_HASHED = (
    *("workspace_id", "sequence", "actor", "action", "subject_type", "subject_id"),
    *("metadata", "occurred_at", "previous_hash"),
)


class ChainCheck(NamedTuple):
    events: int  # how many were sound
    head: str | None  # `sequence:hash` of the last of those
    broken_at: int | None = None
    problem: str | None = None

    @property
    def ok(self) -> bool:
        """True if no event was found edited, removed or moved."""
        return self.problem is None


def event_hash(event: Mapping[str, Any]) -> str:
    fields = [event.get(name) for name in _HASHED]
    text = json.dumps(fields, sort_keys=True, ensure_ascii=False, separators=(",", ":"))
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()


def verify_chain(events: Iterable[Mapping[str, Any]], head: str | None = None) -> ChainCheck:
    """Only a `head` noted earlier, as `sequence:hash`, shows a cut tail or a full rewrite."""
    known_sequence, _, known_hash = (head or "0:").partition(":")
    if not known_sequence.isdecimal() or (head and len(known_hash) != 64):
        raise ValueError("write the head as <sequence>:<hash>")
    sound, previous = ChainCheck(0, None), None
    for sequence, event in enumerate(events, start=1):
        problem = None
        if event.get("hash") != event_hash(event):
            problem = "was edited: its hash does not match"
        elif event.get("sequence") != sequence:
            problem = "is missing or out of order"
        elif event.get("previous_hash") != previous:
            problem = "does not follow from the event before it"
        elif sequence == int(known_sequence) and event["hash"] != known_hash.lower():
            problem = "is not the head that was noted: the chain was rewritten"
        if problem:
            return sound._replace(broken_at=sequence, problem=f"event {sequence} {problem}")
        previous = event["hash"]
        sound = ChainCheck(sequence, f"{sequence}:{previous}")
    if sound.events < int(known_sequence):
        problem = f"the chain ends before event {known_sequence}: its tail was cut"
        return sound._replace(broken_at=sound.events + 1, problem=problem)
    return sound

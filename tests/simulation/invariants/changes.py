"""Invariant 8."""

import hashlib
import json

from tests.simulation.invariants.base import Invariant

_AUDITED_KINDS = (
    "workspace",
    "api_key",
    "definition",
    "app",
    "release",
    "verification",
    "transition",
)
_HASHED = ("sequence", "actor", "action", "subject_type", "subject_id", "metadata")


class AtomicChanges(Invariant):
    """A change, its receipt and its audit event are one transaction, and the chain has no gap."""

    number = 8

    def __init__(self, history):
        super().__init__(history)
        self._chains = {}
        self._made = set()
        self._answers = {}

    def on_commit(self, commit):
        for _, before, event in commit.of("audit_event"):
            self.check(before is None, "an audit event was overwritten", before, event)
        for event in sorted(commit.created("audit_event"), key=lambda event: event.sequence):
            sequence, previous = self._chains.get(event.tenant, (0, None))
            follows = (event.sequence, event.previous_hash) == (sequence + 1, previous)
            self.check(follows and event.hash == _hash(event), "the chain is broken", event)
            self._chains[event.tenant] = event.sequence, event.hash
        if _must_be_audited(commit):
            self.check(commit.of("audit_event"), "a change has no audit event", *commit.changes)
        if commit.request and commit.of("audit_event") and (key := _key_of(commit.request)):
            self.check(commit.of("receipt"), "a change has no receipt", str(commit.request))
            self.check(key not in self._made, "a request took effect twice", str(commit.request))
            self._made.add(key)

    def on_answer(self, request):
        answer, key = request.answer, _key_of(request)
        if any(commit.of("audit_event") for commit in request.commits):
            self.check(not 400 <= answer.status < 500, "a change was made and refused", answer)
        if key in self._made and answer.status < 300:
            seen = answer.status, (answer.json or {}).get("id"), (answer.json or {}).get("revision")
            first = self._answers.setdefault(key, seen)
            self.check(seen == first, "a repeat got another answer", first, seen)


def _key_of(request):
    is_remembered = request.path.startswith("/v1/") and "/callbacks/" not in request.path
    return request.headers.get("Idempotency-Key") if is_remembered else None


def _must_be_audited(commit):
    is_traffic = commit.request and "/enqueue" in commit.request.path
    for change in commit.changes:
        before, after = change.before, change.after
        if change.kind == "routine" and after and after.revision != (before and before.revision):
            return True
        if change.kind == "run" and after and commit.request and _key_of(commit.request):
            return not is_traffic and (before is None or after.status == "cancelled")
        if change.kind in _AUDITED_KINDS and commit.request:
            return True
    return False


def _hash(event):
    fields = [event.tenant.partition("~")[0], *(getattr(event, name) for name in _HASHED)]
    fields += [event.occurred_at, event.previous_hash]
    text = json.dumps(fields, separators=(",", ":"), sort_keys=True, ensure_ascii=False)
    return hashlib.sha256(text.encode()).hexdigest()

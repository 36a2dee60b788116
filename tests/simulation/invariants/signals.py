"""Runs that suspend. What each waits for, and is owed, is worked out from the requests."""

import json
from collections import defaultdict
from dataclasses import dataclass

from tests.simulation.invariants.base import Invariant
from tests.simulation.weather import MAX_SKEW
from tickwright.platform.clock import DAY
from tickwright.platform.timetext import parse_instant

_CANCELLED_FOR = "requested", "replaced", "release_revoked", "routine_deleted", "workspace_deleted"
_NEVER_RETRIED = "target_gone", "target_refused"


@dataclass
class _Suspension:
    attempt: int
    until: int
    signal: dict | None = None
    is_delivered: bool = False


def _asks_to(commit, verb, run):
    return commit.request and commit.request.path.endswith(f"/{run.id}/{verb}")


class SignalsAreDelivered(Invariant):
    name = "signals"

    def __init__(self, history):
        super().__init__(history)
        self._suspensions = defaultdict(list)  # by run
        self._accepted = set()  # the idempotency keys of callers' signals

    def on_commit(self, commit):
        slots = [run.generation for run in commit.created("run") if run.reason == "signalled"]
        for _, before, run in commit.of("run"):
            if not (before and run and before.is_open):
                continue
            if _asks_to(commit, "suspend", run):
                self._note_suspension(run, commit.request)
            elif self._suspensions.get(run.id):
                self._check_step(self._suspensions[run.id][-1], run, commit, slots)
        self.check(not slots, "a slot was spent on a signal that no run got", *commit.changes)

    def on_answer(self, request):
        if request.path.endswith("/signal") and request.answer.status == 200:
            is_stored = request.headers["Idempotency-Key"] in self._accepted
            self.check(is_stored, "a signal was accepted and not stored", str(request))

    def on_delivery(self, delivery):
        if delivery.run_id:
            attempt, suspensions = delivery.data["attempt"], self._suspensions[delivery.run_id]
            last = next((each for each in reversed(suspensions) if each.attempt < attempt), None)
            told, owed = delivery.data["signal"], last and last.signal
            self.check(told == owed, "it was told of another signal", told, owed)
            if last:
                self.history.counts[f"signals delivered, {told['cause']}"] += not last.is_delivered
                last.is_delivered = True

    def _note_suspension(self, run, request):
        until, earlier = json.loads(request.body).get("until"), self._suspensions[run.id]
        until = parse_instant(until) if until else request.began_at - MAX_SKEW + 30 * DAY
        self.check(not earlier or earlier[-1].is_delivered, "a signal was passed over", run)
        earlier.append(_Suspension(len(run.attempts), until))

    def _check_step(self, suspension, run, commit, slots):
        if _asks_to(commit, "signal", run):
            self.check(not suspension.signal, "one signal took another's place", run)
            given = json.loads(commit.request.body or "{}").get("input")
            suspension.signal = {"cause": "caller", "input": given}
            self._accepted.add(commit.request.headers["Idempotency-Key"])
        elif not suspension.signal and (run.signal or len(run.attempts) > suspension.attempt):
            if is_by_slot := run.ordered and run.generation in slots:
                slots.remove(run.generation)
            self.check(is_by_slot or suspension.until <= commit.now, "it went on unasked", run)
            suspension.signal = {"cause": "slot" if is_by_slot else "deadline", "input": None}
        if not run.is_open:
            self._check_ending(suspension, run)

    def _check_ending(self, suspension, run):
        spec = self.spec_of(run)
        if run.status == "cancelled":
            self.check(run.reason in _CANCELLED_FOR, "it was cancelled unasked", run)
            self.history.counts[f"waiting runs cancelled, {run.reason}"] += not suspension.signal
        elif run.status == "failed":
            is_lost = run.reason == "crashed" and spec.on_crash == "fail"
            is_final = is_lost or run.reason in _NEVER_RETRIED
            spent = len(run.attempts) - len(self._suspensions[run.id])
            self.check(is_final or spent >= spec.retry.attempts, "it had retries left", run)
        else:
            is_owed = suspension.signal and not suspension.is_delivered
            self.check(not is_owed, "a signal was never delivered", run)


class SuspendedRunsRest(Invariant):
    name = "suspension"

    def __init__(self, history):
        super().__init__(history)
        self._waiting = set()

    def on_commit(self, commit):
        for _, before, run in commit.of("run"):
            if run and _asks_to(commit, "suspend", run):
                self._waiting.add(run.id)
                self.history.counts["permits given up to wait"] += len(before.permits)
            elif not run or run.signal or not run.is_open:
                self._waiting.discard((run or before).id)
        if not self._waiting:
            return
        for slot in self.ledger.all("slot"):
            is_kept = slot.held_by_run and slot.name in self._waiting
            self.check(not is_kept, "it kept a permit", slot)
        for run in map(self.ledger.runs.get, sorted(self._waiting)):
            self.check(run.status == "queued" and not run.gate, "it is not at rest", run)
            needs_lock = self.ledger.first_specs[run.id].overlap_in_force != "allow"
            if needs_lock and not self.ledger.is_orphan(run):
                self.check(self.ledger.routine_of(run).holder == run.id, "it lost its lock", run)

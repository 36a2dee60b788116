"""Invariant 4."""

from tests.simulation.invariants.base import Invariant


class OneLease(Invariant):
    number = 4

    def __init__(self, history):
        super().__init__(history)
        self._holders = {}
        self._unused = []
        self._attempts = {}
        self._promised = {}  # the attempt that a retry by hand asked for, whatever was edited

    def on_commit(self, commit):
        for _, before, after in commit.of("run"):
            if before and after:
                self._check_step(before, after, commit)
            if after and after.lease and after.lease not in self._holders:
                self._holders[after.lease] = commit.process
                self._unused.append((commit.process, after.id, len(after.attempts)))

    def on_delivery(self, delivery):
        if not delivery.run_id:
            return
        attempt = delivery.run_id, delivery.data["attempt"]
        self.check((delivery.process, *attempt) in self._unused, "sent without a lease", attempt)
        self._unused.remove((delivery.process, *attempt))
        if earlier := self._attempts.get(attempt):
            self.history.counts["repeated deliveries"] += 1
            run = self.ledger.runs[delivery.run_id]
            self.check(not earlier.is_open, "two holders are sending one attempt", run)
            self.check(self.spec_of(run).on_crash != "fail", "on_crash: fail repeated", run)
            self.check(earlier.data["callback"] == delivery.data["callback"], "a new token", run)
        self._attempts[attempt] = delivery

    def _check_step(self, before, after, commit):
        both = before, after
        if self._is_withdrawn(before, after, commit):
            return
        self.check(len(after.attempts) >= len(before.attempts), "an attempt was forgotten", *both)
        if commit.request and commit.request.path.endswith("/retry"):
            self._promised[after.id] = _spent(after) + 1
        most = max(self.spec_of(after).retry.attempts, self._promised.get(after.id, 0))
        self.check(_spent(after) <= most, "too many", after)
        if not before.is_open:
            discarded = before.status == "succeeded" and after.reason == "discarded"
            self.check(after.status == before.status or discarded, "a receipt changed", *both)
            self.check(after.attempts == before.attempts, "a settled run was attempted", *both)
        elif before.lease and not commit.request and self._is_outsider(before, commit):
            # Another dispatcher may end the run, but may take it over only once the lease is out.
            if after.lease != before.lease and after.status != "cancelled":
                self.check(before.wake_at <= commit.now, "a live lease was taken", *both)
            answers = [run.attempts[len(before.attempts) - 1].status_code for run in both]
            self.check(answers[0] == answers[1], "a former holder recorded its answer", *both)
        elif after.lease and not before.lease and before.wake_at and not before.gate:
            self.check(before.wake_at <= commit.now, "an attempt began early", *both)

    def _is_withdrawn(self, before, after, commit):
        """Its holder gives up an unsent first attempt on finding the workspace suspended."""
        if not (before.lease and after.reason == "over_budget" and not after.attempts):
            return False
        unsent = len(before.attempts) == 1 and (before.id, 1) not in self._attempts
        if is_withdrawn := unsent and not self._is_outsider(before, commit):
            self._unused = [each for each in self._unused if each[1] != before.id]
        return is_withdrawn

    def _is_outsider(self, run, commit):
        return self._holders[run.lease] is not commit.process


def _spent(run):
    return sum(not attempt.suspended for attempt in run.attempts)

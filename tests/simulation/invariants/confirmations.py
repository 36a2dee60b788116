"""A follower that confirms recalls itself is waited for, and keeps no run waiting meanwhile."""

import json
from collections import defaultdict

from tests.simulation.invariants.base import Invariant
from tests.simulation.weather import MAX_SKEW
from tickwright.recalls import enumeration


class FollowersAreWaitedFor(Invariant):
    name = "confirmations"

    def __init__(self, history):
        super().__init__(history)
        self._choices = {}  # by tenant
        self._choices_since = defaultdict(set)  # each revocation, by its sequence and tenant
        self._revoked_at, self._deadlines, self._said = {}, {}, {}

    def on_commit(self, commit):
        for _, _, follower in commit.of("follower"):
            self._choices[follower.tenant] = follower.acknowledges
        for obligation in self.ledger.all("obligation"):
            self._revoked_at.setdefault(obligation.sequence, self.kernel.now)
            for tenant, choice in self._choices.items():
                self._choices_since[obligation.sequence, tenant].add(choice)
        for _, before, part in commit.of("recipient"):
            key = part.sequence, part.tenant
            if before is None and self._choices_since[key] == {True}:
                self._deadlines[key] = (
                    self._revoked_at[part.sequence] - MAX_SKEW + enumeration.TIME_TO_CONFIRM
                )
            if commit.request:
                outcome = json.loads(commit.request.body)["outcome"]
                self.check(
                    self._said.setdefault(key, outcome) == outcome, "it said two things", part
                )
            if part.notice or part.outcome:
                self._check_runs(part)
            if before and before.outcome:
                self.check(part.outcome == before.outcome, "an outcome changed", before, part)
            elif part.outcome:
                self._check_outcome(part, key, commit.now)

    def on_answer(self, request):
        if request.path.endswith("/acknowledge") and request.answer.status == 200:
            sequence, outcome = int(request.path.split("/")[3]), json.loads(request.body)["outcome"]
            is_stored = any(
                (part.sequence, part.own_outcome) == (sequence, outcome)
                and part.tenant.startswith(f"{request.workspace}~")
                for part in self.ledger.all("recipient")
            )
            self.check(is_stored, "a confirmation was accepted and not stored", str(request))

    def _check_runs(self, part):
        release = next(
            o.release for o in self.ledger.all("obligation") if o.sequence == part.sequence
        )
        for run in self.ledger.open_runs.values():
            holds_it = run.tenant == part.tenant and run.release and run.release.id == release.id
            self.check(not (holds_it and run.is_suspended), "a recall overlooked a run", part, run)

    def _check_outcome(self, part, key, now):
        if key in self._said:
            self.history.counts["recalls confirmed"] += 1
            self.check(part.outcome == self._said[key], "it is not what the follower said", part)
        elif key in self._deadlines and self.ledger.has_workspace(part):
            self.history.counts["recalls never confirmed"] += 1
            has_expired = part.outcome == "expired" and now >= self._deadlines[key]
            self.check(has_expired, "the follower was not waited for", part)

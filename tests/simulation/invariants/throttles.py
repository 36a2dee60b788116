"""The first half of invariant 16. Starts are tallied from runs' attempts, not from the throttle."""

from collections import defaultdict
from math import inf
from typing import NamedTuple

from tests.simulation.invariants.base import Invariant
from tickwright.platform.clock import MINUTE, SECOND

# Dispatch keeps a routine that it has read for 15 s, so an edit may take that long to apply.
_OLD_READ = 20 * SECOND
# A waiter that has only just joined may not be counted yet.
_TIME_TO_BE_SEEN = 2 * SECOND


class _Start(NamedTuple):
    at: int  # the attempt's `started_at`
    lag: int  # how far that is from its commit
    rate: object


def throttle_name(generation, rate):
    return rate and (f"@throttle:{rate.key}" if rate.key else f"@throttle.{generation}")


class ThrottlesHold(Invariant):
    number = 16

    def __init__(self, history):
        super().__init__(history)
        self._replaced_at = defaultdict(dict)  # for each generation, by definition's revision
        self._starts = defaultdict(list)  # by tenant and throttle
        self._arrivals = defaultdict(list)  # likewise, at the target
        self._rates = {}  # that may have applied to an attempt
        self._waiting_since = {}

    def on_commit(self, commit):
        for _, before, routine in commit.of("routine"):
            if routine and (revision := routine.definition_revision):
                if before and before.definition_revision != revision:
                    self._replaced_at[routine.generation][before.definition_revision] = commit.now
                self._replaced_at[routine.generation][revision] = inf
        runs = [(before, run) for _, before, run in commit.of("run") if run]
        for before, run in sorted(runs, key=lambda pair: pair[1].place):
            if run.gate != (before and before.gate):
                self._waiting_since[run.id] = self.kernel.now
            if len(run.attempts) > len(before.attempts if before else ()):
                self._note_start(run, commit)

    def on_delivery(self, delivery):
        """When AWS answers promptly, the limit also holds as the target sees it."""
        rates = self._rates.pop((delivery.run_id, delivery.data.get("attempt")), None)
        if rates and self.history.weather.is_calm and not self.history.theme.uneven:
            run, now = self.ledger.runs[delivery.run_id], self.kernel.now
            earlier = self._arrivals[run.tenant, throttle_name(run.generation, rates[0])]
            holds = any(
                sum(at > now - rate.per * SECOND for at in earlier) < rate.limit for rate in rates
            )
            self.check(holds, "too many reached the target in a span", run, rates, earlier)
            earlier.append(now)

    def _note_start(self, run, commit):
        at = run.attempts[-1].started_at
        since = at - _OLD_READ - (2 * MINUTE if commit.process.stalled_until else 0)
        rates = [
            self.ledger.specs[run.definition_key_at(revision)].throttle
            for revision, until in self._replaced_at[run.generation].items()
            if revision >= run.revision and until >= since
        ]
        names = {throttle_name(run.generation, rate) for rate in rates}
        if len(names) != 1 or not (name := names.pop()):
            return  # it has none, or an edit has just moved it
        self.history.counts["throttled starts"] += 1
        self.history.counts["throttled retries"] += len(run.attempts) > 1
        earlier = self._starts[run.tenant, name]
        room = max(_room(earlier, at, rate) for rate in rates)
        self.check(room > 0, "a span holds too many starts", run, rates, earlier)
        if self.history.weather.is_calm:
            ahead = self._long_ahead_of(run, name)
            self.check(len(ahead) < room, "a run took an older one's start", run, *ahead)
        earlier.append(_Start(at, abs(self.kernel.now - at), len(set(rates)) == 1 and rates[0]))
        self._rates[run.id, len(run.attempts)] = rates

    def _long_ahead_of(self, run, name):
        return [
            other
            for other in self.ledger.open_runs.values()
            if (other.tenant, other.gate) == (run.tenant, name) and other.place < run.place
            if self._waiting_since[other.id] < self.kernel.now - _TIME_TO_BE_SEEN
        ]


def _room(earlier, at, rate):
    """Under one rate it is exact. Under several, it relies on starts being made in time's order."""
    is_mixed = any(start.rate != rate for start in earlier)
    since = at - rate.per * SECOND + (2 * max(start.lag for start in earlier) if is_mixed else 0)
    return rate.limit - sum(since < start.at <= at for start in earlier)

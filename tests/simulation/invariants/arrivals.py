"""What callers asked for when they enqueued a run, or delivered to a webhook that debounces."""

import json
from collections import defaultdict
from dataclasses import dataclass

from tests.simulation.invariants.base import Invariant
from tests.simulation.weather import MAX_SKEW
from tickwright.platform.clock import SECOND
from tickwright.platform.timetext import parse_instant


@dataclass(eq=False)
class Arrival:
    """The service read its clock at some time between `began_at` and `stored_at`."""

    run_id: str
    body: dict
    key: str | None
    began_at: int
    stored_at: int
    delay: int = 0
    at: int = 0
    max_wait: int | None = None

    @property
    def soonest(self):
        return max(self.at, self.began_at + self.delay)

    @property
    def latest(self):
        return max(self.at, self.stored_at + self.delay)

    def __repr__(self):
        return repr(vars(self))


class AboutArrivals(Invariant):
    """It knows each one from its request, and not from what the service made of that."""

    def __init__(self, history):
        super().__init__(history)
        self.arrivals = {}
        self._by_key = defaultdict(list)
        self._debounces = {}

    def on_commit(self, commit):
        for _, _, routine in commit.of("routine"):
            if routine and routine.hook:
                self._debounces[routine.definition_key] = routine.hook.settings.debounce
        for run in commit.created("run"):
            if arrival := self._arrival_of(run, commit.request):
                self.arrivals[run.id] = arrival
                if arrival.key is not None:
                    self._by_key[run.generation, arrival.key].append(arrival)
        for _, before, run in commit.of("run"):
            if run and run.id in self.arrivals:
                self.on_step(self.arrivals[run.id], before, run, commit)

    def on_step(self, arrival, before, run, commit):
        pass

    @property
    def slack(self):
        """How far two clocks may be apart."""
        return 2 * MAX_SKEW if self.history.weather.injected["clock skew"] else 0

    def run_of(self, arrival):
        return self.ledger.runs[arrival.run_id]

    def others_of_key(self, arrival):
        """In the order in which they were stored."""
        same = self._by_key[self.run_of(arrival).generation, arrival.key]
        return [other for other in same if other is not arrival]

    def is_surely_before(self, one, other):
        return one.stored_at + self.slack < other.began_at

    def is_debounced(self, arrival):
        return self.run_of(arrival).reason == "debounced"

    def _arrival_of(self, run, request):
        if run.trigger == "enqueued":
            body = json.loads(request.body)
            key, delay, max_wait = body["key"], body.get("delay", 0), body.get("max_wait")
        elif run.trigger == "webhook" and (debounce := self._debounces[run.definition_key]):
            body = json.loads(request.body) if request.body.startswith(b"{") else {}
            key = body.get("about", {}).get("key") if debounce.key else ""
            delay, max_wait = debounce.wait, debounce.max_wait
        else:
            return None
        at = parse_instant(body["at"]) if body.get("at") else 0
        times = request.began_at, self.kernel.now, delay * SECOND, at
        return Arrival(run.id, body, key, *times, max_wait and max_wait * SECOND)

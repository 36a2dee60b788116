"""The second half of invariant 16, and what is promised of a delayed run's time and its cancel."""

import json
from urllib.parse import parse_qs, urlsplit

from tests.simulation.invariants.arrivals import AboutArrivals


class TheLastOneRuns(AboutArrivals):
    """Only a later run of its key replaces one, and one that is replaced in time never starts."""

    number = 16

    def on_step(self, arrival, before, run, commit):
        if run.attempts and not (before and before.attempts):
            self._check_start(arrival, run)
        if run.is_open or (before and not before.is_open) or run.attempts:
            return
        is_expected = run.reason in ("debounced", "over_budget") or run.status == "cancelled"
        self.check(is_expected, "it was dropped", run)
        if run.reason == "debounced":
            self.history.counts[f"debounced runs, {run.trigger}"] += 1
            self._check_replaced(arrival, commit)

    def on_commit(self, commit):
        super().on_commit(commit)
        for _, routine, after in commit.of("routine"):
            if not (after or commit.request) and self.ledger.has_workspace(routine):
                for run in self.ledger.open_runs.values():
                    is_its = run.generation == routine.generation and run.trigger == "enqueued"
                    self.check(not is_its, "a routine expired under its run", routine, run)

    def on_delivery(self, delivery):
        if arrival := self.arrivals.get(delivery.run_id):
            if "input" in arrival.body:
                is_own = delivery.data["input"] == arrival.body["input"]
            else:
                is_own = arrival.body.get("id", "") in json.dumps(delivery.data["delivery"])
            self.check(is_own, "it carried what another was given", arrival, delivery.data)

    def _check_replaced(self, arrival, commit):
        changed = {change.after.id for change in commit.of("run") if change.after}
        rivals = [
            other
            for other in self.others_of_key(arrival)
            if other.run_id in changed or self.run_of(other).is_open
        ]
        until = arrival.latest + self.slack
        has_successor = any(
            not self.is_surely_before(other, arrival) and other.began_at <= until
            for other in rivals
        )
        self.check(has_successor, "it was debounced with no successor", arrival, *rivals)
        self.check(not all(map(self.is_debounced, rivals)), "nothing is left", arrival, *rivals)

    def _check_start(self, arrival, run):
        for other in self.others_of_key(arrival):
            came_in_time = other.stored_at + self.slack < run.scheduled_at
            if came_in_time and self.is_surely_before(arrival, other):
                self.check(False, "it ran although another replaced it", arrival, other, run)


class DueWhenAsked(AboutArrivals):
    """Never early, and no later than its delay or its series' `max_wait`."""

    name = "delays"

    def on_step(self, arrival, before, run, commit):
        if run.attempts and not (before and before.attempts):
            soonest, latest = arrival.soonest, arrival.latest
            if arrival.max_wait:
                soonest = min(soonest, self._soonest_beginning(arrival) + arrival.max_wait)
                bound = max(
                    arrival.stored_at, self._sure_first(arrival).stored_at + arrival.max_wait
                )
                self.history.counts["series cut short by max_wait"] += bound < latest
                latest = min(latest, bound)
            self.check(self.kernel.now >= soonest - self.slack, "it began early", arrival, run)
            self.check(run.scheduled_at <= latest + self.slack, "it was put off", arrival, run)

    def _soonest_beginning(self, arrival):
        """Of any series that it could belong to."""
        began_at = arrival.began_at
        replaced = [each for each in self.others_of_key(arrival) if self.is_debounced(each)]
        for other in sorted(replaced, key=lambda each: -self.run_of(each).scheduled_at):
            if self.run_of(other).scheduled_at + self.slack >= began_at:
                began_at = min(began_at, other.began_at)
        return began_at

    def _sure_first(self, arrival):
        """The earliest that surely belongs to its series, which rules out any that overlap."""
        first = arrival
        for other in reversed(self.others_of_key(arrival)):
            if other.stored_at <= arrival.stored_at:
                if not (
                    self.is_debounced(other) and self._is_alone(other) and self._is_alone(first)
                ):
                    break
                first = other
        return first

    def _is_alone(self, arrival):
        return all(
            self.is_surely_before(arrival, other) or self.is_surely_before(other, arrival)
            for other in self.others_of_key(arrival)
        )


class CancelsTellTheTruth(AboutArrivals):
    """The run in the answer is never delivered, and no earlier one of its key is left waiting."""

    name = "cancel by key"

    def __init__(self, history):
        super().__init__(history)
        self._cancelled = set()
        self._first_sent_at = {}  # a repeat of a request gets the first one's answer

    def on_request(self, request):
        self._first_sent_at.setdefault(request.headers.get("Idempotency-Key"), request.began_at)

    def on_answer(self, request):
        address = urlsplit(request.path)
        if not address.path.endswith("/enqueued") or request.answer.status != 200:
            return
        (key,), routine_id = parse_qs(address.query)["key"], address.path.split("/")[3]
        shown = request.answer.json["cancelled"]
        self.history.counts["cancels by key in time" if shown else "cancels by key too late"] += 1
        if shown:
            self._cancelled.add(shown["id"])
            self.check(self.arrivals[shown["id"]].key == key, "it has another key", shown)
            self.check(not self.ledger.runs[shown["id"]].attempts, "it had begun", shown)
        sent_at = self._first_sent_at[request.headers["Idempotency-Key"]]
        for run in self.ledger.open_runs.values():
            arrival = self.arrivals.get(run.id)
            is_meant = run.routine_id == routine_id and run.tenant.startswith(request.workspace)
            if is_meant and arrival and arrival.key == key and arrival.stored_at < sent_at:
                waits = run.scheduled_at > self.kernel.now + self.slack
                self.check(not waits or self.ledger.is_orphan(run), "it was overlooked", run, shown)

    def on_delivery(self, delivery):
        is_cancelled = delivery.run_id in self._cancelled
        self.check(not is_cancelled, "a cancelled run was delivered", delivery.data)

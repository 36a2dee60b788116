"""Invariants 1 and 2."""

from collections import Counter

from tests.simulation.invariants.base import Invariant
from tests.simulation.users.routines import DAY_OFF, ZONED_RULE, ZONED_SCHEDULE, period_of
from tickwright.platform.clock import DAY, MINUTE, parse_day
from tickwright.platform.timetext import parse_instant

_ZONED = ZONED_SCHEDULE, ZONED_RULE
_END_OF_DAY_OFF = parse_day(DAY_OFF) + DAY


class OneRunPerCause(Invariant):
    """A slot, a webhook's delivery id or a request to enqueue yields at most one run."""

    number = 1

    def __init__(self, history):
        super().__init__(history)
        self._run_ids = {}
        # Stored by a request that a deletion overtook, whose erasure may have removed the marker.
        self._orphans = set()

    def on_commit(self, commit):
        for run in commit.created("run"):
            if run.trigger == "schedule":
                self._once((run.generation, run.scheduled_at), run.id)
            elif run.trigger == "enqueued" and not self.ledger.is_orphan(run):
                self._once(commit.request.headers["Idempotency-Key"], run.id)
            elif run.trigger == "webhook" and self.ledger.is_orphan(run):
                self._orphans.add(run.id)
            elif run.trigger == "webhook":
                self._once(commit.request.headers.get("Idempotency-Key", run.id), run.id)

    def on_answer(self, request):
        if request.path.startswith("/v1/") or request.api != "HttpApi":
            return
        if request.answer.status < 300 and "Idempotency-Key" in request.headers:
            self._once(request.headers["Idempotency-Key"], request.answer.json["run_id"])

    def on_delivery(self, delivery):
        if delivery.run_id:
            self.check(delivery.run_id in self.ledger.runs, "a run was delivered but not stored")
            self.check(delivery.headers["webhook-id"] == delivery.run_id, "a run has two ids")
            self.check(delivery.run_id not in self._orphans, "it came after its deletion", delivery)

    def _once(self, cause, run_id):
        if run_id not in self._orphans:
            first = self._run_ids.setdefault(cause, run_id)
            self.check(first == run_id, "one cause has two runs", cause, first, run_id)


class SlotsAccountedFor(Invariant):
    """In each commit, the slots that a routine passes equal those that it runs or counts."""

    number = 2

    def __init__(self, history):
        super().__init__(history)
        self._phases = {}

    def on_commit(self, commit):
        for change in commit.of("workspace"):
            if workspace := change.after:
                phase = 0 if workspace.timezone == "UTC" else MINUTE
                self._phases[workspace.tenant, workspace.zone_epoch] = phase
        counted = Counter()
        for run in commit.created("run"):
            if run.trigger == "schedule":
                counted[run.generation] += run.missed_slots or 1
        for _, before, after in commit.of("routine"):
            if after and self.ledger.has_workspace(after):
                self._check_position(before, after, commit.now)
                count = counted.pop(after.generation, 0)
                if before and not self._is_changing_zone(before, after):
                    owed = self._passed(before, after, commit.now) + _forgone(before)
                    owed += self._lapsed(before, after, commit.now)
                    self.check(owed == count + _forgone(after), "slots went missing", before, after)
            elif after:
                del counted[after.generation]
        self.check(not counted, "a slot was run and its routine did not move")

    def on_rest(self):
        for routine in self.ledger.all("routine"):
            self.check(not routine.forgone, "passed slots were never recorded", routine)
            slot = self._stopped_one_off(routine)
            is_overdue = slot and slot + routine.offset < self.kernel.now - 5 * MINUTE
            self.check(not is_overdue, "a one-off passed in a pause with no trace", routine)

    def _stopped_one_off(self, routine):
        schedule = self.spec_of(routine).schedule
        if not schedule or period_of(schedule) or not routine.is_stopped or routine.expires_at:
            return None
        return slot if (slot := parse_instant(schedule)) != routine.last_slot else None

    def _lapsed(self, before, after, now):
        """One-offs that passed while stopped: the one it had, and one it was just given."""
        lapsed, schedule = 0, self.spec_of(after).schedule
        if slot := self._stopped_one_off(before):
            if after.revision > before.revision:
                offset = min(before.offset, after.offset) if after.is_stopped else before.offset
                offset = before.offset if self._is_rescheduled(before, after) else offset
                lapsed += slot + offset <= after.updated_at
            elif after.last_slot == slot:
                self.check(slot + before.offset <= now, "a one-off was given up early", after)
                lapsed += 1
        is_new_one_off = (
            self._is_rescheduled(before, after) and schedule and not period_of(schedule)
        )
        if is_new_one_off and after.is_stopped:
            lapsed += parse_instant(schedule) + after.offset <= after.updated_at
        return lapsed

    def _passed(self, before, after, now):
        if before.next_slot is None or (after.next_slot and not self._is_moved(before, after)):
            return 0
        period = period_of(self.spec_of(before).schedule)
        if after.is_stopped or self._is_rescheduled(before, after):
            until = after.updated_at - before.offset
        else:
            if not period:
                until = before.next_slot
            else:  # with no next slot, `max_runs` has finished it
                until = after.next_slot - period if after.next_slot else after.last_slot
            self.check(until + before.offset <= now, "a slot was claimed early", before, after)
        if until < before.next_slot:
            return 0
        return (until - before.next_slot) // period + 1 if period else 1

    def _check_position(self, before, after, now):
        schedule = self.spec_of(after).schedule
        if not schedule or after.is_stopped or not (period := period_of(schedule)):
            return
        if after.runs_left == 0:
            return  # `RunsAreLimited` judges that
        self.check(after.next_slot, "an active routine has no next slot", after)
        if not before or before.next_slot != after.next_slot:
            self.check(self._is_on_grid(after), "the next slot is not on the schedule", after)
        if not before or not before.next_slot or self._is_rescheduled(before, after):
            since = max(after.updated_at - after.offset, after.created_at, after.last_slot)
            if before and self._is_rescheduled(before, after):
                # A new schedule owes nothing from before the edit, unless a slot was in its jitter.
                pending = before.next_slot or after.updated_at + 1
                since = max(since, min(after.updated_at, pending - 1))
            if self.spec_of(after).days_off:
                since = max(since, _END_OF_DAY_OFF - 1)
            # A run that was given back restarts it, and is no edit.
            is_restarted = before and before.revision == after.revision
            latest = max(since, now - after.offset) if is_restarted else since
            holds = since < after.next_slot <= latest + period
            self.check(holds, "it began at the wrong slot", after)

    def _is_moved(self, before, after):
        return before.next_slot != after.next_slot or self._is_rescheduled(before, after)

    def _is_rescheduled(self, before, after):
        old, new = self.spec_of(before), self.spec_of(after)
        return (old.schedule, old.days_off) != (new.schedule, new.days_off)

    def _is_on_grid(self, routine):
        spec, follows = self.spec_of(routine), self._follows_workspace(routine)
        phase = self._phases[routine.tenant, routine.zone_epoch] if follows else 0
        is_day_off = spec.days_off and routine.next_slot < _END_OF_DAY_OFF
        return routine.next_slot % period_of(spec.schedule) == phase and not is_day_off

    def _follows_workspace(self, routine):
        return self.spec_of(routine).schedule in _ZONED and not self.spec_of(routine).timezone

    def _is_changing_zone(self, before, after):
        if not self._follows_workspace(before) or not before.next_slot:
            return False
        return before.zone_epoch != after.zone_epoch or not self._is_on_grid(before)


def _forgone(routine):
    return routine.forgone.count if routine.forgone else 0

"""Invariant 3."""

import traceback

from tests.simulation.invariants.base import Invariant
from tests.simulation.invariants.gates import changes_at
from tickwright.gates.tickets import ticket_key
from tickwright.platform.clock import DAY
from tickwright.platform.errors import Problem
from tickwright.platform.store.commit import AWS_FAILURES
from tickwright.platform.store.due import SET_ASIDE
from tickwright.platform.store.table import LostRace
from tickwright.platform.work.tick import TickFailed
from tickwright.routines.routine import count_key
from tickwright.runs.gates import gate_of


class NothingIsLost(Invariant):
    """What was answered 2xx is stored, and every open run has a way forward after every commit."""

    number = 3

    def __init__(self, history):
        super().__init__(history)
        self._revisions = set()

    def on_commit(self, commit):
        for change in commit.changes:
            placement = self.ledger.due.get(change.key)
            self.check(not placement or placement.lane != SET_ASIDE, "set aside", change.after)
        for _, _, routine in commit.of("routine"):
            if routine:
                self._revisions.add((routine.id, routine.revision))
        for _, before, after in commit.of("run"):
            self.check(
                after or not before.is_open or self.ledger.is_orphan(before), "erased", before
            )
            if after and after.status == "succeeded" and before and before.is_open:
                self.check(self._was_taken(after, commit), "it succeeded undelivered", after)
        for run in self.ledger.open_runs.values():
            self.check(self._has_way_forward(run), "an open run is stranded", run)

    def on_answer(self, request):
        if request.answer.status >= 300 or request.method == "GET":
            return
        answer = request.answer.json or {}
        run_id = answer.get("run_id") or ("trigger" in answer and answer.get("id"))
        self.check(not run_id or run_id in self.ledger.runs, "an accepted run is not stored")
        if "next_run_at" in answer:
            stored = (answer["id"], answer["revision"]) in self._revisions
            self.check(stored, "an accepted edit is not stored", answer)

    def on_rest(self):
        for run in self.ledger.open_runs.values():
            self.check(self._is_held(run), "a run never ended", run)
        for key, placement in self.ledger.due.items():
            resting = placement.at > self.kernel.now + DAY // 4
            self.check(resting, "work never came to rest", self.ledger.get(key))
        for ticket in self.ledger.all("ticket"):
            self.check(ticket.run_id in self.ledger.open_runs, "left behind", ticket)
        for slot in self.ledger.all("slot"):
            self.check(not slot.held_by_run and not slot.expires_at, "left behind", slot)
        for run in self.ledger.all("run"):
            self.check(not self.ledger.is_orphan(run) or not run.attempts, "not erased", run)
        for workspace in self.ledger.all("workspace"):
            own = [each for each in self.ledger.all("routine") if each.tenant == workspace.tenant]
            tally = self.ledger.get(count_key(workspace.tenant))
            counted = sum(routine.status != "finished" for routine in own)
            self.check(counted == (tally.total if tally else 0), "routines are miscounted", tally)
            self.check(counted <= workspace.limits.routines, "too many routines", tally)

    def _has_way_forward(self, run):
        if run.key in self.ledger.due:
            return True
        if self.ledger.is_orphan(run):
            return any(not each.finished_at for each in self.ledger.all("operation"))
        if not run.gate or not self.ledger.get(ticket_key(run.tenant, run.gate, run.place)):
            return False
        if changes_at(self.ledger, gate_of(run)):  # each is due, and leads to a turn at the gate
            return True
        if run.gate.startswith(("@lock", "@hold")):
            routine = self.ledger.routine_of(run)
            if run.gate.startswith("@hold"):
                return routine.held and (routine.is_stopped or routine.serve_at)
            return routine.waiting and (routine.holder in self.ledger.open_runs or routine.serve_at)
        head = self.ledger.get(gate_of(run).state_key)
        if not head or head.waiting <= 0:
            return False
        is_full = head.kind == "semaphore" and 0 < head.limit <= head.held
        # When one that moved on leaves, that brings another turn here.
        return head.serve_at or is_full or self.ledger.moved_on_from(run.tenant, run.gate)

    def _was_taken(self, run, commit):
        own = [each for each in self.history.deliveries if each.run_id == run.id]
        return own if commit.request else any(each.status == 200 for each in own)

    def _is_held(self, run):
        routine = self.ledger.routine_of(run)
        return routine and routine.is_stopped and (run.gate or "").startswith("@hold")


class NothingGoesWrongUnasked(Invariant):
    """The service catches its own errors and tries again, which would hide a bug."""

    number = 3

    def on_log(self, record):
        if record.exc_info:
            self.on_error(record.exc_info[1])

    def on_error(self, error):
        injected = isinstance(error, (*AWS_FAILURES, TickFailed))
        crowded = isinstance(error, LostRace) or (
            isinstance(error, Problem) and error.status == 503
        )
        if not ((injected or crowded) and not self.history.weather.is_calm):
            self.check(False, "".join(traceback.format_exception(error, limit=-8)))

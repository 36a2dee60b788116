"""Invariants 6 and 7."""

import itertools
from collections import Counter, defaultdict

from tests.simulation.invariants.base import Invariant
from tests.simulation.weather import MAX_SKEW
from tickwright.semaphores.semaphore import Semaphore
from tickwright.workspaces.concurrency_limit import WORKSPACE_GATE


class LockInOrder(Invariant):
    number = 6

    def __init__(self, history):
        super().__init__(history)
        self._order = itertools.count()
        self._joined = {}
        self._joined_at = {}
        self._admitted = set()

    def on_commit(self, commit):
        runs = [change.after for change in commit.of("run") if change.after]
        for run in sorted(runs, key=lambda run: run.place):
            has_come = run.is_open and not run.delayed and not _waits_at(run, "@hold")
            if has_come and self._needs_lock(run):
                self._joined.setdefault(run.id, next(self._order))
                self._joined_at.setdefault(run.id, self.kernel.now)
        for run in runs:
            holds = run.is_open and run.id in self._joined and not _waits_at(run, "@lock")
            if holds and run.id not in self._admitted:
                self._admitted.add(run.id)
                self._check_rivals(run)

    def _check_rivals(self, run):
        for other in self.ledger.open_runs.values():
            if other.generation == run.generation and other is not run and other.id in self._joined:
                self.check(_waits_at(other, "@lock"), "two runs hold one lock", run, other)
                # First by both measures, since two clocks may disagree on a close arrival.
                joined_first = self._joined[other.id] < self._joined[run.id]
                came_first = joined_first and other.place < run.place
                holds = not came_first or self._came_during_the_claim(other, run)
                self.check(holds, "a run passed one that came first", run, other)

    def _came_during_the_claim(self, other, run):
        """Traffic does not write its routine, so it does not conflict with a slot's claim."""
        routine = self.ledger.routine_of(run)
        skew = MAX_SKEW if self.history.weather.injected["clock skew"] else 0
        is_claim = run.trigger == "schedule" and self._joined_at[run.id] == self.kernel.now
        has_traffic = routine and routine.has_enqueued
        return is_claim and has_traffic and self._joined_at[other.id] >= run.scheduled_at - skew

    def _needs_lock(self, run):
        return self.ledger.first_specs[run.id].overlap_in_force != "allow"


def _waits_at(run, gate):
    return (run.gate or "").startswith(gate)


def changes_at(ledger, gate):
    changes = ledger.all("gate_count_change")
    return [each for each in changes if (each.tenant, each.gate) == (gate.tenant, gate.name)]


class WithinLimits(Invariant):
    number = 7

    def __init__(self, history):
        super().__init__(history)
        self._fences = defaultdict(set)

    def on_commit(self, commit):
        tenants = [workspace.tenant for workspace in self.ledger.all("workspace")]
        held = Counter(Semaphore(slot.tenant, slot.gate) for slot in self.ledger.all("slot"))
        for _, before, slot in commit.of("slot"):
            if slot and (before is None or before.fence != slot.fence):
                gate = Semaphore(slot.tenant, slot.gate)
                head = self.ledger.get(gate.state_key)
                self.check(held[gate] <= head.limit, "a slot was granted at the limit", slot, head)
                self.check(slot.fence not in self._fences[gate], "a fence came twice", slot)
                self._fences[gate].add(slot.fence)
        for _, before, head in commit.of("semaphore"):
            if head and head.tenant in tenants:
                gate = Semaphore(head.tenant, head.name)
                freed = sum(change.freed for change in changes_at(self.ledger, gate))
                self.check(head.held - freed == held[gate], "miscounted", head)
                self.check(not before or head.fence >= before.fence, "a fence went back", head)
                self._check_limit(commit, before, head)
        for _, before, run in commit.of("run"):
            if run and run.tenant in tenants and (wanted := self.spec_of(run).concurrency):
                slot = self.ledger.get(Semaphore(run.tenant, wanted.key).permit_key(run.id))
                begins = run.lease and len(run.attempts) > len(before.attempts if before else ())
                self.check(slot or not begins, "a run began without its slot", run)
                rests = run.status != "running"
                self.check(not (slot and slot.held_by_run and rests), "it kept its slot", run)

    def _check_limit(self, commit, before, head):
        """It holds while any slot is live, unless a caller changes it."""
        gate = Semaphore(head.tenant, head.name)
        granted = {change.key for change in commit.of("slot")}
        kept = [
            slot
            for slot in self.ledger.all("slot")
            if Semaphore(slot.tenant, slot.gate) == gate and slot.key not in granted
            if before and before.is_live(slot, commit.now)
        ]
        resized = commit.request and commit.request.method == "PATCH"
        if before and kept and head.name != WORKSPACE_GATE and not resized:
            self.check(head.limit == before.limit, "the limit moved under its holders", head)

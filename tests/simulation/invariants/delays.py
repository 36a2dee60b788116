"""The parts of invariants 3 and 9 that are about time. They are judged when there are no faults."""

from math import inf

from tests.simulation.invariants.base import Invariant
from tests.simulation.invariants.throttles import throttle_name
from tickwright.platform.clock import SECOND
from tickwright.platform.ids import workspace_id_of
from tickwright.platform.work import capacity
from tickwright.routines.routine import routine_key
from tickwright.runs import waiters
from tickwright.semaphores.semaphore import Semaphore
from tickwright.workspaces.concurrency_limit import WORKSPACE_GATE

_LATEST_START = 2 * SECOND
_LONGEST_WAIT_WITH_ROOM = 5 * SECOND


class _Timely(Invariant):
    def check_delay(self, record, since, limit, problem):
        if (delay := self.kernel.now - since) >= limit:
            self.check(self._lacked_room(record.tenant, since), problem.format(delay), record)

    def _lacked_room(self, tenant, since):
        """Where room was scaled down, a workspace may wait behind its own requests."""
        room, owner = self.history.room, workspace_id_of(tenant)
        under_way = [each for each in self.history.deliveries if (each.ended_at or inf) >= since]
        own = [each for each in under_way if each.owner == owner]
        if room.has_little_memory and any(len(each.body) > capacity._SMALL_JOB for each in own):
            return True
        return room.has_few_threads and len(own) >= capacity.MAX_IN_FLIGHT // 2


class NobodyIsDelayed(_Timely):
    """Slow targets, busy neighbours and capped queues make no slot, arrival or retry late."""

    number = 9

    def on_commit(self, commit):
        if not self.history.weather.is_calm:
            return
        for _, before, run in commit.of("run"):
            if run and before and before.delayed and not before.gate and (run.gate or run.lease):
                self.check_delay(run, run.scheduled_at, _LATEST_START, "it fell due {} ms late")
            if not (run and run.lease):
                continue
            if before is None and run.trigger == "schedule":
                routine = self.ledger.get(routine_key(run.tenant, run.routine_id))
                due_at = run.scheduled_at + routine.offset
            elif before and before.wake_at and not before.lease:
                due_at = before.wake_at
            else:
                continue
            self.check_delay(run, due_at, _LATEST_START, "a run was {} ms late")


class GatesAreServed(_Timely):
    """Tick would rescue a turn that was lost, and so hide it from every other check."""

    number = 3

    def __init__(self, history):
        super().__init__(history)
        self._room_since = {}

    def on_commit(self, commit):
        if not self.history.weather.is_calm:
            return
        for (run_id, _), since in self._room_since.items():
            problem = "a run waited {} ms at a gate that had room"
            self.check_delay(self.ledger.runs[run_id], since, _LONGEST_WAIT_WITH_ROOM, problem)
        for _, change, after in commit.of("gate_count_change"):
            if after is None and self._has_its_gate(change):
                problem = "a gate overlooked a change for {} ms"
                self.check_delay(change, change.made_at, _LONGEST_WAIT_WITH_ROOM, problem)
        now, room_at, room_since = self.kernel.now, {}, {}
        for run in self.ledger.open_runs.values():
            if run.gate:
                # At a throttle, each waiter has its own routine's rate.
                gate = run.id if run.gate.startswith("@throttle") else (run.tenant, run.gate)
                if gate not in room_at:
                    room_at[gate] = self._room_at(run)
                earlier = self._room_since.get((run.id, run.gate), now)
                at = room_at[gate]
                room_since[run.id, run.gate] = at if at > now else min(earlier, now)
        self._room_since = room_since

    def _has_its_gate(self, change):
        """Nobody waits for one that a deleted routine left, and tick clears it away."""
        if not change.routine_id:
            return True
        routine = self.ledger.get(routine_key(change.tenant, change.routine_id))
        return routine is not None and change.gate.endswith(routine.generation)

    def _room_at(self, run):
        """If nothing more were written."""
        workspaces = [each for each in self.ledger.all("workspace") if each.tenant == run.tenant]
        if not workspaces:
            return inf
        if run.gate.startswith(("@lock", "@hold")):
            if not (routine := self.ledger.routine_of(run)):
                return inf
            if run.gate.startswith("@hold"):
                return inf if routine.is_stopped else 0
            return inf if routine.holder in self.ledger.open_runs else 0
        if run.gate.startswith("@throttle"):
            return self._room_at_throttle(run)
        gate = Semaphore(run.tenant, run.gate)
        head = self.ledger.get(gate.state_key)
        ends = [
            slot.expires_at or inf
            for slot in self.ledger.all("slot")
            if (slot.tenant, slot.gate) == (run.tenant, run.gate)
            and slot.fence > head.reset_through
        ]
        if run.gate == WORKSPACE_GATE:
            limit = workspaces[0].limits.concurrency or inf
        else:
            limit = max(head.limit if head else 0, 1)
            moved_on = len(self.ledger.moved_on_from(run.tenant, run.gate))
            # The semaphore offers no more than these. The rest could only wait behind them.
            if moved_on >= waiters._STARTED_PER_STEP:
                return inf
            ends += [inf] * moved_on
        return 0 if len(ends) < limit else sorted(ends)[-limit]

    def _room_at_throttle(self, run):
        """For its oldest waiter. Those that have moved on each keep a start for themselves."""
        gate, routine = (run.tenant, run.gate), self.ledger.routine_of(run)
        waiting = [
            each for each in self.ledger.open_runs.values() if (each.tenant, each.gate) == gate
        ]
        if not routine or any(other.place < run.place for other in waiting):
            return inf
        rate = self.spec_of(routine).throttle
        if throttle_name(run.generation, rate) != run.gate:
            return 0  # an edit has taken it away
        room = rate.limit - sum(each.place < run.place for each in self.ledger.moved_on_from(*gate))
        if room <= 0:
            return inf
        starts = [
            each for each in self.ledger.all("throttled_start") if (each.tenant, each.gate) == gate
        ]
        times = sorted(start.at for start in starts)
        return 0 if len(times) < room else times[-room] + rate.per * SECOND

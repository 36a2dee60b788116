"""A routine's own two gates. Their state is in the routine's item, which a claim writes anyway."""

from typing import ClassVar, Self

from tickwright.gates.gate import Gate
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.records import ItemKey
from tickwright.routines.routine import Routine, find_routine, routine_key, store_routine


class RoutineGate(Gate):
    prefix: ClassVar[str]
    counter: ClassVar[str]  # the routine's field that counts this gate's waiters

    @classmethod
    def at(cls, tenant: str, routine_id: str, generation: str) -> Self:
        return cls(tenant, f"{cls.prefix}.{generation}", routine_id=routine_id)

    @classmethod
    def of(cls, routine: Routine) -> Self:
        return cls.at(routine.tenant, routine.id, routine.generation)

    @property
    def state_key(self) -> ItemKey:
        return routine_key(self.tenant, self.routine_id)

    def routine(self, draft: Draft) -> Routine | None:
        return find_routine(draft, self.tenant, self.routine_id, self.name.partition(".")[2])

    def waiters(self, draft: Draft) -> int:
        return int(getattr(self.routine(draft), self.counter, 0))

    def add_to_counts(self, draft: Draft, *, waiting: int = 0, freed: int = 0) -> None:
        self._store(draft, **{self.counter: self.waiters(draft) + waiting})

    def served_at(self, draft: Draft) -> int | None:
        return routine.serve_at if (routine := self.routine(draft)) else None

    def take_turn(self, draft: Draft) -> None:
        self._store(draft, serve_at=draft.now)

    def end_turn(self, draft: Draft) -> None:
        if (routine := self.routine(draft)) and routine.serve_at is not None:
            draft.put(routine.changed(serve_at=None))

    def is_contended(self, draft: Draft) -> bool:
        """Without crowds, an exact count is worth more: a slot is skipped by it."""
        routine = self.routine(draft)
        has_crowds = routine is not None and (routine.hook is not None or routine.has_enqueued)
        return has_crowds and super().is_contended(draft)

    def _store(self, draft: Draft, **changes: int | str | None) -> None:
        if routine := self.routine(draft):
            store_routine(draft, routine.changed(**changes))


class OverlapLock(RoutineGate):
    """One run holds it from before its first attempt until its receipt."""

    prefix = "@lock"
    counter = "waiting"
    waiting_for = "overlap"

    def holder(self, draft: Draft) -> str | None:
        return routine.holder if (routine := self.routine(draft)) else None

    def admits(self, draft: Draft, place: str) -> bool:
        routine = self.routine(draft)
        return routine is not None and not (routine.holder or self.has_waiters(draft, routine))

    def has_waiters(self, draft: Draft, routine: Routine) -> bool:
        """An enqueued run is counted some time after it has taken its ticket."""
        return bool(self.front(draft, 1) if routine.has_enqueued else routine.waiting)

    def let_in(self, draft: Draft, run_id: str) -> None:
        self._store(draft, holder=run_id)

    def let_out(self, draft: Draft, run_id: str) -> None:
        if self.holder(draft) == run_id:
            self._store(draft, holder=None)

    @staticmethod
    def assuming_a_waiter(routine: Routine) -> Routine:
        """For when a ticket may not be counted yet. Serving an empty queue corrects the count."""
        return routine.changed(waiting=max(routine.waiting, 0) + 1)


class PauseHold(RoutineGate):
    """Where webhooks and delayed runs wait through a pause. A run that passes holds nothing."""

    prefix = "@hold"
    counter = "held"
    waiting_for = "resume"

    def admits(self, draft: Draft, place: str) -> bool:
        if (routine := self.routine(draft)) is None or routine.is_stopped:
            return False
        # Just after a resume, a new run must not overtake those that are still held.
        return not routine.held or (routine.hook is not None and routine.hook.overlap == "allow")

    def let_in(self, draft: Draft, run_id: str) -> None:
        pass

    def let_out(self, draft: Draft, run_id: str) -> None:
        pass

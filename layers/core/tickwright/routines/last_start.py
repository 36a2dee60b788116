"""When a routine's latest run began. Keeping it never makes a start conflict with another."""

from tickwright.platform.clock import DAY
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.records import ItemKey, Record
from tickwright.routines.definition import Definition, routine_partition
from tickwright.routines.routine import Routine

# It needs an expiry, because it can be written just after its routine was erased.
_KEPT = 400 * DAY


class LastStart(Record):
    """For a start whose transaction does not write the routine anyway."""

    kind = "last_start"
    partition = Definition.partition

    tenant: str
    routine_id: str
    generation: str
    at: int

    @property
    def key(self) -> ItemKey:
        return _key(self.tenant, self.routine_id, self.generation)

    def expiry(self) -> int:
        return self.at + _KEPT


def note_start(draft: Draft, routine: Routine) -> None:
    if routine.key in draft.changes.records:
        draft.put(routine.changed(last_started_at=draft.now))
    else:
        names = {"routine_id": routine.id, "generation": routine.generation}
        draft.note(LastStart(tenant=routine.tenant, at=draft.now, **names))


def last_start_key(routine: Routine) -> ItemKey:
    return _key(routine.tenant, routine.id, routine.generation)


def last_started_at(draft: Draft, routine: Routine) -> int | None:
    noted = draft.get_if_readable(LastStart, last_start_key(routine))
    return max(routine.last_started_at or 0, noted.at if noted else 0) or None


def _key(tenant: str, routine_id: str, generation: str) -> ItemKey:
    return ItemKey(routine_partition(tenant, routine_id), f"G#{generation}#STARTED")

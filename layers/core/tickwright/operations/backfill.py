"""Makes one run for each past slot of a routine, oldest first."""

from functools import partial
from itertools import islice, takewhile
from typing import Any

from tickwright.operations.backpressure import must_wait
from tickwright.operations.progress import ITEMS_PER_STEP, NextItems, QueueFull, Verdict
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.records import Value
from tickwright.platform.store.tolerant_reader import TolerantReader
from tickwright.platform.work.operations import Operation
from tickwright.routines.definition import DaysOff, Spec, is_calendar, read_definition
from tickwright.routines.routine import Routine, current, find_routine
from tickwright.routines.schedule_position import zone_of
from tickwright.runs.arrival import arrive
from tickwright.runs.run import new_run
from tickwright.schedules.days_off import with_days_off
from tickwright.schedules.parse import parse_schedule
from tickwright.workspaces.workspace import Workspace

MAX_SLOTS = 1000


class Period(Value):
    """A stretch of a schedule as it was when the backfill was asked for. Edits do not move it."""

    routine_id: str
    generation: str
    schedule: str
    zone: str
    anchor: int
    first: int
    last: int
    days_off: DaysOff | None = None  # since format 3

    @classmethod
    def of(
        cls, routine: Routine, spec: Spec, workspace: Workspace, since: int, until: int
    ) -> "Period":
        return cls(
            routine_id=routine.id,
            generation=routine.generation,
            schedule=spec.schedule or "",
            zone=zone_of(spec, workspace),
            anchor=routine.anchor,
            first=max(since, spec.starts_at or since),
            last=min(until, spec.ends_at or until),
            days_off=spec.days_off,
        )

    def as_arguments(self) -> dict[str, Any]:
        newer = {"format": 3} if is_calendar(self.schedule, self.days_off) else {}
        return {"period": self.model_dump(mode="json", exclude_none=True), **newer}

    def slots(self, count: int, after: int | None = None) -> list[int]:
        named = parse_schedule(self.schedule, self.zone, self.anchor)
        schedule = with_days_off(named, self.days_off)
        later = schedule.slots(self.first - 1 if after is None else after)
        return list(islice(takewhile(lambda slot: slot <= self.last, later), count))


def slots_to_fill(
    reader: TolerantReader, operation: Operation, _: Workspace, after: Any
) -> NextItems[int]:
    period = Period.model_validate(operation.arguments["period"])
    routine = find_routine(reader, operation.tenant, period.routine_id, period.generation)
    if routine is None:
        return NextItems([], None, lambda *_: Verdict.PASSED_OVER)
    slots = period.slots(ITEMS_PER_STEP + 1, after)
    after = slots[ITEMS_PER_STEP - 1] if len(slots) > ITEMS_PER_STEP else None
    items = [(slot, slot) for slot in slots[:ITEMS_PER_STEP]]
    return NextItems(items, after, partial(_fill, routine))


def _fill(routine: Routine, draft: Draft, slot: int) -> Verdict | QueueFull:
    routine = current(draft, routine)
    if must_wait(draft, routine):
        return QueueFull(routine.id)
    overlap = read_definition(draft, routine.definition_key).spec.overlap_in_force
    run = new_run(routine, "backfill", draft.now, scheduled_at=slot)
    arrive(draft, routine, run, overlap)
    return Verdict.DONE

"""A schedule between a `starts_at` and an `ends_at`."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from tickwright.platform.timetext import LAST_INSTANT
from tickwright.schedules.days_off import WorkingDays
from tickwright.schedules.schedule import Once, PassedSlots, Schedule


@dataclass(frozen=True)
class Timeline:
    schedule: Schedule
    starts_at: int | None
    ends_at: int | None

    def next_after(self, after: int) -> int | None:
        slot = self.schedule.next_after(max(after, self._opens_after))
        return slot if slot is not None and slot <= self._closes_at else None

    def slots(self, after: int) -> Iterator[int]:
        later = self.schedule.slots(max(after, self._opens_after))
        return takewhile(lambda slot: slot <= self._closes_at, later)

    def passed(self, after: int, until: int, *, keep: int) -> PassedSlots:
        after, until = max(after, self._opens_after), min(until, self._closes_at)
        return self.schedule.passed(after, until, keep=keep)

    def has_only_days_off(self, after: int) -> bool:
        schedule, after = self.schedule, max(after, self._opens_after)
        return (
            isinstance(schedule, WorkingDays)
            and schedule.next_after(after) is None
            and schedule.named.next_after(after) is not None
        )

    def why_no_slot(self, after: int) -> str:
        if self.has_only_days_off(after):
            return "every slot to come falls on a day off"
        if (self.starts_at, self.ends_at) != (None, None):
            return "it names no time to come between starts_at and ends_at"
        if isinstance(self.schedule, Once):
            return "that time is not after its last run's, or is more than 5 minutes in the past"
        return "no such date is to come"

    @property
    def _opens_after(self) -> int:
        return self.schedule.opens_after if self.starts_at is None else self.starts_at - 1

    @property
    def _closes_at(self) -> int:
        return LAST_INSTANT if self.ends_at is None else self.ends_at

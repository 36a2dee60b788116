"""A recurrence rule of RFC 5545, as it was written."""

from dataclasses import dataclass
from typing import NamedTuple

from tickwright.schedules.zones import DAY_SECONDS, Zone

# A rule ends where it has no slot for this long, and COUNT is followed no further.
RULE_YEARS = 100
WEEKDAY_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
SECONDS_IN = {
    "SECONDLY": 1,
    "MINUTELY": 60,
    "HOURLY": 3600,
    "DAILY": DAY_SECONDS,
    "WEEKLY": 7 * DAY_SECONDS,
    "MONTHLY": 366 * DAY_SECONDS // 12,
    "YEARLY": 366 * DAY_SECONDS,
}


class Moment(NamedTuple):
    """A date or a time in a rule. Without a zone of its own, it is in the rule's."""

    wall: int
    zone: Zone | None = None
    is_date: bool = False

    def span(self, zone: Zone) -> range:
        """The instants that it names, in seconds."""
        first = (self.zone or zone).instant_of(self.wall)
        return range(first, zone.instant_of(self.wall + DAY_SECONDS) if self.is_date else first + 1)


class Weekday(NamedTuple):
    day: int  # Monday is 0
    nth: int = 0  # 0 for every one, and negative from the end


class DayParts(NamedTuple):
    """A date must match every part that is given."""

    months: tuple[int, ...] = ()
    weeks: tuple[int, ...] = ()
    of_year: tuple[int, ...] = ()
    of_month: tuple[int, ...] = ()
    of_week: tuple[Weekday, ...] = ()


@dataclass(frozen=True, eq=False)
class Rule:
    frequency: str
    interval: int
    days: DayParts
    hours: tuple[int, ...]
    minutes: tuple[int, ...]
    seconds: tuple[int, ...]
    positions: tuple[int, ...]
    week_start: int
    count: int | None
    until: Moment | None
    start: Moment | None
    excluded: tuple[Moment, ...]
    zone: Zone

    @property
    def step(self) -> int:
        """In seconds. Exact only for a rule under a day."""
        return SECONDS_IN[self.frequency] * self.interval

    @property
    def is_under_a_day(self) -> bool:
        return SECONDS_IN[self.frequency] < DAY_SECONDS

    @property
    def has_by_part(self) -> bool:
        return any((*self.days, self.hours, self.minutes, self.seconds, self.positions))

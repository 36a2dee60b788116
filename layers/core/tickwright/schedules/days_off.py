"""A schedule whose slots keep clear of weekends, public holidays and listed dates."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import Literal, Protocol

from tickwright.schedules.description import listed
from tickwright.schedules.public_holidays import holiday_warnings, holidays_in
from tickwright.schedules.rule_description import few_or_count
from tickwright.schedules.schedule import Schedule, ScheduleError
from tickwright.schedules.wall_clock import CALENDAR_CYCLE, LAST_YEAR, WallClock, date_of, day_of

Then = Literal["skip", "next", "previous"]

# A schedule that meets only weekends and holidays this often in a row meets nothing else.
_MOST_SKIPPED = 200
_NOTHING_MOVES = "No day is off, so no slot moves. Name weekends, holidays or dates."


class Choice(Protocol):
    """A routine's `days_off`. It must be hashable."""

    @property
    def weekends(self) -> bool: ...
    @property
    def holidays(self) -> tuple[str, ...]: ...
    @property
    def dates(self) -> tuple[str, ...]: ...
    @property
    def then(self) -> Then: ...
    def __hash__(self) -> int: ...


def with_days_off(schedule: Schedule, choice: Choice | None) -> Schedule:
    if choice is None:
        return schedule
    if not isinstance(schedule, WallClock):
        raise ScheduleError(
            "an interval or a one-off has no days off; use cron, or a daily or longer rule"
        )
    says_nothing = _names_no_day(choice) and choice.then == "skip"
    return schedule if says_nothing else _working_days(schedule, choice)


def _names_no_day(choice: Choice) -> bool:
    return not (choice.weekends or choice.holidays or choice.dates)


class WorkingDays(WallClock):
    def __init__(self, named: WallClock, choice: Choice) -> None:
        self.named, self._choice = named, choice
        self._dates = frozenset(day_of(date.fromisoformat(text)) for text in choice.dates)
        self._codes = tuple(dict.fromkeys(choice.holidays))
        self.zone, self.times = named.zone, named.times
        self.follows_real_time = named.follows_real_time
        about_holidays = (text for code in self._codes for text in holiday_warnings(code))
        self.warnings = (*named.warnings, *about_holidays)
        if _names_no_day(choice):
            self.warnings += (_NOTHING_MOVES,)

    def first_day_from(self, day: int) -> int | None:
        day = self._working_day(day, +1)
        if self._choice.then == "skip":
            return self._first_not_off(day)
        if self._choice.then == "next":
            named = self.named.first_day_from(self._working_day(day - 1, -1) + 1)
        else:
            named = self.named.first_day_from(day)
        if named is None:
            return None
        moved = self._working_day(named, +1 if self._choice.then == "next" else -1)
        return moved if date_of(moved).year <= LAST_YEAR else None

    def times_on(self, day: int) -> Sequence[int]:
        if self._choice.then == "skip":
            return self.named.times_on(day)
        first, last = day, day
        if self._choice.then == "next":
            first = self._working_day(day - 1, -1) + 1
        else:
            last = self._working_day(day + 1, +1) - 1
        merged = set[int]()
        for named in self.named.days(first):
            if named > last:
                break
            if (times := self.named.times_on(named)) is self.times:
                return times
            merged.update(times)
        return sorted(merged)

    @property
    def patience(self) -> int:
        return self.named.patience

    @property
    def counts_from(self) -> int | None:
        return self.named.counts_from

    def fault(self) -> str | None:
        return self.named.fault()

    def description(self) -> str:
        if _names_no_day(choice := self._choice):
            return self.named.description()
        kinds = ["weekends"] if choice.weekends else []
        kinds += [f"public holidays in {listed(self._codes)}"] if choice.holidays else []
        kinds += [few_or_count(sorted(set(choice.dates)))] if choice.dates else []
        off = listed([f"on {kind}" for kind in kinds])
        if choice.then == "skip":
            return f"{self.named.description()}, but not {off}"
        return f"{self.named.description()}; {off}, the {choice.then} working day instead"

    def _first_not_off(self, day: int) -> int | None:
        skipped, give_up_at = 0, None
        while (named := self.named.first_day_from(day)) is not None:
            if (day := self._working_day(named, +1)) == named:
                return named
            if named not in self._dates:
                skipped, give_up_at = skipped + 1, give_up_at or named + CALENDAR_CYCLE
                if skipped > _MOST_SKIPPED or named > give_up_at:
                    break
        return None

    def _working_day(self, day: int, direction: int) -> int:
        """From `day` on. There is one, since dates are finite and holiday calendars end."""
        while self._is_off(day):
            day += direction
        return day

    def _is_off(self, day: int) -> bool:
        when = date_of(day)
        return (
            day in self._dates
            or (self._choice.weekends and when.weekday() >= 5)
            or any(day in holidays_in(code, when.year) for code in self._codes)
        )


_working_days = lru_cache(maxsize=256)(WorkingDays)

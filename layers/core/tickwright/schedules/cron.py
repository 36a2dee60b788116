"""A cron schedule: the same times of day on each date that it names."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import islice, pairwise

from tickwright.schedules.days import SEARCHED_YEARS, Days
from tickwright.schedules.description import cron_in_words
from tickwright.schedules.wall_clock import LAST_YEAR, TimesOfDay, WallClock, date_of, day_of
from tickwright.schedules.zones import DAY_SECONDS, Zone


@dataclass(frozen=True, eq=False)
class Cron(WallClock):
    times: TimesOfDay
    dates: Days
    zone: Zone
    follows_real_time: bool  # it has a * in the minute or hour field
    warnings: tuple[str, ...] = ()

    def first_day_from(self, day: int) -> int | None:
        found = self.dates.first_from(date_of(day))
        return day_of(found) if found and found.year <= LAST_YEAR else None

    def times_on(self, day: int) -> Sequence[int]:
        return self.times

    @property
    def patience(self) -> int:
        return SEARCHED_YEARS + 250 * bool(self.dates.years)

    def description(self) -> str:
        times = self.times
        words = cron_in_words(times.hours, times.minutes, times.seconds, self.dates)
        return f"{words} ({self.zone.name})"

    def gap_under(self, seconds: int, after: int) -> int | None:
        gap = self._shortest_gap
        return gap if gap is not None and gap < seconds else None

    @cached_property
    def _shortest_gap(self) -> int | None:
        # From a leap year on, and far enough to meet every way that months and weeks line up.
        days = list[int]()
        for day in islice(self.days(day_of(date(min(self.dates.years or [2024]), 1, 1))), 400):
            days.append(day)
            if days[-2:] == [day - 1, day]:
                break
        span = self.times[len(self.times) - 1] - self.times[0]
        gaps = [(later - earlier) * DAY_SECONDS - span for earlier, later in pairwise(days)]
        return min(filter(None, (self.times.shortest_gap(), *gaps)), default=None)

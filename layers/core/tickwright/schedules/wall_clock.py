"""Slots that are named by a date and a time of day, in a time zone.

The timeline is walked in pieces that lie within one local day and have one UTC offset. Inside a
piece, wall time and real time run together, so the daylight-saving rules apply only at its start.
A day is a number, counted from 1970-01-01, and a time of day is in seconds after midnight.
"""

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import islice, pairwise
from typing import Any

from tickwright.platform.clock import SECOND
from tickwright.schedules.schedule import Schedule
from tickwright.schedules.zones import DAY_SECONDS, Zone

LAST_YEAR = 2999
# In days. Dates and weekdays line up in every way within 28 years.
CALENDAR_CYCLE = 28 * 366
_EPOCH = date(1970, 1, 1).toordinal()
_LARGEST_OFFSET = 15 * 3600
_DAYS_COMPARED = 1000


def day_of(when: date) -> int:
    return when.toordinal() - _EPOCH


def date_of(day: int) -> date:
    return date.fromordinal(day + _EPOCH)


@dataclass(frozen=True)
class TimesOfDay(Sequence[int]):
    """Seconds after midnight, in order. Computed on demand, since there can be 86,400."""

    hours: tuple[int, ...]
    minutes: tuple[int, ...]
    seconds: tuple[int, ...]

    def __len__(self) -> int:
        return len(self.hours) * len(self.minutes) * len(self.seconds)

    def __getitem__(self, position: Any) -> Any:
        rest, second = divmod(position, len(self.seconds))
        hour, minute = divmod(rest, len(self.minutes))
        return self.hours[hour] * 3600 + self.minutes[minute] * 60 + self.seconds[second]

    def shortest_gap(self) -> int | None:
        gaps, span = [], 0
        for values, unit in ((self.seconds, 1), (self.minutes, 60), (self.hours, 3600)):
            gaps += [(later - earlier) * unit - span for earlier, later in pairwise(values)]
            span += (values[-1] - values[0]) * unit
        return min(gaps, default=None)


@dataclass(frozen=True)
class _Piece(Sequence[int]):
    midnight: int
    times: Sequence[int]
    positions: range

    def __len__(self) -> int:
        return len(self.positions)

    def __getitem__(self, position: Any) -> Any:
        return (self.midnight + self.times[self.positions[position]]) * SECOND


class WallClock(Schedule):
    zone: Zone
    times: TimesOfDay  # a day has all of these, or some
    follows_real_time: bool  # nothing is made up for a skipped hour, and a repeated one fires twice

    @abstractmethod
    def first_day_from(self, day: int) -> int | None:
        """The first that has a slot. The search is bounded."""

    @abstractmethod
    def times_on(self, day: int) -> Sequence[int]:
        """For a day that has a slot. It is `times` itself when the day has them all."""

    @property
    def patience(self) -> int:
        """For how many years to go on when the clock skips every time that is named."""
        return LAST_YEAR

    @property
    def depends_on_zone(self) -> bool:
        return True

    def days(self, first: int) -> Iterator[int]:
        while (day := self.first_day_from(first)) is not None:
            yield day
            first = day + 1

    def stretches(self, after: int) -> Iterator[Sequence[int]]:
        instant = after // SECOND + 1
        patience = self.patience * 366 * DAY_SECONDS
        give_up_at = instant + patience
        while instant < give_up_at:
            if not self.follows_real_time:
                instant = self.zone.end_of_repeat(instant)
                if self._was_skipped_just_before(instant):
                    yield [instant * SECOND]
                    instant += 1
            offset = self.zone.offset(instant)
            today, time_of_day = divmod(instant + offset, DAY_SECONDS)
            day = self.first_day_from(today)
            if day is None:
                return
            midnight = instant - time_of_day
            end = midnight + DAY_SECONDS
            end = self.zone.change_between(instant, end) or end
            if day == today:
                times = self.times_on(day)
                if positions := _positions(times, time_of_day, end - midnight):
                    yield _Piece(midnight, times, positions)
                    give_up_at = instant + patience
            instant = max(end, day * DAY_SECONDS - _LARGEST_OFFSET)

    def next_after(self, after: int) -> int | None:
        return _next_after(self, after)

    def gap_under(self, seconds: int, after: int) -> int | None:
        within_a_day = self.times.shortest_gap() or seconds
        overnight = DAY_SECONDS - (self.times[len(self.times) - 1] - self.times[0])
        if min(within_a_day, overnight) >= seconds:
            return None
        previous, first = None, (after // SECOND + self.zone.offset(after // SECOND)) // DAY_SECONDS
        for day in islice(self.days(first), _DAYS_COMPARED):
            times, midnight = self.times_on(day), day * DAY_SECONDS
            gaps = [] if previous is None else [midnight + times[0] - previous]
            if within_a_day < seconds:
                gaps += [within_a_day] if times is self.times else _gaps(times)
            if min(gaps, default=seconds) < seconds:
                return min(gaps)
            if day > first + CALENDAR_CYCLE:
                break
            previous = midnight + times[len(times) - 1]
        return None

    def _was_skipped_just_before(self, instant: int) -> bool:
        start, end = instant + self.zone.offset(instant - 1), instant + self.zone.offset(instant)
        return start < end and any(
            self.first_day_from(day) == day
            and _positions(self.times_on(day), start - day * DAY_SECONDS, end - day * DAY_SECONDS)
            for day in range(start // DAY_SECONDS, end // DAY_SECONDS + 1)
        )


def _positions(times: Sequence[int], start: int, end: int) -> range:
    return range(bisect_left(times, start), bisect_left(times, end))


def _gaps(times: Sequence[int]) -> list[int]:
    return [later - earlier for earlier, later in pairwise(times)]


# In a burst, a thousand routines ask the same schedule the same question.
_next_after = lru_cache(maxsize=1024)(Schedule.next_after)

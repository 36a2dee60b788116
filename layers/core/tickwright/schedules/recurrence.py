"""A recurrence rule as a schedule: on the wall clock, or as an interval if it is under a day."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from tickwright.platform.clock import SECOND
from tickwright.platform.timetext import LAST_INSTANT
from tickwright.schedules.rule import RULE_YEARS, Rule
from tickwright.schedules.rule_days import Year, pattern_of, year_of
from tickwright.schedules.rule_description import ends_in_words, pattern_in_words
from tickwright.schedules.schedule import Interval, Schedule
from tickwright.schedules.wall_clock import LAST_YEAR, WallClock, date_of
from tickwright.schedules.warnings import rule_warnings
from tickwright.schedules.zones import DAY_SECONDS

_LAST_WALL = LAST_INSTANT // SECOND - 1


def rule_anchor(rule: Rule, set_at: int, starts_at: int | None) -> int:
    """Where a rule without DTSTART counts from. The moment when it was set is not a slot.

    For a daily or longer rule this is a wall time, so that its weeks and months stay the same
    ones when its zone changes.
    """
    if rule.is_under_a_day:
        return set_at + rule.step * SECOND if starts_at is None else starts_at
    instant = set_at // SECOND if starts_at is None else starts_at // SECOND
    wall = (instant + rule.zone.offset(instant)) * SECOND
    # Its last millisecond is after every slot of that second, and still on the same date.
    return wall + (SECOND - 1 if starts_at is None else starts_at % SECOND)


def anchored(rule: Rule, anchor: int) -> Schedule:
    if rule.is_under_a_day:
        return RuleInterval(rule, rule.start.span(rule.zone)[0] * SECOND if rule.start else anchor)
    if rule.start:
        return _recurrence(rule, rule.start.wall * SECOND)
    # Only COUNT needs the time of day. Without it, routines that were set on one day share this.
    return _recurrence(rule, anchor if rule.count else anchor - anchor % (DAY_SECONDS * SECOND))


class Recurrence(WallClock):
    """With neither DTSTART nor COUNT it also reaches back before its start, for a backfill."""

    follows_real_time = False

    def __init__(self, rule: Rule, start: int) -> None:
        self._rule, self._start, self._pattern = rule, start, pattern_of(rule, start // SECOND)
        self.zone, self.times = rule.zone, self._pattern.times
        self._first = -(-start // SECOND) if rule.start or rule.count else -_LAST_WALL
        self._excluded = [moment.span(rule.zone) for moment in rule.excluded]
        self._days_excluded = {
            self._wall(span[0] + shift) // DAY_SECONDS
            for span in filter(None, self._excluded)
            for shift in (-1, 0)  # where a gap ends at midnight, the slot is of the day before
        }
        self.warnings = rule_warnings(self._pattern, rule.zone)

    def first_day_from(self, day: int) -> int | None:
        day, last_day = max(day, self._first // DAY_SECONDS), self._last // DAY_SECONDS
        for year in self._years(day) if day <= last_day else ():
            for found in year.days[bisect_left(year.days, day) :]:
                if found > last_day:
                    return None
                if self.times_on(found):
                    return found
        return None

    def times_on(self, day: int) -> Sequence[int]:
        times, midnight = self._named_times(day), day * DAY_SECONDS
        if not (self._first <= midnight and midnight + DAY_SECONDS <= self._last):
            times = [time for time in times if self._first <= midnight + time <= self._last]
        if day in self._days_excluded:
            times = [time for time in times if not self._is_excluded(midnight + time)]
        return times

    def description(self) -> str:
        return f"{pattern_in_words(self._pattern)}{ends_in_words(self._rule)} ({self.zone.name})"

    def fault(self) -> str | None:
        is_unreached = self._rule.count and self._counted_out is None
        if is_unreached and self.first_day_from(self._first // DAY_SECONDS) is not None:
            return f"COUNT is not reached within {RULE_YEARS} years; lower it, or leave it out"
        return None

    @property
    def counts_from(self) -> int | None:
        return None if self._rule.start else self.zone.instant_of(self._start // SECOND) * SECOND

    @cached_property
    def _last(self) -> int:
        """The last wall time that can be a slot."""
        if self._rule.count:
            unreached = self._first + RULE_YEARS * 365 * DAY_SECONDS
            return unreached if self._counted_out is None else self._counted_out
        if (until := self._rule.until) is None:
            return _LAST_WALL
        if until.zone is None:
            return until.wall + (DAY_SECONDS - 1 if until.is_date else 0)
        # In the second pass of a repeated hour, the whole of the first has gone by.
        return self._wall(max(until.wall, self.zone.end_of_repeat(until.wall) - 1))

    @cached_property
    def _counted_out(self) -> int | None:
        """COUNT becomes an end, once, so that a late slot costs no more than an early one."""
        first_day, first_time = divmod(self._first, DAY_SECONDS)
        year = year_of(self._pattern, date_of(first_day).year)
        index = bisect_left(year.days, first_day)
        place = year.slots_before[index] + (self._rule.count or 0) - 1
        if first_day in year.days[index : index + 1]:
            place += bisect_left(self._named_times(first_day), first_time)
        for year in self._years(first_day):
            if place < year.slots_before[-1]:
                index = bisect_right(year.slots_before, place) - 1
                day = year.days[index]
                return day * DAY_SECONDS + self._named_times(day)[place - year.slots_before[index]]
            place -= year.slots_before[-1]
        return None

    def _years(self, first_day: int) -> Iterator[Year]:
        first = date_of(first_day).year
        years = range(first, min(first + RULE_YEARS, LAST_YEAR) + 1)
        return (year_of(self._pattern, year) for year in years)

    def _named_times(self, day: int) -> Sequence[int]:
        if not self._pattern.positions:
            return self.times
        return year_of(self._pattern, date_of(day).year).chosen_times[day]

    def _is_excluded(self, wall: int) -> bool:
        instant, midnight = self.zone.instant_of(wall), wall - wall % DAY_SECONDS
        return any(
            moment.wall == midnight if moment.is_date else instant in span
            for moment, span in zip(self._rule.excluded, self._excluded, strict=True)
        )

    def _wall(self, instant: int) -> int:
        return instant + self.zone.offset(instant)


_recurrence = lru_cache(maxsize=2048)(Recurrence)


@dataclass(frozen=True)
class RuleInterval(Schedule):
    """Like any interval it follows real time. Only its ends and exceptions are wall times."""

    rule: Rule
    first: int

    def stretches(self, after: int) -> Iterator[Sequence[int]]:
        rule, step = self.rule, self.rule.step * SECOND
        end = min(self.first + rule.count * step, LAST_INSTANT) if rule.count else LAST_INSTANT
        if rule.until:
            end = (rule.until.span(rule.zone).stop - 1) * SECOND + 1
        if rule.start or rule.count:
            after = max(after, self.first - 1)
        spans = (moment.span(rule.zone) for moment in rule.excluded)
        holes = sorted((span.start * SECOND, span.stop * SECOND) for span in spans)
        for hole, resumes_at in (*holes, (end, end)):
            first = self.first + ((after - self.first) // step + 1) * step
            if slots := range(first, min(hole, end), step):
                yield slots
            after = max(after, resumes_at - 1)

    def description(self) -> str:
        words = Interval(self.rule.step, self.first).description() + ends_in_words(self.rule)
        return f"{words} ({self.rule.zone.name})" if self._moments_zones else words

    def gap_under(self, seconds: int, after: int) -> int | None:
        return self.rule.step if self.rule.step < seconds and self.rule.count != 1 else None

    @property
    def opens_after(self) -> int:
        return -1 if self.rule.start else self.first - 1

    @property
    def counts_from(self) -> int | None:
        return None if self.rule.start else self.first

    @property
    def depends_on_zone(self) -> bool:
        return None in self._moments_zones

    @property
    def _moments_zones(self) -> list[object]:
        moments = self.rule.start, self.rule.until, *self.rule.excluded
        return [None if moment.is_date else moment.zone for moment in moments if moment]

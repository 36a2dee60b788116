"""Which dates a daily or longer rule names, a year at a time.

dateutil walks from a rule's start, and never stops while nothing matches. So it is asked only for
the matching dates of one year, and INTERVAL and BYSETPOS are applied to those. Any year then costs
the same, whatever the rule and however old.
"""

import calendar
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from tickwright.schedules.rule import DayParts, Rule, Weekday
from tickwright.schedules.wall_clock import TimesOfDay, date_of, day_of
from tickwright.schedules.zones import DAY_SECONDS

_THURSDAY = 3  # day 0
# There are only 14 calendars, and these years have them all.
_YEAR_LIKE = {(calendar.isleap(y), calendar.weekday(y, 1, 1)): y for y in range(2001, 2029)}


class Pattern(NamedTuple):
    """A rule with its start filled in, and without its ends. Routines share it."""

    frequency: str
    interval: int
    phase: int  # of the periods that count, modulo the interval
    week_start: int
    days: DayParts
    times: TimesOfDay
    positions: tuple[int, ...]

    def period_of(self, day: int) -> int:
        if self.frequency == "DAILY":
            return day
        if self.frequency == "WEEKLY":
            return (day + _THURSDAY - self.week_start) // 7
        when = date_of(day)
        return when.year if self.frequency == "YEARLY" else when.year * 12 + when.month


class Year(NamedTuple):
    days: tuple[int, ...]
    chosen_times: dict[int, tuple[int, ...]]  # for each day, under BYSETPOS
    slots_before: Sequence[int]  # each day, and lastly before the next year


def pattern_of(rule: Rule, start: int) -> Pattern:
    """What the rule leaves unsaid comes from `start`, a wall time."""
    first, days = date_of(start // DAY_SECONDS), rule.days
    if not (days.weeks or days.of_year or days.of_month or days.of_week):
        if rule.frequency == "WEEKLY":
            days = days._replace(of_week=(Weekday(first.weekday()),))
        elif rule.frequency == "MONTHLY":
            days = days._replace(of_month=(first.day,))
        elif rule.frequency == "YEARLY":
            days = days._replace(of_month=(first.day,), months=days.months or (first.month,))
    clock = start % DAY_SECONDS if rule.start else 0
    times = TimesOfDay(
        hours=rule.hours or (clock // 3600,),
        minutes=rule.minutes or (clock // 60 % 60,),
        seconds=rule.seconds or (clock % 60,),
    )
    pattern = Pattern(
        rule.frequency, rule.interval, 0, rule.week_start, days, times, rule.positions
    )
    return pattern._replace(phase=pattern.period_of(day_of(first)) % rule.interval)


@lru_cache(maxsize=512)
def year_of(pattern: Pattern, year: int) -> Year:
    days = _counted(pattern, year)
    if not pattern.positions:
        each = len(pattern.times)
        return Year(tuple(days), {}, range(0, len(days) * each + 1, each))
    first, end = day_of(date(year, 1, 1)), day_of(date(year + 1, 1, 1))
    if pattern.frequency == "WEEKLY":  # a week can lie in two years
        days = _counted(pattern, year - 1)[-6:] + days + _counted(pattern, year + 1)[:6]
    chosen = {day: times for day, times in _chosen(pattern, days) if first <= day < end}
    return Year(tuple(chosen), chosen, tuple(accumulate(map(len, chosen.values()), initial=0)))


def _counted(pattern: Pattern, year: int) -> list[int]:
    like = _YEAR_LIKE[calendar.isleap(year), calendar.weekday(year, 1, 1)]
    first, parts = day_of(date(year, 1, 1)), pattern.days
    if pattern.frequency == "MONTHLY" and not parts.months:  # so that 2TU counts within a month
        parts = parts._replace(months=tuple(range(1, 13)))
    days = [first + offset for offset in _matching(parts, like)]
    if parts.weeks:
        days = [day for day in days if _is_in_weeks(day, parts.weeks, pattern.week_start)]
    if pattern.interval == 1:
        return days
    return [day for day in days if pattern.period_of(day) % pattern.interval == pattern.phase]


@lru_cache(maxsize=1024)
def _matching(parts: DayParts, year: int) -> tuple[int, ...]:
    """As days after 1 January."""
    # Imported late, since most functions never meet a rule.
    from dateutil import rrule

    new_year = datetime(year, 1, 1)
    weekdays = parts.of_week or tuple(map(Weekday, range(7)))
    # Given MO and 2TU together, dateutil wants a date to be both.
    kinds = [[w for w in weekdays if w.nth], [w for w in weekdays if not w.nth]]
    found = {
        (when - new_year).days
        for kind in filter(None, kinds)
        for when in rrule.rrule(
            rrule.YEARLY,
            dtstart=new_year,
            interval=date.max.year,  # there is no second period
            bymonth=parts.months or None,
            byyearday=parts.of_year or None,
            bymonthday=parts.of_month or None,
            byweekday=[rrule.weekday(weekday.day, weekday.nth or None) for weekday in kind],
        )
    }
    return tuple(sorted(found))


def _is_in_weeks(day: int, weeks: tuple[int, ...], week_start: int) -> bool:
    """A week is in the year of its fourth day. dateutil misnumbers some that span New Year."""
    fourth = date_of(day - (day + _THURSDAY - week_start) % 7 + 3)
    before, after = fourth - date(fourth.year, 1, 1), date(fourth.year, 12, 31) - fourth
    return before.days // 7 + 1 in weeks or -(after.days // 7) - 1 in weeks


def _chosen(pattern: Pattern, days: list[int]) -> Iterator[tuple[int, tuple[int, ...]]]:
    by_length: dict[int, dict[int, tuple[int, ...]]] = {}
    for _, group in groupby(days, pattern.period_of):
        period = list(group)
        if len(period) not in by_length:
            by_length[len(period)] = _positions_among(pattern, len(period))
        for index, times in by_length[len(period)].items():
            yield period[index], times


def _positions_among(pattern: Pattern, days: int) -> dict[int, tuple[int, ...]]:
    """BYSETPOS counts a period's slots, of which a day can have several."""
    each, total = len(pattern.times), days * len(pattern.times)
    places = {n - 1 if n > 0 else total + n for n in pattern.positions if abs(n) <= total}
    return {
        index: tuple(pattern.times[place % each] for place in group)
        for index, group in groupby(sorted(places), lambda place: place // each)
    }

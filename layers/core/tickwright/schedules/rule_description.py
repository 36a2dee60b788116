"""A recurrence rule in English, made from what it was understood to mean."""

from collections.abc import Sequence

from tickwright.schedules.description import listed, ordinal, ranges, times_in_words
from tickwright.schedules.fields import MONTH_NAMES, WEEKDAY_NAMES
from tickwright.schedules.rule import Moment, Rule, Weekday
from tickwright.schedules.rule_days import Pattern
from tickwright.schedules.wall_clock import date_of
from tickwright.schedules.zones import DAY_SECONDS, Zone

_PERIODS = {"DAILY": "day", "WEEKLY": "week", "MONTHLY": "month", "YEARLY": "year"}
_MOST_NAMED = 3


def pattern_in_words(pattern: Pattern) -> str:
    times, days, period = pattern.times, pattern.days, _PERIODS[pattern.frequency]
    every = f"every {period}" if pattern.interval == 1 else f"every {pattern.interval} {period}s"
    on = _days(pattern)
    joint = " if it falls on " if pattern.frequency == "DAILY" else " on "
    parts = [
        times_in_words(times.hours, times.minutes, times.seconds),
        joint.join([every, *on[:1]]),
    ]
    parts += [f"if that is {'also ' * bool(n)}{words}" for n, words in enumerate(on[1:])]
    if days.weeks:
        parts.append(f"in the {_counted(days.weeks)} week of the year")
    if 0 < len(days.months) < 12:
        parts.append(f"in {ranges(days.months, lambda month: MONTH_NAMES[month - 1])}")
    if pattern.positions:
        parts.append(f"but only the {_counted(pattern.positions)} of those in each {period}")
    if pattern.week_start and (days.weeks or (period == "week" and _weeks_matter(pattern))):
        parts.append(f"with weeks that start on {_name(pattern.week_start)}")
    sentence = ", ".join(parts)
    return sentence[0].upper() + sentence[1:]


def ends_in_words(rule: Rule) -> str:
    parts = [f"starting {_moment(rule.start, rule.zone)}"] if rule.start else []
    if rule.count:
        parts.append("once" if rule.count == 1 else f"{rule.count:,} times")
    if rule.until:
        parts.append(f"until {_moment(rule.until, rule.zone)}")
    if excluded := list(dict.fromkeys(_moment(each, rule.zone) for each in rule.excluded)):
        parts.append(f"except {few_or_count(excluded)}")
    return "".join(f", {part}" for part in parts)


def few_or_count(dates: Sequence[str]) -> str:
    return listed(dates) if len(dates) <= _MOST_NAMED else f"{len(dates):,} listed dates"


def _weeks_matter(pattern: Pattern) -> bool:
    return pattern.interval > 1 or bool(pattern.positions)


def _days(pattern: Pattern) -> list[str]:
    """A date must be all of these."""
    days, is_yearly = pattern.days, pattern.frequency == "YEARLY"
    of_month = "" if pattern.frequency == "MONTHLY" or days.months else " of the month"
    if of_month and is_yearly:
        of_month = " of every month"
    return [
        *([f"the {_counted(days.of_year)} day of the year"] if days.of_year else []),
        *([f"the {_counted(days.of_month)} day{of_month}"] if days.of_month else []),
        *([_weekdays(days.of_week, is_yearly and not days.months)] if days.of_week else []),
    ]


def _weekdays(weekdays: Sequence[Weekday], counts_in_year: bool) -> str:
    plain = [weekday.day for weekday in weekdays if not weekday.nth]
    parts = [ranges(plain, _name)] if plain else []
    for day in sorted({weekday.day for weekday in weekdays if weekday.nth}):
        places = sorted(weekday.nth for weekday in weekdays if weekday.day == day and weekday.nth)
        parts.append(f"the {_counted(places)} {_name(day)}{' of the year' * counts_in_year}")
    return listed(parts)


def _counted(places: Sequence[int]) -> str:
    from_the_start = [place for place in places if place > 0]
    from_the_end = ["last" if n == -1 else f"{ordinal(-n)}-last" for n in places if n < 0]
    if not from_the_end:
        return ranges(from_the_start, ordinal)
    return listed([*map(ordinal, from_the_start), *from_the_end])


def _name(weekday: int) -> str:
    return WEEKDAY_NAMES[(weekday + 1) % 7]


def _moment(moment: Moment, zone: Zone) -> str:
    wall = moment.wall
    if moment.zone not in (None, zone) and not moment.is_date:
        instant = moment.span(zone)[0]
        wall = instant + zone.offset(instant)
    day, time = divmod(wall, DAY_SECONDS)
    clock = f" {time // 3600:02}:{time // 60 % 60:02}" + (f":{time % 60:02}" if time % 60 else "")
    return f"{date_of(day)}{'' if moment.is_date else clock}"

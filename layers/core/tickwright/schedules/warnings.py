"""What is valid in a schedule, but often not what its author meant."""

import calendar
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tickwright.schedules import fields
from tickwright.schedules.days import Days
from tickwright.schedules.description import days_in_words
from tickwright.schedules.rule_days import Pattern
from tickwright.schedules.wall_clock import TimesOfDay
from tickwright.schedules.zones import DAY_SECONDS, Zone

# Not the number after # or /, which counts weeks or steps.
_WEEKDAY_NUMBER = r"(?<![#/0-9])[0-9]+"
_ANY_COMMON_YEAR = 2001


def cron_warnings(
    written: Sequence[str], times: TimesOfDay, days: Days, zone: Zone
) -> tuple[str, ...]:
    """`written` has the seconds first, and ends with a year only in AWS's form."""
    second, minute, hour, day, _, weekday, *year = written
    return (
        *(_quartz_weekdays(weekday, days) if day == "?" and not year else ()),
        *_either_day(day, weekday),
        *_unintended_wildcard(second, fields.SECOND, times.minutes, fields.MINUTE),
        *_unintended_wildcard(minute, fields.MINUTE, times.hours, fields.HOUR),
        *_uneven_step(second, fields.SECOND, "minute"),
        *_uneven_step(minute, fields.MINUTE, "hour"),
        *_uneven_step(hour, fields.HOUR, "day"),
        *_step_of_days(day),
        *_missing_day(days),
        *_misleading_zone(zone),
    )


def rule_warnings(pattern: Pattern, zone: Zone) -> tuple[str, ...]:
    return (*_days_of_a_rule(pattern), *_misleading_zone(zone))


def wall_time_warnings(wall: int, zone: Zone) -> tuple[str, ...]:
    offsets = {zone.offset(wall - DAY_SECONDS), zone.offset(wall + DAY_SECONDS)}
    passes = sum(zone.offset(wall - offset) == offset for offset in offsets)
    about_the_clock = {
        0: [f"The clocks in {zone.name} skip that time, so it fires as the gap ends."],
        2: [f"The clocks in {zone.name} show that time twice. It fires the first time."],
    }
    return (*about_the_clock.get(passes, ()), *_misleading_zone(zone))


def _quartz_weekdays(weekday: str, days: Days) -> Iterator[str]:
    numbers = [int(number) for number in re.findall(_WEEKDAY_NUMBER, weekday)]
    if numbers and 0 not in numbers and (words := days_in_words(days)):
        names = re.sub(
            _WEEKDAY_NUMBER, lambda n: fields.WEEKDAY_NAMES[int(n[0]) - 1][:3].upper(), weekday
        )
        yield (
            f"Sunday is 0 here, so '{weekday}' fires {words}. Quartz and AWS count Sunday as 1: "
            f"if you meant their numbers, write '{names}'."
        )


def _either_day(day: str, weekday: str) -> Iterator[str]:
    if not {day, weekday} & {"*", "?"}:
        yield (
            "Both day fields are restricted, so it fires on a date that matches either of them. "
            "For a month's first Monday and the like, leave the day as * and write MON#1."
        )


def _unintended_wildcard(
    text: str, field: fields.Field, larger: Sequence[int], larger_field: fields.Field
) -> Iterator[str]:
    """As in `* 9 * * *`. Beside a range, such as office hours, it is probably meant."""
    if text == "*" and all(later - earlier > 1 for earlier, later in pairwise(larger)):
        yield (
            f"The {field.label} field is *, so it fires 60 times in each {larger_field.label} "
            "that it names. To fire once, write 0 there."
        )


def _uneven_step(text: str, field: fields.Field, period: str) -> Iterator[str]:
    found = re.fullmatch(r"(?:\*|0)/([0-9]+)", text)
    if found and (rest := (field.high + 1) % (step := int(found[1]))):
        yield (
            f"'{text}' starts again each {period}, so one gap is {rest} "
            f"{field.label}{'s' if rest > 1 else ''} and not {step}. "
            f"For even gaps, use '@every {step}{field.label[0]}'."
        )


def _step_of_days(day: str) -> Iterator[str]:
    if (found := re.fullmatch(r"(?:\*|1)/([0-9]+)", day)) and (step := int(found[1])) > 1:
        yield (
            f"'{day}' starts again on the 1st of each month, so the gaps are not all {step} days. "
            f"For even gaps, use '@every {step}d'."
        )


def _missing_day(days: Days) -> Iterator[str]:
    if len(days.of_month) != 1 or days.special or days.of_week or len(days.months) == 1:
        return
    (day,) = days.of_month
    if any(calendar.monthrange(_ANY_COMMON_YEAR, month)[1] < day for month in days.months):
        yield f"A month with fewer than {day} days is passed over. For the last day, write L."


def _days_of_a_rule(pattern: Pattern) -> Iterator[str]:
    days = pattern.days
    if days.weeks or days.of_year or days.of_week or len(days.of_month) != 1:
        return
    (day,) = days.of_month
    if pattern.frequency == "YEARLY" and not days.months:
        yield "Without BYMONTH, BYMONTHDAY fires in every month. For once a year, add BYMONTH."
    months = days.months or range(1, 13)
    if len(months) > 1 and any(calendar.monthrange(_ANY_COMMON_YEAR, m)[1] < day for m in months):
        yield (
            f"A month with fewer than {day} days is passed over. "
            "For the last day, write BYMONTHDAY=-1."
        )


def _misleading_zone(zone: Zone) -> Iterator[str]:
    if found := re.fullmatch(r"Etc/GMT([-+])([1-9][0-9]?)", zone.name):
        side = "behind" if found[1] == "+" else "ahead of"
        yield f"{zone.name} is {found[2]} h {side} UTC: such names have the opposite sign."
    elif city := {"EST": "America/New_York", "MST": "America/Denver"}.get(zone.name):
        yield f"{zone.name} has no daylight saving. To follow it, use a zone such as {city}."

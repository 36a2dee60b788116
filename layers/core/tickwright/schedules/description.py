"""A cron schedule in English, made from what it was understood to mean and not from its text."""

from collections.abc import Callable, Sequence
from itertools import groupby

from tickwright.schedules.days import Days, SpecialDay
from tickwright.schedules.fields import MONTH_NAMES, WEEKDAY_NAMES

Numbers = Sequence[int]


def cron_in_words(hours: Numbers, minutes: Numbers, seconds: Numbers, days: Days) -> str:
    parts = [
        times_in_words(hours, minutes, seconds),
        days_in_words(days) or ("every day" if _are_few(hours, minutes, seconds) else ""),
        "" if len(days.months) == 12 else f"in {ranges(days.months, lambda m: MONTH_NAMES[m - 1])}",
        f"in {ranges(days.years, str)}" if days.years else "",
    ]
    sentence = ", ".join(filter(None, parts))
    return sentence[0].upper() + sentence[1:]


def times_in_words(hours: Numbers, minutes: Numbers, seconds: Numbers) -> str:
    words = _clock_times if _are_few(hours, minutes, seconds) else _rhythm
    return words(hours, minutes, seconds)


def _are_few(hours: Numbers, minutes: Numbers, seconds: Numbers) -> bool:
    return len(hours) * len(minutes) * len(seconds) <= 6


def _clock_times(hours: Numbers, minutes: Numbers, seconds: Numbers) -> str:
    times = [
        f"{hour:02}:{minute:02}" + (f":{second:02}" if any(seconds) else "")
        for hour in hours
        for minute in minutes
        for second in seconds
    ]
    return f"at {listed(times)}"


def _rhythm(hours: Numbers, minutes: Numbers, seconds: Numbers) -> str:
    parts = [_repeating(seconds, 60, "second")] if any(seconds) else []
    if not parts or len(minutes) < 60:
        parts.append(_repeating(minutes, 60, "minute"))
    elif parts[0].startswith("at"):
        parts[0] += " of every minute"
    if len(hours) == 24:
        if parts == ["at minute 0"]:
            return "every hour, on the hour"
        parts[-1] += " of every hour" if parts[-1].startswith("at minute") else ""
    elif hours[-1] - hours[0] == len(hours) - 1:
        parts.append(f"from {hours[0]:02}:{minutes[0]:02} to {hours[-1]:02}:{minutes[-1]:02}")
    else:
        parts.append(_repeating(hours, 24, "hour").replace("at hour", "in hour"))
    return ", ".join(parts)


def _repeating(values: Numbers, size: int, unit: str) -> str:
    step = size // len(values)
    if len(values) > 1 and list(values) == list(range(0, size, step)) and size % step == 0:
        return f"every {unit}" if step == 1 else f"every {step} {unit}s"
    return f"at {unit}{'s' if len(values) > 1 else ''} {ranges(values, str)}"


def days_in_words(days: Days) -> str:
    if len(days.of_month) == 31 or len(days.of_week) == 7:
        return ""
    in_month = [f"the {ranges(days.of_month, ordinal)}"] if days.of_month else []
    in_month += map(_special, days.special)
    rules = [f"on {listed(in_month)} of the month"] if in_month else []
    if days.of_week:
        monday_first = sorted(weekday or 7 for weekday in days.of_week)
        rules.append(f"on {ranges(monday_first, lambda weekday: WEEKDAY_NAMES[weekday % 7])}")
    return " and also ".join(rules)


def _special(day: SpecialDay) -> str:
    weekday = WEEKDAY_NAMES[day.weekday]
    return {
        "before last": f"the {ordinal(day.number + 1)}-last day" if day.number else "the last day",
        "last workday": "the last weekday",
        "nearest workday": f"the weekday nearest the {ordinal(day.number)}",
        "last": f"the last {weekday}",
        "nth": f"the {ordinal(day.number)} {weekday}",
    }[day.form]


def ordinal(number: int) -> str:
    endings = {} if 11 <= number <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def ranges(values: Numbers, name: Callable[[int], str]) -> str:
    parts: list[str] = []
    for _, neighbours in groupby(enumerate(values), lambda pair: pair[1] - pair[0]):
        names = [name(value) for _, value in neighbours]
        parts += [f"{names[0]} to {names[-1]}"] if len(names) > 2 else names
    return listed(parts)


def listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))

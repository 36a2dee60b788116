"""From a recurrence rule's text to its parts.

dateutil's own parser is not used: it accepts INTERVAL=0, ignores what a frequency does not allow,
and takes zones from the host.
"""

import re

from tickwright.platform.errors import did_you_mean, quoted
from tickwright.schedules.durations import LONGEST
from tickwright.schedules.rule import SECONDS_IN, WEEKDAY_CODES, DayParts, Moment, Rule, Weekday
from tickwright.schedules.rule_as_cron import under_a_day_fault
from tickwright.schedules.rule_lines import Line, lines_of, parse_moment, zone_of_rule
from tickwright.schedules.schedule import ScheduleError
from tickwright.schedules.zones import Zone

# Where the lowest is negative, the part counts from either end, and has no 0.
_RANGES = {
    "BYSECOND": (0, 59),
    "BYMINUTE": (0, 59),
    "BYHOUR": (0, 23),
    "BYMONTHDAY": (-31, 31),
    "BYYEARDAY": (-366, 366),
    "BYWEEKNO": (-53, 53),
    "BYMONTH": (1, 12),
    "BYSETPOS": (-366, 366),
}
_PARTS = ("FREQ", "INTERVAL", "COUNT", "UNTIL", "WKST", "BYDAY", *_RANGES)
_MOST_TIMES_A_DAY = 1440


def parse_rule(text: str, zone: Zone) -> Rule:
    if (named := zone_of_rule(text)) not in (None, zone.name):
        raise ScheduleError(f"TZ= names {zone.name}, and DTSTART is in {named}; keep one of them")
    lines = lines_of(text)
    _check_lines(lines)
    parts = _parts(next(line.value for line in lines if line.name == "RRULE"))
    rule = Rule(
        frequency=_one_of("FREQ", parts["FREQ"], tuple(SECONDS_IN)),
        interval=_positive(parts, "INTERVAL") or 1,
        days=DayParts(
            months=_numbers(parts, "BYMONTH"),
            weeks=_numbers(parts, "BYWEEKNO"),
            of_year=_numbers(parts, "BYYEARDAY"),
            of_month=_numbers(parts, "BYMONTHDAY"),
            of_week=tuple(sorted(set(map(_weekday, _listed(parts, "BYDAY"))))),
        ),
        hours=_numbers(parts, "BYHOUR"),
        minutes=_numbers(parts, "BYMINUTE"),
        seconds=_numbers(parts, "BYSECOND"),
        positions=_numbers(parts, "BYSETPOS"),
        week_start=WEEKDAY_CODES.index(_one_of("WKST", parts.get("WKST", "MO"), WEEKDAY_CODES)),
        count=_positive(parts, "COUNT"),
        until=parse_moment("UNTIL", parts["UNTIL"]) if "UNTIL" in parts else None,
        start=_start(lines),
        excluded=tuple(_moments(lines, "EXDATE")),
        zone=zone,
    )
    if fault := _fault(rule):
        raise ScheduleError(fault)
    return rule


def _check_lines(lines: list[Line]) -> None:
    names = [line.name for line in lines]
    if other := next((name for name in names if name not in ("RRULE", "DTSTART", "EXDATE")), None):
        raise ScheduleError(f"{other} is not supported; keep only DTSTART, RRULE and EXDATE")
    for line in lines:
        if line.name == "RRULE" and (bare := re.match(r"(RRULE|DTSTART|EXDATE)\b", line.value)):
            raise ScheduleError(f"{bare[1]} needs a colon, and then its value")
    if "RRULE" not in names:
        raise ScheduleError("there is no RRULE line; for a one-off, write only the date and time")
    if names.count("RRULE") > 1:
        raise ScheduleError("a schedule has one RRULE, and nothing before it but DTSTART or EXDATE")


def _start(lines: list[Line]) -> Moment | None:
    starts = _moments(lines, "DTSTART")
    if len(starts) > 1:
        raise ScheduleError("a rule has one DTSTART")
    return starts[0] if starts else None


def _moments(lines: list[Line], name: str) -> list[Moment]:
    return [
        parse_moment(name, value, line.zone)
        for line in lines
        if line.name == name
        for value in line.value.rstrip(",").split(",")
    ]


def _parts(text: str) -> dict[str, str]:
    parts: dict[str, str] = {}
    for part in filter(None, text.split(";")):
        name, _, value = part.partition("=")
        if name in ("DTSTART", "EXDATE", "TZID"):
            line = "DTSTART;TZID=zone:time" if name == "TZID" else f"{name}:time"
            raise ScheduleError(f"{name} is not a part of RRULE; give it a line, as {line}")
        if name not in _PARTS:
            raise ScheduleError(f"{quoted(name)} is not a rule part{did_you_mean(name, _PARTS)}")
        if name in parts:
            raise ScheduleError(f"{name} is given twice")
        if not value:
            raise ScheduleError(f"{name} has no value")
        if "=" in value:
            raise ScheduleError(f"put a semicolon between the parts in {quoted(part)}")
        parts[name] = value
    if "FREQ" not in parts:
        raise ScheduleError("a rule needs FREQ")
    return parts


def _one_of(name: str, text: str, known: tuple[str, ...]) -> str:
    if text not in known:
        raise ScheduleError(f"in {name}, {quoted(text)} is not one of {', '.join(known)}")
    return text


def _positive(parts: dict[str, str], name: str) -> int | None:
    if name in parts and not re.fullmatch(r"0*[1-9][0-9]{0,8}", parts[name]):
        fault = "is not a number from 1 to 999,999,999"
        raise ScheduleError(f"in {name}, {quoted(parts[name])} {fault}")
    return int(parts[name]) if name in parts else None


def _listed(parts: dict[str, str], name: str) -> list[str]:
    return parts[name].rstrip(",").split(",") if name in parts else []


def _numbers(parts: dict[str, str], name: str) -> tuple[int, ...]:
    low, high = _RANGES[name]
    for text in _listed(parts, name):
        if re.fullmatch(r"[0-9]+-[0-9]+", text):
            raise ScheduleError(f"{name} takes no range such as {quoted(text)}; list each number")
        is_in_range = re.fullmatch(r"[-+]?[0-9]{1,3}", text) and low <= int(text) <= high
        if not is_in_range or (low < 0 and int(text) == 0):
            allowed = f"1 to {high}, or -1 to {low} from the end" if low < 0 else f"{low} to {high}"
            raise ScheduleError(f"in {name}, {quoted(text)} is not a number from {allowed}")
    return tuple(sorted(set(map(int, _listed(parts, name)))))


def _weekday(text: str) -> Weekday:
    found = re.fullmatch(rf"([-+]?0?[1-9][0-9]?)?({'|'.join(WEEKDAY_CODES)})", text)
    if not found:
        raise ScheduleError(
            f"in BYDAY, {quoted(text)} is not one of {', '.join(WEEKDAY_CODES)}, "
            "alone or after a number as in 2TU or -1FR"
        )
    return Weekday(WEEKDAY_CODES.index(found[2]), int(found[1] or 0))


def _fault(rule: Rule) -> str | None:
    if rule.count and rule.until:
        return "a rule has COUNT or UNTIL; remove one of them"
    if rule.step > LONGEST:
        return "INTERVAL must be at most 100 years"
    if rule.is_under_a_day:
        is_interval = rule.frequency != "SECONDLY" and not rule.has_by_part
        return None if is_interval else under_a_day_fault(rule)
    if not (rule.start or rule.hours):
        return "the rule has no time of day; add BYHOUR, or a DTSTART line"
    times = len(rule.hours or [0]) * len(rule.minutes or [0]) * len(rule.seconds or [0])
    if times > _MOST_TIMES_A_DAY:
        return f"a rule may name at most {_MOST_TIMES_A_DAY:,} times of day; for more, write cron"
    return _days_fault(rule.frequency, rule.days)


def _days_fault(frequency: str, days: DayParts) -> str | None:
    furthest = max((abs(weekday.nth) for weekday in days.of_week), default=0)
    if frequency != "YEARLY" and (days.weeks or days.of_year):
        return f"{'BYWEEKNO' if days.weeks else 'BYYEARDAY'} needs FREQ=YEARLY"
    if frequency == "WEEKLY" and days.of_month:
        return "BYMONTHDAY cannot go with FREQ=WEEKLY; use FREQ=MONTHLY"
    if furthest and frequency in ("DAILY", "WEEKLY"):
        return "a number in BYDAY needs FREQ=MONTHLY or YEARLY; for every nth week, use INTERVAL"
    if furthest and days.weeks:
        return "a number in BYDAY cannot go with BYWEEKNO"
    period, most = ("month", 5) if frequency == "MONTHLY" or days.months else ("year", 53)
    if furthest > most:
        return f"BYDAY counts to {furthest}, and no {period} has more than {most} of one weekday"
    if days.weeks and not (days.of_week or days.of_month or days.of_year):
        return "calendars disagree on which days BYWEEKNO means alone; add BYDAY"
    return None

"""From cron's fields to a schedule, in the usual form and in AWS's."""

import re

from tickwright.platform.errors import quoted
from tickwright.schedules import fields
from tickwright.schedules.cron import Cron
from tickwright.schedules.days import parse_days
from tickwright.schedules.schedule import ScheduleError
from tickwright.schedules.tz_database import zone_names
from tickwright.schedules.wall_clock import TimesOfDay
from tickwright.schedules.warnings import cron_warnings
from tickwright.schedules.zones import Zone

_FIELDS = "cron has five fields (minute hour day month weekday), or six with seconds first"
_WEEKDAYS = [name[:3] for name in fields.WEEKDAY_NAMES]


def parse_cron(parts: list[str], zone: Zone) -> Cron:
    _check_lists(parts)
    if len(parts) == 5:
        return _build("0", parts, zone)
    if len(parts) > 5:
        _check_ending(parts)
    if len(parts) == 7 and re.fullmatch(r"\*|[0-9]{4}[-0-9,/]*", parts[6]):
        raise ScheduleError(_year_fault(parts, zone))
    if len(parts) != 6:
        spaces = "; put a space between fields" if re.search(r"[\w*]\*", " ".join(parts)) else ""
        raise ScheduleError(f"{_FIELDS}, and this has {len(parts)}{spaces}")
    if "?" in (parts[2], parts[4]) or re.match(r"[0-9]{4}", parts[5]):
        raise ScheduleError(_bare_aws_fault(parts, zone))
    try:
        return _build(parts[0], parts[1:], zone)
    except ScheduleError as error:
        # Whoever meant the sixth as a year or a user is told of another field than they expect.
        raise ScheduleError(f"{error} (six fields start with seconds)") from None


def parse_aws_cron(parts: list[str], zone: Zone) -> Cron:
    _check_lists(parts)
    if len(parts) != 6:
        raise ScheduleError(
            f"cron(...) has six fields (minute hour day month weekday year), not {len(parts)}"
        )
    return _build("0", parts, zone)


def _build(second: str, parts: list[str], zone: Zone) -> Cron:
    minute, hour, *dates = parts
    times = TimesOfDay(
        seconds=fields.SECOND.values(second),
        minutes=fields.MINUTE.values(minute),
        hours=fields.HOUR.values(hour),
    )
    days = parse_days(*dates)
    warnings = cron_warnings([second, *parts], times, days, zone)
    return Cron(times, days, zone, follows_real_time="*" in minute + hour, warnings=warnings)


def _check_lists(parts: list[str]) -> None:
    if re.search(", | ,", " ".join(parts)):
        raise ScheduleError("a space starts a new field; write a list without one, as 9,17")


def _check_ending(parts: list[str]) -> None:
    """A line from a crontab goes on with its command, and some people add the zone."""
    if parts[-1] in zone_names():
        rest = " ".join(parts[:-1])
        raise ScheduleError(
            f"a zone goes before the fields, or in timezone; write TZ={parts[-1]} {rest}"
        )
    for position, part in enumerate(parts[5:], start=5):
        # A lone word after five fields is more likely a mistyped weekday after the seconds.
        could_be_weekday = part[:3].title() in _WEEKDAYS or (len(parts) == 6 and part[0].isalpha())
        if not could_be_weekday and not re.match(r"[0-9*?]|[Ll]$", part):
            rest = quoted(" ".join(parts[position:]))
            raise ScheduleError(f"{rest} is not a field of cron; remove what follows the schedule")


def _year_fault(parts: list[str], zone: Zone) -> str:
    fault = "the seventh field is a year, as in Quartz, and only cron(...) has a year field"
    if re.fullmatch(r"0+", parts[0]):
        parse_aws_cron(parts[1:], zone)  # a mistake in a field comes first
        return f"{fault}; write cron({' '.join(parts[1:])})"
    return f"{fault}; remove it, and write weekdays by name, since Sunday is 0 here and 1 in Quartz"


def _bare_aws_fault(parts: list[str], zone: Zone) -> str:
    fault = "these look like AWS's six fields, which end in a year, while six bare fields start"
    try:
        parse_aws_cron(parts, zone)
    except ScheduleError as error:
        return f"{fault} with seconds; and as AWS's they have a mistake: {error}"
    return f"{fault} with seconds; write cron({' '.join(parts)})"

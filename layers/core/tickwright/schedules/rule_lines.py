"""The lines of a recurrence rule, however they were pasted, and the times in them."""

import re
from datetime import UTC, datetime
from typing import NamedTuple

from tickwright.platform.errors import quoted
from tickwright.schedules.rule import Moment
from tickwright.schedules.schedule import ScheduleError
from tickwright.schedules.wall_clock import LAST_YEAR
from tickwright.schedules.zones import zone_named

# The rest of an event's lines are known so that they can be refused by name.
_NAME = (
    r"(?:RRULE|DTSTART|EXDATE|RDATE|EXRULE|BEGIN|END|DTEND|DTSTAMP|DURATION|SUMMARY|UID|X-[A-Z-]+)"
)
_LINE_BREAK = re.compile(rf"[\s;](?={_NAME} ?[:;])", re.IGNORECASE)
_BEFORE_A_BARE_RULE = re.compile(r"(:[0-9TZ,\s]*[0-9Z])[\s;]++(?=[A-Z]+=)", re.IGNORECASE)
_LINE = re.compile(rf"({_NAME})(?:;([^:]*))?:(.*)", re.IGNORECASE | re.DOTALL)
_MOMENT = re.compile(r"([0-9]{4})([0-9]{2})([0-9]{2})(?:T([0-9]{2})([0-9]{2})([0-9]{2})?(Z)?)?")
_FIRST_YEAR = 1600


class Line(NamedTuple):
    name: str
    zone: str | None
    value: str


def is_rule(text: str) -> bool:
    return bool(re.search(r"(?:\b|\\n)(?:FREQ ?=|RRULE\b|DTSTART\b|EXDATE\b)", text, re.IGNORECASE))


def lines_of(text: str) -> list[Line]:
    """Lines may be folded, or joined by spaces, or by a \\n that a shell left as it was."""
    text = _BEFORE_A_BARE_RULE.sub(r"\1 RRULE:", re.sub(r"\\[rn]", "\n", text))
    lines = []
    for written in _LINE_BREAK.split(text):
        unfolded = " ".join(re.sub(r"[\r\n]\s*", "", written).split())
        if line := re.sub(r" ?([;:,=]) ?", r"\1", unfolded).strip(";"):
            named = _LINE.fullmatch(line)
            name, parameters, value = named.groups("") if named else ("RRULE", "", line)
            zone = re.search(r'(?:^|;)TZID="?([^;"]*)', parameters, re.IGNORECASE)
            lines.append(Line(name.upper(), zone[1] if zone else None, value.upper()))
    return lines


def zone_of_rule(text: str) -> str | None:
    for line in lines_of(text):
        if line.name == "DTSTART":
            return "UTC" if line.zone is None and line.value.endswith("Z") else line.zone
    return None


def parse_moment(name: str, text: str, zone: str | None = None) -> Moment:
    found = _MOMENT.fullmatch(re.sub(r"^(....)-(..)-", r"\1\2", text).replace(":", ""))
    if not found:
        raise ScheduleError(
            f"in {name}, {quoted(text)} is not a date or a time; "
            "write YYYYMMDD or YYYYMMDDThhmmss, with Z after it for UTC"
        )
    year, month, day, hour, minute, second = (int(part or 0) for part in found.groups()[:6])
    if not _FIRST_YEAR <= year <= LAST_YEAR:
        raise ScheduleError(f"{name} must lie in the years {_FIRST_YEAR} to {LAST_YEAR}")
    try:
        wall = int(datetime(year, month, day, hour, minute, second, tzinfo=UTC).timestamp())
    except ValueError as error:
        raise ScheduleError(f"in {name}, {text} is not on the calendar: {error}") from None
    if found[7] and zone not in (None, "UTC", "Etc/UTC"):
        raise ScheduleError(f"{name} has both a TZID and a Z, which means UTC; remove one of them")
    zone = "UTC" if found[7] else zone
    return Moment(wall, None if zone is None else zone_named(zone), is_date=found[4] is None)

"""What is wrong with a text that is no schedule.

A cure is made from the text itself. Where that could be read in two ways it names both, and where
it cannot be read at all there is no example, since people would take one for what they meant.
"""

import re
import unicodedata
from collections.abc import Iterable

from tickwright.platform.errors import quoted
from tickwright.platform.timetext import is_wall_time
from tickwright.schedules.durations import LONGEST, short_duration, spoken_seconds
from tickwright.schedules.typos import is_typo_of
from tickwright.schedules.tz_database import zone_names
from tickwright.schedules.zone_hints import zone_hint

_DATE = r"[0-9]{4}-[0-9]{2}-[0-9]{2}"
_YEAR_FIRST = "write a date and time as YYYY-MM-DDThh:mm"


def stray_character(text: str) -> str | None:
    if text[0] in "'\"`\u2018\u2019\u201c\u201d":
        return "the quotation marks are not part of a schedule; remove them"
    if stray := re.search(r"[^ -~]", text):
        name = unicodedata.name(stray[0], "control character").lower()
        cure = "type a plain -" if unicodedata.category(stray[0]) == "Pd" else "use only ASCII"
        return f"it has the character U+{ord(stray[0]):04X} ({name}); {cure}"
    return None


def other_notation(text: str, nicknames: Iterable[str]) -> str | None:
    """For a text that was never meant as cron, so that a count of its fields would mislead."""
    lower = text.lower()
    if lower.startswith("@"):
        return _nickname_slip(text, list(nicknames))
    if f"@{lower}" in nicknames:
        return f"a nickname begins with @; write '@{lower}'"
    if call := re.match(r"(cron|rate|at) ?\(", lower):
        return f"{call[1]}(...) must end with its closing parenthesis"
    if lower.startswith("every ") and (duration := _duration(text[6:], or_unit=True)):
        return f"an interval begins with @; write '@every {duration}'"
    if duration := _duration(text.removeprefix("+")) or _iso_duration(text):
        return f"write 'in {duration}' to run once, or '@every {duration}' to repeat"
    if re.match(r"(?:by[a-z]+|interval|count|until)=", lower):
        return "a rule needs FREQ"
    if re.fullmatch(r"[0-9]{10}|[0-9]{13}", text):
        return f"this looks like Unix time; {_YEAR_FIRST}, with Z for UTC"
    if re.fullmatch(r"[0-9]+", text):
        return "a number alone has no unit; write 'in' or '@every', and add s, m, h, d or w"
    if re.match(r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}\b|[0-9]{8}t", lower):
        return f"the date is in another form; {_YEAR_FIRST}"
    if clock := re.fullmatch(r"(?:at )?([01]?[0-9]|2[0-3]):([0-5][0-9])", lower):
        daily = f"{int(clock[2])} {int(clock[1])} * * *"
        return f"this is only a time of day; write '{daily}' for every day, or put a date before it"
    if lower.startswith("at ") and is_wall_time(text[3:]):
        return f"leave out the 'at'; write {text[3:]}"
    if re.match(r"h[ /(]", lower):
        return "H belongs to Jenkins; write a number, and set jitter to spread the load"
    if "*" not in text and re.match(r"[a-z]{2}|[0-9]+ ?[a-z]{2}", lower):
        return "words are not read as a schedule; write cron, an interval or a date and time"
    return None


def time_slip(text: str) -> str:
    """For a text that was meant as a date and time."""
    if re.fullmatch(_DATE, text):
        return f"the date has no time of day; for its midnight write {text}T00:00"
    if re.search(r"[0-9] ?[ap]\.?m\b", text, re.IGNORECASE):
        return "write the time on the 24-hour clock, as hh:mm, without am or pm"
    if zoned := re.fullmatch(r"(.+?)[ \[]+([A-Za-z][^\]]*)\]?", text):
        time, zone = zoned.groups()
        if is_wall_time(time) and zone in zone_names():
            return f"a zone goes before the time, or in timezone; write TZ={zone} {time}"
        if is_wall_time(time):
            return f"a time can end in an offset or Z, and a zone goes in timezone{zone_hint(zone)}"
        return f"{quoted(zone)} is not part of a date and time; {_YEAR_FIRST}"
    if not re.match(rf"{_DATE}[Tt ][0-9]{{2}}:[0-9]{{2}}", text):
        return f"{_YEAR_FIRST}, with two digits in each part after the year"
    return "after the minutes come only :ss and then Z or an offset, as +hh:mm"


def _nickname_slip(text: str, nicknames: list[str]) -> str:
    first, _, rest = text.lower().partition(" ")
    if first in nicknames:
        return f"{first} takes nothing after it; to choose the time, write cron"
    if first.startswith("@every") and (duration := _duration(text[6:])):
        return f"a space must follow @every; write '@every {duration}'"
    known = [*nicknames, "@every"]
    near = [name for name in known if is_typo_of(first, name) and bool(rest) == (name == "@every")]
    hint = f"did you mean '{near[0]}'?" if near else f"those are {', '.join(known)}"
    return f"{quoted(text)} is not a known @ schedule; {hint}"


def _duration(text: str, *, or_unit: bool = False) -> str:
    seconds = spoken_seconds(text) or (spoken_seconds(f"1 {text}") if or_unit else None)
    return short_duration(seconds) if seconds and seconds <= LONGEST else ""


def _iso_duration(text: str) -> str:
    """Without months, whose M stands before the T."""
    found = re.fullmatch(r"p([0-9]+[wd])?(?:t((?:[0-9]+[hms])+))?", text.lower())
    return _duration("".join(found.groups(""))) if found else ""

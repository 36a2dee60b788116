"""From a schedule's text to its meaning, or to the reason it has none."""

import re
from functools import lru_cache

from tickwright.platform.clock import SECOND, rfc3339
from tickwright.platform.errors import quoted
from tickwright.platform.timetext import parse_seconds
from tickwright.schedules.cron_text import parse_aws_cron, parse_cron
from tickwright.schedules.durations import LONGEST, duration_fault, short_duration, spoken_seconds
from tickwright.schedules.one_offs import parse_at, parse_delay, parse_time, starts_with_date
from tickwright.schedules.recurrence import anchored, rule_anchor
from tickwright.schedules.rule import Rule
from tickwright.schedules.rule_lines import is_rule, zone_of_rule
from tickwright.schedules.rule_text import parse_rule
from tickwright.schedules.schedule import Delay, Interval, Once, Schedule, ScheduleError
from tickwright.schedules.slips import other_notation, stray_character
from tickwright.schedules.zones import Zone, zone_named

MAX_LENGTH = 2000  # for a rule, with its EXDATE lines
_MAX_OTHER_LENGTH = 500
_ZONE_PREFIX = re.compile(r"\s*(?:CRON_)?TZ=(\S*)", re.IGNORECASE)
_NICKNAMES = {
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
    "@monthly": "0 0 1 * *",
    "@weekly": "0 0 * * 0",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@hourly": "0 * * * *",
}
_RATE_UNITS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400}
_FOR_MONTHS = "use @monthly, @yearly or cron"


def parse_schedule(text: str, zone: str, anchor: int) -> Schedule:
    """`zone` applies unless the text names one. `anchor` is what `anchor_of` gave."""
    parsed = _parse(text, zone)
    if isinstance(parsed, Rule):
        return anchored(parsed, anchor)
    if isinstance(parsed, Delay):
        return Once(-(-anchor // SECOND) * SECOND + parsed.seconds * SECOND)
    return Interval(parsed.seconds, anchor) if isinstance(parsed, Interval) else parsed


def anchor_of(text: str, zone: str, set_at: int, starts_at: int | None = None) -> int:
    """A one-off's instant, or where an interval, a delay or a rule counts from."""
    parsed = _parse(text, zone)
    if isinstance(parsed, Rule):
        return rule_anchor(parsed, set_at, starts_at)
    if isinstance(parsed, Once):
        return parsed.instant
    return set_at if starts_at is None or isinstance(parsed, Delay) else starts_at


def as_stored(text: str, now: int) -> str:
    """A delay becomes its instant, or each later edit would start it again."""
    if not isinstance(_parse(text, "UTC"), Delay):
        return text
    instant = rfc3339(next(parse_schedule(text, "UTC", anchor=now).slots(0)))
    return instant if zone_in(text) is None else f"{text.split()[0]} {instant}"


def is_one_off(text: str) -> bool:
    return isinstance(_parse(text, "UTC"), Once | Delay)


@lru_cache(maxsize=2048)
def zone_in(text: str) -> str | None:
    if prefix := _ZONE_PREFIX.match(text):
        return prefix[1]
    return zone_of_rule(text) if is_rule(text) else None


@lru_cache(maxsize=2048)
def _parse(text: str, default_zone: str) -> Schedule | Delay | Rule:
    if len(text) > (longest := MAX_LENGTH if is_rule(text) else _MAX_OTHER_LENGTH):
        raise ScheduleError(f"a schedule may have at most {longest} characters")
    own_zone, prefix = zone_in(text), _ZONE_PREFIX.match(text)
    zone = zone_named(default_zone if own_zone is None else own_zone)
    text = text[prefix.end() :] if prefix else text
    if not (words := text.split()):
        raise ScheduleError("there is no schedule here; write cron, an interval or a date and time")
    try:
        return parse_rule(text, zone) if is_rule(text) else _parse_words(words, zone)
    except ValueError as error:
        raise ScheduleError(stray_character(" ".join(words)) or str(error)) from None


def _parse_words(words: list[str], zone: Zone) -> Schedule | Delay:
    text, first, rest = " ".join(words), words[0].lower(), " ".join(words[1:])
    if first == "@every":
        return _every(rest)
    if first == "in":
        return parse_delay(rest)
    if text.lower() in _NICKNAMES:
        return parse_cron(_NICKNAMES[first].split(), zone)
    if call := re.fullmatch(r"(cron|rate|at) ?\((.*)\)", text, re.IGNORECASE):
        return _aws(call[1].lower(), call[2].strip(), zone)
    if starts_with_date(text):
        return parse_time(text, zone)
    try:
        return parse_cron(words, zone)
    except ScheduleError as error:
        raise ScheduleError(other_notation(text, _NICKNAMES) or str(error)) from None


def _aws(form: str, inside: str, zone: Zone) -> Schedule:
    if form == "rate":
        return _rate(inside)
    return parse_at(inside, zone) if form == "at" else parse_aws_cron(inside.split(), zone)


def _rate(inside: str) -> Interval:
    if match := re.fullmatch(r"([0-9]{1,9}) (second|minute|hour|day)s?", inside.lower()):
        return _interval(int(match[1]) * _RATE_UNITS[match[2]])
    fault = "rate(...) takes a whole number, a space, and seconds, minutes, hours or days"
    if seconds := spoken_seconds(inside):
        fault += f"; write '@every {short_duration(_interval(seconds).seconds)}'"
    raise ScheduleError(fault)


def _every(duration: str) -> Interval:
    if re.fullmatch(r"[0-9]+ ?M", duration):
        raise ScheduleError(duration_fault(duration, months=_FOR_MONTHS))
    try:
        # A space between digits stays, so that "1 5m" is refused and not read as 15 minutes.
        seconds = parse_seconds(re.sub(r" (?![0-9])", "", duration))
    except ValueError:
        raise ScheduleError(_every_fault(duration)) from None
    return _interval(seconds)


def _every_fault(duration: str) -> str:
    if seconds := spoken_seconds(duration) or spoken_seconds(f"1 {duration}"):
        short = short_duration(_interval(seconds).seconds)
        return f"write {quoted(duration)} with one-letter units, largest first: '@every {short}'"
    return duration_fault(duration, months=_FOR_MONTHS)


def _interval(seconds: int) -> Interval:
    if not 1 <= seconds <= LONGEST:
        raise ScheduleError("an interval must be between 1 second and 100 years")
    return Interval(seconds, anchor=0)

"""A routine's calendar, throttle, debounce and last activity, in words."""

from collections.abc import Iterator
from datetime import UTC, datetime

from tickwright_cli.output import as_text
from tickwright_cli.terminal import counted
from tickwright_client.models import Routine, Writer

_WIDEST_IN_A_LIST = 60
_UNITS = {"d": 86_400, "h": 3600, "m": 60, "s": 1}


def when(routine: Routine) -> str:
    """For a list, where one long rule would widen every row."""
    text = _one_line(routine.schedule or routine.kind)
    return text if len(text) <= _WIDEST_IN_A_LIST else f"{text[: _WIDEST_IN_A_LIST - 1]}…"


def runs_left(routine: Routine) -> str | None:
    return f"{routine.runs_left:,} of {routine.max_runs:,}" if routine.max_runs else None


def days_off(routine: Routine, *, every_date: bool = False) -> str | None:
    if not (off := routine.days_off):
        return None
    parts = ["weekends"] if off.weekends else []
    parts += [f"{code} holidays" for code in off.holidays]
    if off.dates:
        parts += map(str, off.dates) if every_date else [counted(len(off.dates), "date")]
    moved = "" if off.then == "skip" else f"; the {off.then} working day instead"
    return ", ".join(parts) + moved if parts else None


def last_started(routine: Routine) -> str | None:
    return _ago(routine.last_started_at) if routine.last_started_at else None


def last_delivery(routine: Routine) -> str | None:
    if routine.webhook is None:
        return None
    if accepted_at := routine.webhook.last_accepted_at:
        return _ago(accepted_at)
    return None if routine.webhook.accepted else "never"  # release 0.1 kept only the count


def in_words(routine: Routine) -> dict[str, str | None]:
    started_at = routine.last_started_at
    return {
        "last_started_at": f"{as_text(started_at)}, {_ago(started_at)}" if started_at else None,
        "last delivery": last_delivery(routine),
        "schedule": routine.schedule and _one_line(routine.schedule),
        "days_off": days_off(routine, every_date=True),
        "runs_left": runs_left(routine),
        "created_by": _writer(routine.created_by),
        "updated_by": _writer(routine.updated_by),
        "throttle": _throttle(routine),
        "webhook.debounce": _debounce(routine),
    }


def settings_lines(routine: Routine) -> Iterator[str]:
    """What holds its runs back or ends them, to confirm after a change."""
    pattern = routine.webhook and routine.webhook.filter
    settings = {
        "Runs left": runs_left(routine),
        "Throttle": _throttle(routine),
        "Debounce": _debounce(routine),
        "Filter": as_text(pattern) if pattern else None,
    }
    return (f"{name}: {text}" for name, text in settings.items() if text)


def _throttle(routine: Routine) -> str | None:
    if not (throttle := routine.throttle):
        return None
    shared = f", shared under the key {throttle.key}" if throttle.key else ""
    return f"at most {counted(throttle.limit, 'attempt')} in any {_span(throttle.per)}{shared}"


def _debounce(routine: Routine) -> str | None:
    if not (routine.webhook and (debounce := routine.webhook.debounce)):
        return None
    series = f" with the same {debounce.key}" if debounce.key else ""
    bound = f", and at most {_span(debounce.max_wait)} after the first" if debounce.max_wait else ""
    return f"runs {_span(debounce.wait)} after the last delivery{series}{bound}"


def _writer(writer: Writer) -> str:
    context = "; ".join(f"{name}={value}" for name, value in writer.context.items())
    key = "" if writer.actor == f"key:{writer.key_id}" else f", with the key {writer.key_id}"
    return f"{writer.actor}{f' ({context})' if context else ''}{key}"


def _ago(time: datetime) -> str:
    seconds = int((datetime.now(UTC) - time).total_seconds())
    for unit, size in {"day": 86_400, "hour": 3600, "minute": 60}.items():
        if seconds >= size:
            return f"{counted(seconds // size, unit)} ago"
    return "just now"


def _one_line(schedule: str) -> str:
    return " ".join(schedule.split())


def _span(seconds: int) -> str:
    text = ""
    for unit, size in _UNITS.items():
        count, seconds = divmod(seconds, size)
        text += f"{count}{unit}" if count else ""
    return text or "0s"

"""A routine's calendar, throttle and debounce, in words."""

from collections.abc import Iterator

from tickwright_cli.output import as_text
from tickwright_cli.terminal import counted
from tickwright_client.models import Routine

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


def in_words(routine: Routine) -> dict[str, str | None]:
    return {
        "schedule": routine.schedule and _one_line(routine.schedule),
        "days_off": days_off(routine, every_date=True),
        "runs_left": runs_left(routine),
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


def _one_line(schedule: str) -> str:
    return " ".join(schedule.split())


def _span(seconds: int) -> str:
    text = ""
    for unit, size in _UNITS.items():
        count, seconds = divmod(seconds, size)
        text += f"{count}{unit}" if count else ""
    return text or "0s"

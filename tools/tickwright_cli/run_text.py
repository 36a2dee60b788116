"""What a run waits for, or why it ended, in words."""

from tickwright_cli.output import as_text
from tickwright_client.models import Run

_AWAITED = {"time": "its due time", "throttle": "the throttle", "signal": "a signal"}
_REASONS = {
    "debounced": "debounced: a later run took its place",
    "signalled": "signalled: this slot woke the suspended run instead",
}


def outcome(run: Run) -> str | None:
    error = run.attempts[-1].error if run.attempts else None
    waiting = run.waiting_for and f"waiting for {_awaited(run)}"
    if run.suspended_until:  # a summary would be that of an earlier attempt
        return f"{waiting}, until {as_text(run.suspended_until)}"
    return run.summary or waiting or error or _reason(run)


def run_line(run: Run) -> str:
    again = f"next attempt at {as_text(run.next_attempt_at)}" if run.next_attempt_at else None
    parts = (as_text(run.scheduled_at), run.id, run.routine_id, run.status, outcome(run), again)
    return "  ".join(filter(None, parts))


def in_words(run: Run) -> dict[str, str | None]:
    due = f", {as_text(run.scheduled_at)}" if run.waiting_for == "time" else ""
    if run.suspended_until:
        due = f", until {as_text(run.suspended_until)}; send one with `tickwright runs signal`"
    waiting = run.waiting_for and f"{_awaited(run)}{due}"
    return {"reason": _reason(run), "waiting_for": waiting, "suspended_until": None}


def _awaited(run: Run) -> str | None:
    return run.waiting_for and _AWAITED.get(run.waiting_for, run.waiting_for)


def _reason(run: Run) -> str | None:
    return run.reason and _REASONS.get(run.reason, run.reason)

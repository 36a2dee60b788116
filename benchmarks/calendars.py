"""The burst of 1,000 on recurrence rules with holidays, in turns with the same burst on cron."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import holidays

from benchmarks.arrivals import combined, p99_ratio, summary
from benchmarks.receiver import Receiver
from benchmarks.stack import BEYOND_LOOK_AHEAD, Stack, daily_at, idle_until, sleep_until

_COUNT = 1000
_KINDS = ("cron", "rules")
_TURN = 13  # no divisor of a minute, so a tick does not always fall into the same kind's turn
_COUNTRIES = ("US", "DE", "GB", "FR", "JP", "IN", "BR", "AU", "IL", "SA")
_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")


def measure(folder: Path, rounds: int) -> dict[str, Any]:
    with Receiver() as receiver, (stack := Stack(folder / "stack")).dev:
        keys = stack.workspaces("w", 20)
        turns = _create_routines(stack, keys, receiver, rounds)
        idle_until(min(turns) - 5)
        sleep_until(max(turns) + _TURN)
        stack.settled_runs(keys)
        figures = {
            kind: [summary(receiver.arrivals(str(at)), _COUNT) for at in turns if turns[at] == kind]
            for kind in _KINDS
        }
    return {
        "lateness": {kind: combined(bursts) for kind, bursts in figures.items()},
        "p99_ratios": {
            "rules / cron": p99_ratio(figures["rules"], figures["cron"]),
            "in the first round": p99_ratio(figures["rules"][:1], figures["cron"][:1]),
        },
        "rounds": figures,
    }


def rule_at(instant: int, number: int) -> str:
    """Each number has a start of its own, up to ten years back, so that few rules are alike."""
    moment, step = datetime.fromtimestamp(instant, UTC), number // 3
    weekday = _WEEKDAYS[moment.weekday()]
    parts, days_back = (
        ("FREQ=DAILY;INTERVAL=3", 3 * step),
        (f"FREQ=WEEKLY;INTERVAL=2;BYDAY={weekday}", 14 * (step % 260)),
        (f"FREQ=MONTHLY;BYDAY={(moment.day + 6) // 7}{weekday}", 10 * step),
    )[number % 3]
    return f"DTSTART:{moment - timedelta(days=days_back):%Y%m%dT%H%M%S}\nRRULE:{parts}"


def _create_routines(
    stack: Stack, keys: list[str], receiver: Receiver, rounds: int
) -> dict[int, str]:
    """Returns the kind of schedule at each instant."""
    time_to_create = stack.seconds_to_create(_COUNT, len(keys))
    first, kinds = int(time.time()) + time_to_create + BEYOND_LOOK_AHEAD, _KINDS * rounds
    turns = {first + max(_TURN, time_to_create) * n: kind for n, kind in enumerate(kinds)}
    for at, kind in turns.items():
        if kind == "cron":
            stack.routines(keys, _COUNT, receiver.url(f"/{at}"), schedule=daily_at(at))
        else:
            _create_rules(stack, keys, receiver.url(f"/{at}"), at)
        if time.time() > min(at - BEYOND_LOOK_AHEAD, first - 5):
            raise SystemExit("the routines were not created in time; is the machine busy?")
    return turns


def _create_rules(stack: Stack, keys: list[str], url: str, at: int) -> None:
    day = datetime.fromtimestamp(at, UTC).date()
    at_work = [code for code in _COUNTRIES if day not in holidays.country_holidays(code)]

    def create(number: int) -> None:
        days_off = {"holidays": [at_work[number % len(at_work)]], "then": "next"}
        key, rule = keys[number % len(keys)], rule_at(at, number)
        stack.routine(key, f"{url}/{number}", schedule=rule, days_off=days_off)

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(create, range(_COUNT)))

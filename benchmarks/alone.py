"""Tickwright by itself: an idle routine, ten times the burst, and a neighbour with a backlog."""

import time
from datetime import UTC, datetime
from pathlib import Path
from statistics import mean, median
from typing import Any

from benchmarks.receiver import SLOW_SECONDS, Receiver, combined, summary
from benchmarks.stack import BEYOND_LOOK_AHEAD, TIME_TO_REPEAT, Stack, daily_at, sleep_until
from benchmarks.usage import largest_worker_megabytes
from tickwright.platform.work.dispatcher import MAX_IN_FLIGHT

_IDLE_SAMPLES = 30
_IDLE_GAP = 2
_IDLE_BEFORE = 3 * _IDLE_SAMPLES * _IDLE_GAP
_BACKLOG = 2000
# Long enough for tick to be the one that announces each round.
_ROUND = 300
# The seconds, from a burst of 10,000, at which the bursts of 1,000 beside it are due.
_BESIDE = {"before": -30, "after": 135}
_SECONDS_FOR_10000 = 120


def measure(folder: Path, rounds: int) -> dict[str, Any]:
    with Receiver() as receiver, (busy := Stack(folder / "busy")).dev:
        neighbour = _beside_a_backlog(busy, receiver)
    # The 1,000 have a stack of their own, so that the size of the other cannot slow them.
    large, small = Stack(folder / "large"), Stack(folder / "small")
    with Receiver() as receiver, large.dev, small.dev:
        # The idle routines are due before the first round, and beyond the look-ahead too.
        time_to_create = max(large.seconds_to_create(12_000, workspaces=20), _IDLE_BEFORE + 5)
        first = int(time.time()) + time_to_create + BEYOND_LOOK_AHEAD
        starts = [first + _ROUND * number for number in range(rounds)]
        idle_from = _create_routines(large, small, receiver, starts)
        sleep_until(idle_from - 5)
        with large.frozen():
            sleep_until(idle_from + _IDLE_SAMPLES * _IDLE_GAP)
        megabytes = max(_round(large, start) for start in starts)
        sleep_until(starts[-1] + _ROUND - 5)
        with large.frozen():  # its next burst is not measured
            sleep_until(starts[-1] + _BESIDE["after"] + TIME_TO_REPEAT)
            each_round = [_ratio(receiver, start) for start in starts]
            idle = summary(receiver.arrivals("idle"), _IDLE_SAMPLES)
            thousands = [one for start in starts for one in _thousands(receiver, start)]
    ten_thousand = combined(each_round) | {
        "ratio": median(one["ratio"] for one in each_round),
        "worker_mb": megabytes,
    }
    return {
        "idle": idle,
        "one_thousand": combined(thousands),
        "ten_thousand": ten_thousand,
        "beside_a_backlog": neighbour,
        "rounds": {"one_thousand": thousands, "ten_thousand": each_round},
    }


def _create_routines(large: Stack, small: Stack, receiver: Receiver, starts: list[int]) -> int:
    """Returns when the first idle routine is due, which is while the others are waited for."""
    key, idle_from = small.dev.info["api_key"], starts[0] - _IDLE_BEFORE
    for number in range(_IDLE_SAMPLES):
        schedule = daily_at(idle_from + number * _IDLE_GAP)
        small.routines([key], 1, receiver.url(f"/idle/{number}"), schedule=schedule)
    keys = small.workspaces("w", 20)
    for group, offset in _BESIDE.items():
        small.routines(keys, 1000, receiver.url(f"/{group}"), **_each_round(starts[0] + offset))
    keys = large.workspaces("w", 20)
    large.routines(keys, 10_000, receiver.url("/large"), **_each_round(starts[0]))
    if time.time() > starts[0] - BEYOND_LOOK_AHEAD:
        raise SystemExit("the routines were not created in time; is the machine busy?")
    return idle_from


def _each_round(first: int) -> dict[str, str]:
    start, minutes = datetime.fromtimestamp(first, UTC), _ROUND // 60
    return {
        "schedule": f"{start.second} {start.minute % minutes}-59/{minutes} * * * *",
        "starts_at": start.isoformat(),
    }


def _round(large: Stack, start: int) -> float:
    """Stops the large stack for the other's bursts. Returns the size of its largest worker."""
    sleep_until(start + _BESIDE["before"] - 5)
    with large.frozen():
        sleep_until(start + _BESIDE["before"] + 10)
    sleep_until(start + _SECONDS_FOR_10000)
    megabytes = largest_worker_megabytes(large.dev)
    with large.frozen():
        sleep_until(start + _BESIDE["after"] + 10)
    return megabytes


def _thousands(receiver: Receiver, start: int) -> list[dict[str, float]]:
    return [
        summary(receiver.arrivals(group, start + offset), 1000) for group, offset in _BESIDE.items()
    ]


def _ratio(receiver: Receiver, start: int) -> dict[str, float]:
    ten_thousand = summary(receiver.arrivals("large", start), 10_000)
    thousand = mean(one["last"] for one in _thousands(receiver, start))
    return ten_thousand | {"ratio": ten_thousand["last"] / thousand}


def _beside_a_backlog(stack: Stack, receiver: Receiver) -> dict[str, float]:
    """Of a neighbour, while one workspace's 2,000 runs wait for a target that takes 20 s."""
    admin, limits = stack.dev.info["admin_key"], {"routines": _BACKLOG}
    key = str(stack.post("/v1/workspaces", admin, id="busy", limits=limits)["api_key"])
    time_to_create = stack.seconds_to_create(_BACKLOG, workspaces=1)
    at = (int(time.time()) + time_to_create + 30) // 2 * 2  # one of the neighbour's slots too
    stack.routines([key], _BACKLOG, receiver.url("/slow"), schedule=daily_at(at))
    if time.time() > at - 5:
        raise SystemExit("the backlog was not created in time; is the machine busy?")
    sleep_until(at - 3)
    key = stack.dev.info["api_key"]
    stack.routines([key], 1, receiver.url("/beside"), schedule="*/2 * * * * *")
    sleep_until(at + SLOW_SECONDS + 2)
    during = [a for a in receiver.arrivals("beside") if at <= a.slot < at + SLOW_SECONDS]
    started = len(receiver.arrivals("slow"))
    if not MAX_IN_FLIGHT <= started < _BACKLOG:
        raise SystemExit(f"{started} of the {_BACKLOG} slow runs started, which is no backlog")
    return summary(during, SLOW_SECONDS // 2) | {"backlog_started": started}

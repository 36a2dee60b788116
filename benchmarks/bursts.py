"""1,000 routines due in one second, beside the peers, in interleaved rounds of two minutes."""

import sys
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks import peering
from benchmarks.receiver import Receiver, combined, summary
from benchmarks.stack import BEYOND_LOOK_AHEAD, TIME_TO_REPEAT, Stack, daily_at, sleep_until
from benchmarks.usage import processor_seconds

COUNT = 1000
ROUND = 120
# The second of a round at which each has its burst. Routines that fire every minute have 0 and 60.
TURNS = {"tickwright": 10, "workspaces": 20, "floor": 29, "apscheduler": 42, "dbos": 80}
_SECONDS_TO_CREATE = 30


def measure(folder: Path, rounds: int) -> dict[str, Any]:
    pythons = {peer: peering.install(peer) for peer in peering.PEERS}
    with ExitStack() as cleanup:
        receiver = cleanup.enter_context(Receiver())
        stacks = {name: Stack(folder / name) for name in ("tickwright", "workspaces", "minutely")}
        for stack in stacks.values():
            cleanup.enter_context(stack.dev)
        starts = _create_routines(stacks, receiver, rounds)

        def peer_turn(name: str, python: Path, script: str, start: float) -> None:
            with ExitStack() as quiet:
                for stack in stacks.values():
                    quiet.enter_context(stack.frozen())
                peering.burst(
                    python, script, receiver, f"{name}{start}", COUNT, start + TURNS[name]
                )
            if time.time() > (start + TURNS[name]) // 60 * 60 + 56:
                raise SystemExit(f"{name} ran into Tickwright's next turn; is the machine busy?")

        usage = []
        for start in starts:
            sleep_until(start + TURNS["tickwright"] - 0.4)
            with processor_seconds(stacks["tickwright"].dev) as used:
                sleep_until(start + TURNS["workspaces"] - 1)
            usage.append(used)
            sleep_until(start + TURNS["floor"] - 2)
            peer_turn("floor", Path(sys.executable), "floor.py", start)
            peer_turn("apscheduler", pythons["apscheduler"], "with_apscheduler.py", start)
            sleep_until(start + 67)
            peer_turn("dbos", pythons["dbos"], "with_dbos.py", start)
        sleep_until(starts[-1] + 60 + TIME_TO_REPEAT)
        figures = {
            name: [summary(receiver.arrivals(f"{name}{start}"), COUNT) for start in starts]
            for name in TURNS
        }
        figures["minutely"] = [summary(receiver.arrivals("minutely", at), COUNT) for at in starts]
        every_minute = [
            arrival
            for arrival in receiver.arrivals("minutely")
            if starts[0] <= arrival.slot <= starts[-1] + 60
        ]
        all_minutes = summary(every_minute, 2 * rounds * COUNT)
        requests = [stacks["tickwright"].table_requests(start, start + 60) for start in starts]
    if not all(requests):
        raise SystemExit("dispatch's requests were not found in its log")
    return _compared(figures) | {
        "minutely_in_all_minutes": all_minutes,
        "dispatch_table_requests": median(requests),
        "processor_seconds": {name: median(used[name] for used in usage) for name in usage[0]},
        "rounds": figures,
    }


def _create_routines(stacks: dict[str, Stack], receiver: Receiver, rounds: int) -> list[int]:
    keys = {
        name: stack.workspaces("w", COUNT if name == "workspaces" else 20)
        for name, stack in stacks.items()
    }
    first = int(time.time() + BEYOND_LOOK_AHEAD + _SECONDS_TO_CREATE) // 60 * 60 + 60
    starts = [first + ROUND * number for number in range(rounds)]
    for start in starts:
        for name in ("tickwright", "workspaces"):
            url, instant = receiver.url(f"/{name}{start}"), start + TURNS[name]
            stacks[name].routines(keys[name], COUNT, url, schedule=daily_at(instant))
            if time.time() > instant - BEYOND_LOOK_AHEAD:
                raise SystemExit("the routines were not created in time; is the machine busy?")
    # Their first minute is the one before the first round, so each creation sends its own wake.
    sleep_until(first - 119)
    stacks["minutely"].routines(
        keys["minutely"], COUNT, receiver.url("/minutely"), schedule="* * * * *"
    )
    return starts


def _compared(figures: dict[str, list[dict[str, float]]]) -> dict[str, Any]:
    for name, rounds in figures.items():
        if lost := sum(one["lost"] for one in rounds):
            raise SystemExit(f"{name} lost {lost} runs, so its lateness cannot be compared")

    def ratio(ours: str, theirs: str) -> float:
        return median(
            a["p99"] / b["p99"] for a, b in zip(figures[ours], figures[theirs], strict=True)
        )

    return {
        "lateness": {name: combined(rounds) for name, rounds in figures.items()},
        "p99_ratios": {
            **{
                f"tickwright / {peer}": ratio("tickwright", peer)
                for peer in ("apscheduler", "dbos", "floor")
            },
            **{
                f"{name} / tickwright": ratio(name, "tickwright")
                for name in ("workspaces", "minutely")
            },
        },
    }

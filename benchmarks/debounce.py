"""500 webhooks in 5 s on one debounce key, of which only the last should reach the target."""

import time
from pathlib import Path
from typing import Any

from benchmarks import sender
from benchmarks.arrivals import delivery
from benchmarks.receiver import Receiver
from benchmarks.stack import Stack

_COUNT, _SECONDS, _WAIT = 500, 5, 5
_PATIENCE = 60


def measure(folder: Path, rounds: int) -> dict[str, Any]:
    with Receiver() as receiver, (stack := Stack(folder / "stack")).dev:
        each = [_round(stack, receiver, f"storm{number}") for number in range(rounds)]
    return {"worst": {name: max(one[name] for one in each) for name in each[0]}, "rounds": each}


def _round(stack: Stack, receiver: Receiver, group: str) -> dict[str, float]:
    key, webhook = stack.workspace(group), {"debounce": {"wait": _WAIT, "key": "order"}}
    hook = stack.routine(key, receiver.url(f"/{group}"), webhook=webhook)["webhook"]
    began = sender.stream(hook["url"], hook["secret"], _COUNT, _SECONDS, b'{"order": 7, "n": %d}')
    accepted = time.time()
    receiver.wait_for(group, 1, accepted + _PATIENCE)
    runs, arrivals = stack.settled_runs([key]), receiver.arrivals(group)
    if len(runs) != _COUNT:
        raise SystemExit(f"{len(runs)} runs are listed for {_COUNT} deliveries")
    last, *earlier = runs
    return {
        "seconds_to_accept": accepted - began,
        "lateness": max((one.lateness for one in arrivals), default=float("inf")),
        **delivery(arrivals, 1),
        "unsuccessful": int(last["status"] != "succeeded"),
        "not_debounced": sum(run["reason"] != "debounced" for run in earlier),
    }

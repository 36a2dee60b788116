"""How quickly a routine's throttle lets a backlog through, as the target sees it."""

import time
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.arrivals import delivery, most_in_a_span
from benchmarks.receiver import Receiver
from benchmarks.stack import Stack, unsuccessful


class Variant(NamedTuple):
    limit: int
    per: int
    count: int  # a multiple of the limit


VARIANTS = {
    "1 a second": Variant(1, 1, 15),
    "20 a second": Variant(20, 1, 400),
    "100 in 5 s": Variant(100, 5, 500),
}
_PATIENCE = 90


def measure(folder: Path, rounds: int) -> dict[str, Any]:
    with Receiver() as receiver, (stack := Stack(folder / "stack")).dev:
        each = {
            name: [_drain(stack, receiver, f"b{variant.limit}-{n}", variant) for n in range(rounds)]
            for name, variant in VARIANTS.items()
        }
    worst = {
        name: {figure: max(one[figure] for one in drains) for figure in drains[0]}
        for name, drains in each.items()
    }
    return {"variants": worst, "rounds": each}


def _drain(stack: Stack, receiver: Receiver, group: str, variant: Variant) -> dict[str, float]:
    (limit, per, count), key = variant, stack.workspace(group)
    settings = {"overlap": "allow", "paused": True, "throttle": {"limit": limit, "per": per}}
    path = f"/v1/routines/{stack.routine(key, receiver.url(f'/{group}'), **settings)['id']}"
    for _ in range(count):
        stack.post(f"{path}/enqueue", key)
    stack.post(f"{path}/resume", key)
    receiver.wait_for(group, count, time.time() + _PATIENCE)
    runs, arrivals = stack.settled_runs([key]), receiver.arrivals(group)
    faults, times = delivery(arrivals, count), sorted(one.at for one in arrivals)
    # From the first of the first span to the first of the last: the first span needs no wait.
    seconds = float("inf") if faults["lost"] else times[count - limit] - times[0]
    return {
        "time / the limit's": seconds / (per * (count / limit - 1)),
        "most_in_a_span": most_in_a_span(arrivals, per),
        **faults,
        "unsuccessful": unsuccessful(runs),
    }

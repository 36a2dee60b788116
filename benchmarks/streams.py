"""200 webhooks or enqueued runs in 2 s to one routine, behind gates, and through a DBOS queue."""

import time
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from benchmarks import peer_runner, report, sender
from benchmarks.arrivals import Arrival, delivery, most_open
from benchmarks.receiver import Receiver
from benchmarks.stack import Stack, unsuccessful

COUNT, SECONDS, LIMIT = 200, 2, 50
_TARGET_SECONDS = 0.2
_PATIENCE = 240


class Variant(NamedTuple):
    limits: dict[str, int] = {}
    fields: dict[str, Any] = {}
    target_seconds: float = _TARGET_SECONDS
    is_enqueued: bool = False


VARIANTS = {
    "unlimited": Variant(),
    "workspace": Variant(limits={"concurrency": LIMIT}),
    "semaphore": Variant(fields={"concurrency": {"key": "stream", "limit": LIMIT}}),
    "on_crash_fail": Variant({"concurrency": LIMIT}, {"on_crash": "fail"}),
    "queue": Variant(fields={"overlap": "queue"}),
    "quick_queue": Variant(fields={"overlap": "queue"}, target_seconds=0.05),
    "enqueued_queue": Variant(fields={"overlap": "queue"}, target_seconds=0.05, is_enqueued=True),
}


def measure(folder: Path, rounds: int) -> dict[str, Any]:
    python, names = peer_runner.install("dbos"), [*VARIANTS, "dbos"]
    figures: dict[str, list[dict[str, float]]] = {name: [] for name in names}
    with Receiver() as receiver, (stack := Stack(folder / "stack")).dev:
        # Or the first stream, which the others are set against, would pay for the cold starts.
        ours(stack, receiver, "warming", VARIANTS["unlimited"])
        for number in range(rounds):
            for name in names:
                group = f"{name}{number}"
                if name == "dbos":
                    with stack.frozen():
                        one = through_dbos(python, receiver, group)
                else:
                    one = ours(stack, receiver, group, VARIANTS[name])
                figures[name].append(one)
                print(report.as_text({f"{name}, round {number + 1}": one}), flush=True)
    return compared(figures) | {"rounds": figures}


def ours(stack: Stack, receiver: Receiver, group: str, variant: Variant) -> dict[str, float]:
    key = stack.workspace(group.replace("_", "-"), **variant.limits)
    target = receiver.url(f"/{group}")
    receiver.answer_after(group, variant.target_seconds)
    if variant.is_enqueued:
        routine = stack.routine(key, target, **variant.fields)
        url = f"{stack.dev.info['url']}/v1/routines/{routine['id']}/enqueue"
        began = sender.stream(url, key, COUNT, SECONDS, b'{"input": %d}')
    else:
        hook = stack.routine(key, target, webhook={}, **variant.fields)["webhook"]
        began = sender.stream(hook["url"], hook["secret"], COUNT, SECONDS)
    accepted = time.time()
    receiver.wait_for(group, COUNT, began + _PATIENCE)
    time.sleep(variant.target_seconds)  # listing the runs must not slow the last answers
    runs = stack.settled_runs([key])
    return _timed(receiver.arrivals(group), began, accepted) | {"unsuccessful": unsuccessful(runs)}


def through_dbos(python: Path, receiver: Receiver, group: str) -> dict[str, float]:
    receiver.answer_after(group, _TARGET_SECONDS)
    with peer_runner.running(python, "with_dbos_queue.py", receiver.url(f"/{group}"), LIMIT) as url:
        warming = receiver.count(group)
        began = sender.stream(url, "", COUNT, SECONDS)
        accepted = time.time()
        receiver.wait_for(group, warming + COUNT, began + _PATIENCE)
        time.sleep(2 * _TARGET_SECONDS)
    figures = _timed(receiver.arrivals(group)[warming:], began, accepted)
    if figures["lost"]:
        raise SystemExit("DBOS lost runs, so its time cannot be compared")
    return figures


def _timed(arrivals: list[Arrival], began: float, accepted: float) -> dict[str, float]:
    faults = delivery(arrivals, COUNT)
    ended = float("inf") if faults["lost"] else max(one.answered_at for one in arrivals)
    return {
        "seconds": ended - began,
        "seconds_to_accept": accepted - began,
        "most_open": most_open(arrivals),
        **faults,
    }


def compared(figures: dict[str, list[dict[str, float]]]) -> dict[str, Any]:
    """Times are medians, but a fault or a broken limit counts in any round."""
    how = {"seconds": median, "seconds_to_accept": median, "most_open": max}
    streams = {
        name: {figure: how.get(figure, sum)(one[figure] for one in rounds) for figure in rounds[0]}
        for name, rounds in figures.items()
    }
    pairs = [(name, "unlimited") for name in ("workspace", "semaphore", "on_crash_fail")]
    ratios = {
        f"{one} / {other}": median(
            a["seconds"] / b["seconds"] for a, b in zip(figures[one], figures[other], strict=True)
        )
        for one, other in (*pairs, ("workspace", "dbos"))
    }
    for name in ("queue", "quick_queue", "enqueued_queue"):
        own_time = COUNT * VARIANTS[name].target_seconds
        ratios[f"{name} / its target"] = streams[name]["seconds"] / own_time
    return {"streams": streams, "ratios": ratios}

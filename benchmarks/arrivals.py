"""What reached the receiver, and the figures that are made of it."""

from bisect import bisect_left
from collections import Counter
from itertools import accumulate
from statistics import median
from typing import NamedTuple


class Arrival(NamedTuple):
    path: str
    slot: float
    lateness: float
    run: str = ""
    answered_at: float = float("inf")
    connection: int = 0
    digest: str = ""  # of the webhook's body, if it carries one

    @property
    def at(self) -> float:
        return self.slot + self.lateness


def summary(arrivals: list[Arrival], expected: int) -> dict[str, float]:
    """A run that never came counts as infinitely late."""
    # By slot and not by id, so that two runs of one slot are a repeat too.
    copies = Counter((arrival.path, arrival.slot) for arrival in arrivals)
    first = {(a.path, a.slot): a.lateness for a in sorted(arrivals, key=lambda a: -a.lateness)}
    late = sorted(first.values()) + [float("inf")] * (expected - len(first))
    return {
        "earliest": late[0],
        "p50": late[len(late) // 2],
        "p99": late[-(-len(late) * 99 // 100) - 1],
        "last": late[-1],
        "lost": expected - len(first),
        "repeated": len(arrivals) - len(copies),
    }


def combined(rounds: list[dict[str, float]]) -> dict[str, float]:
    """Times are medians, but a run that is early, lost or repeated counts in any round."""
    return {
        "earliest": min(one["earliest"] for one in rounds),
        **{name: median(one[name] for one in rounds) for name in ("p50", "p99", "last")},
        **{name: sum(one[name] for one in rounds) for name in ("lost", "repeated")},
    }


def p99_ratio(ours: list[dict[str, float]], theirs: list[dict[str, float]]) -> float:
    """The median of each round's ratio."""
    return median(a["p99"] / b["p99"] for a, b in zip(ours, theirs, strict=True))


def delivery(arrivals: list[Arrival], expected: int) -> dict[str, float]:
    """For runs that have no slot of their own, such as a routine's webhooks."""
    runs = len({(arrival.path, arrival.run) for arrival in arrivals})
    return {"lost": max(expected - runs, 0), "repeated": len(arrivals) - min(runs, expected)}


def most_open(arrivals: list[Arrival]) -> int:
    changes = [(one.at, 1) for one in arrivals] + [(one.answered_at, -1) for one in arrivals]
    return max(accumulate(change for _, change in sorted(changes)), default=0)


def most_in_a_span(arrivals: list[Arrival], seconds: float) -> int:
    times = sorted(one.at for one in arrivals)
    return max((bisect_left(times, at + seconds) - n for n, at in enumerate(times)), default=0)

"""What each figure must reach, and what is aimed for. Lower is better in all of them."""

from collections.abc import Callable, Iterator
from functools import reduce
from math import inf
from operator import getitem
from typing import Any, NamedTuple

from benchmarks import throttled_backlog

Figures = dict[str, Any]

_ALONE = ("idle", "one_thousand", "ten_thousand")
_RECEIPTS = "receipts are written during the burst, so that a crash repeats little"
_SMALL_ANSWERS = ("empty", "ok", "tiny JSON")


class Target(NamedTuple):
    name: str
    read: Callable[[Figures], float]
    must: float | None
    aim: float | None = None
    known_cost: str = ""  # of a guarantee, which is shown beside a miss


class Verdict(NamedTuple):
    target: Target
    value: float

    @property
    def holds(self) -> bool:
        return self.target.must is None or self.value <= self.target.must

    def __str__(self) -> str:
        name, _, must, aim, known_cost = self.target
        limits = [] if must is None else [f"at most {must:g}"]
        if aim is not None:
            limits.append(f"aim {aim:g}" if self.value <= aim else f"aim {aim:g}, missed")
        if known_cost and not self.holds:
            limits.append(known_cost)
        mark = "ok" if self.holds else "MISSED"
        return f"{mark:>8}  {name}: {self.value:.3g} ({'; '.join(limits)})"


def _ratio(name: str) -> Callable[[Figures], float]:
    return lambda figures: float(figures["p99_ratios"][name])


def _delivery(summaries: Callable[[Figures], list[Figures]]) -> list[Target]:
    def lost_or_repeated(figures: Figures) -> float:
        return float(sum(one["lost"] + one["repeated"] for one in summaries(figures)))

    def early(figures: Figures) -> float:
        return float(max(0, *(-one["earliest"] for one in summaries(figures))))

    return [Target("Runs lost or repeated", lost_or_repeated, 0), Target("Seconds early", early, 0)]


def _write_units(overlap: str, crowds: str = "") -> Callable[[Figures], float]:
    """The worst of the cases whose name ends with `crowds`."""
    return lambda figures: max(
        by_answer[answer]["write_units"]
        for name, by_answer in figures["one_scheduled_run"].items()
        if name.startswith(overlap) and name.endswith(crowds)
        for answer in _SMALL_ANSWERS
    )


def _growth(what: str, fewer: str, more: str) -> Target:
    def read(figures: Figures) -> float:
        small, large = figures[f"among {fewer}"][what], figures[f"among {more}"][what]
        grown = (count for count in large if large[count])
        return float(max(large[one] / small[one] if small.get(one) else inf for one in grown))

    return Target(f"Counts for a {what}, among {more} / {fewer}", read, 1)


def _ours(figures: Figures) -> list[Figures]:
    lateness = figures["lateness"]
    return [lateness["tickwright"], lateness["workspaces"], figures["minutely_in_all_minutes"]]


def _faults(summaries: Callable[[Figures], list[Figures]]) -> list[Target]:
    def total(*names: str) -> Callable[[Figures], float]:
        return lambda figures: float(sum(one[name] for one in summaries(figures) for name in names))

    return [
        Target("Runs lost or repeated", total("lost", "repeated"), 0),
        Target("Runs not recorded as successes", total("unsuccessful"), 0),
    ]


def _at(*path: str) -> Callable[[Figures], float]:
    return lambda figures: float(reduce(getitem, path, figures))


def _our_streams(figures: Figures) -> list[Figures]:
    return [one for name, one in figures["streams"].items() if name != "dbos"]


TARGETS = {
    "bursts": [
        *_delivery(_ours),
        Target("p99 / APScheduler's", _ratio("tickwright / apscheduler"), 1, 0.5, _RECEIPTS),
        Target("p99 / DBOS's", _ratio("tickwright / dbos"), 0.35),
        Target("p99 / the floor's", _ratio("tickwright / floor"), None, 2),
        Target("1,000 workspaces / 20", _ratio("workspaces / tickwright"), 1.5, 1.1),
        Target("Every minute / once", _ratio("minutely / tickwright"), 1.5, 1.1),
        Target("DynamoDB calls in dispatch", lambda f: f["dispatch_table_requests"], 150, 60),
    ],
    "real_targets": [
        *_delivery(lambda f: [f["lateness"][name]["tickwright"] for name in f["lateness"]]),
        Target("p99 / APScheduler's, over HTTPS", _ratio("https"), 1, 0.5, _RECEIPTS),
        Target("p99 / APScheduler's, to a target of 100 ms", _ratio("100ms"), None, 1),
    ],
    "calendars": [
        *_delivery(lambda f: list(f["lateness"].values())),
        Target("p99 on rules with holidays / on cron", _ratio("rules / cron"), 1.5),
    ],
    "alone": [
        *_delivery(lambda f: [f[name] for name in _ALONE]),
        Target("10,000 / 1,000", lambda f: f["ten_thousand"]["ratio"], 12, 10, _RECEIPTS),
        Target("The largest worker, in MB", lambda f: f["ten_thousand"]["worker_mb"], 256),
        Target("An idle routine's p50, in ms", lambda f: 1000 * f["idle"]["p50"], 25, 10),
    ],
    "backlog": [
        *_delivery(lambda f: [f["neighbour"]]),
        Target("The latest run beside a backlog, in s", _at("neighbour", "last"), 1),
    ],
    "streams": [
        *_faults(_our_streams),
        *(
            Target(f"A stream's time, {name}", _at("ratios", name), must, aim)
            for name, must, aim in (
                ("workspace / unlimited", 2, None),
                ("semaphore / unlimited", 2, None),
                ("on_crash_fail / unlimited", 2, None),
                ("queue / its target", 2, None),
                ("quick_queue / its target", None, 2),
                ("enqueued_queue / its target", None, 2),
                ("workspace / dbos", None, 1),
            )
        ),
        *(
            Target(f"Requests open at once, {name}", _at("streams", name, "most_open"), limit)
            for name, limit in (
                ("workspace", 50),
                ("semaphore", 50),
                ("on_crash_fail", 50),
                ("queue", 1),
                ("quick_queue", 1),
                ("enqueued_queue", 1),
            )
        ),
    ],
    "debounce": [
        *_faults(lambda f: [f["worst"]]),
        Target("Earlier deliveries that were not debounced", _at("worst", "not_debounced"), 0),
    ],
    "throttled_backlog": [
        *_faults(lambda f: list(f["variants"].values())),
        *(
            Target(f"{words}, at {name}", _at("variants", name, figure), must)
            for name, variant in throttled_backlog.VARIANTS.items()
            for words, figure, must in (
                ("A backlog's time / the limit's", "time / the limit's", 1 / 0.8),
                ("The most requests in a span", "most_in_a_span", variant.limit),
            )
        ),
    ],
    "slow_targets": [
        *_faults(lambda f: list(f["variants"].values())),
        Target(
            "The latest run among slow targets, in s",
            lambda f: max(one["latest"] for one in f["variants"].values()),
            2,
        ),
    ],
    "memory": [
        *_faults(lambda f: [f]),
        Target("Bodies that did not arrive whole", _at("not_whole"), 0),
        Target("The largest worker with large bodies, in MB", _at("worker_mb"), 512),
    ],
    "throttling": [
        *_faults(lambda f: [f]),
        Target("The latest run after 10 s of throttling, in s", _at("latest"), 15),
    ],
    "counts": [
        # Release 0.1 took 13, 11 and 12. Counts and a small answer may add one unit between them.
        Target("Write units with skip", _write_units("skip"), 14, 10),
        Target("Write units with allow, alone", _write_units("allow", "alone"), 12, 10),
        Target("Write units with allow, in a batch", _write_units("allow", "together"), 13, 10),
        *(
            _growth(what, "1,000", "20,000")
            for what in ("tick", "page of routines", "page of runs", "month of stats")
        ),
        _growth("list of failing routines", "100 workspaces", "10,000 workspaces"),
    ],
    "enqueued": [
        *(
            _growth(what, "0 enqueued", "20,000 enqueued")
            for what in ("tick", "page of succeeded runs", "page of failed runs")
        ),
        # These two show enqueued runs, and read a page's worth from each shard that has as many.
        *(
            _growth(what, "1,000 enqueued", "20,000 enqueued")
            for what in ("page of runs", "page of queued runs")
        ),
    ],
    "webhook": [
        Target("Cold start / a bare handler's", lambda f: f["cold_start"]["ratio"], 1.25, 1),
        Target("Acknowledgement / its AWS calls", lambda f: f["warm"]["ratio"], 1.5, 1.2),
    ],
}


def verdicts(part: str, figures: Figures) -> Iterator[Verdict]:
    return (Verdict(target, target.read(figures)) for target in TARGETS[part])

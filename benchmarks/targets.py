"""What each figure must reach, and what is aimed for. Lower is better in all of them."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

Figures = dict[str, Any]

_ALONE = ("idle", "one_thousand", "ten_thousand", "beside_a_backlog")


class Target(NamedTuple):
    name: str
    read: Callable[[Figures], float]
    must: float | None
    aim: float | None = None


class Verdict(NamedTuple):
    target: Target
    value: float

    @property
    def holds(self) -> bool:
        return self.target.must is None or self.value <= self.target.must

    def __str__(self) -> str:
        name, _, must, aim = self.target
        limits = [] if must is None else [f"at most {must:g}"]
        if aim is not None:
            limits.append(f"aim {aim:g}" if self.value <= aim else f"aim {aim:g}, missed")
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


def _write_units(overlap: str) -> Callable[[Figures], float]:
    return lambda figures: max(
        counts["write_units"]
        for name, counts in figures["one_scheduled_run"].items()
        if name.startswith(overlap)
    )


def _growth(what: str) -> Callable[[Figures], float]:
    def read(figures: Figures) -> float:
        small, large = figures["among 1,000"][what], figures["among 20,000"][what]
        return float(max(large[count] / small[count] for count in small if small[count]))

    return read


def _ours(figures: Figures) -> list[Figures]:
    lateness = figures["lateness"]
    return [lateness["tickwright"], lateness["workspaces"], figures["minutely_in_all_minutes"]]


TARGETS = {
    "bursts": [
        *_delivery(_ours),
        Target("p99 / APScheduler's", _ratio("tickwright / apscheduler"), 1, 0.5),
        Target("p99 / DBOS's", _ratio("tickwright / dbos"), 0.35),
        Target("p99 / the floor's", _ratio("tickwright / floor"), None, 2),
        Target("1,000 workspaces / 20", _ratio("workspaces / tickwright"), 1.5, 1.1),
        Target("Every minute / once", _ratio("minutely / tickwright"), 1.5, 1.1),
        Target("DynamoDB calls in dispatch", lambda f: f["dispatch_table_requests"], 150, 60),
    ],
    "alone": [
        *_delivery(lambda f: [f[name] for name in _ALONE]),
        Target("10,000 / 1,000", lambda f: f["ten_thousand"]["ratio"], 12, 10),
        Target("The largest worker, in MB", lambda f: f["ten_thousand"]["worker_mb"], 256),
        Target("An idle routine's p50, in ms", lambda f: 1000 * f["idle"]["p50"], 25, 10),
        Target("Its latest beside a backlog, in s", lambda f: f["beside_a_backlog"]["last"], 1),
    ],
    "counts": [
        Target("Write units with skip", _write_units("skip"), 16, 10),
        Target("Write units with allow", _write_units("allow"), 13, 10),
        *(
            Target(f"Counts for a {what}, among 20,000 / 1,000", _growth(what), 1)
            for what in ("tick", "page of routines", "page of runs")
        ),
    ],
    "webhook": [
        Target("Cold start / a bare handler's", lambda f: f["cold_start"]["ratio"], 1.25, 1),
        Target("Acknowledgement / its AWS calls", lambda f: f["warm"]["ratio"], 1.5, 1.2),
    ],
}


def verdicts(part: str, figures: Figures) -> Iterator[Verdict]:
    return (Verdict(target, target.read(figures)) for target in TARGETS[part])

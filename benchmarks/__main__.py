"""`make bench`, or `python -m benchmarks PART...` for some. It fails if a target is missed."""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks import (
    alone,
    backlog,
    bursts,
    calendars,
    counts,
    debounce,
    machine,
    memory,
    real_targets,
    report,
    slow_targets,
    streams,
    targets,
    throttled_backlog,
    throttling,
    webhook,
)

# Each with its default number of rounds.
PARTS = {
    "bursts": (bursts.measure, 5),
    "real_targets": (real_targets.measure, 3),
    "calendars": (calendars.measure, 3),
    "alone": (alone.measure, 3),
    "backlog": (backlog.measure, 1),
    "streams": (streams.measure, 3),
    "debounce": (debounce.measure, 3),
    "throttled_backlog": (throttled_backlog.measure, 1),
    "slow_targets": (slow_targets.measure, 1),
    "memory": (memory.measure, 1),
    "throttling": (throttling.measure, 1),
    "counts": (counts.measure, 1),
    "enqueued": (counts.measure_enqueued, 1),
    "webhook": (webhook.measure, 5),
}


def _keep_logs(part: str, folder: Path, output: Path) -> None:
    for stack in folder.iterdir():
        for log in stack.rglob("functions.log"):
            shutil.copy(log, output / f"{part}-{stack.name}.log")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--rounds", type=int, help="by default, each part has its own number")
    parser.add_argument("--output", type=Path, default=Path("dist/benchmarks"))
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if options.rounds is not None and options.rounds < 1:
        parser.error("--rounds must be at least 1")
    options.output.mkdir(parents=True, exist_ok=True)
    print(measured_on := machine.describe())
    verdicts: list[targets.Verdict] = []
    unmeasured: list[str] = []
    for name in options.parts or PARTS:
        print(f"Measuring: {name}", flush=True)
        measure, rounds = PARTS[name]
        with tempfile.TemporaryDirectory(prefix="tickwright-bench-") as folder:
            try:
                figures = measure(Path(folder), options.rounds or rounds)
            except SystemExit as reason:  # the other parts are still worth measuring
                print(f"  Not measured: {reason}", flush=True)
                unmeasured.append(f"  MISSED  {name} was not measured: {reason}")
                continue
            finally:
                _keep_logs(name, Path(folder), options.output)
        saved = json.dumps({"measured_on": measured_on} | figures, indent=1)
        (options.output / f"{name}.json").write_text(saved)
        print(report.as_text(figures), flush=True)
        if name == "bursts":
            (options.output / "burst.svg").write_text(report.plot(figures))
        verdicts += targets.verdicts(name, figures)
    print("Targets", *verdicts, *unmeasured, sep="\n")
    sys.exit(bool(unmeasured) or not all(verdict.holds for verdict in verdicts))


main()

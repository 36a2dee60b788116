"""`make bench`, or `python -m benchmarks PART...` for some. It fails if a target is missed."""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks import alone, bursts, counts, machine, report, targets, webhook

PARTS = {
    "bursts": bursts.measure,
    "alone": alone.measure,
    "counts": counts.measure,
    "webhook": webhook.measure,
}


def _keep_logs(folder: Path, output: Path) -> None:
    for stack in folder.iterdir():
        for log in stack.rglob("functions.log"):
            shutil.copy(log, output / f"{stack.name}.log")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--output", type=Path, default=Path("dist/benchmarks"))
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    options.output.mkdir(parents=True, exist_ok=True)
    print(measured_on := machine.describe())
    verdicts: list[targets.Verdict] = []
    for name in options.parts or PARTS:
        print(f"Measuring: {name}", flush=True)
        with tempfile.TemporaryDirectory(prefix="tickwright-bench-") as folder:
            try:
                figures = PARTS[name](Path(folder), options.rounds)
            finally:
                _keep_logs(Path(folder), options.output)
        saved = json.dumps({"measured_on": measured_on} | figures, indent=1)
        (options.output / f"{name}.json").write_text(saved)
        print(report.as_text(figures), flush=True)
        if name == "bursts":
            (options.output / "burst.svg").write_text(report.plot(figures))
        verdicts += targets.verdicts(name, figures)
    print("Targets", *verdicts, sep="\n")
    sys.exit(not all(verdict.holds for verdict in verdicts))


main()

"""Plays many histories, or replays one in full. Ctrl-C gives the figures so far."""

import argparse
import gc
import os
import signal
import sys
import time
from collections import Counter
from contextlib import suppress
from itertools import count, islice
from multiprocessing import Pool

from tests.simulation.history import History
from tests.simulation.users.themes import THEMES
from tickwright_cli.local.isolation import isolated_environment


def _prepare_process():
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Each collection would otherwise walk every module and model again.
    gc.freeze()
    gc.set_threshold(100_000)


def _play(seed):
    began = time.process_time()
    history = History(seed).play()
    history.counts["CPU seconds"] = time.process_time() - began
    return history.violation and history.report, history.counts, history.weather.injected


def _print_counts(title, counts):
    print(title)
    for name, total in sorted(counts.items()):
        print(f"  {round(total):>12,}  {name}")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulation.soak", description=__doc__)
    parser.add_argument("--histories", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    names = [theme.name for theme in THEMES]
    parser.add_argument("--theme", choices=names, help="play only the seeds of this theme")
    parser.add_argument("--processes", type=int, default=os.cpu_count())
    parser.add_argument("--replay", type=int, metavar="SEED")
    options = parser.parse_args()
    # MiniStack checks presigned URLs against the credentials in its environment.
    os.environ.update(isolated_environment("http://127.0.0.1:9"))
    os.environ["POWERTOOLS_METRICS_NAMESPACE"] = "Tickwright"
    if options.replay is not None:
        history = History(options.replay, traced=True).play()
        print(*history.lines, history.violation or "Every invariant held.", sep="\n")
        return history.violation is not None
    played, failures, counts, faults = 0, 0, Counter(), Counter()
    with Pool(options.processes, _prepare_process) as pool, suppress(KeyboardInterrupt):
        wanted = (n for n in count(options.first) if options.theme in (None, names[n % len(names)]))
        seeds = islice(wanted, options.histories)
        for report, counted, injected in pool.imap(_play, seeds):
            played += 1
            counts.update(counted)
            faults.update(injected)
            if report:
                failures += 1
                print(report, flush=True)
    _print_counts("What happened", counts)
    _print_counts(f"Faults injected: {faults.total():,}", faults)
    print(f"{failures:,} of {played:,} histories broke an invariant.")
    return failures > 0 or played < options.histories


if __name__ == "__main__":
    sys.exit(main())

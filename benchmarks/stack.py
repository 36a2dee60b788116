"""`tickwright dev` with its default flags, and the workloads that are put into it."""

import json
import os
import signal
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from tests.support.dev_stack import DevStack

# Further ahead than this, a routine is announced by tick and not by its creation.
BEYOND_LOOK_AHEAD = 245
# A run whose receipt was lost comes again after its lease, a minute overdue, and the next tick.
TIME_TO_REPEAT = 50 + 60 + 60 + 10
_SAMPLE = 300


def daily_at(instant: float) -> str:
    moment = datetime.fromtimestamp(instant, UTC)
    return f"{moment.second} {moment.minute} {moment.hour} * * *"


def sleep_until(instant: float) -> None:
    time.sleep(max(instant - time.time(), 0))


class Stack:
    def __init__(self, folder: Path) -> None:
        folder.mkdir()
        self.dev = DevStack(folder)

    def workspaces(self, prefix: str, count: int) -> list[str]:
        """Returns their keys."""

        def create(number: int) -> str:
            made = self.post("/v1/workspaces", self.dev.info["admin_key"], id=f"{prefix}{number}")
            return str(made["api_key"])

        with ThreadPoolExecutor(3) as pool:
            return list(pool.map(create, range(count)))

    def routines(self, keys: Sequence[str], count: int, url: str, **fields: object) -> None:
        def create(number: int) -> None:
            target = {"type": "http", "url": f"{url}/{number}"}
            self.post("/v1/routines", keys[number % len(keys)], target=target, **fields)

        with ThreadPoolExecutor(min(3, len(keys))) as pool:
            list(pool.map(create, range(count)))

    def seconds_to_create(self, routines: int, workspaces: int) -> int:
        """With half as much to spare. It is judged by a sample of routines that never run."""
        keys, began = self.workspaces("sample", workspaces), time.monotonic()
        self.routines(keys, _SAMPLE, "http://127.0.0.1/never")
        return round(1.5 * routines * (time.monotonic() - began) / _SAMPLE)

    def post(self, path: str, key: str, **body: object) -> dict[str, object]:
        answer = self.dev.http.post(path, json=body, headers={"Authorization": f"Bearer {key}"})
        return dict(answer.raise_for_status().json())

    def table_requests(self, since: float, until: float) -> int:
        """As the dispatch invocations that ended in that time have logged them."""
        lines = (self.dev.state / "functions.log").read_text().splitlines()
        entries = [json.loads(line) for line in lines if '"Dispatch ended"' in line]
        return sum(
            entry["table_requests"]
            for entry in entries
            if since <= datetime.fromisoformat(entry["timestamp"]).timestamp() <= until
        )

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """So that a peer has the machine to itself."""
        processes = [self.dev.process.pid, *self.dev.processes()]
        _signal(processes, signal.SIGSTOP)
        try:
            yield
        finally:
            _signal(processes, signal.SIGCONT)


def _signal(processes: list[int], number: int) -> None:
    for pid in processes:
        with suppress(ProcessLookupError):
            os.kill(pid, number)

"""The memory and processor time of a local stack's processes. Linux only."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.dev_stack import DevStack


def largest_worker_megabytes(dev: DevStack) -> float:
    """Peak resident memory, shared pages included."""
    statuses = "".join(_about(pid, "status") for pid in _running(dev, "worker_process"))
    return max(map(int, re.findall(r"VmHWM:\s+(\d+)", statuses))) / 1024


@contextmanager
def processor_seconds(dev: DevStack) -> Iterator[dict[str, float]]:
    """Filled in at the end, for the processes that there were at the start."""
    # A second emulator is a fork that writes a snapshot.
    parts = {"functions": _running(dev, "worker_process")}
    parts["emulator"] = _running(dev, "emulator_process")[:1]
    before = {pid: _seconds(pid) for pids in parts.values() for pid in pids}
    used: dict[str, float] = {}
    yield used
    for name, pids in parts.items():
        used[name] = sum(max(_seconds(pid) - before[pid], 0) for pid in pids)


def _running(dev: DevStack, module: str) -> list[int]:
    return [pid for pid in dev.processes() if module in _about(pid, "cmdline")]


def _seconds(pid: int) -> float:
    user_and_system = _about(pid, "stat").rpartition(")")[2].split()[11:13]
    return sum(map(int, user_and_system)) / os.sysconf("SC_CLK_TCK")


def _about(pid: int, subject: str) -> str:
    with suppress(OSError):  # it has ended
        return Path(f"/proc/{pid}/{subject}").read_text()
    return ""

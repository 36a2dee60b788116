"""What the figures were measured on."""

import os
import platform
import re
from contextlib import suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from benchmarks.peering import PEERS, ROOT


def describe() -> str:
    gibibytes = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    pins = "".join((ROOT / "requirements" / f"{peer}.txt").read_text() for peer in PEERS)
    peers = re.findall(rf"^({'|'.join(PEERS)})==(\S+)", pins, re.MULTILINE)
    return (
        f"{datetime.now(UTC):%Y-%m-%d}: {os.cpu_count()} cores of {_processor()}, "
        f"{gibibytes:.0f} GiB, {platform.system()}, Python {platform.python_version()}, "
        + ", ".join(" ".join(named) for named in [("ministack", version("ministack")), *peers])
    )


def _processor() -> str:
    with suppress(OSError):
        if found := re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()):
            return found[1]
    return platform.machine()

"""The one loopback receiver. It is a process of its own, and does little but note the time."""

import asyncio
import json
import re
import socket
import subprocess
import sys
import time
from collections import Counter
from datetime import datetime
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple, Self

import httpx

SLOW_SECONDS = 20
_LENGTH = re.compile(rb"content-length: *(\d+)", re.IGNORECASE)


class Arrival(NamedTuple):
    path: str
    slot: float
    lateness: float


class Receiver:
    def __init__(self) -> None:
        with socket.create_server(("127.0.0.1", 0), backlog=4096) as listener:
            self.port = listener.getsockname()[1]
            command = [sys.executable, str(Path(__file__)), str(listener.fileno())]
            self._process = subprocess.Popen(command, pass_fds=[listener.fileno()])
        self._http = httpx.Client(trust_env=False, base_url=self.url(""), timeout=60)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()

    def url(self, path: str) -> str:
        return f"http://127.0.0.1:{self.port}{path}"

    def wait_for(self, group: str, count: int, give_up_at: float) -> None:
        """Until that many different paths have been called."""
        while int(self._http.get(f"/{group}/count").text) < count and time.time() < give_up_at:
            time.sleep(0.5)

    def arrivals(self, group: str, only_slot: float | None = None) -> list[Arrival]:
        found = []
        for path, arrived_at, timestamp in self._http.get(f"/{group}/all").json():
            slot = datetime.fromisoformat(timestamp).timestamp()
            if only_slot in (None, slot):
                found.append(Arrival(path, slot, arrived_at - slot))
        return found


def summary(arrivals: list[Arrival], expected: int) -> dict[str, float]:
    """A run that never came counts as infinitely late."""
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


class _Exchange(asyncio.Protocol):
    groups: dict[str, list[tuple[str, float, bytes]]] = {}

    def connection_made(self, transport: Any) -> None:
        self._transport, self._buffer = transport, b""

    def data_received(self, data: bytes) -> None:
        self._buffer += data
        head, found, body = self._buffer.partition(b"\r\n\r\n")
        if not found or ((length := _LENGTH.search(head)) and len(body) < int(length[1])):
            return
        method, path = head.decode().split(maxsplit=2)[:2]
        group = self.groups.setdefault(path.split("/")[1], [])
        if method == "POST":
            group.append((path, time.time(), body))
            delay = SLOW_SECONDS if path.startswith("/slow/") else 0
            asyncio.get_running_loop().call_later(delay, self._answer, b"")
        elif path.endswith("/count"):
            self._answer(str(len({path for path, _, _ in group})).encode())
        else:
            rows = [(path, at, json.loads(body)["timestamp"]) for path, at, body in group]
            self._answer(json.dumps(rows).encode())

    def _answer(self, body: bytes) -> None:
        head = f"HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: {len(body)}\r\n\r\n"
        self._transport.write(head.encode() + body)
        self._transport.close()


async def _serve(listener: socket.socket) -> None:
    server = await asyncio.get_running_loop().create_server(_Exchange, sock=listener, backlog=4096)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(_serve(socket.socket(fileno=int(sys.argv[1]))))

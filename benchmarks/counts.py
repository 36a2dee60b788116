"""Requests, items read and write units. These are counted, so they hold on any machine."""

import io
import logging
import os
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from benchmarks.aws_use import counted
from benchmarks.reads_at_scale import among_enqueued, among_routines, among_workspaces
from tests.support.client import Client
from tests.support.receiver import Receiver
from tests.support.world import World
from tickwright.platform.clock import DAY, HOUR, MINUTE
from tickwright_cli.local.emulator import Emulator

WEBHOOK_BYTES = 8 * 1024

_NewWorld = Callable[[], World]

_JSON = {"Content-Type": "application/json; charset=utf-8"}
_ANSWERS = {
    "empty": ({}, b""),
    "ok": ({"Content-Type": "text/plain; charset=utf-8"}, b"ok"),
    "tiny JSON": (_JSON, b'{"ok":true}'),
    "4 KiB": (_JSON, b'{"note": "'.ljust(4096 - 2, b"x") + b'"}'),
}
# Workspaces, and routines in each. Runs of different workspaces cannot share the write of a count.
_CROWDS = {"alone": (1, 1), "100 together": (1, 100), "20 workspaces together": (20, 1)}


def measure(folder: Path, _rounds: int) -> dict[str, Any]:
    """Counts are exact, so a second round could add nothing."""
    return _with_worlds(folder, _figures)


def measure_enqueued(folder: Path, _rounds: int) -> dict[str, Any]:
    def figures(world: _NewWorld) -> dict[str, Any]:
        return {f"among {n:,} enqueued": among_enqueued(world(), n) for n in (0, 1000, 20_000)}

    return _with_worlds(folder, figures)


def _with_worlds(folder: Path, figures: Callable[[_NewWorld], dict[str, Any]]) -> dict[str, Any]:
    os.environ["POWERTOOLS_METRICS_NAMESPACE"] = "Tickwright"
    logging.disable(logging.INFO)
    emulator = Emulator(folder, persist=False)
    emulator.wait_until_ready()
    try:
        with Receiver() as receiver, redirect_stdout(io.StringIO()):
            return figures(partial(World, emulator.endpoint, receiver, DueShards="4"))
    finally:
        emulator.stop()


def _figures(world: _NewWorld) -> dict[str, Any]:
    return {
        "one_scheduled_run": {
            f"{overlap}, {crowd}": _per_run(world(), overlap, *sizes)
            for overlap in ("skip", "allow")
            for crowd, sizes in _CROWDS.items()
        },
        "one_webhook_run": _per_webhook(world()),
        "idle_tick": counted(idle := world(), idle.tick),
        **{f"among {size:,}": among_routines(world(), size) for size in (1000, 20_000)},
        **{f"among {size:,} workspaces": among_workspaces(world(), size) for size in (100, 10_000)},
    }


def _per_run(world: World, overlap: str, workspaces: int, routines: int) -> dict[str, Any]:
    """For each answer, in the steady state of an hourly routine, from its wake to its receipt."""
    with world:
        clients = [world.workspace(f"customer-{number}") for number in range(workspaces)]
        for client in clients:
            for number in range(routines):
                settings = {"schedule": "0 * * * *", "overlap": overlap}
                client.routine(f"customer-digest-{number}", "/digest", **settings)
        world.advance(MINUTE)  # each has run once
        return {name: _next_hour(world, clients, routines, name) for name in _ANSWERS}


def _next_hour(world: World, clients: list[Client], routines: int, answer: str) -> dict[str, float]:
    headers, body = _ANSWERS[answer]
    world.receiver.answer((200, headers, body), path="/digest")
    world.advance(HOUR - MINUTE // 2 - world.clock.now() % HOUR)
    messages = len(world.queue.messages)
    world.clock.sleep(MINUTE // 2)
    counts = Counter(counted(world, world.drain)) + Counter(messages=messages)
    for client in clients:
        steps = client.all("/v1/stats", step="hour", **{"from": world.time()})
        if [step["succeeded"] for step in steps] != [routines]:
            raise SystemExit("the runs that were counted are not all in the stats as successes")
        (run,) = client.get("/v1/runs", limit=1)["items"]
        if client.get(f"/v1/runs/{run['id']}/attempts/1/response")["body"] != body.decode():
            raise SystemExit("the answer that was counted was not kept")
    return {name: total / (len(clients) * routines) for name, total in counts.items()}


def _per_webhook(world: World) -> dict[str, dict[str, float]]:
    """A routine's second delivery, with an id, from its request to the erasure of its body."""
    with world:
        client = world.workspace("acme")
        hook = client.routine("customer-orders", webhook={})["webhook"]
        body = b'{"note": "'.ljust(WEBHOOK_BYTES - 2, b"x") + b'"}'

        def accept(delivery: str) -> None:
            headers = {"Authorization": f"Bearer {hook['secret']}", "Idempotency-Key": delivery}
            world.nobody.post(urlsplit(hook["url"]).path, body=body, headers=headers)

        def expire() -> dict[str, float]:
            world.clock.sleep(31 * DAY)
            world.tick()
            return counted(world, world.drain)

        delivered = len(world.receiver.requests)
        accept("first")
        world.drain()
        expire()
        counts = {
            "accepting": counted(world, partial(accept, "second")),
            "delivering": counted(world, world.drain),
            "erasing": expire(),
        }
        if len(world.receiver.requests) != delivered + 2:
            raise SystemExit("the webhook that was counted was not delivered")
    return counts

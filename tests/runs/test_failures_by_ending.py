"""A run that has just failed is found as such, however long ago it began."""

import pytest

from tickwright.platform.clock import HOUR, MINUTE
from tickwright.platform.store.commit import transact
from tickwright.platform.work.tick import TickProgress
from tickwright.runs.failures import Failure

LATEST = {"status": "failed", "sort": "finished"}


@pytest.fixture
def failed(world, acme, receiver):
    """The latest ending first, which is the run that began first."""
    receiver.answer(500)
    acme.routine("slow", retry={"attempts": 2, "backoff": "3h"})
    acme.routine("quick", retry={"attempts": 1})
    runs = [acme.start("slow")]
    for _ in range(2):
        world.advance(MINUTE)
        runs.insert(1, acme.start("quick"))
    world.advance(4 * HOUR)
    return runs


def ids(client, **query):
    return [run["id"] for run in client.all("/v1/runs", **query)]


def test_failures_are_sorted_filtered_and_replayed_by_their_ending(world, acme, failed):
    lately = {"finished_from": world.time(-2 * HOUR)}

    assert ids(acme, **LATEST, limit=1) == failed
    assert ids(acme, **LATEST, **lately) == ids(acme, **lately) == failed[:1]
    assert ids(acme, **LATEST, finished_to=world.time(-2 * HOUR)) == failed[1:]
    assert ids(acme, **LATEST, routine_id="quick") == failed[1:]
    assert acme.request("GET", "/v1/runs", sort="finished").status == 422

    acme.post("/v1/operations", {"action": "replay", "filter": {"status": "failed", **lately}})
    world.drain()
    assert ids(acme, **LATEST, replayed="false") == failed[1:]
    acme.delete("/v1/routines/quick")
    world.advance(MINUTE)
    assert [each.run_id for each in world.records(Failure)] == failed[:1]


def test_what_an_earlier_release_left_failed_is_listed_after_the_first_tick(world, acme, failed):
    world.runtime.table.write_unguarded(deletes=[each.key for each in world.records(Failure)])
    transact(world.runtime, lambda draft: draft.put(TickProgress()))
    assert ids(acme, **LATEST) == []

    world.tick()
    world.drain()

    assert ids(acme, **LATEST) == failed


def test_a_replay_can_refuse_to_replace_a_live_run(world, acme):
    acme.routine(overlap="replace", completion="callback")
    path = f"/v1/runs/{acme.start()}/replay"
    live = acme.start()
    world.drain()

    assert acme.request("POST", path, {"replaces": False}).refusal == (409, "would_replace")
    acme.post(f"/v1/runs/{live}/cancel")
    assert acme.request("POST", path, {"replaces": False}).status == 202

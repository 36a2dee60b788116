"""Invariants 1, 4 and 5: with real threads on MiniStack, and with forced interleavings."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.backends import on_both_stores
from tickwright.platform.clock import HOUR, MINUTE, SECOND


def is_claim(call):
    return call.writes("run")


@pytest.mark.parametrize("overlap", ["skip", "allow"])
def test_many_dispatchers_given_the_same_wakes_make_one_run_for_each_slot(
    world, acme, receiver, overlap
):
    for number in range(60):
        acme.routine(f"job{number}", schedule="0 8 * * *", overlap=overlap)
    world.use_threads()
    world.clock.sleep(30 * SECOND)
    wakes = world.queue.take(world.clock.now())
    with ThreadPoolExecutor(8) as pool:
        failures = list(pool.map(world.dispatch, [wakes[n:] + wakes[:n] for n in range(0, 56, 7)]))

    assert failures == [[]] * 8
    runs = acme.all("/v1/runs")
    assert Counter(run["routine_id"] for run in runs) == {f"job{n}": 1 for n in range(60)}
    assert {run["status"] for run in runs} == {"succeeded"}
    assert sorted(request.data["run_id"] for request in receiver.requests) == sorted(
        run["id"] for run in runs
    )


@on_both_stores
@pytest.mark.parametrize(
    "change",
    [
        ("POST", "/v1/routines/job/pause"),
        ("DELETE", "/v1/routines/job"),
        ("PATCH", "/v1/routines/job", {"schedule": "0 20 * * *"}),
    ],
    ids=["pause", "delete", "reschedule"],
)
def test_a_change_between_the_read_and_the_claim_wins(world, acme, receiver, change):
    acme.routine(schedule="0 8 * * *")
    acme.routine("neighbour", path="/neighbour", schedule="0 8 * * *")
    with world.aws.before(is_claim, lambda: acme.request(*change)):
        world.advance(HOUR)

    assert [request.path for request in receiver.requests] == ["/neighbour"]


def test_after_an_edit_that_leaves_the_timing_the_slot_runs_as_edited(world, acme, receiver):
    acme.routine(schedule="0 8 * * *", input="before")
    with world.aws.before(is_claim, lambda: acme.patch("/v1/routines/job", {"input": "after"})):
        world.advance(30 * SECOND)

    assert [request.data["input"] for request in receiver.requests] == ["after"]


@on_both_stores
def test_a_holder_whose_lease_was_taken_over_cannot_settle(world, acme, receiver):
    receiver.answer(200, 500)
    acme.routine(retry={"backoff": "1h"})
    run_id = acme.start()

    def is_receipt(call):
        return call.writes("run") and "succeeded" in str(call.request)

    with world.aws.before(is_receipt, lambda: world.advance(3 * MINUTE)):
        world.drain()

    run = acme.run(run_id)
    assert (run["status"], [attempt["status_code"] for attempt in run["attempts"]]) == (
        "retrying",
        [500],
    )


def test_with_every_first_wake_dropped_the_overdue_pass_delivers_everything(world, acme, receiver):
    seen = set()

    def drop_first_wakes(call, proceed):
        answer = proceed()
        for message in list(world.queue.messages) if call.operation == "SendMessageBatch" else ():
            named = {tuple(item) for item in message.items}
            if named - seen:
                world.queue.messages.remove(message)
            seen.update(named)
        return answer

    receiver.answer(500, 200, path="/flaky")
    with world.aws.intercepted(drop_first_wakes):
        acme.routine("near", schedule="0 8 * * *")
        acme.routine("far", schedule="0 9 * * *")
        acme.routine("flaky", path="/flaky")
        acme.start("flaky")
        world.advance(2 * HOUR)

    runs = acme.all("/v1/runs")
    assert sorted((run["routine_id"], run["status"]) for run in runs) == [
        ("far", "succeeded"),
        ("flaky", "succeeded"),
        ("near", "succeeded"),
    ]
    assert all(run["started_at"] > run["scheduled_at"] for run in runs)


def test_a_repeated_early_or_stale_wake_does_nothing(world, acme, receiver):
    acme.routine(schedule="0 8 * * *")
    wakes = list(world.queue.messages)
    world.aws.calls.clear()
    world.dispatch(wakes)
    assert not any(call.writes() for call in world.aws.calls)

    world.advance(MINUTE)
    world.aws.calls.clear()
    world.dispatch(wakes * 2)
    assert not any(call.writes() for call in world.aws.calls)
    assert len(receiver.requests) == 1


def test_no_attempt_starts_once_its_workspace_is_deleted(world, acme, receiver):
    acme.routine(schedule="0 8 * * *")
    world.workspace("other").routine(path="/neighbour", schedule="0 8 * * *")
    with world.aws.before(is_claim, lambda: world.admin.delete("/v1/workspaces/acme")):
        world.advance(HOUR)

    assert [request.path for request in receiver.requests] == ["/neighbour"]


def test_no_attempt_starts_once_its_routine_is_deleted(world, acme, receiver):
    acme.routine()
    acme.start()
    with world.aws.before(is_claim, lambda: acme.delete("/v1/routines/job")):
        world.drain()

    assert receiver.requests == []


def test_a_zone_changed_while_dispatch_waits_for_the_slot_moves_the_slot(
    world, acme, receiver, monkeypatch
):
    acme.routine(schedule="0 8 * * *")
    wakes, sleep = world.queue.take(world.clock.now() + MINUTE), world.clock.sleep
    sleep(28 * SECOND)

    def change_zone_and_sleep(duration):
        acme.patch("/v1/workspace", {"timezone": "America/New_York"})
        sleep(duration)

    monkeypatch.setattr(world.clock, "sleep", change_zone_and_sleep)
    world.dispatch(wakes)

    assert receiver.requests == []
    assert acme.get("/v1/routines/job")["next_run_at"] == "2027-01-04T13:00:00Z"


@pytest.mark.parametrize("due", ["slots", "retries"])
def test_a_limit_set_while_dispatch_waits_for_the_instant_applies_to_it(
    world, acme, receiver, monkeypatch, due
):
    for name in ("one", "two", "three"):
        acme.routine(name, schedule="0 8 * * *", timezone="UTC", completion="callback")
    if due == "retries":
        receiver.answer(503, 503, 503, 202)
        world.advance(31 * SECOND)
    wakes, sleep = world.queue.take(world.clock.now() + MINUTE), world.clock.sleep
    sleep(min(at for wake in wakes for _, _, at in wake.items) - 2 * SECOND - world.clock.now())

    def set_limit_and_sleep(duration):
        world.admin.patch("/v1/workspaces/acme", {"limits": {"concurrency": 1}})
        sleep(duration)

    monkeypatch.setattr(world.clock, "sleep", set_limit_and_sleep)
    before = len(receiver.requests)
    world.dispatch(wakes)

    assert len(receiver.requests) - before == 1


def test_a_body_erased_just_before_its_delivery_is_no_error(world, acme, receiver, caplog):
    def erase():
        acme.delete("/v1/routines/job")
        world.drain()

    hook = acme.routine(webhook={})["webhook"]
    path = hook["url"].removeprefix("http://api.test")
    world.nobody.post(path, body=bytes(20_000), token=hook["secret"])
    with world.aws.before(lambda call: call.operation == "GetObject", erase):
        world.drain()

    assert (receiver.requests, "ERROR" in caplog.text) == ([], False)

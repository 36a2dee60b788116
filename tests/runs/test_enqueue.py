"""Delayed runs, and invariant 16 for the series that share a key."""

import pytest

from tests.runs.gates import delivered
from tests.support.callback import Callback
from tickwright.platform.clock import DAY, HOUR, MINUTE, SECOND


def enqueue(client, **body):
    return client.post("/v1/routines/job/enqueue", body)


def cancel(client, key):
    return client.delete("/v1/routines/job/enqueued", key=key)["cancelled"]


def endings(client):
    return [(run["status"], run["reason"]) for run in client.runs()]


def test_a_run_waits_until_it_is_due_and_then_takes_the_present_definition(world, acme, receiver):
    acme.routine(input="{{routine.id}}")
    events = len(acme.all("/v1/audit"))
    answer = acme.request("POST", "/v1/routines/job/enqueue", {"delay": "20m"})
    due, run = world.time(20 * MINUTE), answer.json

    assert (answer.status, run["trigger"], run["status"]) == (202, "enqueued", "queued")
    assert (run["scheduled_at"], run["waiting_for"], run["key"]) == (due, "time", None)
    assert acme.all("/v1/runs") == acme.all("/v1/runs", status="queued") == acme.runs() == [run]
    assert len(acme.all("/v1/audit")) == events

    acme.patch("/v1/routines/job", {"target": {"url": receiver.url("/new")}})
    world.advance(20 * MINUTE - 1)
    assert receiver.requests == []
    world.advance(1)

    (request,) = receiver.at("/new")
    assert [request.data[name] for name in ("trigger", "scheduled_at", "input")] == [
        *("enqueued", due, "job")
    ]
    assert [run["routine_revision"] for run in acme.all("/v1/runs", status="succeeded")] == [2]


def test_its_input_is_literal_also_in_a_replay(world, acme, receiver):
    acme.routine()
    given = {"text": "{{run.id}} {{run.nonsense}}"}
    run = enqueue(acme, input=given, at=world.time(-HOUR), key="k")
    world.drain()
    replay = acme.post(f"/v1/runs/{run['id']}/replay")
    world.drain()

    assert [request.data["input"] for request in receiver.requests] == [given, given]
    assert (run["scheduled_at"], run["key"], replay["key"]) == (run["created_at"], "k", None)


def test_a_replay_of_one_that_never_fell_due_is_not_dated_in_the_future(world, acme):
    acme.routine()
    run = enqueue(acme, delay="300d", key="k")
    cancel(acme, "k")

    assert acme.post(f"/v1/runs/{run['id']}/replay")["scheduled_at"] == world.time()


def test_bad_requests_name_their_cause_and_store_nothing(world, acme):
    acme.routine()
    for body, field in [
        ({"at": world.time(HOUR), "delay": 5}, "delay"),
        ({"at": world.time(367 * DAY)}, "at"),
        ({"delay": "367d"}, "delay"),
        ({"delay": -1}, "delay"),
        ({"key": "k" * 257}, "key"),
        ({"key": ""}, "key"),
        ({"max_wait": 5}, "max_wait"),
    ]:
        answer = acme.request("POST", "/v1/routines/job/enqueue", body)
        assert (answer.status, answer.json["errors"][0]["field"]) == (422, field)
    assert acme.request("DELETE", "/v1/routines/job/enqueued").status == 422
    assert acme.runs() == []


def test_it_takes_its_place_in_line_when_it_falls_due(world, acme, receiver):
    acme.routine(overlap="queue", completion="callback", concurrency={"key": "gpu", "limit": 1})
    last, second = (enqueue(acme, delay=delay)["id"] for delay in (30, 10))
    first = enqueue(acme)["id"]
    world.advance(20 * SECOND)
    third = acme.start()
    world.advance(20 * SECOND)

    for _ in range(4):
        Callback(world, receiver.requests[-1]).complete("succeeded")
        world.drain()

    assert delivered(world) == [first, second, third, last]


def test_under_replace_it_cancels_nothing_until_it_falls_due(world, acme):
    acme.routine(overlap="replace", completion="callback")
    acme.start()
    enqueue(acme, delay=60)
    world.advance(59 * SECOND)
    assert endings(acme) == [("running", None), ("queued", None)]
    world.advance(SECOND)
    assert endings(acme) == [("cancelled", "replaced"), ("running", None)]


@pytest.mark.parametrize("overlap", ["allow", "queue"])
def test_it_waits_through_a_pause_and_gets_the_repair_made_meanwhile(world, acme, overlap):
    acme.routine(overlap=overlap)
    later = enqueue(acme, delay=60)["id"]
    enqueue(acme, delay=30, key="unwanted")
    acme.post("/v1/routines/job/pause")
    sooner = enqueue(acme)["id"]
    world.advance(HOUR)
    assert [run["waiting_for"] for run in acme.runs()] == ["resume"] * 3
    assert cancel(acme, "unwanted")["status"] == "cancelled"

    acme.patch("/v1/routines/job", {"target": {"url": world.receiver.url("/new")}})
    acme.post("/v1/routines/job/resume")
    world.drain()

    assert len(world.receiver.at("/new")) == 2
    assert sorted(delivered(world)) == [later, sooner]
    assert overlap == "allow" or delivered(world) == [sooner, later]


def test_no_queue_is_too_long_for_it(world, acme, monkeypatch):
    monkeypatch.setattr("tickwright.runs.queue_limit.MAX_WAITING", 2)
    acme.routine(overlap="queue", completion="callback")
    for delay in (0, 0, 0, 0, 1):
        enqueue(acme, delay=delay)
        world.advance(SECOND)

    assert endings(acme) == [("running", None), *[("queued", None)] * 4]


def test_it_keeps_a_finished_routine_from_expiring(world, acme, receiver, monkeypatch):
    monkeypatch.setattr("tickwright.runs.duties._RUNS_COMPARED", 2)
    acme.routine(schedule=world.time(MINUTE))
    late = enqueue(acme, delay="40d")["id"]
    for _ in range(3):
        acme.start()
    world.advance(41 * DAY)

    assert delivered(world)[-1] == late
    world.advance(31 * DAY)
    assert acme.request("GET", "/v1/routines/job").status == 404


def test_only_the_last_run_of_a_key_is_delivered(world, acme, receiver):
    acme.routine()
    for number in range(3):
        enqueue(acme, delay=60, key="user,1 é", input=number)
        world.advance(50 * SECOND)
    enqueue(acme, key="another", input="other")
    world.advance(10 * SECOND)
    enqueue(acme, key="user,1 é", input="a new series")
    world.drain()

    assert [request.data["input"] for request in receiver.requests] == ["other", 2, "a new series"]
    assert endings(acme)[:3] == [*[("skipped", "debounced")] * 2, ("succeeded", None)]
    assert acme.runs()[0]["key"] == "user,1 é"


def test_max_wait_bounds_a_series_that_never_stops(world, acme, receiver):
    acme.routine()
    due = [world.time(100 * SECOND), world.time(220 * SECOND)]
    for number in range(6):
        enqueue(acme, delay=60, key="k", max_wait=100, input=number)
        world.advance(40 * SECOND)

    sent = [(request.data["input"], request.data["scheduled_at"]) for request in receiver.requests]
    assert sent == [(2, due[0]), (5, due[1])]


def test_a_run_that_is_overdue_is_not_replaced(world, acme):
    acme.routine()
    runs = [enqueue(acme, delay=5, key="k")["id"]]
    world.outage(10 * SECOND)
    runs.append(enqueue(acme, delay=600, key="k")["id"])
    world.advance(HOUR)

    assert delivered(world) == runs


def test_cancelling_by_key_says_whether_it_came_in_time(world, acme):
    acme.routine()
    run = enqueue(acme, delay=60, key="a,b&c")

    assert cancel(acme, "a") is None
    cancelled = cancel(acme, "a,b&c")
    assert [cancelled[name] for name in ("id", "status", "waiting_for")] == [
        *(run["id"], "cancelled", None)
    ]
    assert cancel(acme, "a,b&c") is None
    again = enqueue(acme, delay=60, key="a,b&c")
    world.advance(MINUTE)
    assert cancel(acme, "a,b&c") is None
    assert delivered(world) == [again["id"]]


def test_a_cancel_that_loses_the_race_with_the_start_says_so(world, acme):
    acme.routine()
    run = enqueue(acme, delay=5, key="k")

    def start_first(_, proceed):
        world.advance(5 * SECOND)
        return proceed()

    with world.aws.once(lambda call: call.writes("run"), start_first):
        assert cancel(acme, "k") is None
    assert delivered(world) == [run["id"]]


def test_over_budget_it_is_refused_or_skipped(world):
    acme = world.workspace("acme")
    acme.routine()
    enqueue(acme, delay=5)
    world.admin.patch("/v1/workspaces/acme", {"limits": {"runs_per_day": 0}})
    world.advance(MINUTE)

    assert acme.request("POST", "/v1/routines/job/enqueue", {}).refusal == (429, "over_budget")
    assert endings(acme) == [("skipped", "over_budget")]


@pytest.mark.parametrize(("overlap", "count"), [("queue", 2), ("skip", 1)])
def test_a_slot_does_not_pass_an_enqueued_run_whose_wake_was_lost(world, acme, overlap, count):
    acme.routine(schedule=world.time(20 * SECOND), overlap=overlap)
    slots_wake = list(world.queue.messages)
    run = enqueue(acme)
    world.queue.messages[:] = slots_wake
    world.advance(HOUR)

    assert (delivered(world)[0], len(delivered(world))) == (run["id"], count)

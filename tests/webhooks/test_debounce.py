"""Invariant 16 for webhooks: of a debounced series, the last delivery runs."""

from tests.webhooks.senders import connect
from tickwright.platform.clock import HOUR, MINUTE, SECOND
from tickwright.runs.series_records import Newcomer


def send(sender, body, **options):
    answer = sender.send(body, **options)
    assert answer.status in (200, 202)
    return answer.json["run_id"]


def delivered(world):
    return [request.data["run_id"] for request in world.receiver.requests]


def test_a_storm_is_answered_first_and_folded_before_any_of_it_starts(world, acme):
    sender = connect(acme, debounce={"wait": 5})
    runs = [send(sender, {"n": number}) for number in range(70)]
    assert not any(call.writes("series") for call in world.aws.calls)
    world.outage(MINUTE)
    world.advance(10 * MINUTE)

    assert delivered(world) == runs[-1:]
    assert [run["reason"] for run in acme.runs()] == [*["debounced"] * 69, None]
    assert world.records(Newcomer) == []


def test_each_value_of_the_key_has_its_own_series(world, acme):
    sender = connect(acme, debounce={"wait": "1m", "key": "items.0.id"})
    ids = [2**63, 2**63 + 1, "x" * 300, "x" * 301, "\ud800", None, None]
    for value in ids[:5]:
        send(sender, {"items": [{"id": value}]})
    last = [send(sender, {"items": [{"id": value}]}) for value in ids]
    world.advance(MINUTE - 1)
    assert delivered(world) == []
    world.advance(1)

    assert sorted(delivered(world)) == last
    keys = [acme.run(run_id)["key"] for run_id in last]
    assert (keys[0], len(keys[2]), keys[-1]) == (str(2**63), 256, None)


def test_max_wait_gives_the_same_result_whether_dispatch_is_prompt_or_late(world, acme):
    for name, pass_time in (("prompt", world.advance), ("late", world.outage)):
        sender = connect(acme, id=name, debounce={"wait": 60, "max_wait": 100})
        runs = []
        for number in range(6):
            runs.append(send(sender, {"n": number}))
            pass_time(40 * SECOND)
        world.advance(HOUR)

        assert [run["id"] for run in acme.runs(name, status="succeeded")] == [runs[2], runs[5]]


def test_a_delivery_that_is_stored_after_its_successor_does_not_win(world, acme):
    sender, later = connect(acme, debounce={"wait": 5}), []

    def overtake(_, proceed):
        world.clock.sleep(1)
        later.append(send(sender, {"n": 2}))
        world.drain()
        return proceed()

    with world.aws.once(lambda call: call.writes("run"), overtake):
        send(sender, {"n": 1})
    world.advance(MINUTE)

    assert delivered(world) == later


def test_a_repeated_delivery_does_not_prolong_its_series(world, acme):
    sender = connect(acme, debounce={"wait": 10})
    run = send(sender, {}, id="one")
    world.advance(9 * SECOND)
    assert send(sender, {}, id="one") == run
    world.advance(SECOND)

    assert delivered(world) == [run]


def test_a_series_can_be_cancelled_by_key_before_it_is_folded(world, acme):
    sender = connect(acme, debounce={"wait": 10, "key": "doc"})
    runs = [send(sender, {"doc": "a"}) for _ in range(3)]

    assert acme.delete("/v1/routines/job/enqueued", key="a")["cancelled"]["id"] == runs[-1]
    world.advance(MINUTE)
    assert delivered(world) == []


def test_a_series_waits_through_a_pause(world, acme):
    sender = connect(acme, debounce={"wait": 10})
    run = send(sender, {})
    acme.post("/v1/routines/job/pause")
    world.advance(HOUR)
    assert acme.run(run)["waiting_for"] == "resume"
    acme.post("/v1/routines/job/resume")
    world.drain()

    assert delivered(world) == [run]

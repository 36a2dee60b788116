"""A run that suspends, and what wakes it."""

from tests.releases.publishing import publisher_of
from tests.runs.gates import GPU, delivered
from tests.support.callback import Callback
from tickwright.platform.clock import DAY, HOUR, MINUTE


def latest(world):
    return Callback(world, world.receiver.requests[-1])


def suspended(world, client, **fields):
    client.routine(completion="callback", **fields)
    run_id = client.start()
    world.drain()
    assert latest(world).suspend().status == 200
    return run_id


def signals(world):
    return [(each.data["attempt"], each.data["signal"]) for each in world.receiver.requests]


def test_a_suspended_run_keeps_its_lock_frees_its_permits_and_costs_nothing(world, acme):
    run_id = suspended(world, acme, overlap="queue", concurrency=GPU, timeout=60)
    until, behind = world.time(30 * DAY), acme.start()
    acme.routine("other", concurrency=GPU)
    other = acme.start("other")
    world.advance(HOUR)
    world.aws.calls.clear()
    world.advance(20 * DAY)

    assert not any(call.writes("run") for call in world.aws.calls)
    run = acme.run(run_id)
    assert (run["status"], run["waiting_for"], run["deadline_at"]) == ("queued", "signal", None)
    assert (run["suspended_until"], run["attempts"][0]["suspended"]) == (until, True)
    assert delivered(world) == [run_id, other]
    assert acme.run(behind)["waiting_for"] == "overlap"


def test_a_signal_is_delivered_until_it_is_taken_and_spends_no_retry(world, acme, receiver):
    run_id = suspended(world, acme, retry={"attempts": 2})
    first, answer = latest(world), {"approved": True, "note": "{{run.id}}"}
    receiver.answer(500, 200)

    assert acme.post(f"/v1/runs/{run_id}/signal", {"input": answer})["waiting_for"] is None
    assert acme.request("POST", f"/v1/runs/{run_id}/signal").refusal == (409, "not_suspended")
    for late in (first.complete("succeeded"), first.heartbeat(), first.suspend()):
        assert late.refusal == (409, "attempt_ended")
    world.advance(MINUTE)

    sent = {"cause": "caller", "input": answer}
    assert (signals(world), delivered(world)) == ([(1, None), (2, sent), (3, sent)], [run_id] * 3)
    assert acme.get(f"/v1/runs/{run_id}/request")["signal"] == sent
    assert latest(world).client.get(latest(world).path)["signal"] == sent
    assert [event["action"] for event in acme.all("/v1/audit")].count("run.signalled") == 1
    assert latest(world).complete("failed").json["reason"] == "attempts_exhausted"


def test_suspensions_tells_a_new_signal_from_a_repeat_of_the_last(world, acme, receiver):
    run_id = suspended(world, acme)
    receiver.answer(500, 200)
    for _ in range(2):
        acme.post(f"/v1/runs/{run_id}/signal", {"input": "the same"})
        world.advance(MINUTE)
        latest(world).suspend()

    keys = [(each.headers["webhook-id"], each.data["suspensions"]) for each in receiver.requests]
    assert keys == [(run_id, 0), (run_id, 1), (run_id, 1), (run_id, 2)]
    assert latest(world).client.get(latest(world).path)["suspensions"] == 3


def test_it_is_signalled_at_its_deadline_and_may_suspend_only_so_often(world, acme, monkeypatch):
    monkeypatch.setattr("tickwright.runs.signal_routes.MAX_SUSPENSIONS", 2)
    run_id = suspended(world, acme, retry={"attempts": 1})
    acme.post(f"/v1/runs/{run_id}/signal", {"input": 0})
    world.drain()
    assert latest(world).suspend(until=world.time(367 * DAY)).status == 422
    until = world.time(2 * DAY)
    assert latest(world).suspend(until=until).json == latest(world).suspend().json
    world.advance(2 * DAY)

    assert signals(world)[1:] == [
        (2, {"cause": "caller", "input": 0}),
        (3, {"cause": "deadline", "input": None}),
    ]
    assert latest(world).suspend().refusal == (409, "suspension_limit")
    assert latest(world).complete("succeeded").json["status"] == "succeeded"


def test_a_target_may_suspend_before_it_answers_and_only_with_callbacks(world, acme, receiver):
    answers = []
    receiver.answer(lambda _: answers.append(latest(world).suspend()) or 202)
    acme.routine(completion="callback")
    acme.routine("plain")
    waiting = acme.start()
    world.drain()
    acme.start("plain")
    world.advance(DAY)

    assert [answer.refusal for answer in answers] == [(200, None), (409, "no_callback")]
    assert acme.run(waiting)["waiting_for"] == "signal"


def test_with_overlap_signal_a_slot_wakes_the_run_and_is_otherwise_skipped(world, acme, receiver):
    acme.routine(schedule="@every 1h", overlap="signal", completion="callback", timeout="1d")
    world.advance(2 * HOUR)
    latest(world).suspend()
    world.advance(HOUR)

    assert signals(world) == [(1, None), (2, {"cause": "slot", "input": None})]
    assert [run["reason"] for run in acme.runs()] == [None, "overlap", "signalled"]


def test_the_next_slot_does_not_supersede_a_signal_that_is_still_to_be_taken(world, acme, receiver):
    acme.routine(schedule="@every 1h", completion="callback", retry={"backoff": "2h"})
    world.advance(HOUR)
    latest(world).suspend()
    receiver.answer(500, 200)
    acme.post(f"/v1/runs/{delivered(world)[0]}/signal", {"input": "yes"})
    world.advance(150 * MINUTE)

    assert signals(world)[-1] == (3, {"cause": "caller", "input": "yes"})


def test_a_cancel_or_a_recall_ends_a_suspended_run(world, acme):
    shop = publisher_of(acme, "private")
    shop.ship("v1")
    runs = [suspended(world, acme, surface="live")]
    for _ in range(2):
        runs.append(acme.start())
        world.drain()
        latest(world).suspend()

    acme.post(f"/v1/runs/{runs[0]}/cancel")
    shop.revoke("v1")
    world.advance(MINUTE)

    assert [run["reason"] for run in acme.runs()] == ["requested", *["release_revoked"] * 2]
    assert latest(world).suspend().refusal == (409, "run_settled")
    assert acme.request("POST", f"/v1/runs/{runs[1]}/signal").refusal == (409, "not_suspended")


def test_a_deleted_routine_takes_its_signals_with_it(world, acme):
    run_id = suspended(world, acme)
    acme.post(f"/v1/runs/{run_id}/signal", {"input": "a private answer"})
    acme.delete("/v1/routines/job")
    world.advance(HOUR)

    assert delivered(world) == [run_id]
    assert "a private answer" not in str(world.items())

"""Two holders never have one run at once."""

import pytest

from tests.support.callback import Callback
from tickwright.platform.clock import MINUTE, SECOND


@pytest.fixture
def run(world, acme, receiver):
    acme.routine(completion="callback", timeout="10m")
    acme.start()
    world.drain()
    return Callback(world, receiver.requests[0])


def test_a_hold_is_renewed_by_its_holder_and_passes_on_only_when_it_ends(world, run):
    assert run.acquire("a,1").json == {"fence": 1, "expires_at": world.time(MINUTE)}
    world.advance(30 * SECOND)
    assert run.acquire("a,1", ttl=20).json == {"fence": 1, "expires_at": world.time(20 * SECOND)}
    world.advance(20 * SECOND - 1)
    for refused in (run.acquire("a"), run.let_go("a")):
        assert (refused.refusal, refused.headers["retry-after"]) == ((409, "run_held"), "1")
    world.advance(1)

    assert run.let_go("a,1").json == {"released": False}
    assert run.acquire("b,2").json["fence"] == 2
    assert run.let_go("b,2").json == {"released": True}
    assert run.acquire("b,2").json["fence"] == 3
    assert run.client.request("DELETE", f"{run.path}/acquire").status == 422
    assert run.client.delete(f"{run.path}/acquire", {"holder": "b,2"}) == {"released": True}


def test_of_two_that_race_one_gets_it(world, run):
    def rival(_, proceed):
        assert run.acquire("rival").status == 200
        return proceed()

    with world.aws.once(lambda call: call.writes("run"), rival):
        assert run.acquire("late").refusal == (409, "run_held")


def test_a_receipt_or_a_suspension_ends_the_hold_but_silence_does_not(world, acme, receiver, run):
    def latest():
        world.advance(5 * MINUTE)
        return Callback(world, receiver.requests[-1])

    run.acquire("first", ttl="1d")
    world.advance(10 * MINUTE)
    second = latest()
    assert second.acquire("second").refusal == (409, "run_held")
    second.complete("failed")  # because it was refused, which must not end the first one's hold
    third = latest()
    assert third.acquire("third").refusal == (409, "run_held")
    assert run.let_go("first").json == {"released": True}
    assert third.acquire("third", ttl="1d").status == 200
    third.suspend(until=world.time(MINUTE))
    assert third.acquire("its copy").refusal == (409, "attempt_ended")
    fourth = latest()
    assert fourth.acquire("fourth").json["fence"] == 3
    fourth.complete("succeeded")
    assert fourth.acquire("fourth").refusal == (409, "run_settled")


def test_a_failure_ends_the_hold_that_its_own_attempt_took(world, receiver, run):
    run.acquire("first", ttl="1d")
    run.complete("failed")
    world.advance(5 * MINUTE)

    assert Callback(world, receiver.requests[1]).acquire("second").json["fence"] == 2


def test_a_target_without_callbacks_can_hold_its_run_while_it_answers(world, acme, receiver):
    receiver.answer(lambda request: Callback(world, request).acquire("one").status)
    acme.routine()
    run_id = acme.start()
    world.drain()

    assert (acme.run(run_id)["status"], len(receiver.requests)) == ("succeeded", 1)

"""A received run suspends, is signalled, and is held by one copy at a time."""

import asyncio
import threading
from datetime import UTC, datetime, timedelta

import httpx
import pytest

from tests.client.wire import answer_from
from tickwright_client import AsyncReceivedRun, Conflict, HoldLost, ReceivedRun, Unreachable


@pytest.fixture
def envelope(world, acme):
    acme.routine(completion="callback", retry={"backoff": "1h"})
    acme.start()
    world.drain()
    return world.receiver.requests[-1].json


@pytest.fixture
def copy(envelope, http):
    return lambda: ReceivedRun.from_envelope(envelope, http)


class Renewals:
    """A copy of the run whose renewals can be waited for, and whose other requests can be held."""

    def __init__(self, world, envelope, after_others=lambda: None):
        self.answers = threading.Semaphore(0)

        def watch(request):
            answer = answer_from(world)(request)
            self.answers.release() if request.url.path.endswith("/acquire") else after_others()
            return answer

        http = httpx.Client(transport=httpx.MockTransport(watch))
        self.run = ReceivedRun.from_envelope(envelope, http)

    def next(self):
        while self.answers.acquire(blocking=False):
            pass
        assert self.answers.acquire(timeout=30)


def test_a_suspended_run_comes_again_with_its_signal(world, client, http, copy):
    first, until = copy(), datetime.fromtimestamp(world.clock.now() // 1000 + 3600, UTC)
    waiting = first.suspend(until)
    assert (first.signal, waiting.waiting_for, waiting.suspended_until) == (None, "signal", until)
    assert waiting.attempts[0].suspended

    client.runs.signal(first.run_id, input=False)
    with pytest.raises(Conflict, match="not_suspended"):
        client.runs.signal(first.run_id)
    world.drain()
    second = ReceivedRun.from_envelope(world.receiver.requests[-1].json, http)
    assert (second.attempt, second.signal.cause, second.signal.input) == (2, "caller", False)
    assert second.get().signal == client.runs.get_request(first.run_id).signal == second.signal

    second.suspend(timedelta(days=-3650))
    world.drain()
    assert world.receiver.requests[-1].data["signal"] == {"cause": "deadline", "input": None}


def test_a_block_that_raises_lets_go_and_one_that_finishes_keeps_the_run(copy):
    with pytest.raises(KeyError), copy().exclusively() as first:
        raise KeyError
    with copy().exclusively() as second:
        assert second.fence > first.fence
    with pytest.raises(Conflict, match="run_held") as refusal, copy().exclusively():
        pass
    assert refusal.value.retry_after == 60
    assert copy().let_go(second.holder).released
    assert copy().acquire("mine", ttl="2m").fence == 3


@pytest.mark.slow
def test_a_hold_outlasts_its_ttl_while_it_is_renewed(world, envelope, copy):
    renewals = Renewals(world, envelope)
    with renewals.run.exclusively(ttl=3):
        for _ in range(3):
            world.clock.instant += 1400
            renewals.next()
        with pytest.raises(Conflict, match="run_held"):
            copy().acquire("other")


@pytest.mark.parametrize("how", ["cancelled", "lapsed"])
def test_a_lost_hold_is_reported_at_once_and_on_leaving(world, client, copy, how):
    run, told = copy(), threading.Event()

    def work():
        with run.exclusively(ttl=2, on_lost=told.set) as held:
            if how == "cancelled":
                client.runs.cancel(run.run_id)
            else:
                world.clock.instant += 3000
            assert told.wait(30)
            assert held.lost

    with pytest.raises(HoldLost, match=run.run_id):
        work()
    assert how == "cancelled" or run.acquire("next").fence == 3


@pytest.mark.parametrize("end", [lambda run: run.complete("failed"), lambda run: run.suspend()])
def test_ending_the_attempt_inside_the_block_is_no_loss(world, envelope, end):
    told = threading.Event()
    # The answer comes only after a renewal was due.
    renewals = Renewals(world, envelope, lambda: told.wait(1.2))
    with renewals.run.exclusively(ttl=3, on_lost=told.set) as held:
        end(renewals.run)
    assert (held.lost, told.is_set()) == (False, False)


def test_after_a_receipt_that_got_no_answer_the_hold_is_watched_again(world, envelope, waits):
    def cut_off():
        raise httpx.ConnectError("no route")

    renewals = Renewals(world, envelope, cut_off)
    told = threading.Event()

    def work():
        with renewals.run.exclusively(ttl=2, on_lost=told.set):
            with pytest.raises(Unreachable):
                renewals.run.complete()
            assert told.wait(30)  # the receipt did arrive, which this copy cannot know

    with pytest.raises(HoldLost):
        work()


def test_an_async_run_is_held_and_suspends(world, envelope):
    http = httpx.AsyncClient(transport=httpx.MockTransport(answer_from(world)))
    run, other = (AsyncReceivedRun.from_envelope(envelope, http) for _ in range(2))

    async def work():
        async with run.exclusively() as held:
            with pytest.raises(Conflict, match="run_held"):
                async with other.exclusively():
                    pass
            assert (await run.suspend()).waiting_for == "signal"
        assert not held.lost

    asyncio.run(work())


def test_a_key_reads_its_scopes_and_its_budget(client, envelope):
    assert "runs:write" in client.keys.get_own().scopes
    assert client.workspace.budget().runs_per_day is None

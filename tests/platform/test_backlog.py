"""While one invocation has late runs to start: what waits for them, and how it reads."""

from collections import Counter

import pytest

from tests.support.watched_aws import aws_error
from tickwright.platform.clock import MINUTE, SECOND
from tickwright.platform.work import dispatcher
from tickwright.runs.run import Run

AT_EIGHT = "0 8 * * *"


def burst(world, acme, count, **fields):
    for number in range(count):
        acme.routine(f"job{number}", **{"schedule": AT_EIGHT} | fields)
    world.clock.sleep(30 * SECOND)
    world.aws.calls.clear()
    assert world.dispatch(world.queue.take(world.clock.now())) == []


@pytest.fixture
def receipts(world, receiver, monkeypatch):
    """For each delivery, how many receipts were stored by then. Each takes a second."""
    seen = []

    def answer(_):
        seen.append(sum(not run.is_open for run in world.records(Run)))
        world.clock.sleep(SECOND)
        return 200

    monkeypatch.setattr(dispatcher, "BATCH_SIZE", 1)
    receiver.answer(answer)
    return seen


def test_late_runs_start_before_receipts_are_written(world, acme, receipts):
    burst(world, acme, 6)

    assert receipts == [0] * 6
    assert [run.status for run in world.records(Run)] == ["succeeded"] * 6


@pytest.mark.parametrize(
    ("fields", "started_before_any_receipt"),
    [
        pytest.param({}, 16, id="15 s at most"),
        pytest.param({"timeout": "2s"}, 12, id="10 s before the lease ends"),
        pytest.param({"schedule": "*/10 0 8 * * *"}, 5, id="5 s before the lock is needed"),
        pytest.param({"concurrency": {"key": "k", "limit": 50}}, 2, id="not for a semaphore"),
    ],
)
def test_a_receipt_waits_only_while_that_harms_nobody(
    world, acme, receipts, fields, started_before_any_receipt
):
    burst(world, acme, 18, **fields)

    assert receipts.count(0) == started_before_any_receipt


def test_a_receipt_does_not_wait_when_a_run_waits_for_it(world, acme, receiver, receipts):
    acme.routine("ordered", overlap="queue")
    acme.routine("other")
    acme.start("ordered")
    acme.start("ordered")
    world.clock.sleep(1)
    for _ in range(8):
        acme.start("other")
    world.dispatch(world.queue.take(world.clock.now()))

    first = [request.data["routine_id"] for request in receiver.requests].index("ordered")
    assert receipts[first + 2] > 0


def test_what_receipts_need_is_read_again_in_batches(world, acme, receiver):
    receiver.answer(*[200] * 19, lambda _: world.clock.sleep(16 * SECOND) or 200)
    burst(world, acme, 20)

    table_calls = Counter(call.operation for call in world.aws.calls if call.service == "dynamodb")
    assert table_calls == {"BatchGetItem": 4, "GetItem": 1, "TransactWriteItems": 2}
    assert [run.status for run in world.records(Run)] == ["succeeded"] * 20


@pytest.mark.parametrize(("seconds", "deliveries"), [(30, 1), (60, 2)])
def test_a_receipt_outlasts_a_spell_of_throttling(world, acme, receiver, seconds, deliveries):
    until = world.clock.now() + (30 + seconds) * SECOND

    def throttle(call, proceed):
        if call.writes("run") and receiver.requests and world.clock.now() < until:
            world.clock.sleep(SECOND)
            raise aws_error("ThrottlingException")
        return proceed()

    with world.aws.intercepted(throttle):
        burst(world, acme, 1)
    world.advance(5 * MINUTE)

    assert len(receiver.requests) == deliveries
    assert [run.status for run in world.records(Run)] == ["succeeded"]


def test_an_old_read_is_not_relied_on(world, acme, receiver):
    def answer(_):
        acme.patch("/v1/routines/job0", {"disable_after": 1})
        world.clock.sleep(16 * SECOND)
        return 500

    receiver.answer(answer)
    burst(world, acme, 1, overlap="allow", retry={"attempts": 1})
    world.drain()

    assert acme.get("/v1/routines/job0")["status"] == "disabled"

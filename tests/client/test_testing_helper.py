"""The fake is held against the real handlers, and the receiver against the fake's deliveries."""

import asyncio
import json
import random
import threading

import pytest

import tickwright_client as tw
from tests.client.wire import answer_from, connect, connect_async
from tickwright_client.testing import SECRET, Completion, FakeTickwright, sign

CALLS = {
    "heartbeat": lambda run: bool(run.heartbeat().deadline),
    "succeed": lambda run: run.complete(summary="done").status,
    "skip": lambda run: run.complete("skipped").status,
    "fail": lambda run: run.complete("failed", "why").status,
    "suspend": lambda run: run.suspend().waiting_for,
    "a takes": lambda run: run.acquire("a").fence,
    "b takes": lambda run: run.acquire("b").fence,
    "a lets go": lambda run: run.let_go("a").released,
    "look": lambda run: run.get().model_dump(
        include={"status", "attempt", "signal", "suspensions", "receipt"}
    ),
}


@pytest.fixture
def fake():
    with FakeTickwright() as started:
        yield started


def outcome(call, run):
    try:
        return CALLS[call](run)
    except tw.ApiError as refusal:
        return refusal.status, refusal.code


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_the_fake_answers_as_the_service_does(world, acme, client, http, receiver, fake, seed):
    acme.routine(completion="callback", retry={"backoff": "1h"})
    run_id, faked, choose = acme.start(), fake.deliver(), random.Random(seed)
    attempts, history = [], []

    def deliver():
        world.drain()
        sent = receiver.requests[-1].json
        assert sent["data"].keys() == faked.envelope["data"].keys()
        real = tw.ReceivedRun.from_envelope(sent, http)
        attempts.append((real, tw.Receiver(SECRET).verify(faked.body, faked.headers)))

    deliver()
    for step in range(30):
        if faked.status == "queued" and choose.random() < 0.4:
            client.runs.signal(run_id, input=step)
            faked.signal(step)
            deliver()
        elif faked.status == "retrying" and choose.random() < 0.4:
            client.runs.retry(run_id)
            faked.retry()
            deliver()
        endings = () if step > 22 else ("succeed", "skip")
        call = choose.choice([name for name in CALLS if name not in endings])
        real, its_double = choose.choice([*attempts, *attempts[-1:] * 3])
        history.append((real.attempt, call))
        assert outcome(call, its_double) == outcome(call, real), history


def test_a_repeat_is_the_same_delivery_until_the_run_is_signalled(fake):
    run, receiver = fake.deliver(), tw.Receiver(SECRET)
    first = run.body
    receiver.verify(run.body, run.headers).suspend()
    assert run.body == first

    run.signal("Ada")
    woken = receiver.verify(run.body, run.headers)
    assert (woken.suspensions, woken.signal.input) == (1, "Ada")


def test_one_copy_can_hold_its_run_twice_in_a_row_but_not_twice_at_once(fake):
    run = tw.ReceivedRun.from_envelope(fake.deliver().envelope)
    with run.exclusively() as first:
        pass
    with run.exclusively() as second, pytest.raises(tw.Conflict), run.exclusively():
        pass

    assert (first.fence, second.fence) == (1, 1)


def test_a_secret_whose_variable_is_not_set_is_named():
    with pytest.raises(ValueError, match="is its variable set"):
        tw.Receiver(None)


def test_it_records_what_a_worker_in_another_thread_does(fake):
    run = fake.deliver({"n": 2}, owner="user:42", delivery={"body": "grüß"})
    receiver = tw.Receiver(fake.secret, workspace="test", api_url=fake.url)

    def work(received):
        with received.exclusively():
            received.heartbeat()
            received.complete(summary=received.read_delivery().decode(), output=received.input)

    with pytest.raises(tw.WaitTimeout):
        run.wait(0)
    threading.Thread(target=work, args=[receiver.verify_event(run.event)]).start()
    run.wait(30)
    assert (run.status, run.heartbeats, len(run.holds), run.holder) == ("succeeded", 1, 1, None)
    assert run.completions == [Completion("succeeded", "grüß", {"n": 2})]
    assert receiver.verify_notice(*fake.notice("routine.failing", routine_id="a")).sequence == 1
    with pytest.raises(TypeError, match="no field 'routine'"):
        fake.deliver(routine="a")


def test_a_test_can_have_its_handler_refused(fake):
    run = fake.deliver(release={"app/main.py": b"print(1)"})
    received = tw.ReceivedRun.from_envelope(run.envelope)
    assert (received.read_release("app/main.py"), received.is_release_eligible()) == (
        b"print(1)",
        True,
    )

    run.release_eligible = False
    assert not received.is_release_eligible()
    with pytest.raises(tw.Gone):
        received.read_release()
    run.hold_elsewhere()
    assert outcome("a takes", received) == (409, "run_held")
    run.cancel()
    assert outcome("heartbeat", received) == (409, "run_settled")
    with pytest.raises(ValueError, match="waits for no signal"):
        run.signal()


def test_a_secret_can_be_looked_up_asynchronously_but_not_for_an_unsigned_request(fake):
    asked, run = [], fake.deliver()

    async def secret_of(workspace):
        asked.append(workspace)
        return SECRET if workspace == "test" else None

    async def receive():
        receiver = tw.AsyncReceiver(secret_of)
        for name, value in {"webhook-signature": "", "tickwright-workspace": "' OR 1"}.items():
            with pytest.raises(tw.InvalidDelivery):
                await receiver.averify(run.body, run.headers | {name: value})
        assert asked == []
        with pytest.raises(tw.InvalidDelivery, match="does not match"):
            await receiver.averify(run.body, run.headers | {"tickwright-workspace": "other"})
        with pytest.raises(TypeError, match="averify"):
            receiver.verify(run.body, run.headers)
        assert (await receiver.averify_notice(*fake.notice("routine.failing"))).sequence == 1
        await (await receiver.averify_event(run.event)).complete()

    asyncio.run(receive())
    assert run.status == "succeeded"
    with pytest.raises(tw.InvalidDelivery, match="lacks the webhook-id"):
        tw.Receiver(pytest.fail).verify(run.body, {"tickwright-workspace": "test"})


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"scheduled_at": "s3cret"}, "data.scheduled_at"),
        ({"callback": {"token": "s3cret"}}, "data.callback.url"),
        ({"signal": {"input": "s3cret"}}, "data.signal.cause"),
    ],
)
def test_a_refused_envelope_names_the_field_and_not_its_value(fake, change, field):
    envelope = fake.deliver().envelope
    body = json.dumps(envelope | {"data": envelope["data"] | change}).encode()

    with pytest.raises(tw.InvalidDelivery, match=rf"\({field}: ") as refusal:
        tw.Receiver(SECRET).verify(*sign(body, SECRET))
    assert "s3cret" not in str(refusal.value)


def test_leaving_a_derived_client_leaves_its_parent_open(world, acme):
    with connect(answer_from(world), acme.key) as client:
        with client.using(actor="user:1") as derived, derived.using(retries=0):
            pass
        assert client.health().status == derived.health().status
    with pytest.raises(RuntimeError, match="closed"):
        derived.health()

    async def use(client):
        async with client.using(actor="user:1"):
            pass
        return await client.health()

    assert asyncio.run(use(connect_async(answer_from(world), acme.key))).version

import pytest
from standardwebhooks import Webhook

from tests.support.backends import on_both_stores
from tests.support.watched_aws import crash
from tickwright.platform.clock import DAY, HOUR, MINUTE, SECOND, Clock

NOTIFY = "/notify"


@pytest.fixture
def acme(world, receiver):
    return world.workspace("acme", notify_url=receiver.url(NOTIFY))


def types(client, **query):
    return [notice["type"] for notice in client.all("/v1/notices", **query)]


def fail_once(client, receiver):
    client.routine(retry={"attempts": 1})
    receiver.answer(500)
    return client.start()


@on_both_stores
def test_failing_is_told_once_until_the_routine_recovers(world, acme, receiver):
    acme.routine(retry={"attempts": 1})
    receiver.answer(200, 500, 500, 200, 200, 500)
    runs = []
    for _ in range(6):
        runs.append(acme.start())
        world.drain()

    notices = acme.all("/v1/notices", limit=2)

    assert [(n["sequence"], n["type"], n["data"]["run_id"]) for n in notices] == [
        (1, "routine.failing", runs[1]),
        (2, "routine.recovered", runs[3]),
        (3, "routine.failing", runs[5]),
    ]
    assert types(acme, after=2) == ["routine.failing"]
    assert acme.all("/v1/notices", direction="desc", after=1, limit=1) == [notices[2], notices[1]]
    assert [request.json["type"] for request in receiver.at(NOTIFY)] == types(acme)


def test_the_third_failed_attempt_tells_without_waiting_for_the_rest(world, acme, receiver):
    acme.routine(retry={"attempts": 4, "backoff": 60, "max_backoff": 60})
    receiver.answer(500)
    run = acme.start()

    world.advance(70 * SECOND)
    assert (len(acme.run(run)["attempts"]), types(acme)) == (2, [])
    world.advance(MINUTE)
    assert (acme.run(run)["status"], types(acme)) == ("retrying", ["routine.failing"])
    world.advance(HOUR)
    assert (acme.run(run)["status"], types(acme)) == ("failed", ["routine.failing"])


def test_runs_that_fail_together_tell_once(world, acme, receiver):
    fail_once(acme, receiver)
    acme.start()
    first, second = world.queue.take(world.clock.now())

    with world.aws.before(lambda call: call.writes("notice"), lambda: world.dispatch([second])):
        world.dispatch([first])

    assert [run["status"] for run in acme.runs()] == ["failed", "failed"]
    assert types(acme) == ["routine.failing"]


def test_a_notice_is_signed_with_the_workspaces_secret(world, receiver):
    world.clock.instant = Clock().now()  # the library compares the timestamp with the real time
    acme = world.workspace("acme", notify_url=receiver.url(NOTIFY))
    run = fail_once(acme, receiver)
    world.drain()

    (request,) = receiver.at(NOTIFY)
    told = Webhook(acme.signing_secret).verify(request.body, request.headers)

    (listed,) = acme.all("/v1/notices")
    assert told == {name: listed[name] for name in ("sequence", "type", "timestamp", "data")}
    assert (told["data"]["workspace_id"], told["data"]["run_id"]) == ("acme", run)


def test_a_notice_is_retried_under_one_id_and_follows_a_corrected_url(world, acme, receiver):
    receiver.answer(404, path=NOTIFY)
    fail_once(acme, receiver)
    world.advance(15 * SECOND)
    assert acme.all("/v1/notices")[0]["sending"] == "pending"

    acme.patch("/v1/workspace", {"notify_url": receiver.url("/right")})
    world.advance(HOUR)

    sent = receiver.at(NOTIFY) + receiver.at("/right")
    assert [request.path for request in sent] == [NOTIFY, NOTIFY, "/right"]
    assert len({request.headers["webhook-id"] for request in sent}) == 1
    assert acme.all("/v1/notices")[0]["sending"] == "delivered"


def test_a_notice_whose_sender_crashes_is_sent_again(world, acme, receiver):
    fail_once(acme, receiver)

    world.drain_and_crash(lambda call: call.writes("notice") and receiver.at(NOTIFY), crash)
    world.advance(5 * MINUTE)

    assert len(receiver.at(NOTIFY)) == 2
    assert acme.all("/v1/notices")[0]["sending"] == "delivered"


def test_sending_is_given_up_after_72_hours_and_the_feed_keeps_it(world, acme, receiver):
    receiver.answer(500, path=NOTIFY)
    fail_once(acme, receiver)
    world.drain()

    for hours, sending in [(71, "pending"), (1, "expired")]:
        world.outage(hours * HOUR)
        world.tick(announce_all=True)
        world.drain()
        assert acme.all("/v1/notices")[0]["sending"] == sending

    world.outage(87 * DAY)
    assert types(acme) == []


def test_without_a_url_it_is_only_in_its_own_feed(world, acme, outsider, receiver):
    fail_once(outsider, receiver)
    world.drain()

    assert [notice["sending"] for notice in outsider.all("/v1/notices")] == ["nowhere"]
    assert (types(acme), receiver.at(NOTIFY)) == ([], [])


def test_a_private_url_is_not_called_unless_the_stack_allows_it(world, acme, receiver):
    world.deploy(AllowPrivateTargets="false")
    fail_once(acme, receiver)
    world.drain()

    assert receiver.requests == []
    assert acme.all("/v1/notices")[0]["error"]

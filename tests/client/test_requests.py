import asyncio
import json
import pickle
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import httpx
import pytest

import tickwright_client as tw
from tests.client.wire import URL, answer_from, connect, connect_async, target
from tickwright.platform.clock import MINUTE, to_datetime

HEALTHY = {"status": "ok", "version": "1"}


def in_turn(*answers):
    left = list(answers)
    return lambda _: left.pop(0)


def problem(status, code="busy", **headers):
    return httpx.Response(status, json={"code": code, "detail": "No."}, headers=headers)


def test_a_routine_lives_its_whole_life_through_the_client(world, client):
    made = client.routines.create(
        id="job", schedule="0 9 * * *", target=target(world), timeout=timedelta(minutes=2)
    )
    assert (made.next_run_at, made.timeout) == (datetime(2027, 1, 4, 9, tzinfo=UTC), 120)
    assert client.routines.update("job", schedule=None).kind == "manual"
    with pytest.raises(tw.RevisionMismatch):
        client.routines.pause("job", if_match=made.revision)
    run = client.routines.run("job", input={"n": 1})
    world.drain()
    assert client.runs.wait(run.id).status == "succeeded"
    assert client.runs.replay(run.id).replay_of == run.id
    since = to_datetime(world.clock.now() - MINUTE)
    assert len(list(client.runs.list(routine_id="job", since=since))) == 2
    client.routines.delete("job")
    with pytest.raises(tw.NotFound):
        client.routines.get("job")


def test_the_async_client_has_the_same_methods(world, acme):
    async def use():
        async with connect_async(answer_from(world), acme.key) as client:
            await client.using(actor="user:42").routines.put("job", target=target(world))
            assert (await client.audit.verify()).ok
            return [routine.created_by.actor async for routine in client.routines.list()]

    assert asyncio.run(use()) == ["user:42"]


def test_a_list_reads_page_after_page_and_only_when_it_gets_there(world, acme, monkeypatch):
    monkeypatch.setattr("tickwright_client.request._PAGE_SIZE", 2)
    for name in "abcde":
        acme.routine(name)
    asked = []
    client = connect(lambda r: asked.append(r) or answer_from(world)(r), acme.key)
    routines = client.routines.list()
    assert (next(routines).id, len(asked)) == ("a", 1)
    assert [routine.id for routine in routines] == list("bcde")


def test_an_empty_page_does_not_end_a_list():
    notice = {"sequence": 1, "type": "new.kind", "timestamp": "2027-01-04T08:00:00Z", "data": {}}
    pages = [{"items": [], "next_cursor": "c"}, {"items": [notice], "next_cursor": None}]
    client = connect(in_turn(*(httpx.Response(200, json=page) for page in pages)))
    assert [each.type for each in client.notices.list()] == ["new.kind"]


def test_a_write_whose_answer_was_lost_happens_once(world, acme, waits):
    acme.routine()
    keys = []

    def lose_two(request):
        answer = answer_from(world)(request)
        keys.append(request.headers["idempotency-key"])
        if len(keys) < 3:
            raise httpx.ReadError("reset")
        return answer

    client = connect(lose_two, acme.key)
    run = client.routines.run("job")
    assert [each["id"] for each in acme.runs()] == [run.id]
    assert client.routines.run("job").id != run.id
    assert len(set(keys[:3])) == 1


def test_a_key_of_ones_own_outlives_the_client(world, acme, client):
    acme.routine()
    assert len({client.using(idempotency_key="order-7").routines.run("job").id for _ in "ab"}) == 1


def test_retry_after_is_honoured_as_seconds_or_as_a_date(waits):
    date = format_datetime(datetime.now(UTC) + timedelta(seconds=50), usegmt=True)
    answers = [problem(429, **{"Retry-After": "7"}), problem(503, **{"Retry-After": date})]
    assert connect(in_turn(*answers, httpx.Response(200, json=HEALTHY))).health().status == "ok"
    assert 7 <= waits[0] < 8
    assert 20 < waits[1] < 51


def test_a_wait_of_an_hour_is_left_to_the_caller(waits):
    with pytest.raises(tw.RateLimited) as raised:
        connect(in_turn(problem(429, **{"Retry-After": "3600"}))).health()
    assert (raised.value.retry_after, waits) == (3600, [])


def test_retries_end_and_a_gateways_own_page_becomes_a_typed_error(waits):
    with pytest.raises(tw.Unavailable, match="Bad Gateway"):
        connect(lambda _: httpx.Response(502, text="<h1>Bad Gateway</h1>")).health()
    assert len(waits) == 4
    with pytest.raises(tw.UnexpectedAnswer, match="Check the URL"):
        connect(lambda _: httpx.Response(200, text="<h1>Welcome</h1>")).health()


def test_a_long_verification_is_resumed_beyond_the_usual_retries(waits):
    unfinished = [problem(503, "check_unfinished", **{"Retry-After": "1"}) for _ in range(20)]
    with pytest.raises(tw.Invalid):
        connect(in_turn(*unfinished, problem(422))).releases.verify("app", "v1")
    assert waits == [1] * 20


def test_a_refusal_names_its_fields_and_is_not_retried(world, client, waits):
    with pytest.raises(tw.Invalid) as raised:
        client.routines.create(target=target(world), timezone="Europe/Berln")
    refusal = pickle.loads(pickle.dumps(raised.value))
    assert (refusal.status, refusal.errors[0].field, waits) == (422, "timezone", [])
    assert "Europe/Berlin" in str(refusal)


def test_fields_and_values_of_later_releases_are_kept(acme):
    later = acme.routine() | {"status": "hibernating", "colour": "teal"}
    later["target"] = {"type": "kafka", "topic": "runs"}
    routine = connect(lambda _: httpx.Response(200, json=later)).routines.get("job")
    assert (routine.status, routine.colour, routine.target.topic) == ("hibernating", "teal", "runs")
    assert json.loads(routine.model_dump_json(exclude_unset=True)) == later


@pytest.mark.parametrize("name", [None, "", ".", "..", "a/../..", "a?b"])
def test_an_id_cannot_turn_a_request_into_another(name):
    with pytest.raises(ValueError, match="cannot be an id"):
        connect(in_turn()).semaphores.release("exports", name)


def test_a_time_without_a_zone_is_refused():
    with pytest.raises(ValueError, match="no time zone"):
        list(connect(in_turn()).runs.list(since=datetime(2027, 1, 4)))


def test_with_nothing_given_a_local_stack_is_used_and_only_a_local_one(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ("TICKWRIGHT_URL", "TICKWRIGHT_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    ready = tmp_path / ".tickwright/dev.json"
    ready.parent.mkdir()
    ready.write_text('{"url": "http://127.0.0.1:8750", "api_key": "k"}')
    assert tw.Tickwright().url == "http://127.0.0.1:8750"
    with pytest.raises(ValueError, match="set TICKWRIGHT_URL"):
        tw.Tickwright(api_key="another")
    for text in ('{"url": "http://api.test", "api_key": "k"}', "[]", ""):
        ready.write_text(text)
        with pytest.raises(ValueError, match="set TICKWRIGHT_URL"):
            tw.Tickwright()


def test_the_environments_key_goes_only_to_the_environments_url(monkeypatch):
    monkeypatch.setenv("TICKWRIGHT_URL", URL)
    monkeypatch.setenv("TICKWRIGHT_API_KEY", "secret\n")
    assert tw.Tickwright().url == tw.Tickwright("HTTP://api.test:80/").url == URL
    with pytest.raises(ValueError, match="give an API key"):
        tw.Tickwright("http://127.0.0.1:9")


def test_a_redirect_is_not_followed():
    with pytest.raises(tw.ApiError, match="307"):
        connect(in_turn(httpx.Response(307, headers={"Location": "/elsewhere"}))).health()


def test_secrets_stay_out_of_reprs(client):
    key = client.keys.create("ci", ["routines:read"])
    assert key.api_key not in repr(key)


def test_waiting_gives_up_when_told_to(acme, client):
    acme.routine()
    with pytest.raises(tw.WaitTimeout, match="still queued"):
        client.runs.wait(acme.start(), timeout=0)

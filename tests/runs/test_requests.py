"""What a run was sent, and finding it again."""

import pytest

from tests.formats.restoring import Restored, send_webhook
from tests.releases.publishing import publisher_of
from tests.support.callback import Callback
from tickwright.platform.caller import ORIGINAL_SCOPES
from tickwright.platform.clock import DAY, HOUR, MINUTE


def request_of(client, run_id):
    return client.get(f"/v1/runs/{run_id}/request")


def test_the_request_is_what_the_envelope_had_whatever_was_edited_since(world, acme, receiver):
    hook = acme.routine(webhook={}, name="Old", input="{{routine.name}} on {{run.date}}")["webhook"]
    run_id = send_webhook(world, hook, b"\xff\x00", {"X-Shop": "s1"}).json["run_id"]
    world.drain()
    acme.patch("/v1/routines/job", {"name": "New", "input": "other"})
    acme.patch("/v1/workspace", {"timezone": "Pacific/Honolulu"})
    world.advance(MINUTE)

    sent, run = receiver.requests[0].data, acme.run(run_id)
    assert request_of(acme, run_id) == {
        "input": "Old on 2027-01-04",
        "delivery": sent["delivery"],
        "signal": None,
    }
    assert (run["routine_name"], run["routine_revision"]) == ("Old", 1)
    acme.post(f"/v1/runs/{run_id}/replay")
    world.drain()
    assert receiver.requests[1].data["input"] == sent["input"]


def test_a_body_too_large_for_an_answer_comes_by_a_link(world, acme):
    hook = acme.routine(webhook={})["webhook"]
    run_id = send_webhook(world, hook, b"x" * 600_000).json["run_id"]

    delivery = request_of(acme, run_id)["delivery"]
    assert "body" not in delivery
    assert delivery["body_url"].startswith("http://127.0.0.1")


def test_payloads_need_their_scope_or_all_nine_others(world, acme, receiver):
    acme.routine()
    path = f"/v1/runs/{acme.start()}/request"
    eight = acme.with_scopes(*set(ORIGINAL_SCOPES) - {"semaphores"})
    support = acme.with_scopes("runs:payloads", "routines:write")

    assert eight.request("GET", path).refusal == (403, "missing_scope")
    assert (
        eight.request("POST", "/v1/keys", {"name": "n", "scopes": ["runs:payloads"]}).status == 403
    )
    assert support.request("GET", path).status == 200
    assert acme.with_scopes(*ORIGINAL_SCOPES).request("GET", path).status == 200
    assert sum("runs:payloads" in key["scopes"] for key in acme.all("/v1/keys")) == 1
    support.routine("theirs")
    acme.start("theirs")
    world.drain()
    assert not any(b"runs:payloads" in request.body for request in receiver.requests)


@pytest.mark.parametrize("delivery_id", ["d-1", "a,b c+d/%"])
def test_a_run_is_found_by_its_delivery_id(world, acme, delivery_id):
    settings = {"event_header": "X-Event"}
    hooks = [acme.routine(name, webhook=settings)["webhook"] for name in ("job", "other")]
    headers = {"Idempotency-Key": delivery_id, "X-Event": "paid"}
    run_id, _ = (send_webhook(world, hook, headers=headers).json["run_id"] for hook in hooks)
    world.drain()
    replay = acme.post(f"/v1/runs/{run_id}/replay")

    (found,) = acme.runs(delivery_id=delivery_id)
    assert found["id"] == run_id
    assert found["delivery"] == replay["delivery"] == {"id": delivery_id, "event": "paid"}
    assert acme.runs(delivery_id="another") == acme.runs(delivery_id="") == []
    assert acme.runs(delivery_id=delivery_id, status="failed") == []
    assert acme.runs(delivery_id=delivery_id, **{"from": world.time(HOUR)}) == []


def test_each_attempt_shows_the_address_that_a_saved_target_had_then(world, acme, receiver):
    def point_at(path):
        acme.put("/v1/targets/backend", {"type": "http", "url": receiver.url(path)})
        receiver.answer(500, path=path)

    point_at("/first")
    acme.routine(target={"ref": "backend"}, retry={"backoff": 60, "max_backoff": 60})
    run_id = acme.start()
    world.drain()
    point_at("/second")
    world.advance(MINUTE + 10_000)
    assert acme.run(run_id)["attempts"][1]["target"] == receiver.url("/second")
    acme.delete("/v1/targets/backend")
    world.advance(MINUTE + 10_000)

    called = [attempt["target"] for attempt in acme.run(run_id)["attempts"]]
    assert called == [receiver.url("/first"), receiver.url("/second"), None]


def test_an_attempt_that_was_cancelled_before_it_was_sent_names_no_target(world, acme, receiver):
    publisher = publisher_of(acme, "private")
    publisher.ship("v1")
    acme.routine(surface="live")
    run_id = acme.start()
    receiver.answer(500)
    world.drain()
    acme.post(f"/v1/runs/{run_id}/retry")
    with world.aws.before(lambda call: call.writes("run"), lambda: publisher.revoke("v1")):
        world.drain()

    run = acme.run(run_id)
    assert (run["reason"], len(receiver.requests)) == ("release_revoked", 1)
    assert [attempt["target"] for attempt in run["attempts"]] == [receiver.url(), None]


def test_a_target_that_completes_before_it_answers_is_still_named(world, acme, receiver):
    acme.put("/v1/targets/backend", {"type": "http", "url": receiver.url()})
    acme.routine(target={"ref": "backend"}, completion="callback")
    receiver.answer(lambda request: Callback(world, request).complete("succeeded").status)
    run_id = acme.start()
    world.drain()

    assert acme.run(run_id)["attempts"][0]["target"] == receiver.url()


def test_a_summary_does_not_pass_the_token_to_readers_of_runs(world, acme, receiver):
    acme.routine(completion="callback")
    run_id = acme.start()
    world.drain()
    callback = Callback(world, receiver.requests[0])
    for _ in range(2):
        assert callback.complete("failed", summary=f"with {callback.client.key}").status == 200

    run = acme.run(run_id)
    assert run["summary"] == run["attempts"][0]["error"] == "with twr.1.k1.***.acme"


def test_the_duration_is_the_requests_and_the_deadline_the_callbacks(world, acme, receiver):
    acme.routine(completion="callback", timeout="10m")
    receiver.answer(lambda _: world.clock.sleep(1500) or 202)
    run_id = acme.start()
    world.drain()
    assert acme.run(run_id)["deadline_at"] == world.time(10 * MINUTE)

    world.advance(MINUTE)
    run = Callback(world, receiver.requests[0]).complete("succeeded").json
    assert (run["deadline_at"], run["attempts"][0]["duration_ms"]) == (None, 1500)


def test_a_run_of_the_first_release_shows_null_for_what_was_not_kept(world):
    acme = Restored(world, "retries").client()
    run = acme.all("/v1/runs", status="retrying")[0]

    assert (run["attempts"][0]["target"], run["attempts"][0]["duration_ms"]) == (None, None)
    assert acme.get(f"/v1/runs/{run['id']}/attempts/1/response")["body"] is None
    assert acme.post(f"/v1/runs/{run['id']}/retry")["next_attempt_at"] <= world.time()


def test_a_page_of_runs_reads_their_definitions_and_deliveries_together(world, acme, receiver):
    def reads_for_a_page(routines):
        for number in routines:
            acme.put(f"/v1/targets/t{number}", {"type": "http", "url": receiver.url()})
            routine = acme.routine(f"r{number}", webhook={}, target={"ref": f"t{number}"})
            send_webhook(world, routine["webhook"])
        world.drain()
        world.aws.calls.clear()
        acme.get("/v1/runs")
        return len(world.aws.calls)

    assert reads_for_a_page(range(2)) == reads_for_a_page(range(2, 12))


def test_as_of_is_the_runs_scheduled_time(world, acme, receiver):
    acme.routine(input="{{run.date}}", timezone="Europe/Berlin")
    run = acme.post("/v1/routines/job/run", {"as_of": "2026-12-24T23:30:00Z"})
    world.drain()

    assert (run["scheduled_at"], run["created_at"]) == ("2026-12-24T23:30:00Z", world.time())
    data = receiver.requests[0].data
    assert (data["input"], data["timezone"]) == ("2026-12-25", "Europe/Berlin")
    refused = acme.request("POST", "/v1/routines/job/run", {"as_of": world.time(DAY)})
    assert (refused.status, refused.json["errors"][0]["field"]) == (422, "as_of")


def test_a_literal_input_is_neither_expanded_nor_refused(world, acme, receiver):
    text = "{{ run.id }} and {{ run.nonsense }}"
    acme.routine(input=text, literal_input=True)
    acme.start()
    acme.start(input=[text])
    world.drain()
    assert [request.data["input"] for request in receiver.requests] == [text, [text]]

    acme.routine("templated")
    for refused in (
        acme.request("PATCH", "/v1/routines/job", {"literal_input": False}),
        acme.request("POST", "/v1/routines/templated/run", {"input": text}),
    ):
        assert refused.status == 422
        assert refused.json["detail"].startswith("input: 'run.nonsense' is not a name that expands")


@pytest.mark.parametrize(
    ("fields", "needed"),
    [
        ({}, "1"),
        ({"remember": True}, "2"),
        ({"literal_input": True}, "2"),
        ({"keep_responses": "none"}, "2"),
    ],
)
def test_only_a_definition_with_a_new_setting_leaves_the_first_format(world, acme, fields, needed):
    acme.routine(**fields)
    acme.start()
    world.drain()

    formats = {item["kind"]["S"]: item["format"]["N"] for item in world.items()}
    assert [formats[kind] for kind in ("definition", "run", "api_key")] == [needed, "1", "1"]

"""Errors, idempotency, writers and audit events, as every route has them."""

import hashlib
import json

import boto3

from tests.support.backends import on_both_stores
from tests.support.watched_aws import apply_then_500
from tickwright.audit.chain import AuditEvent
from tickwright.platform.aws import Aws
from tickwright.platform.blobs import Blobs
from tickwright.platform.clock import DAY

ONCE = {"Idempotency-Key": "once"}
KEY = {"name": "ci", "scopes": ["routines:read"]}


def is_write(call):
    return call.writes()


def test_a_refusal_names_the_field_and_the_nearest_known_one(acme):
    answer = acme.request("POST", "/v1/routines", {"target": {"type": "http", "ulr": "x"}})

    assert answer.headers["content-type"] == "application/problem+json"
    assert (answer.json["status"], answer.json["code"]) == (422, "invalid")
    assert answer.json["errors"] == [
        {"field": "target.ulr", "message": "unknown field; did you mean 'url'?"}
    ]
    assert acme.request("POST", "/v1/routines", body=b"{").refusal == (400, "not_json")
    assert (
        "did you mean 'status'" in acme.request("GET", "/v1/runs", stauts="failed").json["detail"]
    )


@on_both_stores
def test_a_repeat_gets_the_first_answer_without_its_secret(world, acme):
    first = acme.request("POST", "/v1/keys", KEY, headers=ONCE)
    again = acme.request("POST", "/v1/keys", dict(reversed(KEY.items())), headers=ONCE)

    assert (again.status, again.headers["idempotent-replayed"]) == (201, "true")
    assert again.json == first.json | {"api_key": None}
    assert first.json["api_key"] not in str(world.items())
    other = acme.request("POST", "/v1/keys", KEY | {"name": "other"}, headers=ONCE)
    assert other.refusal == (409, "idempotency_key_reused")
    assert (
        acme.with_scopes("routines:read").request("POST", "/v1/keys", KEY, headers=ONCE).status
        == 403
    )


def test_a_key_belongs_to_one_workspace_lasts_a_week_and_forgets_refusals(world, acme, outsider):
    assert acme.request("POST", "/v1/routines/job/run", headers=ONCE).status == 404
    acme.routine(), outsider.routine()
    run = acme.post("/v1/routines/job/run", headers=ONCE)["id"]

    assert outsider.post("/v1/routines/job/run", headers=ONCE)["id"] != run
    world.clock.sleep(7 * DAY - 1)
    assert acme.post("/v1/routines/job/run", headers=ONCE)["id"] == run
    world.clock.sleep(1)
    assert acme.post("/v1/routines/job/run", headers=ONCE)["id"] != run


@on_both_stores
def test_a_commit_that_answered_500_still_shows_its_secret_once(world, acme):
    with world.aws.once(is_write, apply_then_500):
        answer = acme.request("POST", "/v1/keys", KEY, headers=ONCE)

    assert (answer.json["api_key"][:4], "idempotent-replayed" in answer.headers) == ("twk_", False)
    assert len(acme.all("/v1/keys")) == 2


def test_twins_in_flight_make_one_change(world, acme):
    def create():
        routine = {"id": "job", "target": {"type": "http", "url": world.receiver.url()}}
        return acme.request("POST", "/v1/routines", routine, headers=ONCE)

    with world.aws.before(lambda call: "#R#job" in str(call.request), create):
        answer = create()

    assert (answer.status, answer.headers["idempotent-replayed"]) == (201, "true")


@on_both_stores
def test_a_change_its_receipt_and_its_audit_event_are_one_transaction(world, acme):
    headers = {"Tickwright-Actor": "bot:zoë", "Tickwright-Actor-Context": "conversation=c1; turn=7"}
    acme.routine()
    world.aws.calls.clear()
    routine = acme.post("/v1/routines/job/pause", headers=headers | ONCE)

    (write,) = filter(is_write, world.aws.calls)
    assert all(write.writes(kind) for kind in ("routine", "receipt", "audit_event"))
    writer = {"key_id": acme.all("/v1/keys")[0]["id"], "actor": "bot:zoë"}
    assert routine["updated_by"] == writer | {"context": {"conversation": "c1", "turn": "7"}}
    previous = None
    for sequence, event in enumerate(
        sorted(world.records(AuditEvent), key=lambda e: e.sequence), 1
    ):
        fields = ["acme", sequence, event.actor, event.action, event.subject_type, event.subject_id]
        fields += [event.metadata, event.occurred_at, previous]
        text = json.dumps(fields, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        previous = hashlib.sha256(text.encode()).hexdigest()
        assert event.hash == previous
    assert (event.action, event.actor, event.metadata["context.turn"]) == (
        "routine.paused",
        "bot:zoë",
        "7",
    )


def test_no_secret_is_stored_in_the_clear_or_logged(world, acme, receiver, caplog):
    receiver.answer(
        lambda request: (500, {}, json.dumps(request.headers["authorization"]).encode())
    )
    target = {
        "type": "http",
        "url": receiver.url(),
        "headers": {"Authorization": "Bearer hunter2000"},
    }
    acme.post("/v1/routines", {"id": "job", "target": target}, headers=ONCE)
    rotated = acme.post("/v1/workspace/rotate-secret", headers={"Idempotency-Key": "rotate"})
    acme.start()
    world.drain()

    logged = [vars(record) for record in caplog.records]
    kept = str([world.items(), logged, acme.get("/v1/routines/job"), acme.runs()])
    secrets = [
        acme.key,
        world.admin.key,
        acme.signing_secret,
        rotated["signing_secret"],
        "hunter2000",
    ]
    assert [secret for secret in secrets if secret in kept] == []


def test_a_revoked_key_passes_no_later_request_and_none_mints_a_greater_one(acme):
    manager = acme.with_scopes("workspace:write", "routines:read")
    assert manager.request("POST", "/v1/keys", KEY).status == 201
    assert manager.request("POST", "/v1/keys", KEY | {"scopes": ["audit:read"]}).status == 403

    (key_id,) = (key["id"] for key in acme.all("/v1/keys") if key["name"] == "test")
    acme.delete(f"/v1/keys/{key_id}")
    assert manager.request("GET", "/v1/workspace").status == 401


def test_the_admin_key_acts_in_the_workspace_that_it_names(world, acme):
    acme.routine()
    admin, named = world.admin, {"Tickwright-Workspace": "acme"}

    assert admin.post("/v1/routines/job/pause", headers=named)["updated_by"]["key_id"] == "admin"
    assert admin.request("GET", "/v1/routines").refusal == (422, "workspace_required")
    assert (
        admin.request("GET", "/v1/routines", headers={"Tickwright-Workspace": "nobody"}).status
        == 404
    )
    assert admin.request("POST", "/v1/workspaces", {"id": "acme"}).status == 409


def test_a_route_without_a_body_refuses_one(acme):
    acme.routine()
    answer = acme.request("POST", "/v1/routines/job/pause", {"until": "Monday"})
    assert (answer.status, answer.json["errors"][0]["field"]) == (422, "until")


def test_a_dry_run_does_not_use_up_its_idempotency_key(acme):
    acme.routine()
    acme.patch("/v1/routines/job", {"name": "new"}, headers=ONCE, dry_run="True")
    assert acme.patch("/v1/routines/job", {"name": "new"}, headers=ONCE)["name"] == "new"


def test_a_routine_erased_between_two_reads_is_absent_and_not_damaged(world, acme):
    def erase():
        acme.delete("/v1/routines/job")
        world.drain()

    acme.routine()
    with world.aws.before(lambda call: "#DEF#" in str(call.request), erase):
        assert acme.request("GET", "/v1/routines/job").status == 404


def test_a_presigned_url_names_the_buckets_region(monkeypatch):
    monkeypatch.delenv("AWS_ENDPOINT_URL")  # signing sends nothing
    blobs = Blobs(Aws(boto3.Session("fake", "fake", region_name="eu-west-1")), "bucket-1")
    assert blobs.link("k", seconds=1).startswith("https://bucket-1.s3.eu-west-1.amazonaws.com/")

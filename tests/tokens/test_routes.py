"""Every route, tried with a token. One that opens to tokens must be added here."""

import json

from functions.api.app import openapi_document
from tests.platform.test_access import ROUTES, ask, names
from tests.tokens.holders import create, holder, ids, save_target

__all__ = ["names"]

READS = {
    "GET /v1/token",
    "POST /mcp",
    "GET /v1/holidays",
    "POST /v1/schedules/preview",
    "GET /v1/routines",
    "GET /v1/routines/{routine_id}",
    "GET /v1/routines/{routine_id}/runs",
    "GET /v1/runs",
    "GET /v1/runs/{run_id}",
}
WRITES = {
    "POST /v1/routines",
    "PATCH /v1/routines/{routine_id}",
    "DELETE /v1/routines/{routine_id}",
    "POST /v1/routines/{routine_id}/pause",
    "POST /v1/routines/{routine_id}/resume",
    "POST /v1/routines/{routine_id}/run",
    "POST /v1/runs/{run_id}/cancel",
}
OPEN = READS | WRITES
ON_AN_ITEM = sorted(line.split() for line in OPEN if "{" in line)


def test_every_other_route_is_closed_and_a_read_only_token_writes_nothing(world, acme, ann, names):
    reader, before = holder(acme, "user:ann", read_only=True), world.items()
    for method, path, _ in ROUTES:
        if (line := f"{method} {path}") not in OPEN:
            assert ask(ann, method, path, names).refusal == (403, "not_for_tokens"), line
        else:
            assert (ask(reader, method, path, names).status == 403) == (line in WRITES), line
    assert world.items() == before
    described = {
        f"{method.upper()} {path}"
        for path, methods in json.loads(openapi_document())["paths"].items()
        for method, operation in methods.items()
        if {"token": []} in operation.get("security", ())
    }
    assert described == OPEN


def test_what_is_not_its_own_answers_exactly_as_if_it_did_not_exist(world, acme, ann, bob, damage):
    save_target(acme, "other")
    mine = {"owner": "user:ann", "target": {"ref": "agent"}}
    moved, hooked, damaged = create(ann), create(ann), create(bob)
    hidden = [
        create(bob),
        create(acme, target={"ref": "agent"}),
        create(acme, **mine | {"target": {"ref": "other"}}),
        create(acme, **mine, webhook={}),
        acme.routine(owner="user:ann")["id"],
        moved,
        hooked,
        damaged,
    ]
    runs = {routine: acme.start(routine) for routine in hidden}
    acme.patch(f"/v1/routines/{moved}", {"target": {"type": "http", "url": world.receiver.url()}})
    acme.patch(f"/v1/routines/{hooked}", {"webhook": {}})
    damage("routine", damaged)
    damage("run", runs[damaged])
    before = world.items()

    def answer(method, path, routine_id, run_id):
        url = path.format(routine_id=routine_id, run_id=run_id)
        got = ann.request(method, url, headers={"If-Match": "99"})
        return (
            got.status,
            got.headers,
            got.body.decode().replace(routine_id, "").replace(run_id, ""),
        )

    for method, path in ON_AN_ITEM:
        absent = answer(method, path, "rtn_absent", "run_" + "0" * 30)
        assert absent[0] == 404
        for routine, run in runs.items():
            assert answer(method, path, routine, run) == absent, (method, path, routine)
    nothing = {"items": [], "next_cursor": None}
    for query in ({}, {"owner": "user:bob", "limit": 1}, {"q": "127.0"}, {"kind": "webhook"}):
        assert ann.get("/v1/routines", **query) == nothing
    for query in ({}, {"owner": "user:bob"}, *({"routine_id": each} for each in hidden)):
        assert ann.get("/v1/runs", **query) == ann.get("/v1/runs", status="queued", **query)
        assert ann.get("/v1/runs", **query) == nothing
    assert world.items() == before


def test_a_token_manages_its_routines_from_creation_to_deletion(world, acme, ann, receiver):
    made = ann.post("/v1/routines", {"name": "Inbox", "schedule": "@daily", "remember": True})
    path = f"/v1/routines/{made['id']}"
    assert (made["owner"], made["target"]) == ("user:ann", {"ref": "agent"})
    assert ann.get(path) == acme.get(path) == made
    assert ann.patch(path, {"name": "Mail"}, dry_run="true")["changed"] == ["name"]
    assert ann.patch(path, {"input": {"prompt": "Check"}})["revision"] == 2
    assert ann.post(f"{path}/pause")["status"] == "paused"
    assert ann.post(f"{path}/resume")["status"] == "active"

    first = ann.start(made["id"])
    assert ann.post(f"/v1/runs/{first}/cancel")["status"] == "cancelled"
    world.advance(1000)
    second = ann.start(made["id"], input={"prompt": "Now"})
    world.drain()
    assert ids(ann, "/v1/runs") == ids(ann, f"{path}/runs") == [second, first]
    data = receiver.requests[0].json["data"]
    assert data["input"] == {"prompt": "Now"}
    assert data["configured_by"] == {"actor": "user:ann", "scopes": ["routines:write"]}

    ann.delete(path)
    assert ids(ann, "/v1/routines") == ids(ann, "/v1/runs") == []


def test_any_other_field_is_refused_by_name(world, acme, ann):
    routine = create(ann)
    run = ann.start(routine)
    allowed = {"name", "schedule", "timezone", "input", "literal_input", "remember", "paused"}
    allowed |= {"starts_at", "ends_at", "days_off", "max_runs"}
    shown, before = ann.get(f"/v1/routines/{routine}"), world.items()
    tries = [
        (method, path, {name: value})
        for name, value in (shown | {"shedule": None}).items()
        if name not in allowed
        for method, path in (("POST", "/v1/routines"), ("PATCH", f"/v1/routines/{routine}"))
    ]
    tries += [
        ("POST", f"/v1/routines/{routine}/run", {"as_of": world.time()}),
        ("POST", f"/v1/runs/{run}/cancel", {"discard": True}),
    ]
    for method, path, body in tries:
        answer = ann.request(method, path, body)
        assert answer.refusal == (403, "field_not_allowed"), body
        assert repr(*body) in answer.json["detail"]
        assert ("did you mean" in answer.json["detail"]) == ("shedule" in body), body
    assert ann.request("POST", "/v1/routines", [{"target": 1}]).status == 422
    assert world.items() == before


def test_idempotency_keys_and_cursors_belong_to_an_owner_and_target(acme, ann, bob):
    save_target(acme, "other")
    elsewhere, again = holder(acme, "user:ann", target="other"), holder(acme, "user:ann")
    same = {"headers": {"Idempotency-Key": "one"}}
    made = [each.post("/v1/routines", {}, **same)["id"] for each in (ann, bob, elsewhere, again)]
    assert len(set(made)) == 3
    assert made[3] == made[0]
    acme.post("/v1/routines", {"target": {"ref": "agent"}}, **same)

    create(ann)
    cursor = ann.get("/v1/routines", limit=1)["next_cursor"]
    assert len(again.get("/v1/routines", cursor=cursor)["items"]) == 1
    for other in (bob, elsewhere, acme):
        assert other.request("GET", "/v1/routines", cursor=cursor).refusal == (
            422,
            "invalid_cursor",
        )

from tests.tokens.holders import create, holder, ids
from tickwright.platform.clock import DAY, SECOND
from tickwright.platform.store.items import item_size
from tickwright.routines.routine import Routine

OWNER = "org:1, user:zoë"


def test_an_owner_is_given_at_creation_and_never_changes(world, acme):
    owned, unowned = acme.routine("owned", owner=OWNER), acme.routine("unowned")
    assert (owned["owner"], unowned["owner"]) == (OWNER, None)
    assert acme.put("/v1/routines/owned", owned) == owned
    assert acme.put("/v1/routines/owned", {"target": owned["target"]}) == owned
    assert acme.patch("/v1/routines/owned", {"name": "renamed"})["owner"] == OWNER
    for method, path, body in [
        ("PUT", "owned", owned | {"owner": "other"}),
        ("PATCH", "owned", {"owner": "other"}),
        ("PATCH", "owned", {"owner": None}),
        ("PATCH", "unowned", {"owner": OWNER}),
    ]:
        answer = acme.request(method, f"/v1/routines/{path}", body)
        assert (answer.status, answer.json["errors"][0]["field"]) == (422, "owner")
    assert ids(acme, "/v1/routines", owner=OWNER) == ["owned"]
    assert ids(acme, "/v1/routines", owner="org:1") == []
    assert {
        acme.request("GET", f"/v1/{each}", owner="").status for each in ("routines", "runs")
    } == {422}

    items = [item for item in world.items() if item["kind"]["S"] in ("routine", "definition")]
    formats = {(item["pk"]["S"].rpartition("#")[2], item["format"]["N"]) for item in items}
    assert formats == {("owned", "3"), ("unowned", "1")}
    acme.delete("/v1/routines/owned")
    acme.routine("owned", owner="next")
    assert ids(acme, "/v1/routines", owner=OWNER) == []


def test_lists_by_owner_agree_with_the_workspaces_and_read_nothing_of_others(world, acme):
    for number in range(10):
        acme.routine(f"ann{number}", owner=OWNER, name=f"n{number * 7 % 10}")
        world.clock.sleep(SECOND)
    acme.routine("bob0", owner="bob")
    by_hand = []
    for number in range(24):
        world.clock.sleep(SECOND)
        run_id = acme.start(f"ann{number * 3 % 10}" if number % 4 else "bob0")
        if number % 3 == 0:
            by_hand.append(acme.post(f"/v1/runs/{run_id}/cancel")["id"])
    acme.post("/v1/routines/ann4/pause")
    lists = [("routines", {"sort": sort}) for sort in ("name", "created_at", "updated_at")]
    lists += [("routines", {"direction": "desc"}), ("routines", {"status": "paused"})]
    lists += [("runs", {}), ("runs", {"status": "cancelled"}), ("runs", {"to": world.time(-9000)})]

    world.use_threads()
    for kind, query in lists:
        everyones = acme.all(f"/v1/{kind}", **query)
        world.aws.calls.clear()
        hers = acme.all(f"/v1/{kind}", owner=OWNER, limit=4, **query)
        assert hers == [item for item in everyones if "bob0" not in str(item)] != []
        read = str([call.request for call in world.aws.calls])
        assert not any(word in read for word in ("bob0", "#DIR", "#RUNS#"))
    assert ids(acme, "/v1/runs", owner="bob", routine_id="ann3") == []

    world.use_inline_jobs()
    for action in ("cancel", "pause"):
        acme.post("/v1/operations", {"action": action, "filter": {"owner": OWNER}})
    world.drain()
    assert ids(acme, "/v1/routines", status="active") == ["bob0"]
    assert all(
        run["routine_id"] != "bob0"
        for run in acme.all("/v1/runs", status="cancelled")
        if run["id"] not in by_hand
    )


def test_a_routine_names_the_contexts_that_wrote_it_and_stays_small(world, acme, ann):
    first = {f"name{number}": "x" * 256 for number in range(16)}
    ann = holder(acme, "user:ann", actor="agent:7", context=first)
    spoofed = {"Tickwright-Actor": "user:bob", "Tickwright-Actor-Context": "not a pair"}
    made = ann.post("/v1/routines", {"schedule": "@daily"}, headers=spoofed)
    path, key_id = f"/v1/routines/{made['id']}", acme.all("/v1/keys")[0]["id"]
    writer = {"key_id": key_id, "actor": "agent:7", "context": first}
    assert made["created_by"] == made["updated_by"] == writer
    event = acme.get("/v1/audit")["items"][0]
    facts = event["metadata"]
    assert (event["actor"], facts["owner"], facts["context.name0"]) == (
        "agent:7",
        "user:ann",
        "x" * 256,
    )

    acme.post(f"{path}/pause", headers={"Tickwright-Actor-Context": "turn=8"})
    (listed,) = acme.all("/v1/routines")
    assert (listed["created_by"], listed["updated_by"]["context"]) == (writer, {"turn": "8"})
    assert "context" not in acme.post(f"{path}/resume")["updated_by"]
    world.advance(DAY)
    assert acme.get(path)["created_by"] == writer
    assert item_size(*world.records(Routine)) < 1024


def test_deleting_the_workspace_erases_all_that_owners_and_tokens_left(world, acme, ann):
    ann = holder(acme, "user:ann", context={"turn": "1"})
    ann.start(create(ann))
    world.admin.delete("/v1/workspaces/acme")
    world.advance(DAY)
    left = {item["kind"]["S"] for item in world.items() if item["pk"]["S"].startswith("acme~")}
    assert left <= {"audit_head", "audit_event", "operation"}

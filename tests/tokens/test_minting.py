from dataclasses import replace

from tests.admin.test_key_ring import stack
from tests.targets.resources import ABSENT
from tests.tokens.holders import create, holder, save_target
from tickwright.platform.clock import DAY, HOUR
from tickwright.platform.encryption import RING_CACHE
from tickwright_cli.admin.rotation import rotate_admin_key, rotate_master_key

__all__ = ["stack"]

ANN = {"owner": "user:ann", "target": "agent"}
QUEUE = {"type": "sqs", "arn": ABSENT["sqs"]}
WRITING = ("routines:read", "routines:write", "runs:write")
UNKNOWN = (401, "unauthorized")


def mint(client, **fields):
    return client.request("POST", "/v1/tokens", ANN | fields)


def standing(client):
    return client.request("GET", "/v1/token").refusal


def test_minting_stores_nothing_and_the_token_describes_itself(world, acme, ann):
    before = world.items()
    minted = acme.post("/v1/tokens", ANN, headers={"Idempotency-Key": "one"})
    assert world.items() == before
    assert minted["expires_at"] == world.time(HOUR)
    defaults = {"timezone": "UTC", "read_only": False, "max_routines": 50, "min_interval": 1}
    described = ANN | {"workspace_id": "acme", "expires_at": world.time(HOUR)}
    assert ann.get("/v1/token") == described | defaults
    chosen = {"timezone": "Asia/Tokyo", "read_only": True, "max_routines": 2, "min_interval": 900}
    assert holder(acme, "user:ann", **chosen).get("/v1/token") == described | chosen
    assert standing(acme) == (403, "token_required")


def test_a_mistake_in_minting_is_refused_by_its_field(world, acme, ann):
    world.admin.patch("/v1/workspaces/acme", {"limits": {"min_interval": 60}})
    for field, value in [
        ("owner", ""),
        ("owner", "x" * 129),
        ("owner", "a\nb"),
        ("target", "absent"),
        ("target", "platform/absent"),
        ("target", "https://example.com/"),
        ("target", {"ref": "agent"}),
        ("expires_in", "31d"),
        ("expires_in", 0),
        ("min_interval", 59),
        ("max_routines", 0),
        ("timezone", "Mars/Olympus"),
        ("context", {"a b": "c"}),
        ("context", {f"n{number}": "語" * 256 for number in range(16)}),
    ]:
        answer = mint(acme, **{field: value})
        assert answer.status == 422, (field, value)
        assert answer.json["errors"][0]["field"].partition(".")[0] == field
    longest = {f"{number:064}": "x" * 256 for number in range(16)}
    assert mint(acme, context=longest, expires_in="30d").status == 201


def test_a_key_grants_no_more_than_it_has_and_writes_record_only_what_they_need(world, receiver):
    acme = world.workspace("acme", allowed_targets=["arn:aws:sqs:*"])
    save_target(acme)
    acme.put("/v1/targets/queue", QUEUE)
    world.admin.put("/v1/admin/targets/queue", QUEUE)
    for lacking in WRITING:
        assert mint(acme.with_scopes(*set(WRITING) - {lacking})).refusal == (403, "missing_scope")
    assert mint(acme.with_scopes("routines:read"), target="queue", read_only=True).status == 201
    writer = acme.with_scopes(*WRITING)
    assert mint(writer, target="queue").refusal == (403, "missing_scope")

    def recorded(token):
        key = f"#R#{create(token)}"
        (item,) = (i for i in world.items() if i["pk"]["S"].endswith(key) and "DEF" in i["sk"]["S"])
        return item["doc"]["S"].partition('"scopes":')[2].rstrip("}")

    plain, in_aws = holder(acme, "ann"), holder(acme, "ann", target="queue")
    assert (
        recorded(plain) == recorded(holder(writer, "ann", "platform/queue")) == '["routines:write"]'
    )
    assert recorded(in_aws) == '["routines:write","targets:aws"]'

    acme.put("/v1/targets/agent", QUEUE)
    refusals = [plain.request("POST", "/v1/routines")]
    world.admin.patch("/v1/workspaces/acme", {"allowed_targets": []})
    refusals += [in_aws.request("POST", "/v1/routines")]
    acme.delete("/v1/targets/queue")
    refusals += [in_aws.request("POST", "/v1/routines")]
    codes = [answer.json["code"] for answer in refusals]
    assert codes == ["missing_scope", "target_not_allowed", "target_missing"]
    assert not any(b"aws" in answer.body for answer in refusals)


def test_a_token_ends_at_its_time_with_its_key_and_with_its_workspace(world, acme, ann):
    spare = acme.post("/v1/keys", {"name": "spare", "scopes": WRITING})
    of_spare, lasting = holder(replace(acme, key=spare["api_key"]), "ann"), {"expires_in": "30d"}
    of_admin = holder(world.admin, "ann", headers={"Tickwright-Workspace": "acme"}, **lasting)
    of_key = holder(acme, "ann", **lasting)
    assert standing(of_spare) == (200, None)
    acme.delete(f"/v1/keys/{spare['id']}")
    assert standing(of_spare) == UNKNOWN

    world.clock.sleep(HOUR - 1)
    assert standing(ann) == (200, None)
    world.clock.sleep(1)
    assert standing(ann) == (401, "token_expired")
    assert of_admin.request("GET", "/v1/token", headers={"Tickwright-Workspace": "b"}).status == 404

    world.admin.delete("/v1/workspaces/acme")
    assert standing(of_key) == standing(of_admin) == UNKNOWN
    world.advance(DAY)
    save_target(world.workspace("acme"))
    assert standing(of_key) == standing(of_admin) == UNKNOWN


def test_a_token_outlasts_a_new_master_key_but_not_a_new_admin_key(world, acme, ann, stack):
    of_admin = holder(world.admin, "ann", headers={"Tickwright-Workspace": "acme"})
    rotate_master_key(stack)
    world.clock.sleep(RING_CACHE)
    assert standing(ann) == standing(of_admin) == standing(holder(acme, "ann")) == (200, None)
    rotate_admin_key(stack)
    assert (standing(ann), standing(of_admin)) == ((200, None), UNKNOWN)


def test_a_token_with_any_character_changed_is_refused(acme, ann):
    text, (first, _) = ann.key, (create(ann), create(ann))
    cursor = ann.get("/v1/routines", limit=1)["next_cursor"]
    altered = [text[:at] + chr(ord(text[at]) ^ 1) + text[at + 1 :] for at in range(len(text))]
    for each in [*altered, text[:-1], f"{text}A", f"{text}=", "twt_", "twt_é.é", f"twt_{cursor}"]:
        assert replace(ann, key=each).request("GET", f"/v1/routines/{first}").refusal == UNKNOWN

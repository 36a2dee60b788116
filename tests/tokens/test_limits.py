from tests.tokens.holders import create, holder, ids, save_target
from tickwright.platform.clock import HOUR, MINUTE, SECOND

LIMITED, FULL = (429, "rate_limited"), (409, "routine_limit")


def is_commit(call):
    return call.operation == "TransactWriteItems"


def test_max_routines_counts_all_of_the_owners_unfinished_routines(world, acme, ann, bob):
    save_target(acme, "other")
    ann = holder(acme, "user:ann", max_routines=2)
    create(bob)
    by_key = create(acme, owner="user:ann", target={"ref": "other"})
    once = create(ann, schedule="in 1m")
    assert ann.request("POST", "/v1/routines").refusal == FULL
    world.advance(MINUTE)
    second = create(ann)
    assert ann.request("PATCH", f"/v1/routines/{once}", {"schedule": "@daily"}).refusal == FULL
    ann.delete(f"/v1/routines/{once}")
    assert ann.request("POST", "/v1/routines").refusal == FULL
    acme.delete(f"/v1/routines/{by_key}")
    create(ann)
    create(acme, owner="user:ann", target={"ref": "other"})  # a key has no such limit
    ann.patch(f"/v1/routines/{second}", {"name": "still mine"})


def test_of_two_creations_that_race_for_the_last_place_one_is_refused(world, acme, ann):
    ann = holder(acme, "user:ann", max_routines=1)
    with world.aws.before(is_commit, lambda: create(ann, name="winner")):
        assert ann.request("POST", "/v1/routines").refusal == FULL
    assert [routine["name"] for routine in acme.all("/v1/routines")] == ["winner"]


def test_min_interval_holds_for_every_way_of_writing_a_schedule(world, acme, ann):
    ann = holder(acme, "user:ann", min_interval="1h")
    soon = world.time(30 * MINUTE)
    as_rule = f"DTSTART:{soon.replace('-', '').replace(':', '')}\nRRULE:FREQ=DAILY;COUNT=1"
    routine = create(ann, schedule="in 1h")
    for schedule in ["*/30 * * * *", "@every 59m", "in 59m", soon, world.time(-MINUTE), as_rule]:
        for paused in (False, True):
            body = {"schedule": schedule, "paused": paused}
            for answer in (
                ann.request("POST", "/v1/routines", body),
                ann.request("PATCH", f"/v1/routines/{routine}", body),
                ann.request("PATCH", f"/v1/routines/{routine}", body, dry_run="true"),
            ):
                assert answer.status == 422, body
                assert "min_interval of 1 hour" in answer.json["detail"]
    create(ann, schedule="@hourly")

    world.clock.sleep(50 * MINUTE)
    assert ann.patch(f"/v1/routines/{routine}", {"name": "soon", "max_runs": 1})["revision"] == 2
    fast = create(acme, owner="user:ann", target={"ref": "agent"}, schedule="@every 5m", max_runs=1)
    ann.patch(f"/v1/routines/{fast}", {"name": "renamed"})
    assert ann.request("PATCH", f"/v1/routines/{fast}", {"max_runs": None}).status == 422
    world.admin.patch("/v1/workspaces/acme", {"limits": {"min_interval": 7200}})
    assert ann.request("POST", "/v1/routines", {"schedule": "in 90m"}).status == 422


def test_a_token_sets_the_zone_of_what_it_creates_and_previews(acme, ann):
    tokyo = holder(acme, "user:ann", timezone="Asia/Tokyo")
    zones = [
        each.post("/v1/routines", body)["timezone"]
        for each, body in [(ann, {}), (tokyo, {}), (tokyo, {"timezone": "Europe/Oslo"})]
    ]
    assert zones == [None, "Asia/Tokyo", "Europe/Oslo"]
    times = tokyo.post("/v1/schedules/preview", {"schedule": "0 9 * * *"})["times"]
    assert times[0].endswith("T00:00:00Z")


def test_an_owners_tokens_share_thirty_writes_in_any_minute(world, acme, ann, bob):
    save_target(acme, "other")
    first = {"headers": {"Idempotency-Key": "first"}}
    path = f"/v1/routines/{ann.post('/v1/routines', **first)['id']}"
    world.clock.sleep(20 * SECOND)
    assert ann.request("PATCH", path, {"schedule": "never"}).status == 422
    for _ in range(28):
        ann.post(f"{path}/resume")
    elsewhere = holder(acme, "user:ann", target="other")
    with world.aws.before(is_commit, lambda: create(elsewhere)):
        refused = ann.request("POST", f"{path}/pause")
    assert (refused.refusal, refused.headers["retry-after"]) == (LIMITED, "40")

    ann.post("/v1/routines", **first)
    ann.post("/v1/schedules/preview", {"schedule": "@daily"})
    ann.patch(path, {"name": "only tried"}, dry_run="true")
    create(bob)
    acme.post(f"{path}/pause")
    world.clock.sleep(40 * SECOND)
    ann.post(f"{path}/resume")
    assert ann.request("DELETE", path).refusal == LIMITED


def test_a_routine_is_run_by_hand_once_in_min_interval_and_not_while_a_run_is_open(
    world, acme, ann, receiver
):
    ann = holder(acme, "user:ann", min_interval="10m", expires_in="1d")
    routine = create(ann)
    path = f"/v1/routines/{routine}/run"
    with world.aws.before(is_commit, lambda: holder(acme, "user:ann").start(routine)):
        assert ann.request("POST", path).refusal == LIMITED
    world.advance(9 * MINUTE)
    refused = ann.request("POST", path)
    assert (refused.refusal, refused.headers["retry-after"]) == (LIMITED, "60")

    world.advance(MINUTE)
    by_key = acme.start(routine)
    assert ann.request("POST", path).refusal == LIMITED
    ann.post(f"/v1/runs/{by_key}/cancel")
    acme.post(f"/v1/routines/{routine}/enqueue", {"delay": "20h"})
    receiver.answer(500, path="/agent")
    retrying = ann.start(routine)
    world.advance(HOUR)
    assert ann.request("POST", path).refusal == LIMITED
    assert ids(ann, "/v1/runs", status="retrying") == [retrying]

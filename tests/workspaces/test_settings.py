import pytest

from tests.support.backends import on_both_stores
from tickwright.platform.clock import MINUTE

ACME = "/v1/workspaces/acme"


@on_both_stores
def test_a_patch_merges_limits_and_null_restores_a_default(world, acme):
    world.admin.patch(ACME, {"limits": {"concurrency": 3}, "allowed_targets": ["arn:aws:sqs:*"]})
    patched = world.admin.patch(ACME, {"limits": {"routines": None, "artifact_bytes": 0}})

    assert patched == acme.get("/v1/workspace")
    assert patched["allowed_targets"] == ["arn:aws:sqs:*"]
    assert patched["limits"] == {
        "runs_per_day": None,
        "routines": 1000,
        "min_interval": 1,
        "concurrency": 3,
        "artifact_bytes": 0,
        "artifact_size": 2**30,
        "release_assets": 5000,
        "release_bytes": 2**31,
    }
    assert world.admin.patch(ACME, {"limits": None})["limits"]["min_interval"] == 60


def test_a_change_is_audited_once_and_without_the_path_of_its_url(acme):
    patch = {"timezone": "Asia/Tokyo", "notify_url": "https://hooks.example.com/s3cret"}

    assert acme.patch("/v1/workspace", patch) == acme.patch("/v1/workspace", patch)

    (event,) = acme.all("/v1/audit", action="workspace.updated")
    del event["metadata"]["key_id"]
    assert event["metadata"] == {
        "changed": "timezone notify_url",
        "timezone": "Asia/Tokyo",
        "previous.timezone": "UTC",
        "notify_host": "hooks.example.com",
    }
    assert acme.patch("/v1/workspace", {"notify_url": None})["notify_url"] is None


def test_a_bad_patch_names_its_field_and_changes_nothing(world, acme):
    before = acme.get("/v1/workspace")

    for client, path, patch, field in [
        (acme, "/v1/workspace", {"limits": {"routines": 5}}, "limits"),
        (acme, "/v1/workspace", {"allowed_targets": ["arn:*"]}, "allowed_targets"),
        (acme, "/v1/workspace", {"timezone": "Europe/Berln"}, "timezone"),
        (acme, "/v1/workspace", {"notify_url": "ftp://example.com"}, "notify_url"),
        (acme, "/v1/workspace", {"notifyurl": None}, "notifyurl"),
        (acme, "/v1/workspace", [], "body"),
        (world.admin, ACME, {"limits": {"concurency": None}}, "limits.concurency"),
        (world.admin, ACME, {"limits": {"concurrency": 0}}, "limits.concurrency"),
        (world.admin, ACME, {"allowed_targets": ["*", "my-queue"]}, "allowed_targets.1"),
        (world.admin, ACME, {"generation": "x"}, "generation"),
    ]:
        answer = client.request("PATCH", path, patch)
        assert (answer.status, answer.json["errors"][0]["field"]) == (422, field)

    assert acme.get("/v1/workspace") == before


@pytest.mark.parametrize(("limit", "running"), [(4, 4), (None, 14), (1, 2)])
def test_waiters_start_as_soon_as_a_new_limit_has_room(world, receiver, limit, running):
    acme = world.workspace("acme", limits={"concurrency": 2})
    acme.routine(completion="callback")
    runs = [acme.start() for _ in range(14)]
    world.drain()

    world.admin.patch(ACME, {"limits": {"concurrency": limit}})
    world.drain()

    assert [request.data["run_id"] for request in receiver.requests] == runs[:running]


def test_a_run_that_parks_just_as_the_limit_is_removed_is_not_stranded(world, receiver):
    acme = world.workspace("acme", limits={"concurrency": 1})
    acme.routine(completion="callback")
    acme.start()
    world.drain()
    acme.start()

    with world.aws.before(
        lambda call: call.writes("ticket"),
        lambda: world.admin.patch(ACME, {"limits": {"concurrency": None}}),
    ):
        world.advance(MINUTE)

    assert len(receiver.requests) == 2

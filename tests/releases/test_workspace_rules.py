"""`require_provenance`, and the limits on one artifact and one release."""

from tests.releases.publishing import digest, publisher_of, wanted

TRACED = {
    "source_revision": "4f1c",
    "source_tree_digest": digest(b"tree"),
    "build_recipe_digest": digest(b"recipe"),
}
ARTIFACT = {"artifact": {"digest": digest(b"v1"), "media_type": "text/plain"}}


def rule(world, **fields):
    return world.admin.request("PATCH", "/v1/workspaces/acme", fields)


def stored_format(world):
    (item,) = (item for item in world.items() if item["pk"]["S"] == "WS#acme")
    return item["format"]["N"]


def test_only_traceable_releases_are_recorded_or_promoted_but_rollback_stays(world, acme):
    shop = publisher_of(acme, "private")
    shop.ship("v1")
    assert acme.request("PATCH", "/v1/workspace", {"require_provenance": True}).status == 422
    assert rule(world, require_provenance=True).json["require_provenance"]
    assert acme.all("/v1/audit")[0]["metadata"]["require_provenance"] is True

    for field in TRACED:
        answer = acme.request("PUT", shop.path("v2"), ARTIFACT | TRACED | {field: None})
        assert answer.refusal == (422, "provenance_required")
        assert [error["field"] for error in answer.json["errors"]] == [field]
    assert acme.request("PUT", shop.path("v1"), ARTIFACT).status == 200
    acme.put(shop.path("v2"), ARTIFACT | TRACED)
    acme.post(shop.path("v2", "verify"))
    shop.promote("v2")
    refused = acme.request("POST", "/v1/surfaces/live/promote", {"release": "v1"})
    assert refused.refusal == (409, "provenance_required")
    assert (shop.roll_back()["release"], stored_format(world)) == ("v1", "3")
    rule(world, require_provenance=None)
    assert (shop.promote("v1")["release"], stored_format(world)) == ("v1", "1")


def test_a_promotion_loses_to_the_admin_who_requires_provenance_meanwhile(world, acme):
    publisher_of(acme, "private").publish("v1")

    def require():
        rule(world, require_provenance=True)

    with world.aws.before(lambda call: call.operation == "HeadObject", require):
        answer = acme.request("POST", "/v1/surfaces/live/promote", {"release": "v1"})

    assert answer.refusal == (409, "provenance_required")


def test_lower_limits_hold_for_what_is_new_and_spare_what_is_verified(world, acme):
    shop = publisher_of(acme, "private")
    large = b"x" * 1001
    shop.publish("earlier", large)
    shop.stage("file", large)
    shop.stage("asset", {"/large": large})
    shop.stage("count", dict.fromkeys(["/a", "/b", "/c"], b"x"))
    shop.stage("total", {"/a": b"x" * 500, "/b": b"x" * 401})
    shop.stage("single", b"x" * 901)
    ceilings = acme.get("/v1/workspace")["limits"]
    limits = {"artifact_size": 1000, "release_assets": 2, "release_bytes": 900}
    assert {rule(world, limits={name: ceilings[name] + 1}).status for name in limits} == {422}
    rule(world, limits=limits)

    upload = acme.request("POST", "/v1/artifacts/uploads", wanted(large, b"y" * 1001))
    assert (upload.status, upload.json["errors"][0]["field"]) == (422, "artifacts.1.size")
    for release, limit in {
        "file": "artifact_size is 1,000",
        "asset": "artifact_size is 1,000",
        "count": "release_assets is 2",
        "total": "release_bytes is 900",
        "single": "release_bytes is 900",
    }.items():
        answer = acme.request("POST", shop.path(release, "verify"))
        assert (answer.status, limit in answer.json["detail"]) == (422, True), release
    shop.upload(b"y" * 1000)
    shop.ship("exact", {"/a": b"x" * 500, "/b": b"x" * 400})
    shop.ship("earlier", large)
    assert stored_format(world) == "3"
    assert rule(world, limits=dict.fromkeys(limits)).json["limits"] == ceilings

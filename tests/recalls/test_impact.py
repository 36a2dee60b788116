from tests.recalls.test_recalls import follower
from tests.releases.publishing import publisher_of
from tickwright.recalls import impact


def test_a_publisher_learns_what_a_revocation_would_take_down(world, acme, monkeypatch):
    shop = publisher_of(acme, "shared")
    shop.ship("v1")
    shop.ship("v2")
    shop.surface("public", "beta")
    shop.promote("v1", "beta")
    follower(world, "both").put("/v1/surfaces/beta/follow")
    follower(world, "left").delete("/v1/surfaces/live/follow")
    follower(world, "only-beta", "beta")
    follower(world, "gone")
    world.admin.delete("/v1/workspaces/gone")

    old, new = (acme.get(shop.path(release, "impact")) for release in ("v1", "v2"))

    nowhere = {"sequence": 3, "default": None, "last_good": None}
    assert old == {
        "revoked": False,
        "surfaces": [{"route": "beta", "visibility": "public", "rollback": nowhere}],
        "followers": 2,
        "more_followers": False,
    }
    assert (new["surfaces"][0]["rollback"]["default"]["release"], new["followers"]) == ("v1", 1)
    once = {"reason": "It leaks.", "once": True}
    acme.post(shop.path("v1", "revoke"), once)
    assert acme.request("POST", shop.path("v1", "revoke"), once).refusal == (409, "already_revoked")
    shop.revoke("v2")
    newest_first = acme.all("/v1/obligations", app="shop", direction="desc", limit=1)
    assert [recall["release"] for recall in newest_first] == ["v2", "v1"]
    monkeypatch.setattr(impact, "READ_BUDGET", 1)
    after = acme.get(shop.path("v1", "impact"))
    assert (after["revoked"], after["more_followers"]) == (True, True)


def test_the_last_good_release_is_named_when_a_plain_rollback_has_nowhere_to_go(acme):
    shop = publisher_of(acme, "public")
    shop.ship("v1")
    shop.ship("v2")
    shop.roll_back()
    shop.roll_back(release="v2")
    acme.put("/v1/surfaces/live", {"app": "shop", "hide_earlier": True})
    shop.revoke("v2")
    shop.publish("unused")
    shop.revoke("unused")

    assert acme.get("/v1/surfaces/live/rollback") == {
        "sequence": 4,
        "default": None,
        "last_good": {"release": "v1", "hidden": True},
    }
    assert "such as 'v1'" in acme.request("POST", "/v1/surfaces/live/rollback").json["detail"]
    history = acme.all("/v1/surfaces/live/history", revocations="true", limit=2)
    assert [t["kind"] for t in history] == ["revoke", "rollback", "rollback", "promote", "promote"]
    assert acme.all("/v1/surfaces/live/history") == history[1:]

from unittest.mock import patch

import pytest

from tests.releases.publishing import publisher_of
from tests.sites.visits import NAVIGATION, refused
from tests.support.client import Client
from tickwright.platform.clock import MINUTE
from tickwright.releases.surfaces.surface import Surface

SURFACE = "/v1/surfaces/live"
HIDE = {"app": "shop", "hide_earlier": True}


def ship(shop, *names):
    for name in names:
        shop.ship(name, dict.fromkeys(["/index.html", "/404.html", f"/{name}.js"], name.encode()))


@pytest.fixture
def shop(acme):
    publisher = publisher_of(acme, "private")
    ship(publisher, "sketch", "draft", "final")
    return publisher


@pytest.fixture
def hidden(acme, shop):
    return acme.put(SURFACE, HIDE | {"visibility": "public"})


@pytest.fixture
def served(visit):
    names = ("sketch", "draft", "final", "next")
    return lambda: [name for name in names if visit(f"/_releases/{name}/").status == 200]


def test_a_surface_that_turns_public_serves_all_that_it_selected(shop, served):
    assert shop.surface("public")["hidden_before"] is None
    assert served() == ["sketch", "draft", "final"]


def test_no_address_reaches_a_hidden_release(hidden, visit, served):
    assert (hidden["visibility"], hidden["hidden_before"], served()) == ("public", 3, ["final"])
    for host, root in (("live.localhost", ""), ("sites.test", "/live")):
        for tail in ("", "/", "/index", "/index.html", "/draft.js", "/nope"):
            for headers in ({}, NAVIGATION, {"If-None-Match": "*"}, {"Range": "bytes=0-1"}):
                answer = visit(f"{root}/_releases/draft{tail}", headers, host=host)
                never_selected = visit("/_releases/absent/", headers).body
                assert (refused(answer), answer.body) == (404, never_selected)
        for path in ("/draft.js", "/_releases/draft/draft.js"):
            assert refused(visit(root + path, host=host)) == 404
            assert refused(visit(root + path, method="HEAD", host=host)) == 404


def test_a_revocation_neither_reveals_a_hidden_release_nor_falls_back_to_one(shop, hidden, visit):
    ship(shop, "next")
    shop.revoke("final")
    assert refused(visit("/draft.js")) == 404

    shop.revoke("draft")

    assert refused(visit("/_releases/draft/")) == refused(visit("/sketch.js")) == 404


def test_later_promotions_hide_nothing_more_until_it_is_sent_again(
    acme, shop, hidden, visit, served
):
    ship(shop, "next")
    assert (served(), visit("/final.js").status) == (["final", "next"], 200)

    acme.put(SURFACE, HIDE)

    assert (served(), visit("/final.js").status) == (["next"], 404)


def test_only_selecting_a_release_again_brings_it_back(acme, shop, hidden, served):
    shop.surface("private")
    acme.put(SURFACE, {"app": "shop", "visibility": "public", "hide_earlier": False})
    assert served() == ["final"]

    shop.roll_back()
    assert served() == ["draft", "final"]
    shop.promote("sketch")
    shop.promote("final")
    assert served() == ["sketch", "draft", "final"]


def test_releases_can_be_hidden_before_the_surface_is_public(acme, shop, served):
    assert acme.put(SURFACE, HIDE)["visibility"] == "private"
    assert served() == []
    shop.surface("public")
    assert served() == ["final"]


def test_each_surface_hides_for_itself(acme, shop, hidden, visit):
    new = acme.put("/v1/surfaces/other", HIDE | {"visibility": "public"})
    shop.promote("draft", "other")

    assert (new["hidden_before"], visit("/", host="other.localhost").body) == (None, b"draft")
    assert refused(visit("/_releases/draft/")) == 404


def test_a_promotion_that_commits_first_is_the_present_one(world, acme, shop, served):
    shop.publish("next")

    with world.aws.before(lambda call: call.writes("surface"), lambda: shop.promote("next")):
        acme.put(SURFACE, HIDE | {"visibility": "public"})

    assert served() == ["next"]


def test_hiding_is_audited_once(acme, hidden):
    events = acme.all("/v1/audit")
    acme.put(SURFACE, HIDE)

    (event,) = (event for event in events if event["action"] == "surface.updated")
    facts = HIDE | {"visibility": "public", "hidden_before": 3}
    assert event["metadata"].items() >= facts.items()
    assert acme.all("/v1/audit") == events
    assert acme.get("/v1/audit/verify")["ok"]


def test_only_the_publisher_can_hide_and_only_with_a_boolean(acme, outsider, shop, served):
    shop.surface("public")

    assert outsider.request("PUT", SURFACE, HIDE).refusal == (409, "route_taken")
    assert acme.with_scopes("releases:read").request("PUT", SURFACE, HIDE).status == 403
    answer = acme.request("PUT", SURFACE, HIDE | {"hide_earlier": "yes"})
    assert (answer.status, answer.json["errors"][0]["field"]) == (422, "hide_earlier")
    assert served() == ["sketch", "draft", "final"]


def test_a_followers_run_keeps_a_hidden_release_until_it_is_recalled(
    world, acme, outsider, shop, receiver
):
    shop.surface("public")
    outsider.routine(surface="live", completion="callback")
    run_id = outsider.start()
    world.drain()
    ship(shop, "next")

    acme.put(SURFACE, HIDE)

    view = outsider.get(f"{SURFACE}/releases/final")
    assert (view["eligible"], view["url"], view["path_url"]) == (True, None, None)
    assert outsider.get(f"{SURFACE}/releases/next")["url"].endswith("/_releases/next/")
    run = Client(world, receiver.requests[0].data["callback"]["token"])
    assert run.request("GET", f"/v1/callbacks/{run_id}/release/final.js").body == b"final"
    shop.revoke("final")
    world.advance(MINUTE)
    assert outsider.run(run_id)["reason"] == "release_revoked"


def test_the_previous_code_reads_a_surface_only_while_it_hides_nothing(acme, shop, visit):
    def as_release_1(path):
        with patch.object(Surface, "format", 1), patch.object(Surface, "upgrade") as upgrade:
            upgrade.side_effect = ValueError
            return visit(path).status

    shop.surface("public")
    assert as_release_1("/_releases/draft/") == 200

    acme.put(SURFACE, HIDE)
    ship(shop, "next")

    assert as_release_1("/_releases/draft/") >= 500

"""File, folder, `.html`, `spa`, the previous release and `404.html`, in that order."""

import json

import pytest

from tests.releases.publishing import Bucket, asset, digest
from tests.sites.visits import NAVIGATION, SUBRESOURCE, refused

HOME = {"/index.html": b"home"}
LOST = {"/404.html": b"<h1>Lost?</h1>"}
VARY = "Accept, Sec-Fetch-Mode"


def ship_with_types(shop, release_id, types):
    assets = [asset(path, b"x", content_type=name) for path, name in types.items()]
    manifest = json.dumps({"assets": assets}).encode()
    shop.upload(manifest, b"x")
    shop.record(release_id, manifest)
    shop.client.post(shop.path(release_id, "verify"))
    shop.promote(release_id)


def test_each_step_wins_over_the_later_ones(shop, visit):
    shop.ship("v1", dict.fromkeys(["/a", "/b", "/c", "/d"], b"previous"))
    files = ["/a", "/a/index.html", "/a.html", "/b/index.html", "/b.html", "/c.html"]
    shop.ship("v2", {path: path.encode() for path in files} | HOME | LOST, spa=True)

    for headers in (NAVIGATION, SUBRESOURCE):
        assert visit("/a", headers).body == b"/a"
        assert visit("/b", headers).headers["location"] == "/b/"
        assert visit("/c", headers).body == b"/c.html"
    assert (visit("/d", NAVIGATION).body, visit("/d", SUBRESOURCE).body) == (b"home", b"previous")
    assert visit("/e", SUBRESOURCE).body == LOST["/404.html"]


def test_a_page_is_served_without_its_extension_at_every_address(shop, visit):
    shop.ship("v1", {"/about.html": b"about", "/notes/1.2.html": b"notes", "/café.html": b"menu"})

    page = visit("/about?from=mail")

    assert (page.status, page.body, page.headers["content-type"]) == (200, b"about", "text/html")
    assert visit("/about", {"If-None-Match": page.headers["etag"]}).status == 304
    assert (visit("/notes/1.2").body, visit("/caf%C3%A9").body) == (b"notes", b"menu")
    assert visit("/live/_releases/v1/about", host="sites.test").body == b"about"
    assert refused(visit("/about/")) == refused(visit("/notes/")) == 404


@pytest.mark.parametrize("how", ["deleted", "rolled back"])
def test_a_page_or_document_that_is_gone_does_not_come_from_the_previous_release(shop, visit, how):
    pages = ["/old.html", "/old/index.html", "/old.htm", "/old.xhtml"]
    shop.ship("small", HOME)
    shop.ship("large", HOME | dict.fromkeys([*pages, "/prices.pdf", "/chunk.js"], b"gone"))
    if how == "deleted":
        shop.promote("small")
    else:
        shop.roll_back()
    cached = {"If-None-Match": f'"{digest(b"gone")}"'}

    for headers in (NAVIGATION, SUBRESOURCE, {}, cached):
        for path in (*pages, "/old", "/old/"):
            assert refused(visit(path, headers)) == 404, (path, headers)
    for headers in (NAVIGATION, NAVIGATION | cached, {"Accept": "Text/HTML"}):
        for method in ("GET", "HEAD"):
            assert refused(visit("/prices.pdf", headers, method)) == 404
    assert visit("/chunk.js", SUBRESOURCE).body == b"gone"
    assert visit("/_releases/large/old.html", NAVIGATION).body == b"gone"


def test_a_navigation_that_a_service_worker_relays_gets_no_deleted_document(shop, visit):
    shop.ship("v1", {"/prices.pdf": b"gone", "/worker.js": b"old"})
    shop.ship("v2", HOME)
    relayed = {"Sec-Fetch-Mode": "same-origin"}

    assert refused(visit("/prices.pdf", NAVIGATION | relayed)) == 404
    assert visit("/worker.js", SUBRESOURCE | relayed).body == b"old"


def test_html_is_known_by_its_type_or_by_its_name(shop, visit):
    types = {
        "/terms": "Text/HTML ; charset=utf-8",
        "/page.php": "application/xhtml+xml",
        "/PAGE.HTML": "application/octet-stream",
        "/logo.svg": "image/svg+xml",
    }
    ship_with_types(shop, "v1", types)
    shop.ship("v2", HOME)

    assert [path for path in types if visit(path, SUBRESOURCE).status != 404] == ["/logo.svg"]


def test_what_a_site_no_longer_says_about_itself_is_gone(shop, visit):
    metadata = ["/.well-known/assetlinks.json", "/apple-app-site-association", "/robots.txt"]
    shop.ship("v1", dict.fromkeys([*metadata, "/data.json"], b"{}"))
    shop.ship("v2", HOME)

    assert [visit(path).status for path in (*metadata, "/data.json")] == [404, 404, 404, 200]


def test_an_answer_that_depends_on_who_asks_says_so_to_caches(shop, visit):
    shop.ship("v1", {"/chunk.js": b"chunk"})
    shop.ship("v2", HOME | {"/about.html": b"about"})
    cached = {"If-None-Match": f'"{digest(b"chunk")}"'}

    answers = [visit("/chunk.js", h) for h in ({}, cached, {"Range": "bytes=0-1"}, NAVIGATION)]

    assert [answer.status for answer in answers] == [200, 304, 206, 404]
    assert {answer.headers["vary"] for answer in answers} == {VARY}
    assert "vary" not in visit("/about").headers


def test_a_missing_page_gets_the_releases_own_404_page(shop, visit):
    shop.ship("v1", HOME | LOST)

    for path in ("/nope", "/deep/er/", "/nope.png", "/a//b", "/_releases/v1/nope"):
        for headers in (NAVIGATION, {}):
            answer = visit(path, headers)
            assert (refused(answer), answer.body) == (404, LOST["/404.html"]), path
            assert answer.headers["content-type"] == "text/html"
    shared = visit("/live/nope", NAVIGATION, host="sites.test")
    assert shared.body == LOST["/404.html"]
    assert shared.headers["content-security-policy"].startswith("sandbox")
    assert visit("/404.html").status == 200


def test_the_404_page_ignores_conditions_and_ranges(shop, visit):
    shop.ship("v1", LOST)
    page, etag = LOST["/404.html"], visit("/404.html").headers["etag"]

    for headers in (
        {"If-None-Match": etag},
        {"If-None-Match": "*"},
        {"Range": "bytes=0-1"},
        {"Range": "bytes=999-"},
    ):
        answer = visit("/nope", NAVIGATION | headers)
        assert (refused(answer), answer.body, answer.headers["vary"]) == (404, page, VARY)
        assert not {"content-range", "accept-ranges"} & set(answer.headers)
    head = visit("/nope", NAVIGATION, "HEAD")
    assert (refused(head), head.body, head.headers["content-length"]) == (404, b"", str(len(page)))


def test_no_404_page_comes_from_another_release_or_a_site_that_is_not_served(shop, visit):
    shop.ship("v1", LOST)
    shop.ship("v2", HOME)
    assert visit("/nope").refusal == (404, "not_found")
    assert b"<h1>Page not found" in visit("/nope", NAVIGATION).body
    assert visit("/_releases/v1/nope").body == LOST["/404.html"]

    shop.roll_back()
    assert visit("/_releases/v2/nope").refusal == (404, "not_found")
    shop.surface("private")
    assert b"<h1>Page not found" in visit("/nope", NAVIGATION).body
    shop.surface("public")
    shop.revoke("v1")
    assert visit("/nope", NAVIGATION).status == 503
    assert visit("/_releases/v1/nope", NAVIGATION).status == 410


def test_a_single_page_app_without_a_home_page_has_its_404_page(shop, visit):
    shop.ship("v1", LOST, spa=True)

    assert visit("/orders/7", NAVIGATION).body == LOST["/404.html"]


def test_a_404_page_that_is_too_large_or_damaged_is_not_served(world, shop, visit):
    shop.ship("v1", {"/404.html": b"a" * (4 * 2**20 + 1)})
    assert b"<h1>Page not found" in visit("/nope", NAVIGATION).body

    shop.ship("v2", LOST)
    Bucket(world).remove(LOST["/404.html"])
    assert visit("/nope", NAVIGATION).status == 503


def test_a_well_known_file_gets_its_type_unless_its_manifest_gave_one(shop, visit):
    unknown, text = "application/octet-stream", "text/plain; charset=utf-8"
    expected = {
        "/.well-known/apple-app-site-association": "application/json",
        "/apple-app-site-association": "application/json",
        "/.well-known/matrix/server": "application/json",
        "/issuer/.well-known/openid-configuration": "application/json",
        "/.well-known/oauth-protected-resource/mcp": "application/json",
        "/.well-known/webfinger": "application/jrd+json",
        "/.well-known/host-meta": "application/xrd+xml",
        "/.well-known/traffic-advice": "application/trafficadvice+json",
        "/.well-known/acme-challenge/token": text,
        "/.well-known/atproto-did": text,
        "/vendor/LICENSE": text,
        "/.well-known/openpgpkey/hu/key": unknown,
        "/webfinger": unknown,
    }
    chosen = {"/.well-known/nodeinfo": "application/jrd+json"}
    ship_with_types(shop, "v1", dict.fromkeys(expected, unknown) | chosen)

    served = {path: visit(path).headers["content-type"] for path in expected | chosen}

    assert served == expected | chosen

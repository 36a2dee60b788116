from tests.releases.publishing import publisher_of


def test_a_visitor_gets_a_page_where_a_program_gets_json(world, acme):
    def both(path, host="live.localhost"):
        page, problem = (
            world.http("SitesApi", "GET", path, {"Host": host, "Sec-Fetch-Mode": mode})
            for mode in ("navigate", "cors")
        )
        assert (page.status, page.headers["cache-control"]) == (problem.status, "no-store")
        assert page.headers["content-type"] == "text/html; charset=utf-8"
        assert page.headers["vary"] == problem.headers["vary"] == "Accept, Sec-Fetch-Mode"
        assert page.headers.get("retry-after") == problem.headers.get("retry-after")
        assert b"leaks" not in page.body
        return problem.refusal, page.body.decode().partition("<h1>")[2].partition("<")[0]

    shop = publisher_of(acme, "public")
    shop.ship("v1", {"/index.html": b"one"})

    assert both("/absent") == both("/", "other.localhost") == ((404, "not_found"), "Page not found")
    shop.revoke("v1")
    assert both("/") == ((503, "release_revoked"), "Temporarily unavailable")
    assert both("/_releases/v1/") == ((410, "release_revoked"), "No longer available")

"""Answers that a small workspace never gives are made by rewriting real ones on their way in."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

RUNS, ROUTINES = "**/v1/runs?*", "**/v1/routines?*"


def asked(route, name):
    return parse_qs(urlsplit(route.request.url).query).get(name, ["0"])[0]


def test_a_long_list_asks_only_for_the_strips_in_view(visitor, page):
    for number in range(60):
        visitor.routine(f"job-{number:02}")
    visitor.run_until("succeeded", "job-59")
    page.set_viewport_size({"width": 1200, "height": 600})
    visitor.open("/routines")
    expect(page.locator(".row-link")).to_have_count(50)
    visitor.button("Show more").click()
    expect(page.locator(".row-link")).to_have_count(60)
    visitor.link("job-59").scroll_into_view_if_needed()
    expect(page.get_by_role("img", name="Newest first: succeeded")).to_be_visible()
    assert visitor.asked_for("/job-25/runs") == []
    assert len(visitor.asked_for("/v1/routines/job-")) <= 30


def test_empty_pages_with_a_cursor_are_followed_a_few_at_a_time(visitor, page):
    found = visitor.routine(name="Far down the list")
    visitor.open("/audit")

    def sparse(route):
        at = int(asked(route, "cursor"))
        last = {"items": [found], "next_cursor": None}
        route.fulfill(json=last if at == 7 else {"items": [], "next_cursor": str(at + 1)})

    page.route(ROUTINES, sparse)
    visitor.go("/routines?q=far")
    expect(page.get_by_text("No match so far")).to_be_visible()
    assert len(visitor.asked_for("search=far")) == 5
    visitor.button("Keep looking").click()
    expect(visitor.link("Far down the list")).to_be_visible()
    expect(page.locator(".list-foot button")).to_have_count(0)


def test_a_routine_s_chart_says_when_it_did_not_reach_the_start_of_its_span(visitor, page):
    visitor.routine()
    run = visitor.get(f"/v1/runs/{visitor.run_until('succeeded')}")

    def endless(route):
        route.fulfill(json={"items": [run] * int(asked(route, "limit")), "next_cursor": "more"})

    page.route("**/v1/runs?routine_id=*", endless)
    visitor.open("/routines/job")
    caption = page.locator(".caption")
    expect(caption).to_contain_text("Only the newest 1,000 runs")
    expect(caption).to_contain_text(f"{run['created_at'][11:19]}, not the whole 24 hours")
    assert len(visitor.asked_for("/v1/runs?routine_id=")) == 5


def test_a_lost_connection_is_reported_and_a_repeated_write_acts_once(visitor, page, receiver):
    visitor.routine()
    page.route(RUNS, lambda route: route.abort())
    visitor.open("/runs")
    expect(page.get_by_text("The service did not answer")).to_be_visible()
    page.unroute(RUNS)
    visitor.button("Try again").click()
    expect(page.get_by_text("No runs yet")).to_be_visible()

    def done_but_answered_busy(route):
        route.fetch()
        route.fulfill(status=503, headers={"Retry-After": "0"})

    page.route("**/job/run", done_but_answered_busy, times=1)
    visitor.link("Routines").click()
    visitor.button("Run now").click()
    expect(page.get_by_text("Started job.")).to_be_visible()
    assert len(visitor.get("/v1/routines/job/runs")["items"]) == 1


def test_verification_follows_its_cursor_to_a_break(visitor, page):
    def verify(route):
        good = {"ok": True, "events": 5000, "next_cursor": "1"}
        broken = {"ok": False, "broken_at": 5012, "problem": "It was edited.", "next_cursor": None}
        route.fulfill(json=broken if asked(route, "cursor") == "1" else good)

    page.route("**/v1/audit/verify*", verify)
    visitor.open("/audit")
    visitor.button("Verify the chain").click()
    expect(page.get_by_text("The chain is broken at event 5012.")).to_be_visible()

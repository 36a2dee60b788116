from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.dev_stack import eventually


def test_the_chart_draws_the_service_s_counts_and_its_bars_are_reached_by_keyboard(visitor, page):
    now = datetime.now(UTC).replace(minute=30)
    page.clock.set_fixed_time(now)
    hours = [now.replace(minute=0, second=0, microsecond=0) - timedelta(hours=n) for n in (5, 2)]
    counts = {"succeeded": 20_000, "failed": 7, "skipped": 2, "cancelled": 1, "attempts": 20_050}
    steps = [counts | {"start": hour.isoformat()} for hour in hours]
    page.route("**/v1/stats?*", lambda route: route.fulfill(json={"items": steps}))
    visitor.routine()
    visitor.open()
    totals = ["40,020", "40,000", "14", "4", "2", "40,100"]
    expect(page.locator(".figures dd")).to_have_text(totals)

    page.get_by_role("radio", name="24 hours").focus()
    for key in ("Tab", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator(".tip:visible")).to_contain_text(f"{hours[0]:%H:%M}7 failed, 20,000 succ")
    page.keyboard.press("Enter")
    expect(visitor.field("From, time")).to_have_value(f"{hours[0]:%H:%M}")

    page.go_back()
    with page.expect_request("**/v1/stats?*step=day"):
        page.get_by_role("radio", name="30 days").check()
    expect(page.locator(".bar")).to_have_count(30)
    expect(page.locator(".figures dd")).to_have_text(totals)


def test_a_failing_routine_is_marked_until_it_succeeds(visitor, page, receiver):
    receiver.answer((500, {}, b"the ledger is locked"), 200)
    visitor.routine("broken")
    visitor.routine("healthy")
    visitor.run_until("failed", "broken")
    visitor.open()
    failing = visitor.region("Failing routines")
    expect(failing.locator(".row-link")).to_have_text(["broken"])
    expect(failing).to_contain_text("the ledger is locked")
    failing.get_by_role("link", name="See all").click()
    expect(page.locator(".routines .named")).to_have_text(["brokenFailing"])
    visitor.link("broken").click()
    expect(page.get_by_text("Failing since its last success")).to_be_visible()

    visitor.run_until("succeeded", "broken")
    visitor.link("Overview").click()
    expect(failing).to_contain_text("No routine is failing or disabled.")


def test_a_workspace_is_told_that_it_is_over_budget_and_which_runs_were_skipped(visitor, page):
    visitor.set_workspace(limits={"runs_per_day": 1})
    visitor.routine()
    visitor.run_until("succeeded")
    visitor.open("/routines/job")
    expect(visitor.button("Run now")).to_be_visible()
    notice = page.locator(".notice")
    expect(notice).to_contain_text("budget of 1 run is used up")

    visitor.routine("ticker", schedule="@every 1s")
    eventually(lambda: visitor.get("/v1/runs?reason=over_budget")["items"])
    visitor.post("/v1/routines/ticker/pause")
    visitor.button("Run now").click()
    expect(page.get_by_text("No run can begin")).to_be_visible()
    visitor.link("Skipped runs →").click()
    expect(visitor.row("Skipped").first).to_contain_text("Over the daily budget")
    visitor.link("ticker").first.click()
    expect(page.get_by_text("had no budget left when this run fell due")).to_be_visible()

    for limit, words in ((50, "raised to 50 runs a day"), (0, "This workspace is suspended")):
        visitor.set_workspace(limits={"runs_per_day": limit})
        page.reload()
        expect(notice).to_contain_text(words)

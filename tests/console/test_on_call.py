from playwright.sync_api import expect


def test_a_routine_is_created_seen_to_fail_and_replayed(visitor, page, receiver):
    receiver.answer((500, {}, b"the ledger is locked"), 200)
    visitor.open()
    visitor.link("New routine").click()
    visitor.field("Name").fill("Close the books")
    visitor.field("Expression").fill("0 9 1 1 *")
    visitor.field("URL").fill(receiver.url())
    page.get_by_text("Retries, overlap, throttle and labels").click()
    visitor.field("Attempts").fill("1")
    visitor.button("Create routine").click()
    visitor.button("Run now").click()
    expect(page.get_by_role("row").filter(has_text="Failed")).to_contain_text("ledger is locked")

    # From the first page, with a look at the attempts on the way: two clicks.
    visitor.go("/")
    page.get_by_role("region", name="Latest failures").get_by_role("link", name="close-the").click()
    expect(page.get_by_role("region", name="Attempts")).to_contain_text("ledger is locked")
    visitor.button("Replay").dblclick()
    expect(page.locator(".page-head .badge")).to_have_text("Succeeded")
    first, second = receiver.requests
    assert second.data["replay_of"] == first.data["run_id"]

    visitor.link("Overview").click()
    expect(visitor.region("Latest failures")).to_contain_text("No failed run is left to replay.")
    expect(page.locator(".figures dd")).to_have_text(["2", "1", "1", "0", "0", "2"])


def test_a_run_is_cancelled_and_its_routine_paused_resumed_and_deleted(visitor, page, receiver):
    receiver.answer(500)
    visitor.routine(retry={"attempts": 2, "backoff": "1h"})
    run_id = visitor.run_until("retrying")
    visitor.open()
    visitor.button("Cancel").click()
    visitor.confirm("Cancel the run")
    expect(page.get_by_text("The run is cancelled.")).to_be_visible()
    assert visitor.get(f"/v1/runs/{run_id}")["status"] == "cancelled"

    visitor.link("Routines").click()
    expect(page.get_by_role("img", name="Newest first: cancelled")).to_be_visible()
    visitor.button("Pause").click()
    expect(visitor.button("Resume")).to_be_focused()
    assert visitor.get("/v1/routines/job")["status"] == "paused"
    visitor.button("Resume").click()
    expect(visitor.button("Pause")).to_be_visible()
    visitor.link("job").click()
    visitor.button("Delete").click()
    visitor.confirm("Delete the routine")
    expect(page.get_by_text("No routines yet")).to_be_visible()


def test_the_welcome_gives_way_and_a_run_s_card_tries_again_by_themselves(visitor, page):
    page.clock.install()
    visitor.open()
    expect(page.get_by_text("Create your first routine")).to_be_visible()
    visitor.routine()
    run_id = visitor.run_until("succeeded")
    visitor.pass_time_until(visitor.region("Latest failures").is_visible)

    page.route("**/request", lambda route: route.abort(), times=1)
    visitor.go(f"/runs/{run_id}")
    expect(visitor.region("What was sent")).to_contain_text("That did not load")
    visitor.pass_time_until(page.get_by_text("This run has no input.").is_visible)


def test_the_keyboard_reaches_a_routine(visitor, page):
    for id in ("alpha", "beta", "betamax"):
        visitor.routine(id)
    visitor.open()
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    page.keyboard.press("2")
    expect(page.locator(".row-link")).to_have_count(3)
    page.keyboard.press("/")
    page.keyboard.type("beta")
    expect(page.locator(".row-link")).to_have_count(2)
    for key in ("Escape", "j", "j", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("heading", name="betamax")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("searchbox").first).to_have_value("beta")

from playwright.sync_api import expect

from tests.releases.publishing import Publisher
from tests.support.dev_stack import eventually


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
    expect(visitor.link("Replayed →")).to_be_visible()
    expect(page.locator(".figures dd")).to_have_text(["2", "1", "1", "0", "0", "2"])


def test_replay_all_takes_only_the_failures_that_the_filters_select(visitor, page, receiver):
    receiver.answer(500)
    visitor.routine("mail", labels={"team": "billing"})
    visitor.routine("other")
    failed = [visitor.run_until("failed", id) for id in ("mail", "mail", "other")]
    receiver.answer(200)
    visitor.open("/runs")
    expect(visitor.field("Period")).to_have_value("")
    visitor.field("Period").select_option(label="Last hour")
    page.get_by_role("radio", name="Failed").check()
    page.get_by_role("searchbox").fill("team:billing")
    expect(page.locator("tbody .row-link")).to_have_text(["mail", "mail"])
    visitor.button("Replay all").click()
    page.get_by_label("Pace").select_option("600")
    visitor.confirm("Replay them")
    expect(page.get_by_text("Replayed 2 runs.")).to_be_visible()
    replays = [visitor.get(f"/v1/runs/{id}")["replayed_as"] for id in failed]
    assert [bool(replay) for replay in replays] == [True, True, False]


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


def test_a_release_is_rolled_back_and_recalled_and_the_trail_verifies(visitor, page):
    shop, route = Publisher(visitor), visitor.workspace
    shop.surface("private", route)
    for release in ("v1", "v2", "v3"):
        shop.publish(release)
    shop.promote("v1", route)
    shop.promote("v2", route)
    visitor.put(f"/v1/surfaces/{route}/follow")
    visitor.open("/surfaces")
    visitor.link(route).click()

    visitor.button("Roll back").click()
    shop.promote("v3", route)
    visitor.confirm("Roll back")
    expect(page.get_by_text("Read it again before you decide")).to_be_visible()
    expect(page.get_by_text("selects v3")).to_be_visible()
    visitor.button("Roll back").click()
    visitor.confirm("Roll back")
    expect(page.get_by_text("Rolled back to v2 from v3")).to_be_visible()
    assert visitor.get(f"/v1/surfaces/{route}")["release"] == "v2"

    page.get_by_role("row").filter(has_text="v3").get_by_role("button", name="Revoke").click()
    page.get_by_label("Reason").fill("It charges twice.")
    visitor.confirm("Revoke for good")
    eventually(lambda: page.get_by_text("Acknowledged").count())
    expect(page.get_by_text("1 of 1 follower settled")).to_be_visible()

    visitor.link("Audit").click()
    expect(visitor.button("Surface rolled back")).to_be_visible()
    visitor.button("Verify the chain").click()
    events = visitor.get("/v1/audit/verify")["events"]
    expect(page.get_by_text(f"The chain is intact: {events} events checked.")).to_be_visible()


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
    expect(page.get_by_role("searchbox")).to_have_value("beta")

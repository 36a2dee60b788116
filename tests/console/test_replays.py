"""Work is never delivered twice without a warning, and a bulk replay says what came of it."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.dev_stack import eventually


def replay_until(visitor, status, run_id):
    replay = visitor.post(f"/v1/runs/{run_id}/replay")["id"]
    eventually(lambda: visitor.get(f"/v1/runs/{replay}")["status"] == status)
    return replay


def run_count(visitor):
    return len(visitor.get("/v1/runs")["items"])


def test_replay_acts_once_after_a_lost_answer_and_asks_before_it_repeats_work(
    visitor, page, receiver
):
    receiver.answer(500)
    visitor.routine()
    first, second = visitor.run_until("failed"), visitor.run_until("failed")
    dialog = page.get_by_role("dialog")
    visitor.open(f"/runs/{first}")
    visitor.lose_next_answer("**/replay")
    visitor.button("Replay").click()
    expect(page.get_by_text("may or may not have been done")).to_be_visible()
    expect(page.get_by_text("This run was replayed.")).to_be_visible()
    visitor.button("Replay").click()
    expect(visitor.link("Replay of an earlier run")).to_be_visible()
    assert run_count(visitor) == 3

    # A colleague gets there first.
    visitor.go(f"/runs/{second}")
    expect(visitor.link("Replay of an earlier run")).to_have_count(0)
    visitor.button("Replay").wait_for()
    theirs = replay_until(visitor, "failed", second)
    visitor.button("Replay").click()
    expect(dialog).to_contain_text("replayed already")
    assert run_count(visitor) == 4
    receiver.answer(200)
    visitor.confirm("Replay again")
    expect(page.locator(".page-head .badge")).to_have_text("Succeeded")

    visitor.go(f"/runs/{theirs}")
    expect(page.locator(".page-head .badge")).to_have_text("Failed")
    visitor.button("Replay").click()
    expect(dialog).to_contain_text("Its original has been replayed again since")


def test_replay_asks_before_it_cancels_an_open_run_and_rows_stay_under_the_pointer(
    visitor, page, receiver
):
    receiver.answer(500, 200)
    visitor.routine(overlap="replace", completion="callback")
    failed = visitor.run_until("failed")
    page.clock.install()
    visitor.open("/routines/job")
    visitor.button("Replay").hover()
    place = visitor.button("Replay").bounding_box()
    visitor.set_workspace(limits={"runs_per_day": 0})
    visitor.pass_time_until(page.get_by_text("This workspace is suspended.").is_visible)
    assert visitor.button("Replay").bounding_box() == place
    visitor.set_workspace(limits={"runs_per_day": None})
    live = visitor.run_until("running")
    visitor.pass_time_until(visitor.button("The list has changed. Show").is_visible)
    assert visitor.button("Replay").bounding_box() == place

    visitor.button("Replay").click()
    expect(page.get_by_role("dialog")).to_contain_text("the replay will cancel it")
    assert visitor.get(f"/v1/runs/{live}")["status"] == "running"
    visitor.confirm("Cancel it and replay")
    expect(visitor.link("Replayed →")).to_be_visible()
    assert visitor.get(f"/v1/runs/{failed}")["replayed_as"]
    eventually(lambda: visitor.get(f"/v1/runs/{live}")["status"] == "cancelled")


def test_replay_all_counts_what_it_will_replay_and_says_when_all_failed_again(
    visitor, page, receiver
):
    receiver.answer(500)
    visitor.routine("mail", labels={"team": "billing"}, owner="ann")
    visitor.routine("post", labels={"team": "billing"}, owner="bob")
    visitor.routine("other", owner="ann")
    mended, *failed = (visitor.run_until("failed", id) for id in ("mail", "mail", "post", "other"))
    replay_until(visitor, "failed", mended)
    receiver.answer(200, 500)
    replay_until(visitor, "succeeded", mended)
    visitor.open("/runs")
    visitor.field("Period").select_option(label="Last hour")
    page.get_by_role("radio", name="Failed").check()
    page.get_by_role("searchbox").first.fill("team:billing")
    visitor.field("Owner").fill("ann")
    expect(page.locator("tbody .row-link")).to_have_text(["mail"] * 3)

    visitor.button("Replay all").click()
    expect(page.get_by_role("dialog")).to_contain_text("This replays 1 run.")
    visitor.field("Pace").select_option("600")
    visitor.lose_next_answer("**/v1/operations")
    visitor.confirm("Replay them")
    expect(page.get_by_role("dialog")).to_contain_text("may or may not have been done")
    visitor.confirm("Replay them")
    expect(page.locator(".banner.bad")).to_contain_text("1 failed again")
    expect(visitor.link("Replayed →")).to_have_count(2)
    assert len(visitor.get("/v1/operations")["items"]) == 1
    replays = [visitor.get(f"/v1/runs/{id}")["replayed_as"] for id in failed]
    assert [bool(replay) for replay in replays] == [True, False, False]
    visitor.button("Dismiss").click()
    expect(page.locator(".banner")).to_have_count(0)


def test_a_bulk_replay_that_another_started_is_found_and_stopped(visitor, page, receiver):
    receiver.answer(500)
    visitor.routine()
    for _ in range(3):
        visitor.run_until("failed")
    visitor.open("/runs?status=failed")
    expect(page.locator("tbody tr")).to_have_count(3)
    slowly = {"action": "replay", "filter": {"status": "failed"}, "per_minute": 1}
    visitor.post("/v1/operations", slowly)
    visitor.button("Replay all").click()
    expect(page.get_by_role("dialog")).to_contain_text("A bulk replay is under way")
    visitor.confirm("Close")
    expect(visitor.button("Replay all")).to_be_hidden()

    visitor.link("Overview").click()
    expect(visitor.region("Latest failures")).to_be_visible()
    expect(visitor.button("Stop")).to_be_in_viewport()
    visitor.button("Stop").click()
    expect(page.get_by_text("Stopped after replaying")).to_be_visible()


def test_failures_go_by_their_ending_and_a_period_moves_with_the_clock(visitor, page, receiver):
    receiver.answer(500)
    visitor.routine("slow", retry={"attempts": 2, "backoff": "1h"})
    visitor.routine("quick")
    slow = visitor.run_until("retrying", "slow")
    visitor.run_until("failed", "quick")
    between = datetime.now(UTC)
    visitor.post(f"/v1/runs/{slow}/retry")
    eventually(lambda: visitor.get(f"/v1/runs/{slow}")["status"] == "failed")
    page.clock.install()
    page.set_viewport_size({"width": 390, "height": 740})
    visitor.open()
    names = page.locator("tbody .row-link")
    expect(visitor.region("Latest failures").locator(".row-link")).to_have_text(["slow", "quick"])

    visitor.go("/runs?last=1h")
    expect(names).to_have_text(["quick", "slow"])
    expect(visitor.row("quick")).to_contain_text(re.compile(rf"{between:%a}\W+{between.day} "))
    for status in page.get_by_role("radio").all():
        expect(status).to_be_in_viewport(ratio=1)
    page.clock.set_fixed_time(between + timedelta(hours=1))
    visitor.pass_time_until(lambda: names.all_inner_texts() == ["slow"])
    page.get_by_role("radio", name="Failed").check()
    visitor.button("Replay all").click()
    expect(page.get_by_role("dialog")).to_contain_text("This replays 1 run.")
    visitor.confirm("Go back")

    visitor.field("Period").select_option(label="Choose dates…")
    visitor.field("To").fill(f"{between - timedelta(days=2):%F}")
    expect(page.get_by_text("No run matches")).to_be_visible()
    visitor.field("From").fill(f"{between - timedelta(days=1):%F}")
    expect(page.get_by_text("The period ends before it begins.")).to_be_visible()
    visitor.field("To").fill(f"{datetime.now(UTC):%F}")
    expect(names).to_have_text(["slow", "quick"])
    assert visitor.fits_the_screen()


def test_show_more_keeps_the_period_that_its_cursor_was_given_for(visitor, page):
    visitor.routine()
    for _ in range(2):
        visitor.run_until("succeeded")

    def one_at_a_time(route):
        is_later = "cursor=" in route.request.url
        page = route.fetch(url=re.sub(r"limit=\d+", "limit=1", route.request.url)).json()
        route.fulfill(json=page if is_later else page | {"items": page["items"] * 50})

    page.route("**/v1/runs?from=*", one_at_a_time)
    visitor.open("/runs?last=1h")
    visitor.button("Show more").click()
    expect(page.locator("tbody tr")).to_have_count(2)

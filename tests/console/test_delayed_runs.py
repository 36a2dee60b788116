from playwright.sync_api import expect

from tests.console.test_editor import save


def test_a_throttle_a_debounce_and_a_filter_are_set_shown_and_cleared(visitor, page):
    visitor.routine(webhook={"verify": "token", "filter": {"old": [1], "kept": [None]}})
    visitor.open("/routines/job/edit")
    page.get_by_text("Retries, overlap, throttle and labels").click()
    for label, text in (
        ("Throttle to", "10"),
        ("In any span of", "90"),
        ("Shared throttle", "mail"),
        ("Debounce for", "30s"),
        ("Longest wait", "5m"),
        ("Debounce by", "issue.id"),
    ):
        visitor.field(label).fill(text)
    for wrong, cause in (("{oops", "not JSON"), ('{"a": [{"wildcard": "x*"}]}', "wildcard")):
        visitor.field("Filter").fill(wrong)
        visitor.button("Save changes").click()
        expect(page.locator("[data-field='webhook.filter'] .problem")).to_contain_text(cause)
    visitor.field("Filter").fill('{"kept": [null], "new": [2]}')
    saved = save(visitor)
    assert saved["throttle"] == {"limit": 10, "per": 90, "key": "mail"}
    assert saved["webhook"]["debounce"] == {"wait": 30, "max_wait": 300, "key": "issue.id"}
    assert saved["webhook"]["filter"] == {"kept": [None], "new": [2]}
    expect(visitor.region("Settings")).to_contain_text("At most 10 attempts in any 1 min 30 s")
    expect(visitor.region("Webhook")).to_contain_text("none has come for 30 s, or 5 min after")

    visitor.link("Edit").click()
    assert save(visitor) == saved
    visitor.link("Edit").click()
    page.get_by_text("Retries, overlap, throttle and labels").click()
    for label in ("Throttle to", "Debounce for", "Filter"):
        visitor.field(label).clear()
    cleared = save(visitor)
    assert cleared["throttle"] is None
    assert cleared["webhook"] == saved["webhook"] | {"debounce": None, "filter": None}


def test_a_run_is_enqueued_once_replaced_by_its_key_and_cancelled(visitor, page):
    visitor.routine(throttle={"limit": 1, "per": "1h"})
    visitor.open("/routines/job")
    visitor.button("Run later").click()
    visitor.field("Key").fill("<b>cart</b>")
    visitor.field("In").fill("soon")
    visitor.field("In").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("Give a whole number")
    visitor.field("In").fill("45")
    visitor.lose_next_answer("**/enqueue")
    visitor.confirm("Enqueue the run")
    expect(page.get_by_role("dialog")).to_contain_text("may or may not")
    visitor.confirm("Enqueue the run")
    expect(visitor.row("in 45 min")).to_contain_text("Key <b>cart</b>")
    [first] = visitor.get("/v1/runs")["items"]

    day = visitor.post("/v1/schedules/preview", {"schedule": "in 30d"})["times"][0][:10]
    visitor.button("Run later").click()
    page.get_by_role("radio", name="At a time").check()
    visitor.field("On").fill(day)
    visitor.field("On, time").fill("08:15")
    visitor.field("Key").fill(first["key"])
    visitor.confirm("Enqueue the run")
    expect(visitor.row("Skipped")).to_contain_text("Debounced by a later run")
    assert visitor.get("/v1/runs")["items"][0]["scheduled_at"] == f"{day}T08:15:00Z"
    visitor.row("Due").get_by_role("button", name="Cancel").click()
    visitor.confirm("Cancel the run")
    expect(visitor.row("Cancelled")).to_be_visible()

    visitor.run_until("succeeded")
    visitor.button("Run now").click()
    expect(visitor.row("Waiting its turn under the throttle")).to_contain_text("Queued")

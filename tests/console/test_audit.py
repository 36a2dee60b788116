import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

from playwright.sync_api import expect

from tickwright_cli.audit_file import read_events
from tickwright_client.chain import verify_chain


def test_events_are_named_filtered_and_exported(visitor, page):
    visitor.routine()
    deploy = visitor.post("/v1/keys", {"name": "Deploy bot", "scopes": ["routines:write"]})
    visitor.post("/v1/routines/job/pause", Authorization=f"Bearer {deploy['api_key']}")
    visitor.post("/v1/routines/job/resume", **{"Tickwright-Actor": "user:42"})
    visitor.delete(f"/v1/keys/{deploy['id']}")
    visitor.open("/audit")
    events = page.locator("tbody .row-link")
    own = ["first key", "user:42 (first key)", "Deploy bot", "first key", "first key", "admin key"]
    expect(page.locator("td.actor")).to_have_text(own)

    for actor, action in (("deploy bot", "Routine paused"), ("user:42", "Routine resumed")):
        visitor.field("Actor or key\u2019s name").fill(actor)
        expect(events).to_have_text([action])
    visitor.field("Actor or key\u2019s name").clear()
    visitor.field("Action").select_option(label="Key revoked")
    expect(events).to_have_text(["Key revoked"])
    visitor.field("Period").select_option(label="Choose dates…")
    visitor.field("To").fill(f"{datetime.now(UTC) - timedelta(days=2):%F}")
    expect(page.get_by_text("No event matches")).to_be_visible()

    with page.expect_download() as download:
        visitor.button("Export the chain").click()
    check = verify_chain(read_events(Path(download.value.path())), None)
    assert (check.ok, check.events) == (True, 6)


def test_only_a_saved_head_makes_the_chain_intact_and_a_break_leads_to_its_event(visitor, page):
    def with_an_unreadable_date(route):
        listed = route.fetch().json()
        listed["items"][0]["occurred_at"] = "last Tuesday"
        route.fulfill(json=listed)

    for id in "abcde":
        visitor.routine(id)
    page.route("**/v1/audit?*", with_an_unreadable_date)
    visitor.open("/audit")
    expect(page.locator("tbody tr").first).to_contain_text("An unreadable date")
    expect(page.locator("tbody tr")).to_have_count(6)
    visitor.button("Verify the chain").click()
    verdict = page.locator(".banner")
    expect(verdict).to_contain_text("a chain that was rewritten whole passes too")
    expect(verdict).not_to_contain_text("intact")

    head = visitor.copied("head")
    for pasted in (head, f"Wrote a.jsonl. Its head is {head}.", f" {json.dumps(head.upper())}\t"):
        visitor.field("Saved head").fill(pasted)
        expect(verdict).to_have_count(0)
        page.keyboard.press("Enter")
        expect(verdict).to_contain_text("The chain is intact up to your head, event 6")
    visitor.field("Saved head").fill(head[:-1])
    page.keyboard.press("Enter")
    expect(page.get_by_text("Give one head")).to_be_visible()

    visitor.field("Saved head").fill(f"5:{'0' * 64}")
    page.keyboard.press("Enter")
    expect(verdict).to_contain_text("The chain is broken at event 5.")
    visitor.button("Show event 5").click()
    expect(page.locator("td.sequence")).to_have_text(["3", "4", "5", "6"])
    expect(page.locator(".sought .sequence")).to_have_text("5")

import json
import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)> {{ run.nope }} “é” &amp;"


def answer(output):
    return 200, {}, json.dumps(output).encode()


def save(customer):
    customer.button("Save changes").click()
    expect(customer.link("Edit")).to_be_visible()


def test_a_routine_is_made_run_read_paused_and_deleted_on_a_phone(customer, receiver):
    customer.page.set_viewport_size({"width": 390, "height": 700})
    receiver.answer(answer({"text": f"Two mails.\n{MARKUP}", "cursor": 7}))
    name = "<b>Inbox</b>" + "x" * 80
    customer.open(customer.token(min_interval="15m", max_routines=1))
    customer.link("Create your first routine").click()
    customer.button("Create routine").click()
    expect(customer.field("Name")).to_have_accessible_description("Give it a name.")
    customer.field("Name").fill(name)
    expect(customer.field("Name")).to_have_accessible_description("")
    customer.field("Instructions").fill(f" {MARKUP}\n")
    customer.field("How often").select_option("By the minute")
    customer.field("Every").fill("5")
    preview = customer.frame.get_by_role("status", name="Preview")
    expect(preview).to_have_text("A routine can run at most once every 15 minutes.")
    customer.button("Create routine").click()
    expect(customer.field("How often")).to_have_accessible_description(preview.inner_text())
    customer.field("How often").select_option("Once")
    customer.field("Date").fill("2020-01-01")
    expect(preview).to_have_text("Choose a time that is at least 15 minutes from now.")
    customer.field("How often").select_option("Monthly")
    customer.field("Every").fill("1")
    customer.field("Day").select_option("31")
    expect(preview).to_contain_text("Months with fewer than 31 days are left out.")
    expect(preview.get_by_role("listitem").last).to_have_text(re.compile("31 .* at 09:00$"))
    expect(customer.field("Time zone").locator(":checked")).to_have_text("Berlin")
    assert (customer.internal_words(), customer.fits_the_screen()) == ([], True)
    customer.button("Create routine").click()

    about = customer.region("About this routine")
    expect(about).to_contain_text("Every month on the 31st at 09:00")
    expect(about.locator("time")).to_have_text(re.compile("at 09:00$"))
    (stored,) = customer.routines()
    assert (stored["schedule"], stored["timezone"]) == ("0 9 31 * *", "Europe/Berlin")
    assert (stored["name"], stored["input"]) == (name, {"prompt": f" {MARKUP}\n"})

    customer.button(f"Run now: {name}").click()
    expect(customer.row("Two mails.")).to_contain_text("Done")
    assert receiver.requests[0].data["input"] == stored["input"]
    customer.button(f"Run now: {name}").click()
    expect(customer.body).to_contain_text("Leave 15 minutes before you run it again.")
    customer.row("Two mails.").get_by_role("link").click()
    expect(customer.region("Result").locator(".prose")).to_have_text(f"Two mails.\n{MARKUP}")
    assert (customer.internal_words(), customer.fits_the_screen()) == ([], True)

    customer.go("/new")
    customer.field("Name").fill("Another")
    customer.field("Instructions").fill("More")
    customer.button("Create routine").click()
    expect(customer.body).to_contain_text("You have as many routines as you can have.")
    customer.link("Cancel").click()
    customer.confirm("Keep editing")
    expect(customer.field("Name")).to_have_value("Another")
    customer.link("Cancel").click()
    customer.confirm("Discard changes")

    customer.button(f"Pause: {name}").click()
    expect(customer.row(name)).to_contain_text("Paused")
    assert customer.routines()[0]["status"] == "paused"
    assert customer.fits_the_screen()
    customer.button(f"Resume: {name}").click()
    expect(customer.row(name)).to_contain_text("Next run")
    customer.link(name).click()
    customer.button("Delete").click()
    customer.confirm("Delete")
    expect(customer.heading("No routines yet")).to_be_visible()
    assert customer.routines() == []


def test_what_others_wrote_is_told_in_plain_words_and_a_reader_gets_no_buttons(customer, receiver):
    bavaria = {"holidays": ["DE-BY"], "dates": ["2040-01-02"]}
    last_day = {"weekends": True, "then": "previous"}
    told = [
        ({"schedule": "0 9 * * 1-5"}, "Every weekday at 09:00"),
        ({"schedule": "CRON_TZ=Asia/Tokyo 30 7 * * *"}, "Every day at 07:30 (Tokyo time)"),
        ({"schedule": "2040-07-01T07:00:00Z"}, "Once, on 1 Jul 2040 at 09:00"),
        ({"schedule": "@every 90m"}, "Every 1 hour and 30 minutes"),
        ({"schedule": "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU;BYHOUR=9"}, "Every 2 weeks on Tuesday"),
        ({"schedule": "0 9 L * *", "days_off": last_day}, "on the last business day at 09:00"),
        ({"schedule": "FREQ=DAILY;BYHOUR=8,18;UNTIL=20401231"}, "every day, until 31 Dec 2040"),
        ({"schedule": None, "name": None, "id": None}, "Untitled routine Only when you run it"),
        ({"id": "job", "schedule": "0 9 1-7 * MON", "days_off": bavaria}, "except on days off"),
    ]
    for number, (fields, _) in enumerate(told):
        usual = {"id": f"r{number}", "name": "Mail"}
        customer.routine(**usual | fields)
    receiver.answer(answer({"new_mails": 2, "from": ["Bank"]}), (200, {}, b"OK"), (410, {}, b"x_y"))
    for status in ("succeeded", "succeeded", "failed"):
        customer.run_until(status)
    customer.open(customer.token(read_only=True))

    rows = customer.frame.locator("tbody tr")
    expect(rows).to_contain_text([words for _, words in reversed(told)], use_inner_text=True)
    expect(customer.frame.locator("button:visible, .button")).to_have_count(0)
    assert customer.internal_words() == []
    customer.go("/routines/job/edit")
    expect(customer.body).to_contain_text("Public holidays in Bayern (Germany); 2 Jan 2040.")
    expect(customer.body).to_contain_text("This routine was turned off.")
    expect(rows).to_contain_text(
        ["Something went wrong", "result could not be kept", "New mails: 2 From: • Bank"]
    )
    expect(customer.frame.locator("button:visible, .button, input")).to_have_count(0)
    assert customer.internal_words() == []


def test_a_run_that_keeps_failing_says_when_it_tries_again_and_can_be_stopped(customer, receiver):
    receiver.answer((500, {}, b"Traceback in agent_main"))
    customer.routine(retry={"attempts": 3, "backoff": "1h"})
    run_id = customer.run_until("retrying")
    customer.open()
    customer.button("Run now: Job").click()
    expect(customer.body).to_contain_text("It is still running.")
    customer.go("/routines/job")
    # In a cell that cannot wrap, a phone would break the time in the middle of a word.
    expect(customer.row("The next try").get_by_role("cell").last).to_have_css(
        "white-space", "normal"
    )
    customer.go(f"/routines/job/runs/{run_id}")
    expect(customer.region("Result")).to_contain_text(re.compile(r"next try is to\w+ at \d"))
    assert customer.internal_words() == []
    customer.button("Stop").click()
    expect(customer.region("Result")).to_contain_text("It was stopped before it had finished.")
    assert customer.get(f"/v1/runs/{run_id}")["status"] == "cancelled"


def test_an_edit_changes_only_what_the_person_changed(customer):
    rest = {"thread": 2**60 + 1, "deep": {"none": None}}
    written = {"schedule": "0 8,12 * * mon-fri", "jitter": 60, "max_runs": 5}
    before = customer.routine(**written, input={"prompt": "Old\r\nlines", **rest})
    customer.routine("zoned", schedule="CRON_TZ=Asia/Tokyo 30 7 * * *", input=["no prompt"])
    customer.routine("templated", input={"prompt": "Old", "day": "{{ run.date }}"})
    customer.open()

    customer.go("/routines/job/edit")
    expect(customer.frame.get_by_role("status", name="Preview")).to_contain_text("08:00 and 12:00")
    assert "jitter" not in customer.body.inner_text()
    save(customer)
    assert customer.get("/v1/routines/job")["revision"] == 1
    customer.link("Edit").click()
    customer.field("Instructions").fill("{{ run.id }}")
    save(customer)
    after = customer.get("/v1/routines/job")
    assert (after["input"], after["literal_input"]) == ({"prompt": "{{ run.id }}", **rest}, True)
    assert [after[name] for name in written] == [before[name] for name in written]

    customer.go("/routines/zoned/edit")
    customer.field("At").fill("08:15")
    expect(customer.field("Instructions")).to_have_count(0)
    save(customer)
    after = customer.get("/v1/routines/zoned")
    assert (after["schedule"], after["timezone"]) == ("15 8 * * *", "Asia/Tokyo")
    assert after["input"] == ["no prompt"]

    customer.go("/routines/templated/edit")
    customer.field("Instructions").fill("{{ run.id }}")
    customer.button("Save changes").click()
    expect(customer.body).to_contain_text("Take out the braces.")
    customer.field("Instructions").fill("New")
    customer.field("Only when I run it").check()
    save(customer)
    after = customer.get("/v1/routines/templated")
    assert (after["schedule"], after["literal_input"]) == (None, False)
    assert after["input"] == {"prompt": "New", "day": "{{ run.date }}"}


def test_a_lost_answer_does_nothing_twice_and_loses_no_later_change(customer):
    customer.open()
    customer.go("/new")
    customer.field("Name").fill("First")
    customer.field("Instructions").fill("Check")
    customer.lose_next_change("POST")
    customer.button("Create routine").click()
    expect(customer.body).to_contain_text("This may or may not have been saved.")
    customer.field("Name").fill("Second")
    customer.button("Create routine").click()
    customer.link("Edit").click()
    assert [routine["name"] for routine in customer.routines()] == ["Second"]

    customer.field("At").fill("10:00")
    customer.lose_next_change("PATCH")
    customer.button("Save changes").click()
    expect(customer.body).to_contain_text("This may or may not have been saved.")
    save(customer)

    customer.lose_next_change("POST")
    customer.button("Run now: Second").click()
    expect(customer.body).to_contain_text("This may or may not have been done.")
    expect(customer.button("Run now: Second")).not_to_have_attribute("aria-busy", "true")
    customer.button("Run now: Second").click()
    expect(customer.body).to_contain_text("Started “Second”.")
    assert len(customer.get("/v1/runs")["items"]) == 1
    assert customer.routines()[0]["schedule"] == "0 10 * * *"

    customer.lose_next_change("DELETE")
    customer.button("Delete").click()
    customer.confirm("Delete")
    expect(customer.frame.get_by_role("dialog")).to_contain_text("may or may not have been done")
    customer.confirm("Delete")
    expect(customer.heading("No routines yet")).to_be_visible()


def test_what_changed_meanwhile_is_never_overwritten_unseen(customer):
    customer.routine()
    customer.open()
    customer.button("Pause: Job").hover()
    customer.routine("newer")
    customer.tell({"type": "tickwright:refresh"})
    expect(customer.button("The list has changed. Show")).to_be_visible()
    expect(customer.frame.locator("tbody tr")).to_have_count(1)

    customer.go("/routines/job/edit")
    customer.field("Instructions").fill("Mine")
    customer.patch("/v1/routines/job", {"schedule": "0 7 * * *", "input": {"prompt": "Theirs"}})
    customer.button("Save changes").click()
    expect(customer.frame.locator("form").get_by_role("alert")).to_contain_text("Theirs")
    assert customer.get("/v1/routines/job")["input"] == {"prompt": "Theirs"}
    customer.button("Save mine instead").click()
    expect(customer.region("About this routine")).to_contain_text("MineWhenEvery day at 07:00")

    customer.button("Delete").click()
    customer.patch("/v1/routines/job", {"name": "Renamed"})
    customer.confirm("Delete")
    expect(customer.frame.get_by_role("dialog")).to_contain_text("has just been changed")
    customer.confirm("Keep it")
    expect(customer.heading("Renamed")).to_be_visible()

    customer.go("/routines/newer/edit")
    customer.field("Name").fill("Rescued")
    customer.delete("/v1/routines/newer")
    customer.routine("newer", name="Unrelated")
    customer.button("Save changes").click()
    customer.button("Save as a new routine").click()
    expect(customer.heading("Rescued")).to_be_visible()
    routines = customer.routines()
    assert [routine["name"] for routine in routines] == ["Renamed", "Unrelated", "Rescued"]

    customer.delete(f"/v1/routines/{routines[-1]['id']}")
    customer.tell({"type": "tickwright:refresh"})
    expect(customer.heading("This is no longer here")).to_be_visible()

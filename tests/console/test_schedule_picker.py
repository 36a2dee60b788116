from datetime import datetime

from playwright.sync_api import expect

from tests.console.test_editor import save

FORTNIGHTLY = "freq=weekly;interval=2;byday=tu;byhour=9"


def previewed(page):
    preview = page.get_by_role("status", name="Preview")
    expect(preview).not_to_have_attribute("aria-busy", "true")
    return preview.locator("time").evaluate_all("(times) => times.map((time) => time.dateTime)")


def test_the_last_business_day_is_chosen_on_a_phone_without_any_cron(visitor, page, receiver):
    page.set_viewport_size({"width": 390, "height": 800})
    visitor.open("/new-routine")
    visitor.field("Id").fill("job")
    visitor.field("URL").fill(receiver.url())
    visitor.button("Create routine").click()
    expect(visitor.field("How often")).to_be_focused()

    visitor.field("How often").select_option(label="Monthly")
    visitor.field("On").select_option(label="The last business day")
    visitor.field("At").fill("17:30")
    visitor.field("Time zone").fill("America/New_York")
    visitor.button("Add a country").click()
    visitor.field("Country").select_option(label="United States")
    visitor.field("Region").select_option(label="California")
    visitor.button("Add a date").click()
    visitor.field("Date off").fill("2038-06-30")
    page.get_by_text("Start and end").click()
    visitor.field("Starting").fill("2038-05-01")
    visitor.field("How many times").fill("3")
    # Monday 31 May is Memorial Day, and 31 July is a Saturday.
    times = [f"2038-{day}T21:30:00Z" for day in ("05-28", "06-29", "07-30")]
    assert previewed(page) == times
    visitor.field("Ending").fill("2038-06-29")
    assert previewed(page) == times[:2]
    assert visitor.fits_the_screen()

    visitor.button("Create routine").click()
    expect(page.get_by_text("3 of 3 runs left")).to_be_visible()
    expect(visitor.region("Settings")).to_contain_text("holidays in California (United States)")
    made = visitor.get("/v1/routines/job")
    assert (made["schedule"], made["next_run_at"]) == ("30 17 L * *", times[0])

    visitor.link("Edit").click()
    expect(visitor.field("On")).to_have_value("business")
    assert save(visitor) == made
    visitor.link("Edit").click()
    visitor.button("Remove this date").click()
    visitor.link("Cancel").click()
    visitor.confirm("Keep editing")
    visitor.field("How often").select_option(label="Once")
    expect(page.get_by_text("saving drops them")).to_be_visible()
    visitor.field("Date").fill("2039-01-02")
    once = save(visitor)
    assert once == once | {"next_run_at": "2039-01-02T22:30:00Z", "days_off": None, "ends_at": None}


def test_the_picker_and_the_text_follow_each_other(visitor, page):
    custom = "DTSTART;TZID=Asia/Tokyo:20380105T090000\nRRULE:FREQ=YEARLY;COUNT=2"
    before = visitor.routine(schedule=custom)
    visitor.open("/routines/job/edit")
    text, often = visitor.field("Expression"), visitor.field("How often")
    expect(page.get_by_text("cannot show this schedule")).to_be_visible()
    assert previewed(page) == ["2038-01-05T00:00:00Z", "2039-01-05T00:00:00Z"]
    often.select_option(label="By the minute")
    expect(text).to_have_value("*/15 * * * *")
    often.select_option(label="A custom schedule")
    expect(text).to_have_value(custom)
    assert save(visitor) == before

    visitor.link("Edit").click()
    text.fill("30 7 * * 2#2")
    expect(visitor.field("Which")).to_have_value("2")
    expect(visitor.field("Weekday")).to_have_value("TU")
    text.fill("30 7 * * 5")
    page.get_by_role("checkbox", name="Friday").press("Space")
    visitor.button("Save changes").click()
    expect(page.get_by_role("group", name="On these days")).to_contain_text("at least one day")
    page.keyboard.press("Space")
    visitor.field("Every").fill("3")
    rule = "RRULE:FREQ=WEEKLY;INTERVAL=3;BYDAY=MO;BYHOUR=7;BYMINUTE=30"
    assert save(visitor)["schedule"] == rule


def test_a_schedule_goes_on_counting_from_when_it_was_set(visitor, page):
    before = visitor.routine(schedule=FORTNIGHTLY)
    visitor.open("/routines/job/edit")
    assert previewed(page)[0] == before["next_run_at"]
    visitor.field("Every").fill("3")
    visitor.field("Every").fill("2")
    expect(visitor.field("Expression")).to_have_value(FORTNIGHTLY)
    assert save(visitor) == before

    visitor.link("Edit").click()
    visitor.field("At").fill("09:01")
    set_on = datetime.fromisoformat(before["counts_from"])
    assert save(visitor)["schedule"].startswith(f"DTSTART:{set_on:%Y%m%d}T")

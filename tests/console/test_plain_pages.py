"""Words, times, ids and buttons that hold for any key, on any screen."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

LONG_ID = "nightly-export-of-the-customer-ledger-for-the-region-eu-{}-v2"


def test_times_ids_and_errors_are_readable_on_a_phone(visitor, page):
    due = datetime.now(UTC).replace(microsecond=0) + timedelta(hours=47, minutes=20)
    for region in ("west", "east"):
        visitor.routine(LONG_ID.format(region), schedule=due.isoformat())
    page.set_viewport_size({"width": 390, "height": 740})
    visitor.open("/routines")
    time, tip = page.get_by_text("in 47 h").first, page.get_by_role("tooltip")
    link = visitor.link(LONG_ID.format("east"))
    link.focus()
    page.keyboard.press("Tab")
    expect(tip).to_contain_text(f"{due:%H:%M:%S} UTC")
    link.focus()
    expect(tip).to_have_count(0)
    time.click()
    expect(tip).to_be_in_viewport(ratio=1)
    assert link.evaluate("link => link.scrollWidth <= link.clientWidth")
    assert visitor.fits_the_screen()

    key = LONG_ID.format("north")
    visitor.post(f"/v1/routines/{LONG_ID.format('west')}/enqueue", {"delay": "1h", "key": key})
    visitor.go("/runs")
    expect(visitor.row(key)).to_be_visible()
    assert visitor.cut_texts() == []
    for status in ("Failed", "Skipped", "Cancelled"):
        expect(page.get_by_role("radio", name=status)).to_be_in_viewport(ratio=0.9)

    visitor.go("/routines")
    visitor.button("Run now").first.click()
    toast = page.locator(".toast")
    expect(toast).to_be_visible()
    visitor.go(f"/routines/{LONG_ID.format('east')}/edit")
    page.get_by_text("Retries, overlap, throttle and labels").click()
    visitor.button("Save changes").scroll_into_view_if_needed()
    assert page.locator("#toasts").bounding_box()["y"] < 100
    for name, label, wrong, advice in (
        ("surface", "Surface", "My Site", "Use up to 63 lower-case letters"),
        ("retry.attempts", "Attempts", "many", "It should be a whole number"),
        ("timeout", "Timeout", "1h", "have the target call back"),
    ):
        visitor.field(label).fill(wrong)
        visitor.button("Save changes").click()
        expect(page.locator(f"[data-field='{name}'] .problem")).to_contain_text(advice)
        visitor.field(label).clear()
    visitor.field("Type").select_option("ref")
    visitor.field("Saved target\u2019s id").fill("nowhere")
    visitor.button("Save changes").click()
    problem = page.locator("[data-field='target.ref'] .problem:visible")
    expect(problem).to_have_text("There is no saved target nowhere")
    assert visitor.fits_the_screen()


def test_a_key_is_offered_only_what_it_can_use(visitor, page):
    def open_with(scope, path):
        key = visitor.post("/v1/keys", {"name": scope, "scopes": [scope]})["api_key"]
        page.goto(f"{visitor.url}/console/#key={key}")
        page.wait_for_url(f"**/console/#{path}")

    visitor.routine(webhook={})
    open_with("audit:read", "/audit")
    expect(page.get_by_role("navigation").get_by_role("link")).to_have_text(["Audit"])

    open_with("routines:read", "/")
    for path, seen in (("/routines", "No delivery yet"), ("/routines/job", "No runs yet")):
        visitor.go(path)
        expect(page.get_by_text(seen)).to_be_visible()
        offered = page.get_by_role("main").locator("button:visible, .button").all_inner_texts()
        assert not any(offered)
    visitor.go("/routines/job/edit")
    expect(page.get_by_role("main")).to_contain_text("lacks the scope routines:write")


def test_routines_are_found_by_id_label_and_owner_and_a_silent_sender_stands_out(
    visitor, page, receiver
):
    hook = visitor.routine("orders", name="Shop", webhook={}, labels={"team": "billing"})
    visitor.deliver(hook, "{}")
    visitor.open("/new-routine")
    page.get_by_role("radio", name="By hand").check()
    for label, text in (("Name", "Job"), ("Owner", "user:42"), ("URL", receiver.url())):
        visitor.field(label).fill(text)
    visitor.button("Create routine").click()
    expect(visitor.region("Settings")).to_contain_text("via: console")
    visitor.run_until("succeeded")
    visitor.link("user:42").click()
    expect(page.locator(".row-link")).to_have_text(["Job"])
    expect(visitor.row("Job")).to_contain_text("Last started")

    visitor.go("/runs?q=team: billing")
    expect(page.locator(".row-link")).to_have_text(["orders"])
    for text in ("orders", "team:billing", "team: billing"):
        visitor.go(f"/routines?q={text}")
        expect(page.get_by_role("searchbox").first).to_have_value(text)
        expect(page.locator(".row-link")).to_have_text(["Shop"])
    expect(visitor.row("Shop")).not_to_contain_text("Silent")
    page.clock.set_fixed_time(datetime.now(UTC) + timedelta(days=3))
    page.reload()
    expect(visitor.row("Shop")).to_contain_text("Silent")
    expect(visitor.row("Shop")).to_contain_text("Last delivery 3 d ago")

"""What the editor shows is what is stored."""

from playwright.sync_api import expect

from tests.console.test_editor import save


def edit_delivery(visitor):
    visitor.link("Edit").click()
    visitor.page.get_by_text("Retries, overlap, throttle and labels").click()


def test_the_timeout_and_the_overlap_follow_what_their_defaults_depend_on(visitor, page):
    visitor.routine(schedule="0 9 1 1 *", timeout=30)
    visitor.open("/routines/job")
    timeout, overlap = visitor.field("Timeout"), visitor.field("While a run is open")
    for completion, shown, stored in (("callback", "1h", 3600), ("response", "30s", 30)):
        edit_delivery(visitor)
        visitor.field("A run is done when").select_option(completion)
        expect(timeout).to_have_value("")
        expect(timeout).to_have_attribute("placeholder", shown)
        assert save(visitor)["timeout"] == stored

    edit_delivery(visitor)
    expect(overlap.locator(":checked")).to_contain_text("skip")
    page.get_by_role("radio", name="By hand").check()
    expect(overlap.locator(":checked")).to_contain_text("side by side")
    assert save(visitor)["overlap"] == "allow"

    edit_delivery(visitor)
    overlap.select_option("signal")
    timeout.fill("30s")
    visitor.field("A run is done when").select_option("callback")
    saved = save(visitor)
    assert (saved["overlap"], saved["timeout"]) == ("signal", 30)
    expect(visitor.region("Settings")).to_contain_text("Signal a suspended run")


def test_the_preview_shows_the_times_at_which_the_routine_will_run(visitor, page):
    routine = visitor.routine(
        schedule="@every 7h",
        jitter=3600,
        starts_at="2090-01-01T00:00:00Z",
        ends_at="2090-01-01T15:00:00Z",
        on_crash="fail",
        disable_after=9,
    )
    on_a_grid = visitor.routine("grid", schedule="@every 7h")
    visitor.set_workspace(limits={"min_interval": 3600})
    page.clock.install()
    visitor.open("/routines/job")
    for told in ("under 1 h", "Run the newest", "Fail the run", "9 failed runs in a row"):
        expect(visitor.region("Settings")).to_contain_text(told)

    visitor.link("Edit").click()
    preview = page.get_by_role("status", name="Preview")
    expect(preview.locator("time")).to_have_count(3)
    expect(preview.locator("time").first).to_have_attribute("datetime", routine["next_run_at"])
    page.route("**/preview", lambda route: route.abort(), times=1)
    visitor.go("/routines/grid/edit")
    expect(preview).to_contain_text("did not answer")
    page.clock.fast_forward(11_000)
    expect(preview.locator("time").first).to_have_attribute("datetime", on_a_grid["next_run_at"])
    visitor.field("Expression").fill("*/5 * * * *")
    expect(preview).to_contain_text("shortest interval of 1 hour")


def test_what_becomes_of_a_secret_and_of_a_paused_webhook_s_deliveries_is_told(visitor, page):
    def key_version():
        return save(visitor)["webhook"]["key_version"]

    visitor.routine()
    visitor.open("/routines/job/edit")
    page.get_by_role("radio", name="Webhook").check()
    visitor.field("Verified by").select_option("stripe")
    expect(page.get_by_text("Paste the signing secret that Stripe shows")).to_be_visible()
    visitor.button("Save changes").click()
    expect(page.get_by_role("dialog")).to_contain_text("Every request is refused until")
    expect(page.get_by_role("dialog").locator("code")).to_have_count(1)
    visitor.confirm("Close")
    visitor.button("Replace secret").click()
    visitor.confirm("Replace secret")
    expect(page.get_by_role("dialog")).to_contain_text("Stripe takes no secret of ours")
    visitor.confirm("Go back")

    visitor.link("Edit").click()
    expect(visitor.field("Secret")).to_be_hidden()
    visitor.field("Verified by").select_option("token")
    expect(page.get_by_text("Saving replaces the secret.")).to_be_visible()
    visitor.field("Verified by").select_option("github")
    expect(page.get_by_text("leave empty to keep the present one")).to_be_visible()
    expect(page.get_by_text("GitHub never retries")).to_be_visible()
    assert key_version() == 1

    visitor.button("Pause").click()
    expect(page.get_by_role("dialog")).to_contain_text("GitHub never retries")
    page.get_by_label("Hold them instead").check()
    visitor.confirm("Pause")
    expect(visitor.region("Webhook")).to_contain_text("Hold deliveries")
    visitor.link("Edit").click()
    visitor.field("While it is paused or disabled").select_option("reject")
    saved = save(visitor)
    assert (saved["status"], saved["webhook"]["when_paused"]) == ("paused", "reject")

"""Nothing that was typed is lost, no secret goes unseen, and nothing is done twice."""

import httpx
from playwright.sync_api import expect

from tests.console.test_editor import save


def is_accepted(routine, secret):
    headers = {"Authorization": f"Bearer {secret}"}
    url = routine["webhook"]["url"]
    return httpx.post(url, headers=headers, trust_env=False, timeout=60).is_success


def shown_secret(page):
    dialog = page.get_by_role("dialog").filter(has_text="shown only once")
    return dialog.locator("code").last.inner_text()


def test_a_changed_form_survives_every_way_out(visitor, page):
    before = visitor.routine(webhook={})
    scopes = ["routines:read", "routines:write"]
    short_lived = visitor.post("/v1/keys", {"name": "short-lived", "scopes": scopes})
    visitor.open("/routines/job", key=short_lived["api_key"])
    visitor.link("Edit").click()
    visitor.field("Name").fill("Half typed")
    assert visitor.copied("URL") == before["webhook"]["url"]
    assert visitor.get("/v1/routines/job")["revision"] == 1

    def press_a_number():
        page.get_by_role("main").focus()
        page.keyboard.press("2")

    for leave in (
        visitor.link("Runs").click,
        page.go_back,
        press_a_number,
        visitor.button("Sign out").click,
    ):
        leave()
        visitor.confirm("Keep editing")
        expect(page).to_have_url(f"{visitor.url}/console/#/routines/job/edit")

    visitor.delete(f"/v1/keys/{short_lived['id']}")
    visitor.button("Save changes").click()
    visitor.field("API key").fill("wrong")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("unknown or was revoked")
    visitor.field("API key").fill(visitor.key)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert save(visitor)["name"] == "Half typed"

    visitor.button("Run later").click()
    visitor.field("Key").fill("typed in a dialog")
    for leave in (page.go_back, lambda: page.keyboard.press("Escape")):
        leave()
        visitor.confirm("Keep editing")
        expect(visitor.field("Key")).to_have_value("typed in a dialog")
        expect(visitor.field("Key")).to_be_focused()
    page.keyboard.press("Escape")
    visitor.confirm("Discard changes")
    expect(page.locator("dialog")).to_have_count(0)


def test_after_a_lost_answer_a_second_click_acts_once_and_shows_the_secret(visitor, page, receiver):
    visitor.open("/new-routine")
    visitor.field("Name").fill("Job")
    page.get_by_role("radio", name="Webhook").check()
    visitor.field("URL").fill(receiver.url())
    visitor.lose_next_answer("**/v1/routines")
    visitor.button("Create routine").click()
    expect(page.get_by_text("may or may not have been saved")).to_be_visible()
    visitor.button("Create routine").click()
    secret = shown_secret(page)
    visitor.confirm("I have copied it")

    visitor.lose_next_answer("**/job/run")
    visitor.button("Run now").click()
    expect(page.get_by_text("may or may not have been done")).to_be_visible()
    visitor.button("Run now").click()
    expect(page.get_by_text("Started Job.")).to_be_visible()
    assert len(visitor.get("/v1/runs")["items"]) == 1
    assert is_accepted(visitor.get("/v1/routines/job"), secret)

    visitor.link("Edit").click()
    visitor.field("Name").fill("Renamed")
    visitor.lose_next_answer("**/v1/routines/job")
    visitor.button("Save changes").click()
    expect(page.get_by_text("may or may not have been saved")).to_be_visible()
    assert save(visitor)["revision"] == 2


def test_a_replaced_secret_is_shown_whatever_became_of_the_answer(visitor, page):
    routine = visitor.routine(webhook={})
    old = routine["webhook"]["secret"]
    visitor.open("/routines")
    visitor.link("job").click()

    def done_but_answered_busy(route):
        route.fetch()
        route.fulfill(status=503, headers={"Retry-After": "0"})

    page.route("**/rotate-key", done_but_answered_busy, times=1)
    visitor.button("Replace secret").click()
    page.keyboard.press("Enter")
    second = shown_secret(page)
    for key in ("Enter", "Escape", "Escape"):
        page.keyboard.press(key)
        expect(visitor.button("I have copied it")).to_be_visible()
    page.go_back()
    expect(page.locator("h1")).to_have_text("Routines")
    visitor.confirm("I have copied it")
    assert [is_accepted(routine, secret) for secret in (old, second)] == [True, True]

    visitor.link("job").click()
    expect(visitor.region("Webhook")).to_contain_text("Also accepted until")
    visitor.button("Replace secret").click()
    visitor.field("New secret").fill(old)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("has had that secret before")
    expect(visitor.field("New secret")).to_have_value(old)
    visitor.field("New secret").fill("a typed one")
    page.keyboard.press("Enter")
    expect(page.get_by_text("The secret is replaced.")).to_be_visible()
    secrets = (old, second, "a typed one")
    assert [is_accepted(routine, secret) for secret in secrets] == [False, True, True]

    visitor.button("Replace secret").click()
    visitor.lose_next_answer("**/rotate-key")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("may have been replaced")
    visitor.confirm("Go back")
    assert is_accepted(routine, shown_secret(page))


def test_another_routine_under_the_same_id_is_neither_deleted_nor_overwritten(visitor, page):
    def make_again(name):
        visitor.delete("/v1/routines/job")
        return visitor.routine(name=name)

    visitor.routine()
    visitor.open("/routines/job")
    expect(visitor.region("Settings")).to_contain_text("by first key")
    visitor.button("Delete").click()
    make_again("Theirs")
    visitor.confirm("Delete the routine")
    expect(page.get_by_role("dialog")).to_contain_text("Someone changed this meanwhile")
    visitor.confirm("Go back")

    visitor.link("Edit").click()
    visitor.field("Name").fill("Mine")
    visitor.patch("/v1/routines/job", {"name": "Renamed"})
    visitor.button("Save changes").click()
    expect(page.get_by_text("That overwrites their change to name.")).to_be_visible()
    expect(page.get_by_text("The last change was by first key.")).to_be_visible()
    theirs = make_again("Theirs again")
    visitor.button("Save mine on top").click()
    expect(page.get_by_text("Its id now belongs to Theirs again")).to_be_visible()
    expect(visitor.field("Name")).to_have_value("Mine")
    assert visitor.get("/v1/routines/job") == theirs

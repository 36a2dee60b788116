"""What others do while a page is open does not change what a button acts on."""

from playwright.sync_api import expect

from tests.console.test_releases import revoke_button, shop_with


def test_a_table_of_releases_holds_still_under_the_pointer_and_the_keyboard(visitor, page):
    shop, route = shop_with(visitor, "public", "v1", "v2")
    page.clock.install()
    visitor.open(f"/surfaces/{route}")
    revoke, pill = revoke_button(visitor, "v1"), visitor.button("The list has changed. Show")
    revoke.hover()
    revoke.focus()
    place = revoke.bounding_box()
    shop.publish("v3")
    shop.promote("v3", route)
    visitor.pass_time_until(page.get_by_text("Promoted v3").is_visible)
    expect(pill).to_be_visible()
    expect(revoke).to_be_focused()
    assert abs(revoke.bounding_box()["y"] - place["y"]) < 1
    expect(visitor.row("v3")).to_have_count(0)
    revoke.blur()
    page.mouse.move(0, 0)
    expect(visitor.row("v3")).to_contain_text("Live")


def test_an_action_survives_an_edit_and_spares_a_routine_that_took_the_id(visitor, page):
    visitor.routine(name="Old", schedule="0 0 1 1 *")
    opened = visitor.get("/v1/routines/job")
    visitor.open("/routines/job")
    visitor.button("Run later").click()
    visitor.patch("/v1/routines/job", {"labels": {"team": "a"}})
    visitor.confirm("Enqueue the run")
    expect(page.get_by_text("Old is due")).to_be_visible()
    assert len(visitor.get("/v1/routines/job/runs")["items"]) == 1

    acted = []

    def as_it_was_until_the_action(route):
        if route.request.method != "GET":
            acted.append(route.request)
        is_stale = not acted and route.request.url.endswith("/job")
        return route.fulfill(json=opened) if is_stale else route.continue_()

    page.route(lambda url: "/v1/routines/job" in url, as_it_was_until_the_action)
    for label in ("Run now", "Pause", "Run later"):
        visitor.delete("/v1/routines/job")
        visitor.routine(name="New", schedule="0 0 1 1 *")
        acted.clear()
        page.reload()
        visitor.button(label).click()
        if label == "Run later":
            visitor.confirm("Enqueue the run")
        expect(page.get_by_text("now belongs to a new routine, New")).to_be_visible()
        assert visitor.get("/v1/routines/job")["status"] == "active"
        assert visitor.get("/v1/routines/job/runs")["items"] == []


def test_the_keyboard_stays_on_its_button_when_controls_come_and_go(visitor, page):
    visitor.routine(schedule="0 0 1 1 *")
    page.clock.install()
    visitor.open("/routines/job")
    visitor.button("Run now").focus()
    visitor.run_until("succeeded")
    visitor.pass_time_until(page.get_by_text("last started").is_visible)
    expect(visitor.button("Run now")).to_be_focused()
    visitor.button("Pause").press("Enter")
    expect(visitor.button("Resume")).to_be_focused()

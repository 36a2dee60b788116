"""Rolling back, revoking and following: each says beforehand what it will do, and to whom."""

from playwright.sync_api import expect

from tests.console.visitor import Visitor
from tests.releases.publishing import Publisher, web
from tests.support.dev_stack import eventually

LONG_ID = "2031.04.17-nightly-build-of-the-storefront-for-every-region-{}"


def shop_with(visitor, visibility, *releases):
    shop, route = Publisher(visitor), visitor.workspace
    shop.surface(visibility, route)
    for release in releases:
        shop.publish(release)
        shop.promote(release, route)
    return shop, route


def revoke_button(visitor, release):
    return visitor.row(release).get_by_role("button", name="Revoke")


def test_roll_back_names_its_target_and_offers_the_last_good_release(visitor, page):
    shop, route = shop_with(visitor, "public", "v1")
    dialog, roll_back = page.get_by_role("dialog"), page.locator(".page-head button.primary")
    shop.publish("v2")
    shop.publish("v3")
    visitor.open(f"/surfaces/{route}")
    visitor.row("v2").get_by_role("button", name="Promote").wait_for()
    expect(roll_back).to_have_count(0)
    visitor.row("v2").get_by_role("button", name="Promote").click()
    visitor.confirm("Promote")
    visitor.button("Roll back to v1").click()
    expect(dialog).to_contain_text(f"Roll back {route} to v1?")
    visitor.post(f"/v1/surfaces/{route}/rollback")
    visitor.confirm("Roll back")
    expect(dialog).to_contain_text("Someone changed this surface meanwhile")
    visitor.confirm("Go back")
    expect(page.get_by_text("Rolled back to v1 from v2")).to_be_visible()
    expect(roll_back).to_have_count(0)

    visitor.button("Roll back to this").click()
    visitor.confirm("Roll back")
    expect(page.get_by_text("Rolled back to v2 from v1")).to_be_visible()
    revoke_button(visitor, "v2").click()
    expect(dialog).to_contain_text("v1 was rolled back from before")
    page.get_by_label("Reason").fill("It charges twice.")
    shop.revoke("v2", "It leaks.")
    page.keyboard.press("Enter")
    expect(dialog).to_contain_text("Someone revoked this release meanwhile")
    visitor.confirm("Go back")
    expect(visitor.region("History")).to_contain_text("Revoked v2: It leaks.")
    expect(visitor.region("History")).to_contain_text("by first key")

    site = visitor.get(f"/v1/surfaces/{route}")["path_url"]
    with page.context.new_page() as tab:
        tab.goto(site)
        expect(tab.get_by_role("heading")).to_contain_text("available")
    visitor.button("Roll back to v1").click()
    visitor.confirm("Roll back")
    expect(page.locator(".page-head .badge")).to_have_text("Live")
    assert web().get(site).text == "v1"

    visitor.set_workspace(require_provenance=True)
    visitor.row("v3").get_by_role("button", name="Promote").click()
    visitor.confirm("Promote")
    expect(dialog).to_contain_text("its commit, its source files and its build recipe")
    visitor.confirm("Go back")

    def revoked_just_before(route):
        shop.revoke("v3", "Nobody built it.")
        route.continue_()

    page.route("**/impact", revoked_just_before)
    revoke_button(visitor, "v3").click()
    expect(dialog).to_contain_text("v3 is revoked already")


def test_revoking_names_every_surface_that_it_takes_down_and_rolls_back_first(visitor, page):
    good, bad = LONG_ID.format("a"), LONG_ID.format("b")
    shop, live = shop_with(visitor, "public", good, bad)
    staging, late = f"{live}-staging", f"{live}-late"
    for route in (staging, late):
        shop.surface("private", route)
    visitor.put(f"/v1/surfaces/{live}/follow")
    page.set_viewport_size({"width": 390, "height": 740})
    visitor.open("/surfaces")
    link = visitor.region("Published").get_by_role("link", name=live, exact=True)
    expect(link).to_be_in_viewport(ratio=1)
    assert link.bounding_box()["width"] > 200
    visitor.link(staging).click()
    for release in (good, bad):
        id = visitor.row(release).locator("code")
        assert 200 < id.bounding_box()["width"] < 300
    assert visitor.fits_the_screen()

    revoke_button(visitor, bad).click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text(f"It is live on {live}.")
    expect(dialog).to_contain_text("1 follower will be told.")
    expect(visitor.field(f"Roll {live} back to {good} first")).to_be_checked()
    page.get_by_label("Reason").fill("It charges twice.")
    shop.promote(bad, late)
    visitor.confirm("Revoke for good")
    expect(dialog).to_contain_text(f"{late} has no release to go back to")
    assert visitor.get(shop.path(bad))["status"] == "verified"

    visitor.lose_next_answer("**/revoke")
    visitor.confirm("Revoke for good")
    expect(dialog).to_contain_text("may or may not have been done")
    expect(dialog).to_contain_text(f"{live} has been rolled back to {good}.")
    expect(dialog).to_contain_text(f"It is live on {late}.")
    visitor.confirm("Revoke for good")
    expect(page.locator(".toast")).to_contain_text("Its recall has begun")
    expect(visitor.region("Recalls")).to_contain_text("1 of 1 follower settled")
    surface = visitor.get(f"/v1/surfaces/{live}")
    assert (surface["release"], surface["eligible"]) == (good, True)
    visitor.go("/audit?action=surface.promoted")
    expect(visitor.row(good)).to_be_visible()
    assert visitor.cut_texts() == []


def test_a_follower_confirms_a_recall_that_its_publisher_sees_pending(
    visitor, page, console_stack, receiver
):
    publisher = Visitor(page.context.new_page(), console_stack, receiver, f"{visitor.workspace}-p")
    shop, route = shop_with(publisher, "public", "v1")
    page.bring_to_front()
    visitor.open("/surfaces")
    visitor.button("Follow a surface").click()
    page.get_by_role("textbox", name="Route").fill("nowhere")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("No surface has this name")
    page.get_by_role("textbox", name="Route").fill(f" {route.upper()} ")
    visitor.field("Confirm each recall ourselves").check()
    visitor.confirm("Follow")
    expect(visitor.region("Followed")).to_contain_text("Confirms recalls")

    shop.revoke("v1", "It charges twice.")
    for number in range(6):
        shop.stage(f"later-{number}")
        shop.revoke(f"later-{number}")
    eventually(lambda: visitor.get("/v1/notices")["items"])
    visitor.open(f"/surfaces/{route}", key=publisher.key)
    expect(page.locator(".recall").first).to_contain_text("1 still to be told or to confirm")
    visitor.open_as_operator(f"/in/{publisher.workspace}/surfaces/{route}")
    expect(page.locator(".recall").first).to_contain_text(f"Still to confirm: {visitor.workspace}")

    reader = visitor.post("/v1/keys", {"name": "reader", "scopes": ["releases:read"]})["api_key"]
    page.goto(f"{visitor.url}/console/#key={reader}")
    visitor.link(route).click()
    expect(visitor.region("Following")).to_contain_text("confirms it itself")
    expect(page.get_by_role("main").get_by_role("button")).to_have_count(0)

    visitor.open("/notices")
    expect(visitor.row("shop v1 was revoked")).to_contain_text("It charges twice.")
    visitor.link("shop v1 was revoked").click()
    expect(visitor.region("Recalls that reach you")).to_contain_text("It charges twice.")
    visitor.button("Confirm the recall").click()
    visitor.field("Outcome").select_option(label="We were not using it")
    visitor.confirm("Confirm")
    expect(visitor.region("Recalls that reach you")).to_contain_text("There was nothing to do.")
    assert publisher.get("/v1/obligations")["items"][0]["counts"]["no_op"] == 1

    visitor.link(route).click()
    visitor.button("Unfollow").click()
    visitor.confirm("Unfollow")
    expect(visitor.region("Following")).to_contain_text("does not follow it")

from playwright.sync_api import expect

from tests.releases.publishing import Publisher, web


def test_earlier_releases_are_shown_as_served_until_they_are_hidden(visitor, page):
    shop, route = Publisher(visitor), visitor.workspace
    site = shop.surface("public", route)["path_url"]
    shop.publish("final")
    for release in ("draft", "next"):
        shop.publish(release)
        shop.promote(release, route)
    visitor.open(f"/surfaces/{route}")
    draft = page.get_by_role("row").filter(has_text="draft")
    expect(draft).to_contain_text("Still served")
    assert web().get(f"{site}_releases/draft/").status_code == 200

    visitor.button("Hide earlier releases").click()
    shop.promote("final", route)
    visitor.confirm("Hide them")
    expect(page.get_by_role("dialog")).to_contain_text("Someone changed this surface meanwhile")
    visitor.confirm("Go back")
    expect(page.locator(".page-head")).to_contain_text("selects final")
    visitor.button("Hide earlier releases").click()
    visitor.confirm("Hide them")

    expect(draft).to_contain_text("Hidden")
    expect(visitor.button("Hide earlier releases")).to_have_count(0)
    assert web().get(f"{site}_releases/draft/").status_code == 404
    assert web().get(site).text == "final"
    draft.get_by_role("button", name="Roll back to this").click()
    expect(page.get_by_text("is no longer hidden")).to_be_visible()

from playwright.sync_api import expect

from tests.releases.publishing import Publisher


def marked(place):
    return f'{place}"></textarea><img src=x class=injected><b>{"wide" * 12}</b>'


def test_markup_shows_as_text_on_every_page_and_none_is_wider_than_a_phone(visitor, page, receiver):
    receiver.answer((500, {}, marked("error").encode()), 200)
    page.set_viewport_size({"width": 340, "height": 700})
    visitor.open("/new-routine")
    visitor.field("Name").fill(marked("name"))
    visitor.field("Id").fill("job")
    visitor.field("Expression").fill("<b>x</b> * * * *")
    expect(page.get_by_role("status", name="Preview")).to_contain_text("<b>x</b>", ignore_case=True)
    visitor.field("How often").select_option("months")
    visitor.field("URL").fill(receiver.url())
    visitor.field("Input").fill('"<img src=x class=injected>"')
    page.get_by_text("Retries, overlap, throttle and labels").click()
    visitor.field("Labels").fill(f"note: {marked('label')}")
    visitor.field("Attempts").fill("1")
    visitor.button("Create routine").click()
    expect(page.locator(".toast")).to_contain_text(marked("name"))

    failed = visitor.run_until("failed")
    visitor.patch(
        "/v1/routines/job", {"completion": "callback"}, **{"Tickwright-Actor": marked("actor")}
    )
    summarised = visitor.run_until("running")
    receiver.wait_for(2)
    callback = receiver.requests[1].data["callback"]
    receipt = {"status": "succeeded", "summary": marked("summary")}
    visitor.post(
        f"{callback['url']}/complete", receipt, Authorization=f"Bearer {callback['token']}"
    )
    shop, route = Publisher(visitor), visitor.workspace
    shop.surface("public", route)
    shop.publish("v1", {"/index.html": b"1"}, description=marked("description"))
    shop.publish("v2")
    shop.promote("v2", route)
    shop.revoke("v2", marked("reason"))

    for path, places in {
        "/": ["error"],
        "/routines": ["name"],
        "/routines/job": ["name", "label", "actor", "error", "summary"],
        "/routines/job/edit": ["name"],
        "/runs": ["error", "summary"],
        f"/runs/{failed}": ["error"],
        f"/runs/{summarised}": ["summary"],
        f"/runs?reason={marked('filter')}": ["filter"],
        f"/surfaces/{route}": ["description", "reason"],
        "/audit": ["actor", "reason"],
    }.items():
        visitor.go(path)
        for place in places:
            expect(page.get_by_role("main")).to_contain_text(marked(place))
        assert page.locator(".injected, b").count() == 0, path
        assert page.evaluate("document.documentElement.scrollWidth") <= 340, path

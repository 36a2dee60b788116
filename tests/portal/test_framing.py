import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.portal.customer import HTML
from tests.support.dev_stack import eventually

pytestmark = pytest.mark.slow

HOW_TO = Path(__file__).parents[2] / "docs" / "how-to" / "embed-the-portal.md"
EXPIRED = {"type": "tickwright:expired"}

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
COLOURS = """() => {
  const of = (selector) => getComputedStyle(document.querySelector(selector));
  const [button, emblem, card] = [of(".primary"), of(".emblem"), of(".card")];
  return [button.color, button.backgroundColor, emblem.color, card.backgroundColor];
}"""


def contrast(*colours):
    def luminance(colour):
        shares = (int(byte) / 255 for byte in re.findall(r"\d+", colour))
        red, green, blue = (
            share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
            for share in shares
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def test_an_expired_token_keeps_what_was_typed_and_another_owner_s_clears_it(customer):
    page = customer.page
    customer.routine()
    customer.routine("bobs", owner="user:bob")
    customer.open(first := customer.token())
    customer.go("/routines/job/edit")
    customer.field("Instructions").fill("Half typed")
    customer.hand_over(customer.token(expires_in=3))
    expect(customer.body).to_contain_text("Your session has expired.")
    assert eventually(lambda: page.evaluate("heard")) == [EXPIRED]

    # Neither the frame nor its sibling is its parent, though the sibling's origin is allowed.
    bobs = {"type": "tickwright:token", "token": customer.token(owner="user:bob")}
    customer.frame.evaluate("message => postMessage(message, '*')", bobs)
    page.evaluate("document.body.append(document.createElement('iframe'))")
    page.frames[2].evaluate("message => parent.frames[0].postMessage(message, '*')", bobs)
    customer.hand_over(customer.key)
    customer.button("Save changes").click()
    expect(customer.body).to_contain_text("Nothing was saved.Your session had expired.")
    assert page.evaluate("heard") == [EXPIRED]
    customer.button("Reconnect").click()
    eventually(lambda: page.evaluate("heard") == [EXPIRED] * 2)
    customer.hand_over(customer.token())
    expect(customer.button("Reconnect")).to_have_count(0)
    customer.button("Save changes").click()
    expect(customer.region("About this routine")).to_contain_text("Half typed")
    assert not [each for each in customer.requests if bobs["token"] in str(each.headers)]

    customer.link("Edit").click()
    customer.field("Instructions").fill("Private")
    customer.link("Cancel").click()
    customer.tell(bobs)
    expect(customer.frame.locator("tbody tr")).to_contain_text(["Bobs"])
    assert not re.search("Job|Private|Half typed|Discard", customer.frame.content())
    customer.link("Bobs").click()
    expect(customer.heading("Bobs")).to_be_visible()

    carriers = [each for each in customer.requests if first in f"{each.url} {each.headers}"]
    assert {each.url.partition("/v1/")[0] for each in carriers} == {customer.url}
    assert "twt_" not in customer.frame.evaluate("location.href + JSON.stringify(sessionStorage)")


def test_the_how_to_s_page_renews_a_token_without_the_person_noticing(customer, monkeypatch):
    monkeypatch.setenv("TICKWRIGHT_URL", customer.url)
    monkeypatch.setenv("TICKWRIGHT_API_KEY", customer.key)
    monkeypatch.setenv("AGENT_URL", customer.receiver.url())
    monkeypatch.setenv("no_proxy", "*")
    examples = dict(re.findall(r"```(python|html)\n(.*?)```", HOW_TO.read_text(), re.DOTALL))
    exec(examples["python"], names := {})
    minted = [names["portal_token"]("42", "Asia/Tokyo") for _ in range(2)]
    answers = [(200, {}, json.dumps(each).encode()) for each in minted]
    customer.product.answer(*answers, path="/portal-token")
    customer.product.answer((200, HTML, examples["html"].encode()), path="/routines")
    customer.page.goto(customer.product.url("/routines"))

    customer.link("New routine").click()
    customer.field("Name").fill("News")
    customer.field("Instructions").fill("Read the news")
    customer.page.route("**/v1/routines", lambda route: route.fulfill(status=401), times=1)
    customer.button("Create routine").click()

    expect(customer.heading("News")).to_be_visible()
    (stored,) = customer.routines()
    assert (stored["owner"], stored["timezone"]) == ("user:42", "Asia/Tokyo")
    assert minted[1]["token"] in customer.requests[-1].headers["authorization"]


def test_it_works_by_keyboard_in_a_short_sandboxed_frame_without_storage(customer):
    page, keyboard = customer.page, customer.page.keyboard
    page.set_viewport_size({"width": 320, "height": 220})
    page.add_init_script(BLOCK_STORAGE)
    customer.open(customer.token(timezone=None), sandbox="allow-scripts allow-same-origin")

    def tab_to(control):
        expect(control).to_be_visible()
        for _ in range(8):
            keyboard.press("Tab")
            if control.evaluate("control => control === document.activeElement"):
                return expect(control).to_be_in_viewport()
        raise AssertionError(f"Tab never reached {control}")

    tab_to(customer.link("New routine"))
    keyboard.press("Enter")
    for label, text in (("Name", "Keys"), ("Instructions", "No mouse")):
        tab_to(customer.field(label))
        keyboard.type(text)
    assert customer.fits_the_screen()
    keyboard.press("Shift+Tab")
    keyboard.press("Enter")
    tab_to(customer.button("Delete"))
    assert customer.routines()[0]["timezone"] == "America/Chicago"
    keyboard.press("Enter")
    expect(customer.button("Keep it")).to_be_focused()
    keyboard.press("Tab")
    keyboard.press("Enter")
    expect(customer.heading("No routines yet")).to_be_attached()

    customer.open(sandbox="allow-scripts")
    expect(customer.heading("Your routines cannot be shown here")).to_be_visible()


def test_any_accent_is_readable_in_both_themes_and_a_tab_of_its_own_survives_a_reload(customer):
    page, portal = customer.page, f"{customer.url}/portal/"
    page.goto(f"{portal}#token={customer.token()}&theme=dark&accent=#f00")
    expect(customer.heading("No routines yet")).to_be_visible()
    assert page.url == f"{portal}#/"
    page.reload()
    expect(customer.heading("No routines yet")).to_be_visible()
    assert page.evaluate(COLOURS)[1::2] == ["rgb(255, 0, 0)", "rgb(24, 26, 33)"]

    seen = set()
    for theme in ("light", "dark"):
        for accent in ("fff", "000", "%23FFD400", "777777", "00f", "red;color:red"):
            page.goto(f"{portal}#theme={theme}&accent={accent}")
            page.wait_for_url(f"{portal}#/")
            colours = page.evaluate(COLOURS)
            assert min(contrast(*colours[:2]), contrast(*colours[2:])) >= 4.5, (theme, accent)
            seen.add(tuple(colours))
    assert len(seen) == 12


def test_another_origin_cannot_frame_it(customer, receiver):
    framed = f'<iframe src="{customer.url}/portal/#token={customer.token()}"></iframe>'
    receiver.answer((200, HTML, framed.encode()))
    customer.page.goto(receiver.url())

    assert "frame-ancestors" in customer.faults.pop()
    assert customer.asked_for("/v1/") == []

from playwright.sync_api import expect

from tickwright.targets.signing import signature


def shown_secret(visitor):
    dialog = visitor.page.get_by_role("dialog").filter(has_text="shown only once")
    secret = dialog.locator("code").last.inner_text()
    for key in ("Enter", "Escape", "Escape"):
        visitor.page.keyboard.press(key)
    expect(dialog).to_be_visible()
    visitor.confirm("I have copied it")
    expect(visitor.page.locator("body")).not_to_contain_text(secret)
    return secret


def signers_of_a_run(visitor, *secrets):
    visitor.run_until("succeeded")
    sent = visitor.receiver.requests[-1]
    signed = sent.headers["webhook-id"], sent.headers["webhook-timestamp"], sent.body
    return [signature(secret, *signed) in sent.headers["webhook-signature"] for secret in secrets]


def test_a_target_s_secrets_are_shown_once_even_when_an_answer_is_lost(visitor, page, receiver):
    name = f"{visitor.workspace}-agent"
    visitor.as_admin("PUT", f"/v1/admin/targets/{name}-a", {"type": "http", "url": receiver.url()})
    visitor.open_as_operator("/admin/targets")
    visitor.link("New target").click()
    visitor.field("URL").fill(receiver.url("/agent"))
    for wrong, words in (("a/b", "Use 1 to 64 letters"), (f"{name}-a", "has this id already")):
        visitor.field("Id").fill(wrong)
        visitor.button("Create target").click()
        expect(page.get_by_text(words)).to_be_visible()
    assert visitor.as_admin("GET", f"/v1/admin/targets/{name}-a")["url"] == receiver.url()
    visitor.field("Id").fill(name)
    visitor.lose_next_answer(f"**/v1/admin/targets/{name}")
    visitor.button("Create target").click()
    expect(page.get_by_text("may or may not have been saved")).to_be_visible()
    visitor.button("Create target").click()
    first = shown_secret(visitor)
    visitor.routine(target={"ref": f"platform/{name}"})
    assert signers_of_a_run(visitor, first) == [True]

    row = visitor.row(receiver.url("/agent"))
    row.get_by_role("button", name="Replace secret").click()
    visitor.lose_next_answer("**/rotate-secret")
    visitor.confirm("Replace secret")
    expect(page.get_by_role("dialog")).to_contain_text("may have been replaced")
    visitor.confirm("Replace secret")
    second = shown_secret(visitor)
    expect(row).to_contain_text("The previous secret signs until")
    assert signers_of_a_run(visitor, first, second) == [True, True]

    row.get_by_role("button", name="Replace secret").click()
    page.get_by_label("Also sign with the present secret").select_option("0s")
    visitor.confirm("Replace secret")
    assert signers_of_a_run(visitor, first, second, shown_secret(visitor)) == [False, False, True]


def test_a_target_is_edited_with_its_headers_kept_and_then_deleted(visitor, page, receiver):
    name = f"{visitor.workspace}-agent"
    path = f"/v1/admin/targets/{name}"
    target = {"type": "http", "url": receiver.url(), "headers": {"X-Key": "k"}}
    visitor.as_admin("PUT", path, target)
    visitor.routine(target={"ref": f"platform/{name}"})
    page.set_viewport_size({"width": 340, "height": 700})
    visitor.open_as_operator("/admin/targets")
    visitor.link(f"platform/{name}").click()
    visitor.field("URL").fill(receiver.url().replace("127.0.0.1", "localhost"))
    visitor.button("Save changes").click()
    expect(page.get_by_text("never go to another origin")).to_be_visible()

    visitor.field("URL").fill(receiver.url("/mine"))
    visitor.as_admin("PUT", path, target | {"url": receiver.url("/theirs")})
    visitor.button("Save changes").click()
    expect(page.get_by_text(f"It now calls POST {receiver.url('/theirs')}")).to_be_visible()
    visitor.as_admin("PUT", path, target | {"url": receiver.url("/later")})
    visitor.button("Save mine on top").click()
    expect(page.get_by_text(f"It now calls POST {receiver.url('/later')}")).to_be_visible()
    visitor.lose_next_answer(f"**{path}")
    visitor.button("Save mine on top").click()
    expect(page.get_by_text("may or may not have been saved")).to_be_visible()
    visitor.button("Save changes").click()
    row = visitor.row(receiver.url("/mine"))
    expect(row).to_contain_text("X-Key")
    assert visitor.fits_the_screen()
    visitor.run_until("succeeded")
    assert receiver.at("/mine")[0].headers["x-key"] == "k"

    row.get_by_role("button", name="Replace secret").click()
    visitor.as_admin("DELETE", path)
    visitor.as_admin("PUT", path, target | {"url": receiver.url("/mine/anew")})
    visitor.confirm("Replace secret")
    expect(page.get_by_role("dialog")).to_contain_text("another one has its id now")
    visitor.confirm("Go back")
    expect(row).to_contain_text("/mine/anew")

    row.get_by_role("button", name="Delete").click()
    visitor.confirm("Delete the target")
    expect(row).to_have_count(0)
    assert name not in [each["id"] for each in visitor.get("/v1/platform-targets")["items"]]

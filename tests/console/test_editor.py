import httpx
from playwright.sync_api import expect


def save(visitor):
    visitor.button("Save changes").click()
    expect(visitor.link("Edit")).to_be_visible()
    return visitor.get("/v1/routines/job")


def test_a_schedule_is_explained_as_it_is_typed_and_mistakes_land_on_their_fields(visitor, page):
    visitor.routine("taken")
    visitor.open("/new-routine")
    preview = page.get_by_role("status", name="Preview")
    visitor.field("Expression").fill("0 9 * * MON-FRI")
    visitor.field("Time zone").fill("Asia/Tokyo")
    words = visitor.post("/v1/schedules/preview", {"schedule": "0 9 * * MON-FRI"})["description"]
    expect(preview).to_contain_text(words.removesuffix(" (UTC)"))
    expect(preview.get_by_role("listitem").filter(has_text="09:00:00 GMT+9")).to_have_count(5)
    visitor.field("Expression").fill("0 9 30 2 *")
    expect(preview).to_contain_text("never fires")

    visitor.field("Expression").fill("@hourly")
    visitor.field("Name").fill("Taken")
    for label, wrong, right in (
        ("Input", "{oops", "{}"),
        ("URL", "ftp://127.0.0.1/", visitor.receiver.url()),
        ("Id", "taken", "free"),
    ):
        visitor.field(label).fill(wrong)
        visitor.button("Create routine").click()
        expect(page.locator("[aria-invalid]")).to_have_value(wrong)
        expect(visitor.field(label)).to_be_focused()
        visitor.field(label).fill(right)
    visitor.button("Create routine").click()
    expect(page.get_by_text("@hourly in Asia/Tokyo")).to_be_visible()


def test_an_edit_changes_only_what_was_changed(visitor, page, receiver):
    headers = {"X-Kept": "one", "X-Dropped": "two"}
    before = visitor.routine(
        schedule="0 9 1 1 *",
        target={"type": "http", "url": receiver.url(), "body": "input", "headers": headers},
        input={"ids": [2**63 + 1], "none": None, "gone": 1},
        labels={"a": " padded ", "b": "2"},
        retry={"attempts": 4, "backoff": 7},
        concurrency={"key": "db", "limit": 2},
        jitter=30,
        on_crash="fail",
        disable_after=9,
    )
    visitor.open("/routines/job/edit")
    assert save(visitor) == before

    visitor.link("Edit").click()
    typed = visitor.field("Input").input_value()
    visitor.field("Input").fill(typed.replace('"gone": 1', '"new": 1').replace("[", "[7,"))
    visitor.field("Headers").fill("X-Added: three")
    visitor.field("Keep the stored X-Dropped").uncheck()
    page.get_by_text("Retries, overlap, throttle and labels").click()
    visitor.field("Attempts").fill("5")
    visitor.field("Labels").fill("a:  padded ")
    after = save(visitor)

    assert after == before | {
        "target": before["target"] | {"header_names": ["X-Added", "X-Kept"]},
        "input": {"ids": [7, 2**63 + 1], "none": None, "new": 1},
        "labels": {"a": " padded "},
        "retry": before["retry"] | {"attempts": 5},
        "revision": 2,
        "version": after["version"],
        "updated_at": after["updated_at"],
        "updated_by": before["updated_by"] | {"context": {"via": "console"}},
    }
    visitor.run_until("succeeded")
    assert receiver.requests[0].headers["x-kept"] == "one"


def test_an_edit_that_would_lose_something_is_refused(visitor, page, receiver):
    target = {"type": "http", "url": receiver.url(), "headers": {"X-Key": "k"}}
    visitor.routine(target=target, input={"a": 1})
    visitor.open("/routines/job/edit")
    visitor.field("Input").fill('{"a": null}')
    visitor.button("Save changes").click()
    expect(page.get_by_text("cannot set input.a to null")).to_be_visible()

    visitor.field("Input").fill('{"a": 2}')
    visitor.field("URL").fill(receiver.url().replace("127.0.0.1", "localhost"))
    visitor.field("Headers").fill("X-Other: o")
    visitor.button("Save changes").click()
    expect(page.get_by_text("type X-Key again")).to_be_visible()

    visitor.field("URL").fill(receiver.url())
    visitor.patch("/v1/routines/job", {"name": "Renamed meanwhile"})
    visitor.button("Save changes").click()
    expect(page.get_by_text("changed while you were editing")).to_be_visible()
    assert visitor.get("/v1/routines/job")["input"] == {"a": 1}
    visitor.button("Save mine on top").click()
    expect(page.get_by_role("heading", name="Renamed meanwhile")).to_be_visible()
    assert visitor.get("/v1/routines/job")["input"] == {"a": 2}


def test_a_webhook_s_secret_is_shown_once_and_survives_an_edit(visitor, page):
    def copied():
        expect(page.get_by_role("dialog")).to_contain_text("shown only once")
        url, secret = page.get_by_role("dialog").locator("code").all_inner_texts()
        visitor.confirm("I have copied it")
        return url, secret

    def status_of(url, secret):
        headers = {"Authorization": f"Bearer {secret}"}
        return httpx.post(url, headers=headers, trust_env=False, timeout=60).status_code

    visitor.routine(schedule="0 9 1 1 *")
    visitor.open("/routines/job/edit")
    page.get_by_role("radio", name="Webhook").check()
    visitor.button("Save changes").click()
    url, secret = copied()
    expect(page.get_by_role("region", name="Webhook")).to_contain_text(url)
    assert secret not in page.content()

    visitor.link("Edit").click()
    visitor.field("Name").fill("Renamed")
    assert save(visitor)["schedule"] is None
    assert status_of(url, secret) == 202

    visitor.button("Replace secret").click()
    visitor.field("Also accept the present secret").select_option("0s")
    visitor.confirm("Replace secret")
    assert [status_of(*copied()), status_of(url, secret)] == [202, 401]


def test_a_target_is_changed_from_each_kind_to_the_next(visitor, page, receiver):
    arn = "arn:aws:sqs:us-east-1:123456789012:jobs"
    as_admin = {"Authorization": f"Bearer {visitor.admin_key}"}
    visitor.patch(f"/v1/workspaces/{visitor.workspace}", {"allowed_targets": [arn]}, **as_admin)
    http = {"type": "http", "url": receiver.url(), "body": "input", "headers": {"X-Key": "k"}}
    visitor.put("/v1/targets/saved", http)
    visitor.routine(target=http)
    for kind, label, name, value in (
        ("A saved target", "Saved target\u2019s id", "ref", "saved"),
        ("HTTP", "URL", "url", receiver.url()),
        ("SQS", "ARN", "arn", arn),
        ("A saved target", "Saved target\u2019s id", "ref", "saved"),
        ("SQS", "ARN", "arn", arn),
        ("HTTP", "URL", "url", receiver.url()),
    ):
        visitor.open("/routines/job/edit")
        visitor.field("Type").select_option(label=kind)
        visitor.field(label).fill(value)
        assert save(visitor)["target"][name] == value


def test_a_likely_mistake_in_a_schedule_is_warned_of_before_and_after_saving(visitor, page):
    visitor.routine(schedule="0 9 1 1 *")
    visitor.open("/routines/job/edit")
    visitor.field("Expression").fill("0 0 9 ? 1 2-6")
    expect(page.get_by_role("status", name="Preview")).to_contain_text("write 'MON-FRI'")
    save(visitor)
    expect(page.get_by_text("Quartz and AWS count Sunday as 1")).to_be_visible()


def test_what_a_routine_keeps_and_a_platform_target_are_chosen(visitor, page, receiver):
    name = f"{visitor.workspace}-agent"
    visitor.as_admin("PUT", f"/v1/admin/targets/{name}", {"type": "http", "url": receiver.url()})
    visitor.routine()
    visitor.open("/routines/job/edit")
    visitor.field("Keep answers").select_option("failed")
    visitor.field("Remember the last output").check()
    visitor.field("Input").fill('"{{ their.template }}"')
    visitor.field("Send the input exactly as it is").check()
    visitor.field("Type").select_option(label="A platform target")
    visitor.button("Save changes").click()
    expect(visitor.field("Platform target")).to_be_focused()
    visitor.field("Platform target").select_option(label=name)
    saved = save(visitor)
    assert saved == saved | {
        "keep_responses": "failed",
        "remember": True,
        "literal_input": True,
        "input": "{{ their.template }}",
        "target": {"ref": f"platform/{name}"},
    }
    expect(visitor.region("Settings")).to_contain_text("Of failed attempts only")

    visitor.as_admin("DELETE", f"/v1/admin/targets/{name}")
    visitor.link("Edit").click()
    expect(visitor.field("Platform target")).to_contain_text("which the operator has deleted")
    assert save(visitor) == saved


def test_creating_again_after_a_lost_answer_makes_one_routine(visitor, page, receiver):
    visitor.open("/new-routine")
    page.get_by_role("radio", name="By hand").check()
    visitor.field("URL").fill(receiver.url())
    visitor.lose_next_answer("**/v1/routines")
    visitor.button("Create routine").click()
    expect(page.get_by_text("may or may not have been saved")).to_be_visible()
    visitor.button("Create routine").click()
    expect(visitor.link("Edit")).to_be_visible()
    assert len(visitor.get("/v1/routines")["items"]) == 1


def test_a_one_offs_overlap_is_chosen_only_by_choosing_it(visitor, page):
    visitor.routine(schedule="in 1d")
    visitor.open("/routines/job/edit")
    visitor.field("Expression").fill("in 2 days")
    assert save(visitor)["overlap_chosen"] is False

    visitor.link("Edit").click()
    page.get_by_text("Retries, overlap, throttle and labels").click()
    visitor.field("While a run is open").select_option("skip")
    assert save(visitor)["overlap_chosen"] is True


def test_a_signed_webhook_is_described_and_its_verify_token_kept_until_it_is_dropped(visitor, page):
    visitor.routine(webhook={"verify": "github"})
    visitor.open("/routines/job/edit")
    expect(visitor.field("Signature header")).to_be_hidden()
    visitor.field("Verified by").select_option("hmac")
    visitor.button("Save changes").click()
    expect(visitor.field("Signature header")).to_be_focused()
    for label, text in (
        ("Signature header", "X-Sum"),
        ("Prefix", "HMAC "),
        ("Delivery id header", "X-Delivery"),
        ("Event header", "X-Kind"),
        ("Verify token", "open sesame"),
    ):
        visitor.field(label).fill(text)
    visitor.field("Encoding").select_option("base64")
    visitor.field("A new delivery gets").select_option(label="200 OK")
    saved = save(visitor)
    signature = {"header": "X-Sum", "algorithm": "sha256", "encoding": "base64", "prefix": "HMAC "}
    assert saved["webhook"] == saved["webhook"] | {
        "signature": signature,
        "id_header": "X-Delivery",
        "event_header": "X-Kind",
        "accepted_status": 200,
        "has_verify_token": True,
    }
    expect(page.get_by_role("region", name="Webhook")).to_contain_text("X-Sum, sha256 in base64")

    visitor.link("Edit").click()
    assert save(visitor) == saved
    visitor.link("Edit").click()
    visitor.field("Keep the stored verify token").uncheck()
    visitor.field("Verified by").select_option("github")
    webhook = save(visitor)["webhook"]
    assert (webhook["has_verify_token"], webhook["signature"]) == (False, None)

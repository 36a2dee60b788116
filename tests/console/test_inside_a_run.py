import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

from playwright.sync_api import expect

JSON = {"Content-Type": "application/json"}
MARKUP = "<img src=x class=injected>"
WEBHOOK = {"verify": "token", "id_header": "X-Delivery", "event_header": "X-Event"}


def status_is(page, status):
    expect(page.locator(".page-head .badge")).to_have_text(status)


def test_a_run_shows_what_was_sent_and_answered_and_is_retried_now(visitor, page, receiver):
    refusal = f"<html>{MARKUP}{'x' * 5000}".encode()
    answer = b'{"id":9007199254740993,"2":[],"1":"a,{b"}'
    receiver.answer((500, {"Content-Type": "text/html"}, refusal), (200, JSON, answer))
    retry = {"attempts": 2, "backoff": "1h"}
    routine = visitor.routine(webhook=WEBHOOK, input={"note": MARKUP}, remember=True, retry=retry)
    body = json.dumps({"title": MARKUP})
    run_id = visitor.deliver(routine, body, **JSON, **{"X-Delivery": "d-1", "X-Event": "opened"})
    visitor.patch("/v1/routines/job", {"input": {"note": "edited since"}})
    page.set_viewport_size({"width": 340, "height": 700})
    visitor.open(f"/runs/{run_id}")

    expect(visitor.field("The answer to attempt 1")).to_have_text(refusal[:4096].decode())
    expect(visitor.region("Attempts")).to_contain_text("Only its first 4,096 bytes are kept")
    expect(visitor.region("Attempts")).to_contain_text(receiver.url())
    expect(visitor.region("Details")).to_contain_text("opened")
    assert json.loads(visitor.copied("input")) == {"note": MARKUP}
    assert visitor.copied("webhook\u2019s body") == body

    visitor.button("Retry now").click()
    status_is(page, "Succeeded")
    second = visitor.field("The answer to attempt 2")
    assert second.inner_text() == '{\n  "id": 9007199254740993,\n  "2": [],\n  "1": "a,{b"\n}'
    assert visitor.copied("answer to attempt 2") == answer.decode()
    visitor.region("Attempts").get_by_role("button", name="Raw").click()
    expect(second).to_have_text(answer.decode())
    expect(visitor.field("The output")).to_contain_text('"id": 9007199254740993')
    expect(visitor.field("The answer to attempt 1")).to_be_visible()
    assert page.locator(".injected").count() == 0
    assert visitor.fits_the_screen()


def test_a_body_that_is_not_text_shows_as_base64_and_a_large_one_is_a_download(visitor, page):
    routine, large = visitor.routine(webhook=WEBHOOK), b"x" * 600_000
    visitor.open(f"/runs/{visitor.deliver(routine, bytes([255, 0, 1]))}")
    expect(visitor.field("The webhook\u2019s body")).to_have_text("/wAB")
    visitor.go(f"/runs/{visitor.deliver(routine, large)}")
    with page.expect_download() as download:
        visitor.button("Download the body").click()
    assert Path(download.value.path()).read_bytes() == large


def test_a_run_s_page_says_what_was_not_kept_and_what_a_key_may_not_see(visitor, page, receiver):
    receiver.answer((200, {}, b"done"))
    visitor.routine(keep_responses="none", completion="callback")
    run_id = visitor.run_until("running")
    visitor.open(f"/runs/{run_id}")
    expect(page.get_by_text("has yet to call back")).to_be_visible()
    expect(visitor.region("Attempts")).to_contain_text("Its body was not kept.")
    expect(visitor.region("What was sent")).to_contain_text("This run has no input.")

    reader = visitor.post("/v1/keys", {"name": "reader", "scopes": ["routines:read"]})
    visitor.open(f"/runs/{run_id}", key=reader["api_key"])
    for name in ("What was sent", "Attempts"):
        expect(visitor.region(name)).to_contain_text("takes the scope runs:payloads")
    expect(visitor.region("Attempts")).to_contain_text("HTTP 200")
    expect(visitor.button("Cancel")).to_have_count(0)
    visitor.link("Runs").click()
    deadline = visitor.get(f"/v1/runs/{run_id}")["deadline_at"]
    expect(visitor.row("Waiting for the target to call back")).to_contain_text(deadline[11:19])
    expect(visitor.button("Cancel")).to_have_count(0)


def test_only_the_operator_sees_what_a_platform_target_answered(visitor, page, receiver):
    receiver.answer((500, {}, b"the shared database is full"))
    name = f"{visitor.workspace}-agent"
    visitor.as_admin("PUT", f"/v1/admin/targets/{name}", {"type": "http", "url": receiver.url()})
    visitor.routine(target={"ref": f"platform/{name}"})
    run_id = visitor.run_until("failed")
    visitor.open(f"/runs/{run_id}")
    expect(visitor.region("Attempts")).to_contain_text("Only the operator can see")
    visitor.open_as_operator(f"/in/{visitor.workspace}/runs/{run_id}")
    expect(visitor.field("The answer to attempt 1")).to_have_text("the shared database is full")


def test_a_run_is_found_by_its_id_or_its_delivery_id(visitor, page):
    first, second = (visitor.routine(id, webhook=WEBHOOK) for id in ("first", "second"))
    ids = {
        "evt_1": visitor.deliver(first, "a", **{"X-Delivery": "evt_1"}),
        "urn:evt/2 +": visitor.deliver(second, "b", **{"X-Delivery": "urn:evt/2 +"}),
    }
    links = page.locator("tbody .row-link")
    visitor.open("/runs?status=failed")
    for text, run_id in [*ids.items(), (ids["evt_1"], ids["evt_1"])]:
        page.get_by_role("searchbox").first.fill(text)
        expect(links).to_have_attribute("href", f"#/runs/{run_id}")
    expect(page.get_by_text("Found by its id, whatever the other filters say.")).to_be_visible()
    expect(visitor.button("Replay all")).to_be_hidden()
    page.get_by_role("searchbox").first.fill("evt_3")
    expect(page.get_by_text("No run matches")).to_be_visible()

    visitor.go("/routines/first")
    expect(links).to_have_count(1)
    page.get_by_role("searchbox").first.fill("urn:evt/2 +")
    expect(page.get_by_text("No run has that delivery id")).to_be_visible()
    page.get_by_role("searchbox").first.fill("evt_1")
    expect(links).to_have_attribute("href", f"#/runs/{ids['evt_1']}")


def test_a_suspended_run_says_what_it_waits_for_and_is_signalled(visitor, page, receiver):
    def suspend(attempt, until):
        receiver.wait_for(attempt)
        callback = receiver.requests[-1].data["callback"]
        bearer = f"Bearer {callback['token']}"
        visitor.post(f"{callback['url']}/suspend", {"until": until}, Authorization=bearer)

    visitor.routine(completion="callback")
    run_id, until = visitor.run_until("running"), datetime.now(UTC) + timedelta(days=3)
    suspend(1, until.isoformat())
    visitor.open("/runs")
    expect(visitor.row("Waiting for a signal")).to_contain_text(f"{until:%H:%M:%S}")
    visitor.link("job").click()
    expect(page.locator(".banner")).to_contain_text(f"{until:%H:%M:%S} · in 3 d")
    expect(visitor.region("Attempts")).to_contain_text("It suspended the run")

    visitor.button("Signal").click()
    page.get_by_role("textbox", name="Input").fill("{approved}")
    visitor.confirm("Send the signal")
    expect(page.get_by_role("dialog")).to_contain_text("This is not JSON")
    page.get_by_role("textbox", name="Input").fill('{"approved": true}')
    visitor.confirm("Send the signal")
    expect(visitor.field("The signal\u2019s input")).to_contain_text('"approved": true')
    suspend(2, None)
    assert receiver.requests[1].data["signal"] == {"cause": "caller", "input": {"approved": True}}

    # Someone else answers this question, and the target asks the next.
    visitor.button("Signal").click()
    visitor.post(f"/v1/runs/{run_id}/signal")
    suspend(3, None)
    visitor.confirm("Send the signal")
    expect(page.get_by_role("dialog")).to_contain_text("now waits for another signal")
    assert visitor.get(f"/v1/runs/{run_id}")["waiting_for"] == "signal"

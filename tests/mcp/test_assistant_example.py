"""`examples/assistant`, started as its README says."""

import re
import signal
import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import expect

from tests.console.chromium import EXECUTABLE, chromium
from tests.support.node import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def example():
    with subprocess.Popen(
        [sys.executable, "-m", "examples.assistant"],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            printed = ""
            while printed.count("Run for") < 2 and "Traceback" not in printed:
                line = process.stdout.readline()
                assert line, printed
                printed += line
            yield re.search(r"Open (\S+)", printed)[1], printed
        finally:
            process.send_signal(signal.SIGINT)
            rest = process.communicate(timeout=60)[0]
    assert (process.returncode, "Traceback" in rest) == (0, False), rest


def test_a_message_becomes_a_routine_whose_run_is_given_what_the_last_returned(example):
    address, printed = example

    assert "Assistant: Done. Check my inbox: Every 3 seconds" in printed
    assert "Run for user:42: 'check my inbox'. The last one returned None." in printed
    assert "This is time number 1." in printed
    with httpx.Client(base_url=address, trust_env=False, timeout=60) as http:

        def reply(message):
            turn = {"message": message, "timezone": "Asia/Tokyo", "conversation": "c"}
            return http.post("/chat", json=turn).json()["reply"]

        assert "T07:30:00+09:00" in reply("every weekday at 7:30, read the news")
        assert "You already have that" in reply("every weekday at 7:30, read the news")
        assert "That was refused" in reply("some day, tidy up")
        assert "Read the news" in reply("list")
        assert http.post("/runs", json={"data": {}}).status_code == 401


@pytest.mark.skipif(EXECUTABLE is None, reason="Chromium is not on PATH")
def test_what_the_chat_creates_shows_in_the_portal_whose_token_the_page_renews(example):
    with chromium() as browser, browser.new_context(timezone_id="Asia/Tokyo") as context:
        page = context.new_page()
        page.route("**/v1/token", lambda route: route.fulfill(status=401), times=1)
        page.goto(example[0])
        portal = page.frame_locator("iframe")
        portal.get_by_role("link", name="Check my inbox").wait_for()
        page.get_by_label("Message").fill("in 2 hours, say <b>hello</b>")
        page.get_by_role("button", name="Send").click()

        expect(page.get_by_role("log")).to_contain_text("Done. Say <b>hello</b>", timeout=30_000)
        portal.get_by_role("link", name="Say <b>hello</b>").wait_for()
        portal.get_by_role("link", name="Check my inbox").click()
        portal.get_by_text("This is time number 2.").wait_for()
        expect(portal.get_by_text("Times are in Tokyo time.")).to_be_visible()

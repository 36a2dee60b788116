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

# In the portal's place, so that no token has to expire. It uses the token that it is handed.
EXPIRED_PORTAL = """<body><script>
  addEventListener("message", async ({ data }) => {
    const answer = await fetch("/v1/token", { headers: { Authorization: `Bearer ${data.token}` } });
    const { owner, timezone } = await answer.json();
    document.body.append(`${location.hash.slice(0, 11)} ${data.type} ${owner} ${timezone}`);
  });
  parent.postMessage({ type: "tickwright:expired" }, "*");
</script>"""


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
def test_the_page_chats_and_hands_its_frame_a_new_token(example):
    with chromium() as browser, browser.new_context(timezone_id="Asia/Tokyo") as context:
        page = context.new_page()
        page.route(
            "**/portal/", lambda to: to.fulfill(body=EXPIRED_PORTAL, content_type="text/html")
        )
        page.goto(example[0])
        page.get_by_label("Message").fill("in 2 hours, say <b>hello</b>")
        page.get_by_role("button", name="Send").click()

        expect(page.get_by_role("log")).to_contain_text("Done. Say <b>hello</b>", timeout=30_000)
        expect(page.frame_locator("iframe").locator("body")).to_contain_text(
            "#token=twt_ tickwright:token user:42 Asia/Tokyo", timeout=30_000
        )

"""The how-to's approval and exclusive hold, against the local stack."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tickwright_client import Receiver, Tickwright

PAGE = Path(__file__).parents[2] / "docs/how-to/run-long-work.md"


@pytest.fixture
def page(dev, monkeypatch):
    monkeypatch.setenv("TICKWRIGHT_URL", dev.info["url"])
    monkeypatch.setenv("TICKWRIGHT_API_KEY", dev.info["api_key"])
    names = {}
    for example in re.findall(r"```python file=\S+\n(.*?)```", PAGE.read_text(), re.DOTALL):
        exec(example, names)
    return names


@pytest.fixture
def client(page, receiver):
    with Tickwright() as client:
        target = {"type": "http", "url": receiver.url()}
        client.routines.put("refund", target=target, completion="callback", input={"order": 7})
        yield client
        client.routines.delete("refund")


@pytest.fixture
def delivered(dev, receiver):
    def run_in(number):
        receiver.wait_for(number)
        request = receiver.requests[number - 1]
        return Receiver(dev.info["signing_secret"]).verify(request.body, request.headers)

    return run_in


def test_a_refund_waits_for_its_approval(page, client, delivered):
    run_id = client.routines.run("refund").id
    page["refund"](delivered(1))
    assert client.runs.get(run_id).waiting_for == "signal"

    page["answer"](run_id, approved=True)
    page["refund"](delivered(2))
    run = client.runs.get(run_id)
    assert (run.status, run.summary, len(run.attempts)) == ("succeeded", "Refunded order 7", 2)


def test_of_three_copies_one_does_the_work(page, client, delivered):
    run_id, began, may_end = client.routines.run("refund").id, threading.Event(), threading.Event()
    with ThreadPoolExecutor() as pool:
        first = pool.submit(page["work_once"], delivered(1), [began.set, may_end.wait])
        try:
            assert began.wait(60)
            assert page["work_once"](delivered(1), [pytest.fail]) == "run_held"
        finally:
            may_end.set()
    assert (first.result(), client.runs.get(run_id).status) == ("done", "succeeded")
    assert page["work_once"](delivered(1), [pytest.fail]) == "run_settled"

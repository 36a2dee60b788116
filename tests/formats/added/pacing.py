"""Delayed runs, series, filters and throttles, with work left waiting at each."""

from tests.webhooks.senders import connect
from tickwright.runs.series_records import Newcomer


def fill(world, acme, receiver):
    acme.routine("throttled", throttle={"limit": 1, "per": "30m", "key": "crm"})
    for delay in (0, 1, 1800):
        body = {"delay": delay, "key": f"user:{delay}", "input": "{{as it is}}"}
        acme.post("/v1/routines/throttled/enqueue", body)
    debounce = {"wait": "10m", "max_wait": "20m", "key": "doc"}
    connect(acme, id="debounced", debounce=debounce, filter={"doc": [{"exists": True}]})


def leave_unfinished(world, acme):
    key = acme.post("/v1/routines/debounced/rotate-key", {})["webhook"]
    headers = {"Authorization": f"Bearer {key['secret']}"}
    path = key["url"].removeprefix("http://api.test")
    world.http("HttpApi", "POST", path, headers, b'{"doc": 1}')
    assert world.records(Newcomer)

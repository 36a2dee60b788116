"""An AWS target that drops repeats must not take a signal for one."""

import json
from types import SimpleNamespace

import pytest

from tests.support.callback import Callback
from tests.targets.test_bodies import calls_to_targets


@pytest.mark.parametrize(
    ("kind", "options", "name", "body"),
    [
        ("sqs", {"FifoQueue": "true"}, "MessageDeduplicationId", "MessageBody"),
        ("stepfunctions", {}, "name", "input"),
    ],
)
def test_a_signal_never_has_the_name_of_the_first_attempt(
    world, acme, resources, run_once, kind, options, name, body
):
    def latest():
        data = json.loads(calls_to_targets(world)[-1][body])["data"]
        return Callback(world, SimpleNamespace(data=data))

    run_id = run_once(resources.make(kind, **options), completion="callback")["id"]
    latest().suspend()
    acme.post(f"/v1/runs/{run_id}/signal")
    world.drain()
    latest().complete("failed")
    acme.patch("/v1/routines/job", {"completion": "response"})
    acme.post(f"/v1/runs/{run_id}/retry")
    world.drain()

    names = [request[name] for request in calls_to_targets(world)]
    assert names == [run_id, f"{run_id}-2", f"{run_id}-signal-1"]

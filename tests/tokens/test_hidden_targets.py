import http.client
import socket
import ssl

import pytest

from tests.targets.resources import ABSENT
from tests.tokens.holders import create, holder, save_target
from tickwright.targets.error_kinds import kind_of
from tickwright.targets.http import delivery

QUEUE = {"type": "sqs", "arn": ABSENT["sqs"]}


def test_a_token_sees_a_saved_targets_attempts_as_a_workspace_sees_a_platform_targets(
    world, receiver
):
    acme = world.workspace("acme", allowed_targets=["arn:aws:sqs:*"])
    http = {"type": "http", "url": receiver.url("/inner"), "headers": {"X-Cell": "eu-cell-7"}}

    def after_failing(ref):
        ann = holder(acme, "user:ann", target=ref)
        path = f"/v1/routines/{create(ann)}"
        acme.patch(path, {"retry": {"attempts": 1}})
        run_id = ann.post(f"{path}/run")["id"]
        world.drain()
        seen = str([ann.get(each) for each in (path, f"{path}/runs", "/v1/runs", "/v1/routines")])
        assert not any(word in seen for word in ("127.0", "inner", "Cell", "eu-cell", "arn:"))
        (attempt,) = ann.run(run_id)["attempts"]
        assert (attempt["target"], attempt["error"]) == (ref, ann.get(path)["last_run"]["error"])
        return attempt["error"], acme.run(run_id)["attempts"][0]["error"]

    moved = (302, {"Location": receiver.url("/inner/2")}, b"")
    for target, answer in [(http, (500, {}, b"no /inner")), (http, moved), (http, 410), (QUEUE, 0)]:
        receiver.answer(answer, path="/inner")
        acme.put("/v1/targets/agent", target)
        world.admin.put("/v1/admin/targets/agent", target)
        (to_token, to_key), of_platform = after_failing("agent"), after_failing("platform/agent")
        assert of_platform == (to_token, to_token)
        assert to_key != to_token or answer == 410


@pytest.mark.parametrize(
    "error",
    [
        socket.gaierror(-2, "unknown"),
        ssl.SSLError(),
        ConnectionRefusedError(),
        ConnectionResetError(),
        http.client.IncompleteRead(b""),
        http.client.BadStatusLine("x"),
        delivery.AnswerTooLong(),
        OSError(113, "No route to host"),
    ],
    ids=lambda error: type(error).__name__,
)
def test_a_failed_connection_is_reduced_to_the_words_of_a_platform_targets(error):
    kind = delivery._kind_of(error)
    assert kind_of(delivery._in_words(error, "inner.example")) == kind_of(kind) == kind


def test_nothing_that_a_target_wrote_is_copied():
    timeout = "timeout: no complete answer within 1 minute 30 seconds"
    assert kind_of(timeout) == timeout
    for error in (
        f"{timeout} from inner",
        "HTTP 5000 inner",
        "inner is down",
        "FunctionError: inner",
    ):
        assert "inner" not in kind_of(error)


def test_runs_from_before_a_key_changed_the_routine_show_neither_address_nor_delivery(
    world, acme, receiver
):
    save_target(acme)
    receiver.answer((500, {}, b"inner"))
    target = {"type": "http", "url": receiver.url()}
    body = {"id": "owned", "owner": "user:ann", "target": target, "webhook": {"verify": "token"}}
    hook = acme.post("/v1/routines", body)["webhook"]
    headers = {"Authorization": f"Bearer {hook['secret']}", "Idempotency-Key": "d1"}
    run_id = world.nobody.post(hook["url"].removeprefix("http://api.test"), {}, headers=headers)[
        "run_id"
    ]
    world.drain()
    acme.patch("/v1/routines/owned", {"webhook": None, "target": {"ref": "agent"}})

    ann = holder(acme, "user:ann")
    run = ann.post(f"/v1/runs/{run_id}/cancel")
    assert (run["delivery"], run["attempts"][0]["target"]) == (None, None)
    assert run["attempts"][0]["error"] == "HTTP 500"
    assert len(acme.runs("owned", delivery_id="d1")) == 1
    assert ann.runs("owned", delivery_id="d1") == []

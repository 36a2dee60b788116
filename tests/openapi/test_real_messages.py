"""What the service really sends and answers is what the document says, and no more."""

import pytest

from tests.bad_input.furnished import Furnished, Operation, document, operations
from tests.openapi.conformance import check_answer, check_sent
from tests.releases.publishing import publisher_of
from tests.support.client import Client
from tests.webhooks.senders import connect
from tickwright.platform.clock import MINUTE

HOOK = document()["paths"]["/hooks/{workspace_id}/{routine_id}/{generation}"]


def test_envelopes(world, acme, receiver):
    publisher_of(acme, "private").ship("v1")
    acme.routine("plain", schedule="0 8 * * *")
    acme.routine("full", surface="live", remember=True, owner="ann", labels={"a": "b"}, input=[1])
    acme.routine("waits", "/waits", completion="callback")
    sender = connect(acme, id="hook")
    for body in (b'{"type": "paid"}', b"\xff"):
        sender.send(body, "d" + body.hex())
    for name in ("full", "full", "waits"):
        run_id = acme.start(name)
        world.advance(MINUTE)
    token = receiver.at("/waits")[0].data["callback"]["token"]
    Client(world, token).post(f"/v1/callbacks/{run_id}/suspend")
    acme.post(f"/v1/runs/{run_id}/signal", {"input": "go"})
    acme.post(f"/v1/runs/{acme.runs('plain')[0]['id']}/replay")
    world.drain()

    for request in receiver.requests:
        check_sent(request)
    filled = {name for request in receiver.requests for name in request.data if request.data[name]}
    assert filled == set(document()["components"]["schemas"]["RunData"]["properties"])


def test_notices(world, receiver):
    acme = world.workspace("acme", notify_url=receiver.url("/notices"), limits={"runs_per_day": 4})
    shop = publisher_of(acme, "private")
    shop.ship("v1")
    acme.put("/v1/surfaces/live/follow", {"acknowledge": True})
    shop.revoke("v1")
    receiver.answer(500, 200, 410, path="/job")
    acme.routine("job", "/job", retry={"attempts": 1})
    for _ in range(5):
        acme.request("POST", "/v1/routines/job/run")
        world.advance(MINUTE)

    for request in receiver.at("/notices"):
        check_sent(request)
    sent = {request.json["type"] for request in receiver.at("/notices")}
    assert sent == set(document()["webhooks"]) - {"routine.run"}


def test_a_webhooks_answers(acme):
    sender = connect(acme, events=["paid"], rate_limit=3)
    slack = connect(acme, "slack", "slack", secret="8f742231b10e8888abcd99yyyzzz85a5")
    paused = connect(acme, id="paused", routine={"paused": True})
    posted = [
        *(sender.send({"type": kind}, "d1") for kind in ("paid", "paid", "other", "paid")),
        slack.send({"type": "url_verification", "challenge": "c"}),
        sender.post(b"{}", {}),
        paused.send(),
        sender.send(b"x" * 4_000_001),
    ]
    checks = [sender.check(), sender.handshake(sender.secret), sender.handshake("wrong")]
    answers = {"post": posted, "get": checks, "head": [sender.check("HEAD")]}

    seen = set().union(*(check_answer(HOOK[m], each) for m in answers for each in answers[m]))
    assert seen == {"tickwright-run-id", "retry-after", "www-authenticate"}
    assert [answer.status for answer in posted] == [202, 200, 200, 429, 200, 401, 409, 413]
    assert [answer.status for answer in checks] == [200, 200, 401]


@pytest.mark.slow
def test_the_apis_answers_and_their_headers(world):
    service, seen = Furnished(world), set()

    def ask(line, body=None, **options):
        operation = Operation(*line.split())
        answer = service.send(operation, body, **options)
        seen.update(check_answer(operation.described, answer))
        return answer

    for operation in operations():
        if operation.method == "GET":
            ask(str(operation))
    download = "GET /v1/callbacks/{run_id}/release/{asset_path}"
    conditions = {"Range": "bytes=0-0"}, {"Range": "bytes=9-"}, {"If-None-Match": "*"}
    assert [ask(download, headers=each).status for each in conditions] == [206, 416, 304]
    for holder in ("first", "second"):
        ask("POST /v1/callbacks/{run_id}/acquire", {"holder": holder})
        ask("PATCH /v1/routines/{routine_id}", {"name": "New"}, headers={"Idempotency-Key": "k"})
    ask("GET /v1/routines", headers={"Authorization": "Bearer unknown"})
    assert ask("POST /v1/routines", {}).status == 422
    world.admin.patch("/v1/workspaces/acme", {"limits": {"runs_per_day": 0}})
    for line in (
        "routines/{routine_id}/run",
        "routines/{routine_id}/enqueue",
        "runs/{run_id}/replay",
    ):
        assert ask(f"POST /v1/{line}").status == 429

    assert seen == {
        *("etag", "idempotent-replayed", "location", "retry-after", "www-authenticate"),
        *("accept-ranges", "content-range"),
    }

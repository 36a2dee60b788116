import asyncio
import base64
import hashlib
import json
from datetime import UTC, datetime

import httpx
import pytest
from standardwebhooks import Webhook

import tickwright_client as tw
from tests.client.wire import answer_from
from tests.webhooks.senders import connect as connect_sender
from tickwright_client.catalog_models import MANIFEST_TYPE

OTHER_SECRET = "whsec_" + base64.b64encode(b"x" * 32).decode()
ASSETS = {"/prompts/é 100%+#.txt": b"Be brief.", "/large.bin": bytes(7_000_000)}


pytestmark = pytest.mark.usefixtures("same_clock")


def delivered(world, acme, **fields):
    acme.routine(completion="callback", **fields)
    acme.start()
    world.drain()
    request = world.receiver.requests[-1]
    return request.body, request.headers


def digest_of(content):
    return f"sha256:{hashlib.sha256(content).hexdigest()}"


@pytest.fixture
def pinned(world, acme, client):
    listed = [
        {
            "path": path,
            "digest": digest_of(content),
            "size": len(content),
            "content_type": "text/plain",
        }
        for path, content in ASSETS.items()
    ]
    manifest = json.dumps({"assets": listed}).encode()
    blobs = {digest_of(content): content for content in (manifest, *ASSETS.values())}
    for upload in client.artifacts.request_uploads({d: len(c) for d, c in blobs.items()}).missing:
        client.artifacts.upload(upload, lambda: iter([blobs[upload.digest]]))  # noqa: B023
    client.apps.put("bot")
    client.releases.put("bot", "v1", digest=digest_of(manifest), media_type=MANIFEST_TYPE)
    client.releases.verify("bot", "v1")
    client.surfaces.put("live", app="bot")
    client.surfaces.promote("live", "v1")
    return delivered(world, acme, surface="live")


def test_a_delivery_becomes_a_typed_run_that_can_beat_and_complete(world, acme, http):
    request = delivered(world, acme, input={"to": "ops"})
    run = tw.Receiver(acme.signing_secret, http=http).verify(*request)
    assert (run.routine_id, run.attempt, run.input) == ("job", 1, {"to": "ops"})
    assert run.callback.token not in repr(run)
    assert run.heartbeat().deadline > run.scheduled_at
    assert run.complete(summary="Sent 3").status == "succeeded"
    assert run.get().receipt.summary == "Sent 3"
    with pytest.raises(tw.Conflict):
        run.heartbeat()


def test_what_was_changed_or_is_stale_or_unsigned_is_refused(world, acme):
    body, headers = delivered(world, acme)
    receiver = tw.Receiver([OTHER_SECRET, acme.signing_secret])
    assert receiver.verify(body, {name.title(): value for name, value in headers.items()})
    for wrong in (
        (body + b" ", headers),
        (body, {}),
        (body, headers | {"webhook-id": "run_other"}),
        (body, headers | {"webhook-signature": "v1,é"}),
        (body, headers | {"webhook-timestamp": "9" * 5000}),
    ):
        with pytest.raises(tw.InvalidDelivery):
            receiver.verify(*wrong)
    world.clock.instant += 302_000
    with pytest.raises(tw.InvalidDelivery, match="Check clocks"):
        receiver.verify(body, headers)


@pytest.mark.parametrize("secret", ["", "whsec_", "tw_an_api_key"])
def test_a_secret_that_anyone_could_sign_with_is_refused(secret):
    with pytest.raises(ValueError, match="whsec_" if secret else "is missing"):
        tw.Receiver(secret)


def test_one_workspace_cannot_sign_a_run_in_anothers_name(world, acme):
    body, headers = delivered(world, acme)
    receiver = tw.Receiver({"acme": acme.signing_secret, "other": OTHER_SECRET}.get)
    assert receiver.verify(body, headers).workspace_id == "acme"
    at = datetime.fromtimestamp(int(headers["webhook-timestamp"]), UTC)
    signature = Webhook(OTHER_SECRET).sign(headers["webhook-id"], at, body.decode())
    with pytest.raises(tw.InvalidDelivery, match="not of the workspace"):
        receiver.verify(
            body, headers | {"tickwright-workspace": "other", "webhook-signature": signature}
        )
    with pytest.raises(tw.InvalidDelivery):
        receiver.verify(body, headers | {"tickwright-workspace": "unknown"})


def test_a_notice_is_verified_too_and_is_not_taken_for_a_run(world, acme, client):
    client.workspace.update(notify_url=world.receiver.url("/notices"))
    world.receiver.answer(500)
    delivered(world, acme, retry={"attempts": 1})
    request, receiver = world.receiver.at("/notices")[0], tw.Receiver(acme.signing_secret)
    assert receiver.verify_notice(request.body, request.headers).type == "routine.failing"
    with pytest.raises(tw.InvalidDelivery, match="not a run"):
        receiver.verify(request.body, request.headers)


@pytest.mark.parametrize("body", [b'{"ok": true}', b"\xff\x00", bytes(100_000)], ids=len)
def test_a_webhooks_own_bytes_come_back(world, acme, http, body):
    connect_sender(acme, "token").send(body)
    world.drain()
    request = world.receiver.requests[-1]
    run = tw.Receiver(acme.signing_secret, http=http).verify(request.body, request.headers)
    assert run.read_delivery() == body


def test_the_pinned_releases_assets_are_downloaded_until_it_is_revoked(
    acme, client, http, pinned, tmp_path
):
    run = tw.Receiver(acme.signing_secret, http=http).verify(*pinned)
    for path, content in ASSETS.items():
        assert run.read_release(path) == content
    assert run.save_release(tmp_path / "large", "large.bin").stat().st_size == 7_000_000
    with pytest.raises(tw.TickwrightError, match="no asset"):
        run.read_release("absent")
    client.releases.revoke("bot", "v1", reason="Rude")
    with pytest.raises(tw.Gone):
        run.read_release()


def test_wrong_bytes_never_become_a_file_and_s3_never_sees_the_token(world, acme, pinned, tmp_path):
    def damaging(request):
        if request.url.host == "127.0.0.1":
            assert "authorization" not in request.headers
            return httpx.Response(200, content=b"something else")
        return answer_from(world)(request)

    http = httpx.AsyncClient(transport=httpx.MockTransport(damaging))
    run = tw.AsyncReceiver(acme.signing_secret, http=http).verify(*pinned)
    assert asyncio.run(run.read_release("/prompts/é 100%+#.txt")) == b"Be brief."
    with pytest.raises(tw.DigestMismatch):
        asyncio.run(run.save_release(tmp_path / "large", "/large.bin"))
    assert list(tmp_path.iterdir()) == []

"""A stand-in for the service, on a loopback port, so that a handler needs no change."""

import base64
import hashlib
import json
import threading
import uuid
from collections.abc import Mapping
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

import httpx
from pydantic_core import to_json, to_jsonable_python

from tickwright_client.catalog_models import MANIFEST_TYPE
from tickwright_client.errors import ApiError
from tickwright_client.received import ReceivedRun
from tickwright_client.signatures import signing_key
from tickwright_client.testing.callbacks import Callbacks
from tickwright_client.testing.deliveries import SignedRequest, sign
from tickwright_client.testing.fake_run import FakeRun

SECRET = "whsec_" + base64.b64encode(b"only for tests, and known to all").decode()


class FakeTickwright:
    """Builds deliveries, and answers their callbacks. Use it in a `with` block.

    Give your receiver its `secret`, and its `url` if you pin `api_url`.
    """

    def __init__(self, secret: str = SECRET, *, workspace: str = "test", port: int = 0) -> None:
        signing_key(secret)
        self.secret, self.workspace = secret, workspace
        self._server = _Server(("127.0.0.1", port), _Exchange)
        self._server.runs = {}
        self._notices = 0
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def deliver(
        self, input: Any = None, *, release: bytes | Mapping[str, bytes] | None = None, **data: Any
    ) -> FakeRun:
        """A new run. Post its `body` and `headers` to your handler.

        `data` sets other fields of the envelope, such as `routine_id`, `owner`, `previous` or
        `delivery`. `release` is the pinned artifact, or the assets of one by their paths.
        """
        if unknown := data.keys() - ReceivedRun.model_fields.keys():
            raise TypeError(f"an envelope has no field {min(unknown)!r}")
        run_id = data.get("run_id") or f"run_{uuid.uuid4().hex}"
        pinned, files = _release(release)
        usual = {
            "run_id": run_id,
            "attempt": 1,
            "workspace_id": self.workspace,
            "routine_id": "test",
            "trigger": "webhook" if data.get("delivery") else "manual",
            "scheduled_at": datetime.now(UTC).replace(microsecond=0),
            "timezone": "UTC",
            **dict.fromkeys(("replay_of", "owner", "signal", "delivery")),
            "input": input,
            "suspensions": 0,
            "labels": {},
            "configured_by": {"actor": "test", "scopes": ["routines:write"]},
            "release": pinned,
            "callback": {"url": f"{self.url}/v1/callbacks/{run_id}"},
        }
        run = FakeRun(to_jsonable_python(usual | data), self.secret, files)
        self._server.runs[run_id] = run
        return run

    def notice(self, type: str, **data: Any) -> SignedRequest:
        """A notice such as `routine.failing`, as it is sent to a workspace's `notify_url`."""
        self._notices += 1
        notice = {"type": type, "sequence": self._notices, "timestamp": datetime.now(UTC)}
        body = to_json(notice | {"data": {"workspace_id": self.workspace, **data}})
        return sign(body, self.secret, id=f"notice_test_{self._notices}", workspace=self.workspace)

    def close(self) -> None:
        """Stops listening. What its runs have recorded can still be read."""
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _release(content: bytes | Mapping[str, bytes] | None) -> tuple[object, dict[str, bytes]]:
    """The envelope's `release`, and what can be downloaded. The artifact itself has no path."""
    if content is None:
        return None, {}
    if isinstance(content, bytes):
        files, media_type = {"": content}, "application/octet-stream"
    else:
        files = {f"/{path.removeprefix('/')}": asset for path, asset in content.items()}
        assets = [
            {"path": path, "digest": _digest(asset), "size": len(asset)}
            for path, asset in files.items()
        ]
        files[""], media_type = to_json({"assets": assets}), MANIFEST_TYPE
    names = {"app": "test", "id": "v1", "route": "test", "sequence": 1}
    return names | {"digest": _digest(files[""]), "media_type": media_type}, files


def _digest(content: bytes) -> str:
    return f"sha256:{hashlib.sha256(content).hexdigest()}"


class _Server(ThreadingHTTPServer):
    runs: dict[str, FakeRun]


class _Exchange(BaseHTTPRequestHandler):
    server: _Server

    def _exchange(self) -> None:
        status, retry_after = 200, None
        try:
            answer = self._answer()
        except ApiError as refusal:
            status, retry_after = refusal.status, refusal.retry_after
            answer = {"code": refusal.code, "detail": refusal.detail}
        except (TypeError, ValueError) as fault:
            status, answer = 422, {"code": "invalid", "detail": str(fault)}
        content = answer if isinstance(answer, bytes) else to_json(answer)
        self.send_response_only(status)
        self.send_header("Content-Length", str(len(content)))
        if retry_after:
            self.send_header("Retry-After", f"{retry_after:g}")
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_DELETE = _exchange

    def _answer(self) -> object:
        url, body = httpx.URL(self.path), self.rfile.read(int(self.headers["Content-Length"] or 0))
        run_id, _, path = url.path.removeprefix("/v1/callbacks/").partition("/")
        bearer, _, attempt = self.headers.get("Authorization", "").rpartition(".")
        if (run := self.server.runs.get(run_id)) is None or bearer != f"Bearer {run_id}":
            raise ApiError(401, "unauthorized", "This fake answers only a run's own callbacks.")
        fields = {**json.loads(body or "{}"), **url.params}
        with run._changed:
            return Callbacks(run, int(attempt)).answer(self.command, path, fields)

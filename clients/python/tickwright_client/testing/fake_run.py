"""One run of the fake service: what a test does to it, and what its handler did."""

import json
import threading
from datetime import datetime
from typing import Any, NamedTuple

from tickwright_client.errors import WaitTimeout
from tickwright_client.testing.deliveries import sign


class Completion(NamedTuple):
    status: str
    summary: str | None = None
    output: Any = None


class FakeRun:
    """No time passes for it: deadlines, suspensions and holds end only when the test says so."""

    def __init__(self, data: dict[str, Any], secret: str, files: dict[str, bytes]) -> None:
        self.id: str = data["run_id"]
        self.status = "running"  # `queued` while it is suspended, and `retrying` after `failed`
        self.heartbeats = 0
        self.completions: list[Completion] = []
        self.suspensions: list[datetime | None] = []  # the `until` of each
        self.holds: list[str] = []  # each holder that took it. Renewals are not listed
        self.holder: str | None = None
        self.release_eligible = True
        self._data, self._secret, self._files = data, secret, files
        self._as_sent = dict(data)  # a repeat of a delivery knows nothing of what came after it
        self._suspended_attempt = self._receipt_attempt = self._hold_attempt = 0
        self._changed = threading.Condition()

    @property
    def attempt(self) -> int:
        """The number of the present attempt."""
        return int(self._data["attempt"])

    @property
    def envelope(self) -> dict[str, Any]:
        """The present attempt's envelope, which is the event of a Lambda that is named by ARN."""
        callback = self._data["callback"] | {"token": f"{self.id}.{self.attempt}"}
        data = self._as_sent | {"callback": callback}
        return {"type": "routine.run", "timestamp": data["scheduled_at"], "data": data}

    @property
    def body(self) -> bytes:
        """The envelope as the bytes to post to your handler."""
        return json.dumps(self.envelope).encode()

    @property
    def headers(self) -> dict[str, str]:
        """The headers that go with `body`, signed as of now."""
        workspace = self._data["workspace_id"]
        return sign(self.body, self._secret, id=self.id, workspace=workspace).headers

    @property
    def event(self) -> dict[str, Any]:
        """`body` and `headers`, as a Lambda gets them from a function URL or API Gateway."""
        return {"headers": self.headers, "body": self.body.decode(), "isBase64Encoded": False}

    def wait(self, timeout: float = 5) -> None:
        """Blocks until a worker in another thread has completed or suspended this attempt."""
        with self._changed:
            if not self._changed.wait_for(lambda: self.status != "running", timeout):
                raise WaitTimeout(f"{self.id} was not completed or suspended in {timeout:g} s.")

    def signal(self, input: Any = None, *, cause: str = "caller") -> None:
        """Wakes a suspended run. Post its `body` and `headers` again for the next attempt."""
        with self._changed:
            if self.status != "queued":
                raise ValueError(f"this run is {self.status}, and waits for no signal")
            self._data["signal"] = {"cause": cause, "input": input}
            self._begin_attempt()

    def retry(self) -> None:
        """Begins the next attempt, as a failure or a silence does. The last one is refused."""
        with self._changed:
            if self.status not in ("running", "retrying"):
                raise ValueError(f"this run is {self.status}, so it has nothing to retry")
            self._begin_attempt()

    def cancel(self) -> None:
        """From now on its heartbeats, receipts and holds are refused as `run_settled`."""
        with self._changed:
            self._end_attempt("cancelled")

    def hold_elsewhere(self) -> None:
        """Another copy takes the run, even from a handler that holds it."""
        with self._changed:
            self.holder, self._hold_attempt = "another copy", self._data["attempt"]
            self.holds.append(self.holder)

    def _begin_attempt(self) -> None:
        self._data["attempt"] += 1
        self._as_sent = dict(self._data)
        self.status = "running"

    def _end_attempt(self, status: str, *, keeps_hold: bool = False) -> None:
        self.status, self.holder = status, self.holder if keeps_hold else None
        self._changed.notify_all()

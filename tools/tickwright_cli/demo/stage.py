"""What every scene of the demo has: the API, a receiver that checks signatures, and a console."""

import json
import threading
import time
from collections.abc import Callable
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, TypeVar

import httpx
from rich.console import Console
from rich.text import Text

from tickwright_cli.errors import CommandError
from tickwright_client import InvalidDelivery, Receiver

T = TypeVar("T")

_PATIENCE_SECONDS = 45


class Stage(ThreadingHTTPServer):
    def __init__(self, info: dict[str, str], console: Console) -> None:
        super().__init__(("127.0.0.1", 0), _Receiver)
        self.info = info
        self.console = console
        self.receiver_url = f"http://127.0.0.1:{self.server_port}"
        self.received: list[dict[str, Any]] = []  # the `data` of each envelope that verified
        self.http = httpx.Client(trust_env=False, timeout=30)
        self.receiver = Receiver(
            info["signing_secret"], workspace=info["workspace"], api_url=info["url"], http=self.http
        )
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def api(self, method: str, path: str, body: Any = None) -> Any:
        headers = {"Authorization": f"Bearer {self.info['api_key']}"}
        answer = self.http.request(method, self.info["url"] + path, json=body, headers=headers)
        if answer.is_error:
            raise CommandError(f"{method} {path} answered {answer.status_code}: {answer.text}")
        return answer.json() if answer.content else None

    def heading(self, text: str) -> None:
        self.console.print(Text(f"\n{text}", style="bold"))

    def say(self, text: str, style: str = "") -> None:
        self.console.print(Text(f"  {text}", style=style))

    def wait_for(self, what: str, look: Callable[[], T | None]) -> T:
        give_up_at = time.monotonic() + _PATIENCE_SECONDS
        while not (found := look()):
            if time.monotonic() > give_up_at:
                raise CommandError(f"the demo waited in vain for {what}")
            time.sleep(0.1)
        return found

    def settled_runs(self, routine_id: str, count: int) -> list[dict[str, Any]]:
        def look() -> list[dict[str, Any]] | None:
            runs = self.api("GET", f"/v1/routines/{routine_id}/runs")["items"]
            settled = [run for run in runs if run["finished_at"] and run["attempts"]]
            return settled if len(settled) >= count else None

        return self.wait_for(f"runs of {routine_id}", look)


class _Receiver(BaseHTTPRequestHandler):
    server: Stage

    def do_POST(self) -> None:
        arrived_at, body = time.time(), self.rfile.read(int(self.headers["Content-Length"]))
        status, answer = 401, b""
        if self._is_authentic(body):
            data = json.loads(body)["data"]
            status = 503 if self.path == "/flaky" and data["attempt"] == 1 else 204
            if self.path == "/agent":
                checks = data["previous"]["output"]["checks"] if data["previous"] else 0
                status, answer = 200, json.dumps({"checks": checks + 1}).encode()
            late = arrived_at - datetime.fromisoformat(data["scheduled_at"]).timestamp()
            on_time = data["trigger"] == "schedule" and data["attempt"] == 1
            self.server.say(
                f"<- {data['routine_id']}, attempt {data['attempt']}, signature ok, "
                + (f"{late * 1000:.0f} ms after its slot, " if on_time else "")
                + f"answered {status}",
                "green" if status < 300 else "yellow",
            )
            self.server.received.append(data)
        else:
            self.server.say("<- a request that did not verify", "red")
        self.send_response(status)
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)

    def _is_authentic(self, body: bytes) -> bool:
        try:
            self.server.receiver.verify(body, dict(self.headers))
        except InvalidDelivery:
            return False
        return True

    def log_message(self, format: str, *arguments: Any) -> None:
        pass

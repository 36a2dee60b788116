import io
import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

# The logger keeps the stream that it finds at import, which must not be one test's capsys.
import tickwright.platform.telemetry  # noqa: F401
from tests.support.receiver import Receiver
from tickwright_cli.main import main


@dataclass
class Outcome:
    status: int
    out: str
    err: str


class Terminal:
    """Runs the command in this process. Calling it insists on success, and `fails` on failure."""

    def __init__(self, monkeypatch, capsys):
        self._monkeypatch, self._capsys = monkeypatch, capsys

    def run(self, *arguments, stdin="", at_terminal=False, captured=False):
        typed = io.TextIOWrapper(io.BytesIO(stdin.encode()))
        typed.isatty = lambda: at_terminal
        self._monkeypatch.setattr(sys, "stdin", typed)
        self._monkeypatch.setattr(sys.stderr, "isatty", lambda: at_terminal and not captured)
        self._monkeypatch.setattr(sys, "argv", ["tickwright", *map(str, arguments)])
        self._capsys.readouterr()
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = self._capsys.readouterr()
        # The service, which runs in this process too, prints its metrics.
        return Outcome(ended.value.code, re.sub(r'{"_aws".*\n', "", out), err)

    def __call__(self, *arguments, **options):
        outcome = self.run(*arguments, **options)
        assert outcome.status == 0, outcome.err
        return outcome.out

    def json(self, *arguments, **options):
        return json.loads(self(*arguments, "--json", **options))

    def fails(self, *arguments, **options):
        outcome = self.run(*arguments, **options)
        assert outcome.status == 1, outcome
        return outcome.err


class Front(Receiver):
    """Puts the in-process service on a loopback port. Due work is done after each request."""

    def __init__(self, world):
        super().__init__()
        self.world = world

    def next_answer(self, _):
        def answer(request):
            with self.arrived:
                found = self.world.http(
                    "HttpApi", request.method, request.path, request.headers, request.body
                )
                self.world.drain()
            return found.status, found.headers, found.body

        return answer


@pytest.fixture
def terminal(monkeypatch, capsys, tmp_path):
    """It knows of no service."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    return Terminal(monkeypatch, capsys)


@pytest.fixture
def front(world):
    with Front(world) as started:
        yield started


@pytest.fixture
def cli(terminal, world, acme, front):
    """It finds the service as it would a local stack."""
    ready = {"url": front.url(), "api_key": acme.key, "admin_key": world.admin.key}
    Path(".tickwright").mkdir()
    Path(".tickwright/dev.json").write_text(json.dumps(ready))
    return terminal

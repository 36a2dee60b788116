"""Runs the manual's examples against a real local stack, as a reader would.

After a code block's language, `file=NAME` saves it, `run` runs Python, `keeps-running` starts a
server and `not-run` passes it over. Every other `sh` block is run.
"""

import asyncio
import importlib.util
import os
import re
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest

from tests.support.dev_stack import TICKWRIGHT, eventually

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def follow(dev, tmp_path):
    """Follows a page in a folder that looks like a checkout in which `make dev` runs."""
    (tmp_path / ".tickwright").symlink_to(dev.state)
    (tmp_path / ".venv").symlink_to(sys.prefix)
    environment = os.environ | {"XDG_CONFIG_HOME": str(tmp_path)}

    def run(command, **more):
        done = subprocess.run(
            command,
            cwd=tmp_path,
            env=environment | more,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert done.returncode == 0, f"{command[-1]}\n{done.stdout}{done.stderr}"
        return done.stdout

    def follow(page, port, key="api_key"):
        text, shown = (DOCS / page).read_text().replace("8000", str(port)), ""
        # What a page exports lasts for its later blocks.
        exports = "" if page == "tutorial.md" else 'PATH="$PWD/.venv/bin:$PATH"\n'
        for language, how, code in re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```", text, re.M | re.S):
            if how.startswith("file="):
                (tmp_path / how.removeprefix("file=")).write_text(code)
            elif how == "keeps-running":
                log = servers.enter_context((tmp_path / "server.log").open("w"))
                server = servers.enter_context(
                    subprocess.Popen(code.split(), cwd=tmp_path, stdout=log)
                )
                servers.callback(server.terminate)
                eventually(lambda: is_listening(port))
            elif how == "run":
                service = {
                    "TICKWRIGHT_URL": dev.info["url"],
                    "TICKWRIGHT_API_KEY": dev.info[key],
                }
                shown += run([sys.executable, "-c", code], **service)
            elif how != "not-run":
                assert language == "sh", f"say what to do with this block:\n{code}"
                shown += run(["bash", "-ec", exports + code])
                exports += "".join(re.findall(r"^export .*\n", code, re.M))
        return shown

    with ExitStack() as servers:
        yield follow
    for routine in dev.api("GET", "/v1/routines")["items"]:
        dev.api("DELETE", f"/v1/routines/{routine['id']}")


def unused_port():
    with socket.create_server(("127.0.0.1", 0)) as unused:
        return unused.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def load(path):
    spec = importlib.util.spec_from_file_location(path.stem, path)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def test_the_tutorial(follow, tmp_path):
    shown = follow("tutorial.md", unused_port())
    for line in (
        "on Monday to Friday",
        "It failed.",
        "refused the connection",
        "1 done",
        "1 unchanged",
    ):
        assert line in shown
    assert eventually(lambda: "Hello, Grace!" in (tmp_path / "server.log").read_text())
    assert "Hello, Ada!" in (tmp_path / "server.log").read_text()


@pytest.mark.parametrize(
    ("page", "lines"),
    [
        (
            "how-to/keep-routines-in-a-file.md",
            ["3 to create", 'input.country: "NO"', "3 unchanged"],
        ),
        ("how-to/move-from-eventbridge-scheduler.md", ["1 created", "1 done"]),
        (
            "how-to/delay-debounce-and-throttle-runs.md",
            ["its due time", "Stopped in time.", "skipped debounced", "waiting for the throttle"],
        ),
        (
            "reference/command-line.md",
            [
                "platform/agent",
                "mcpServers",
                "docs now selects v1",
                "The recall has ended",
                "unbroken",
            ],
        ),
        (
            "reference/python-client.md",
            [
                "succeeded",
                "Europe/Berlin'?",
                "part 2 with fence",
                "order 41",
                "approved by Ada",
                "from turn 7",
            ],
        ),
    ],
)
def test_a_pages_examples(follow, receiver, page, lines):
    shown = follow(page, receiver.server_port)
    assert [line for line in lines if line not in shown] == [], shown


def test_answering_a_support_question(follow, tmp_path):
    shown = follow("how-to/answer-a-support-question.md", unused_port())
    for line in ('  |   "order": 1042', '  |   "error": "use /v2/orders"', "/v2/orders said 200"):
        assert line in shown
    assert (tmp_path / "webhook.json").read_text() == '{"type": "order.shipped", "order": 1042}'
    assert (tmp_path / "answer.json").read_text() == '{"error": "use /v2/orders"}'


def test_billing_by_use(follow, dev, receiver, tmp_path):
    shown = follow("how-to/bill-by-use.md", receiver.server_port, key="admin_key")
    for line in ("cus_1042", "It was refused.", "workspace.over_budget"):
        assert line in shown
    assert "attempts,label:customer,label:plan" in (tmp_path / "usage.csv").read_text()
    usage = [*TICKWRIGHT, "usage", "--csv", "--state", dev.state]
    eventually(lambda: "acme,1,0,0,0,1" in subprocess.check_output(usage, text=True))


def test_the_receivers_in_fastapi_and_lambda(follow, dev, receiver, tmp_path, monkeypatch, capsys):
    follow("how-to/receive-runs.md", receiver.server_port)
    monkeypatch.setenv("TICKWRIGHT_SIGNING_SECRET", dev.info["signing_secret"])
    runs = {
        name: dev.api("POST", f"/v1/routines/{name}/run", {})["id"] for name in ("digest", "report")
    }
    receiver.wait_for(2)
    digest, report = receiver.at("/digest")[0], receiver.at("/report")[0]
    app = httpx.ASGITransport(load(tmp_path / "app.py").app)

    async def status_for(request, headers):
        async with httpx.AsyncClient(transport=app, base_url="http://app.test") as http:
            return (
                await http.post(request.path, content=request.body, headers=headers)
            ).status_code

    assert asyncio.run(status_for(digest, digest.headers)) == 204
    assert asyncio.run(status_for(digest, {})) == 401
    assert asyncio.run(status_for(report, report.headers)) == 202
    assert dev.api("GET", f"/v1/runs/{runs['report']}")["summary"] == "2 chapters"
    load(tmp_path / "function.py").handler(digest.json, None)
    behind_a_url = load(tmp_path / "function_url.py").handler
    event = {"headers": digest.headers, "body": digest.body.decode(), "isBase64Encoded": False}
    assert behind_a_url(event, None) == {"statusCode": 204}
    assert behind_a_url(event | {"body": "{}"}, None)["statusCode"] == 401
    assert capsys.readouterr().out.count("to ops") == 3

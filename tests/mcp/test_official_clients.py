"""The official clients, and the how-to's examples, against `tickwright dev`."""

import asyncio
import json
import re
from pathlib import Path

import pytest

from tests.mcp.agent import INBOX
from tests.support.dev_stack import eventually
from tests.support.node import ROOT, install_packages, run

ITS_ID = {"routine_id": None}
CALLS = [
    ("create_routine", INBOX),
    ("create_routine", INBOX),
    ("create_routine", INBOX | {"schedule": "weekdays at nine"}),
    ("preview_schedule", {"schedule": "@daily"}),
    ("update_routine", ITS_ID | {"name": "Café ☕"}),
    ("run_routine", ITS_ID),
    ("list_runs", ITS_ID),
    ("list_routines", {}),
    ("delete_routine", ITS_ID),
]


@pytest.fixture
def token(dev, receiver, request, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    dev.api("PUT", "/v1/targets/agent", {"type": "http", "url": receiver.url()})
    return dev.api("POST", "/v1/tokens", {"owner": request.node.name, "target": "agent"})["token"]


def check(tools, results):
    first, again, refused, preview, _, started, runs, listed, deleted = (
        result["structuredContent"] for result in results
    )
    assert {tool["name"] for tool in tools} == {name for name, _ in CALLS}
    assert [result["isError"] for result in results] == [False, False, True] + [False] * 6
    assert (again["routine_id"], again["created"]) == (first["routine_id"], False)
    assert "0 9 * * MON-FRI" in refused["error"]
    assert len(preview["next_times"]) == 5
    assert started["run"]["run_id"] in [each["run_id"] for each in runs["runs"]]
    assert [routine["name"] for routine in listed["routines"]] == ["Café ☕"]
    assert deleted["status"] == "deleted"


@pytest.mark.parametrize(("mode", "revision"), [("auto", "2026-07-28"), ("legacy", "2025-11-25")])
def test_the_python_client_uses_every_tool(dev, token, mode, revision):
    # Here, so that the quick suite does not pay for the import.
    import httpx2
    from mcp import Client
    from mcp.client.streamable_http import streamable_http_client

    async def converse():
        url, results = f"{dev.info['url']}/mcp", []
        async with (
            httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}, timeout=60) as http,
            Client(streamable_http_client(url, http_client=http), mode=mode) as client,
        ):
            assert client.protocol_version == revision
            assert "routines" in client.instructions
            tools = (await client.list_tools()).model_dump()["tools"]
            for name, given in CALLS:
                if "routine_id" in given:
                    given = given | {"routine_id": results[0]["structuredContent"]["routine_id"]}
                results.append((await client.call_tool(name, given)).model_dump(by_alias=True))
        return tools, results

    check(*asyncio.run(converse()))


@pytest.mark.parametrize(
    ("style", "revision"),
    [("auto", "2026-07-28"), ("legacy", "2025-11-25"), ("version-1", "2025-11-25")],
)
def test_the_typescript_client_uses_every_tool(dev, token, style, revision):
    install_packages()
    script = Path(__file__).with_name("node_client.mjs")
    given = {"MCP_URL": f"{dev.info['url']}/mcp", "TOKEN": token, "CALLS": json.dumps(CALLS)}
    seen = json.loads(run("node", script, cwd=ROOT, STYLE=style, **given))

    assert (seen["revision"], seen["errors"]) == (revision, [])
    check(seen["tools"], seen["results"])


def test_the_how_to_schedules_a_prompt_whose_run_is_told_of_the_last(dev, receiver, monkeypatch):
    for name in ("url", "api_key", "signing_secret"):
        monkeypatch.setenv(f"TICKWRIGHT_{name.upper()}", dev.info[name])
    monkeypatch.setenv("AGENT_URL", receiver.url())
    monkeypatch.setenv("no_proxy", "*")
    page, names = (ROOT / "docs" / "how-to" / "give-an-agent-routines.md").read_text(), {}
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, names)

    def answer(request):
        return 200, {}, json.dumps(names["receive"](request.body, request.headers, dict)).encode()

    def output_of_a_run():
        started = dev.api("POST", f"/v1/routines/{names['routine']['routine_id']}/run")
        return eventually(lambda: dev.api("GET", f"/v1/runs/{started['id']}")["output"])

    receiver.answer(answer)
    first = {"user": "user:42", "prompt": "Check my inbox", "last": None}
    assert [output_of_a_run(), output_of_a_run()] == [first, first | {"last": first}]
    assert "T09:00:00+0" in names["routine"]["next_times"][0]
    (script,) = re.findall(r"```js\n(.*?)```", page, re.DOTALL)
    folder = install_packages().parent
    printed = run("node", "--input-type=module", "-e", script, cwd=folder, TOKEN=names["token"])
    assert printed == "[ 'Inbox check' ]\n"

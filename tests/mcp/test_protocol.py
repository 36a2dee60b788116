import re

from tests.mcp.agent import INBOX, NOT_OF_THE_TOOLS, REVISION, headers_for, message
from tickwright.platform.clock import HOUR

READERS = ["list_routines", "list_runs", "preview_schedule"]


def earlier(method, id=1, **params):
    return {"jsonrpc": "2.0", "id": id, "method": method, "params": params}


def failure(answer):
    return answer.status, answer.json["error"]["code"]


def test_the_stateless_revision_is_discovered_and_its_lists_may_be_cached_privately(agent):
    found, listed = agent.ask("server/discover"), agent.ask("tools/list")
    called = agent.ask("tools/call", name="list_routines")

    assert found["supportedVersions"][:2] == [REVISION, "2025-11-25"]
    assert list(found["capabilities"]) == ["tools"]
    for result in (found, listed, called):
        assert result["resultType"] == "complete"
        assert result["_meta"]["io.modelcontextprotocol/serverInfo"]["name"] == "tickwright"
    assert [(each["cacheScope"], each["ttlMs"]) for each in (found, listed)] == [
        ("private", 300_000)
    ] * 2
    assert "ttlMs" not in called


def test_earlier_revisions_begin_with_initialize_and_get_no_session(agent):
    for offered in ("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"):
        answer = agent.post(earlier("initialize", protocolVersion=offered))
        assert answer.json["result"]["protocolVersion"] == offered
        assert "mcp-session-id" not in {name.lower() for name in answer.headers}
    for offered in (REVISION, "1999-01-01", None, []):
        answer = agent.post(earlier("initialize", protocolVersion=offered))
        assert answer.json["result"]["protocolVersion"] == "2025-11-25"
    headers = {"MCP-Protocol-Version": "2025-06-18"}

    assert agent.post(earlier("ping", id="a"), headers).json == {
        "jsonrpc": "2.0",
        "id": "a",
        "result": {},
    }
    assert list(agent.post(earlier("tools/list", id=0), headers).json["result"]) == ["tools"]
    assert failure(agent.post(earlier("resources/list"), headers)) == (200, -32601)
    for unanswered in ({"method": "notifications/initialized"}, {"id": 1, "result": {}}):
        answer = agent.post({"jsonrpc": "2.0", **unanswered}, headers)
        assert (answer.status, answer.body) == (202, b"")


def test_headers_must_match_the_body_and_name_a_known_revision(agent, acme):
    body = message("tools/call", name="create_routine", arguments=INBOX)
    right = headers_for("tools/call", "create_routine")
    for name, wrong in zip(right, ("2025-11-25", "tools/list", "list_routines"), strict=True):
        without = {other: value for other, value in right.items() if other != name}
        assert failure(agent.post(body, right | {name: wrong})) == (400, -32020)
        assert failure(agent.post(body, without)) == (400, -32020)
    later = headers_for("tools/list") | {"MCP-Protocol-Version": "2031-01-01"}
    for asked in (message("tools/list", "2031-01-01"), earlier("tools/list")):
        answer = agent.post(asked, later)
        assert failure(answer) == (400, -32022)
        assert REVISION in answer.json["error"]["data"]["supported"]
        assert answer.json["error"]["data"]["requested"] == "2031-01-01"

    assert failure(agent.post(earlier("tools/list"), headers_for("tools/list"))) == (400, -32602)
    assert acme.all("/v1/routines") == []
    encoded = right | {"Mcp-Name": "=?base64?Y3JlYXRlX3JvdXRpbmU=?="}
    assert agent.post(body, encoded).json["result"]["isError"] is False


def test_what_breaks_the_protocol_gets_a_json_rpc_error(agent):
    for text in (b"", b"{", b"\xff", b"[" * 5000, b'{"id": NaN}'):
        assert failure(agent.http.request("POST", "/mcp", body=text)) == (400, -32700)
    ping = earlier("ping")
    changes = [{"jsonrpc": "1.0"}, {"method": 1}, {"params": []}, {"id": None}, {"id": True}]
    for body in (1, "ping", [], {}, *(ping | change for change in changes)):
        assert failure(agent.post(body)) == (400, -32600)
    for method in ("ping", "initialize", "prompts/list"):
        assert failure(agent.post(message(method), headers_for(method))) == (404, -32601)
    for params in ({}, {"name": []}, {"name": "list_routines", "arguments": []}, {"name": "make"}):
        answer = agent.post(earlier("tools/call", **params))
        assert (*failure(answer), answer.json["id"]) == (200, -32602, 1)
    assert "create_routine" in answer.json["error"]["message"]


def test_each_call_of_a_batch_sees_the_one_before(agent):
    create = earlier("tools/call", name="create_routine", arguments=INBOX)
    notification = {"jsonrpc": "2.0", "method": "notifications/initialized"}
    first, second, third = agent.post([create, notification, create | {"id": 2}, 3]).json

    assert [each["result"]["structuredContent"]["created"] for each in (first, second)] == [
        True,
        False,
    ]
    assert third["error"]["code"] == -32600
    assert agent.post([notification]).status == 202
    assert failure(agent.post([create] * 11)) == (400, -32600)
    assert failure(agent.post([create], {"MCP-Protocol-Version": "2025-06-18"})) == (400, -32600)


def test_only_a_post_with_a_live_token_from_an_allowed_origin_is_served(world, acme, mint):
    world.deploy(PortalOrigins="https://app.example")
    agent, ping = mint(expires_in="1h"), earlier("ping")
    allowed = agent.post(ping, {"Origin": "https://app.example"})

    assert allowed.status == 200
    assert "https://app.example" in allowed.headers.values()
    for origin in ("https://other.example", "null", ""):
        assert agent.post(ping, {"Origin": origin}).refusal == (403, "origin_not_allowed")
    assert [agent.http.request(method, "/mcp").status for method in ("GET", "DELETE")] == [405] * 2
    assert acme.request("POST", "/mcp", ping).refusal == (403, "token_required")
    assert world.nobody.request("POST", "/mcp", ping).status == 401
    world.outage(HOUR)
    assert agent.post(ping).refusal == (401, "token_expired")


def test_tools_have_flat_arguments_and_say_whether_they_read_or_destroy(agent, mint):
    tools = {tool["name"]: tool for tool in agent.ask("tools/list")["tools"]}
    new = ["name", "prompt", "schedule", "timezone", "max_runs"]

    def marked(hint):
        return [name for name, tool in tools.items() if tool["annotations"][hint]]

    assert {
        name: (list(tool["inputSchema"]["properties"]), tool["inputSchema"]["required"])
        for name, tool in tools.items()
    } == {
        "create_routine": (new, new[:3]),
        "update_routine": (["routine_id", *new, "paused"], ["routine_id"]),
        "list_routines": ([], []),
        "list_runs": (["routine_id"], ["routine_id"]),
        "run_routine": (["routine_id"], ["routine_id"]),
        "delete_routine": (["routine_id"], ["routine_id"]),
        "preview_schedule": (["schedule", "timezone"], ["schedule"]),
    }
    assert marked("readOnlyHint") == READERS
    assert marked("destructiveHint") == ["update_routine", "delete_routine"]
    assert [tool["name"] for tool in mint(read_only=True).ask("tools/list")["tools"]] == READERS
    assert not NOT_OF_THE_TOOLS.search(str(tools))
    forms = tools["create_routine"]["inputSchema"]["properties"]["schedule"]["description"]
    examples = re.findall(r"'(.+?)'", forms)
    assert len(examples) == 5
    assert all(agent.call("preview_schedule", schedule=text)["next_times"] for text in examples)

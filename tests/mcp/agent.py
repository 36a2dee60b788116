"""Speaks MCP to the real handlers, with one token."""

import json
import re

from tests.support.client import Client

REVISION = "2026-07-28"
INBOX = {"name": "Inbox check", "prompt": "Check my inbox", "schedule": "0 9 * * MON-FRI"}
# What a model could neither send nor call.
NOT_OF_THE_TOOLS = re.compile(
    r"/v1|min_interval|max_routines|limits\.|starts_at|ends_at|days_off|jitter|workspace|scope"
    r"|token|target|Idempotency|\binput\b",
    re.IGNORECASE,
)


def message(method, revision=REVISION, **params):
    meta = {
        "io.modelcontextprotocol/protocolVersion": revision,
        "io.modelcontextprotocol/clientCapabilities": {},
    }
    return {"jsonrpc": "2.0", "id": 7, "method": method, "params": params | {"_meta": meta}}


def headers_for(method, name=None):
    headers = {"MCP-Protocol-Version": REVISION, "Mcp-Method": method}
    return headers | ({"Mcp-Name": name} if name else {})


class Agent:
    def __init__(self, world, minted):
        self.http = Client(world, minted["token"])

    def post(self, body, headers=None):
        return self.http.request("POST", "/mcp", body, headers=headers)

    def ask(self, method, **params):
        answer = self.post(message(method, **params), headers_for(method, params.get("name")))
        assert answer.status == 200, answer.body
        return answer.json["result"]

    def call(self, tool, /, **arguments):
        result = self.ask("tools/call", name=tool, arguments=arguments)
        assert not result["isError"], result["content"]
        assert json.loads(result["content"][0]["text"]) == result["structuredContent"]
        return result["structuredContent"]

    def refusal(self, tool, /, **arguments):
        result = self.ask("tools/call", name=tool, arguments=arguments)
        text = result["content"][0]["text"]
        assert result["isError"], text
        assert not NOT_OF_THE_TOOLS.search(text), text
        return text

    def create(self, **arguments):
        return self.call("create_routine", **INBOX | arguments)

"""The protocol's methods."""

from collections.abc import Callable
from dataclasses import replace

from tickwright import __version__
from tickwright.mcp.arguments import read_arguments
from tickwright.mcp.jsonrpc import INVALID_PARAMS, METHOD_NOT_FOUND, Json, Request, RpcError
from tickwright.mcp.refusals import READ_ONLY, for_a_model
from tickwright.mcp.revisions import STATELESS, SUPPORTED, agreed_revision, revision_of
from tickwright.mcp.tool import Tool
from tickwright.mcp.tools import INSTRUCTIONS, tool
from tickwright.platform.clock import MINUTE
from tickwright.platform.errors import Problem, quoted
from tickwright.platform.store.commit import transact
from tickwright.platform.web.call import Call
from tickwright.platform.web.request import as_problem
from tickwright.platform.web.strict_json import compact

_SERVER = {"name": "tickwright", "title": "Tickwright", "version": __version__}
_OFFER = {"capabilities": {"tools": {"listChanged": False}}, "instructions": INSTRUCTIONS}
# Private, because the list of tools depends on the token.
_CACHE_HINTS = {"ttlMs": 5 * MINUTE, "cacheScope": "private"}


def result_of(call: Call, request: Request) -> Json:
    revision = revision_of(request, call.request.headers)
    is_stateless = revision == STATELESS
    methods = _STATELESS_METHODS if is_stateless else _HANDSHAKE_METHODS
    if request.method not in methods:
        known = ", ".join(methods)
        message = f"There is no method {quoted(request.method)}. Revision {revision} has {known}."
        # To a client of an earlier revision, a 404 means that its session has ended.
        raise RpcError(METHOD_NOT_FOUND, message, status=404 if is_stateless else 200)
    result = methods[request.method](call, request.params)
    if not is_stateless:
        return result
    return result | {
        **({} if request.method == "tools/call" else _CACHE_HINTS),
        "resultType": "complete",
        "_meta": {"io.modelcontextprotocol/serverInfo": _SERVER},
    }


def _initialize(call: Call, params: Json) -> Json:
    revision = agreed_revision(params.get("protocolVersion"))
    return {"protocolVersion": revision, "serverInfo": _SERVER, **_OFFER}


def _discover(call: Call, params: Json) -> Json:
    return {"supportedVersions": SUPPORTED, **_OFFER}


def _list_tools(call: Call, params: Json) -> Json:
    return {"tools": [each.listing for each in _offered(call)]}


def _call_tool(call: Call, params: Json) -> Json:
    name, given = params.get("name"), params.get("arguments")
    if not isinstance(name, str) or name not in tool.declared:
        known = ", ".join(each.name for each in _offered(call))
        message = f"There is no tool {quoted(str(name))}. Use one of {known}."
        raise RpcError(INVALID_PARAMS, message, status=200)
    if not isinstance(given, dict | None):
        raise RpcError(INVALID_PARAMS, "arguments must be an object.", status=200)
    try:
        result = _run(call, tool.declared[name], given or {})
    except Exception as error:
        problem = as_problem(error)
        text = for_a_model(call, problem, (given or {}).get("timezone"))
        return _tool_result(text, {"code": problem.code, "error": text}, is_error=True)
    return _tool_result(compact(result), result, is_error=False)


def _run(call: Call, chosen: Tool, given: Json) -> Json:
    """In a transaction of its own, so that the next call of a batch sees what this one did."""
    if chosen not in _offered(call):
        raise Problem(403, READ_ONLY, "This token may only read.")
    arguments = read_arguments(chosen.arguments, given)
    return transact(call.runtime, lambda draft: chosen.plan(replace(call, draft=draft), arguments))


def _offered(call: Call) -> list[Tool]:
    return [each for each in tool.declared.values() if each.only_reads or not call.grant.read_only]


def _tool_result(text: str, structured: Json, *, is_error: bool) -> Json:
    content = [{"type": "text", "text": text}]
    return {"content": content, "structuredContent": structured, "isError": is_error}


_Methods = dict[str, Callable[[Call, Json], Json]]
_TOOL_METHODS: _Methods = {"tools/list": _list_tools, "tools/call": _call_tool}
_STATELESS_METHODS: _Methods = {"server/discover": _discover, **_TOOL_METHODS}
_HANDSHAKE_METHODS: _Methods = {"initialize": _initialize, "ping": lambda *_: {}, **_TOOL_METHODS}

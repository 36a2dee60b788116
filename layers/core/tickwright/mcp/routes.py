"""MCP's Streamable HTTP transport, with no sessions and no streams."""

from typing import Any

from aws_lambda_powertools.event_handler import Response

from tickwright.mcp.jsonrpc import (
    INVALID_REQUEST,
    PARSE_ERROR,
    Json,
    RpcError,
    read_request,
    response_to,
)
from tickwright.mcp.methods import result_of
from tickwright.mcp.revisions import takes_batches
from tickwright.platform.errors import Problem, quoted
from tickwright.platform.web import strict_json
from tickwright.platform.web.call import Call
from tickwright.platform.web.routes import Routes

route = Routes("Tools for agents")

_MAX_BATCH = 10


@route("POST /mcp", "token", remembered="never", other_statuses=[202, 400, 404])
def serve_mcp(call: Call) -> Response[str]:
    """Call the tools for agents, over the Model Context Protocol.

    The body is a JSON-RPC message of revision 2026-07-28, or of an earlier one that begins with
    `initialize`. There are no sessions. A notification is answered 202, and a message that breaks
    the protocol gets a JSON-RPC error.
    """
    _check_origin(call)
    try:
        body = strict_json.parse_body(call.request.body)
    except Problem as unreadable:
        if unreadable.code != "not_json":
            raise
        return _http(*_refused(None, RpcError(PARSE_ERROR, unreadable.detail)))
    return _http(*(_answer_batch(call, body) if isinstance(body, list) else _answer(call, body)))


def _check_origin(call: Call) -> None:
    """The protocol demands it, against DNS rebinding."""
    origin = call.request.headers.get("origin")
    if origin not in (None, call.api_url, *call.runtime.settings.portal_origins):
        detail = f"Pages on {quoted(str(origin))} may not call this. Add it to PortalOrigins."
        raise Problem(403, "origin_not_allowed", detail)


def _answer(call: Call, message: Any) -> tuple[int, Json | None]:
    try:
        if (request := read_request(message)) is None:
            return 202, None
        return 200, response_to(message, result=result_of(call, request))
    except RpcError as error:
        return _refused(message, error)


def _answer_batch(call: Call, messages: list[Any]) -> tuple[int, Json | list[Json] | None]:
    if not takes_batches(call.request.headers):
        cause = "This revision has no batches. Send one message in each request."
    elif not 1 <= len(messages) <= _MAX_BATCH:
        cause = f"A batch holds 1 to {_MAX_BATCH} messages."
    else:
        responses = [response for each in messages if (response := _answer(call, each)[1])]
        return (200, responses) if responses else (202, None)
    return _refused(None, RpcError(INVALID_REQUEST, cause))


def _refused(message: Any, error: RpcError) -> tuple[int, Json]:
    return error.status, response_to(message, error=error.error)


def _http(status: int, body: Any) -> Response[str]:
    headers = {"Cache-Control": "no-store"}
    if body is None:
        return Response(status, None, "", headers)
    return Response(status, "application/json", strict_json.compact(body), headers)

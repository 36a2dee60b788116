"""JSON-RPC 2.0, as MCP narrows it."""

from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]

PARSE_ERROR = -32700
INVALID_REQUEST = -32600
METHOD_NOT_FOUND = -32601
INVALID_PARAMS = -32602
HEADER_MISMATCH = -32020
UNSUPPORTED_REVISION = -32022


class RpcError(Exception):
    def __init__(
        self, code: int, message: str, *, status: int = 400, data: Json | None = None
    ) -> None:
        super().__init__(message)
        self.status = status
        self.error = {"code": code, "message": message} | ({"data": data} if data else {})


@dataclass(frozen=True)
class Request:
    method: str
    params: Json


def read_request(message: Any) -> Request | None:
    """None for a notification or a response, neither of which is answered."""
    if not isinstance(message, dict) or message.get("jsonrpc") != "2.0":
        raise RpcError(INVALID_REQUEST, 'A message is an object with "jsonrpc": "2.0".')
    if "method" not in message and ("result" in message or "error" in message):
        return None
    method, params = message.get("method"), message.get("params")
    if not isinstance(method, str):
        raise RpcError(INVALID_REQUEST, "method must be a string, such as tools/list.")
    if not isinstance(params, dict | None):
        raise RpcError(INVALID_REQUEST, "params must be an object.")
    if "id" not in message:
        return None
    if _id_of(message) is None:
        raise RpcError(INVALID_REQUEST, "id must be a string or an integer.")
    return Request(method, params or {})


def response_to(message: Any, **outcome: Json) -> Json:
    return {"jsonrpc": "2.0", "id": _id_of(message), **outcome}


def _id_of(message: Any) -> str | int | None:
    given = message.get("id") if isinstance(message, dict) else None
    return given if type(given) in (str, int) else None

"""Which revision of the protocol a request speaks, and what that revision demands of it."""

import base64
from collections.abc import Mapping

from tickwright.mcp.jsonrpc import (
    HEADER_MISMATCH,
    INVALID_PARAMS,
    UNSUPPORTED_REVISION,
    Request,
    RpcError,
)
from tickwright.platform.errors import quoted

# It has no handshake: each request names it, and repeats its method in headers for proxies.
STATELESS = "2026-07-28"
WITH_HANDSHAKE = ("2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05")
SUPPORTED = (STATELESS, *WITH_HANDSHAKE)

_WITH_BATCHES = "2025-03-26"  # also what a request without the header speaks
_HEADER = "mcp-protocol-version"
_REVISION = "io.modelcontextprotocol/protocolVersion"
_CAPABILITIES = "io.modelcontextprotocol/clientCapabilities"


def takes_batches(headers: Mapping[str, str]) -> bool:
    return headers.get(_HEADER, _WITH_BATCHES) == _WITH_BATCHES


def agreed_revision(offered: object) -> str:
    return offered if isinstance(offered, str) and offered in WITH_HANDSHAKE else WITH_HANDSHAKE[0]


def revision_of(request: Request, headers: Mapping[str, str]) -> str:
    meta = request.params.get("_meta")
    meta = meta if isinstance(meta, dict) else {}
    if _REVISION in meta:
        _require_header(headers, "MCP-Protocol-Version", meta[_REVISION])
    elif request.method == "initialize":
        return agreed_revision(request.params.get("protocolVersion"))
    revision = headers.get(_HEADER, _WITH_BATCHES)
    if revision not in SUPPORTED:
        message = f"The revision {quoted(revision)} is not supported. Use {STATELESS}."
        data = {"supported": SUPPORTED, "requested": revision}
        raise RpcError(UNSUPPORTED_REVISION, message, data=data)
    if revision == STATELESS:
        if _REVISION not in meta or not isinstance(meta.get(_CAPABILITIES), dict):
            message = f"params._meta must hold {_REVISION} and the object {_CAPABILITIES}."
            raise RpcError(INVALID_PARAMS, message)
        _require_header(headers, "Mcp-Method", request.method)
        if request.method == "tools/call" and isinstance(name := request.params.get("name"), str):
            _require_header(headers, "Mcp-Name", name, _in_base64(name))
    return revision


def _require_header(headers: Mapping[str, str], name: str, *spellings: object) -> None:
    if name.lower() not in headers or headers[name.lower()] not in spellings:
        message = f"The header {name} must match the body, which has {quoted(str(spellings[0]))}."
        raise RpcError(HEADER_MISMATCH, message)


def _in_base64(text: str) -> str:
    return f"=?base64?{base64.b64encode(text.encode()).decode()}?="

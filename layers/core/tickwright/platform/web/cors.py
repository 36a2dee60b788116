"""Lets pages on the stack's `PortalOrigins` call the routes that tokens open."""

import re
from collections.abc import Sequence

from tickwright.platform import runtime
from tickwright.platform.web.request import HttpRequest

_HEADER_NAMES = re.compile(r"[A-Za-z0-9_, -]{1,2000}")
_EXPOSED = "ETag, Idempotent-Replayed, Retry-After, WWW-Authenticate"
_PREFLIGHT_LASTS = 600


def answer_headers(request: HttpRequest) -> dict[str, str]:
    """For refusals too, or a page could not tell an expired token from a lost connection."""
    if (origin := _allowed_origin(request)) is None:
        return {}
    return {
        "Access-Control-Allow-Origin": origin,
        "Access-Control-Expose-Headers": _EXPOSED,
        "Vary": "Origin",
    }


def preflight_headers(request: HttpRequest, open_methods: Sequence[str]) -> dict[str, str] | None:
    """None unless this is a preflight that is granted."""
    wanted = request.headers.get("access-control-request-method")
    if request.method != "OPTIONS" or wanted not in open_methods:
        return None
    if (origin := _allowed_origin(request)) is None:
        return None
    # Any header may be sent: only the token gives authority, and MCP makes up names as it goes.
    asked = request.headers.get("access-control-request-headers", "")
    return {
        "Access-Control-Allow-Origin": origin,
        "Access-Control-Allow-Methods": ", ".join(open_methods),
        "Access-Control-Allow-Headers": asked
        if _HEADER_NAMES.fullmatch(asked)
        else "authorization",
        "Access-Control-Max-Age": str(_PREFLIGHT_LASTS),
        "Vary": "Origin, Access-Control-Request-Method, Access-Control-Request-Headers",
    }


def _allowed_origin(request: HttpRequest) -> str | None:
    origin = request.headers.get("origin")
    return origin if origin and origin in runtime.current().settings.portal_origins else None

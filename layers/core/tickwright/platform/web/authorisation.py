"""Whether a caller may use a route, and with this body."""

from typing import Any

from tickwright.platform.caller import SCOPES, Caller
from tickwright.platform.errors import Problem, invalid
from tickwright.platform.web.routes import Route
from tickwright.platform.web.token_access import body_under, require_open


def authorise(caller: Caller, route: Route) -> None:
    require_open(route, caller)
    if route.access == "admin":
        if not caller.is_admin:
            raise Problem(403, "admin_required", "Only the admin key may do this.")
    elif route.access in SCOPES:
        caller.require(route.access)


def checked_body(caller: Caller, route: Route, body: Any) -> Any:
    body = body_under(caller.grant, route, body)
    if route.takes_key and body and not route.body_parameter:
        field = next(iter(body)) if isinstance(body, dict) else "body"
        raise invalid(field[:80], "unknown field; this route takes no body")
    if route.scope_for and (scope := route.scope_for(body)):
        caller.require(scope)
    return body

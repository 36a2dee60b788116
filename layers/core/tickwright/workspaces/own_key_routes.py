"""The route by which a key learns what it may do."""

from tickwright.platform.caller import SCOPES, Scope
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import View
from tickwright.platform.web.routes import Routes

route = Routes("Keys")


class OwnKeyView(View):
    id: str
    """The key's id, as the audit chain has it."""
    scopes: list[Scope]
    """Every scope that it passes for."""


@route("GET /v1/key", "any key")
def get_own_key(call: Call) -> OwnKeyView:
    """Read what the calling key may do."""
    caller = call.caller
    return OwnKeyView(id=caller.writer.key_id, scopes=list(filter(caller.has, SCOPES)))

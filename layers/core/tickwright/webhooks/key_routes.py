"""Routes for a webhook's key."""

from typing import Annotated

from tickwright.audit.chain import audit
from tickwright.platform.clock import DAY, SECOND
from tickwright.platform.errors import Problem
from tickwright.platform.web.call import Call, Reply
from tickwright.platform.web.fields import Body, seconds_between
from tickwright.platform.web.routes import Routes
from tickwright.routines import webhook_keys
from tickwright.routines.routes import IfMatch, routine_named, routine_reply
from tickwright.routines.routine import Routine
from tickwright.routines.schemas import RoutineView
from tickwright.routines.status_changes import revise
from tickwright.routines.webhook import WebhookState
from tickwright.routines.webhook_schemas import Secret

route = Routes("Routines")


class RotateKeyBody(Body):
    secret: Secret | None = None
    """The new secret, if the sender issues it. By default one is minted and shown once."""
    grace: Annotated[int, seconds_between(0, 30 * DAY // SECOND)] = 0
    """For how many seconds the old secret still passes. At most 30 days."""


@route("POST /v1/routines/<routine_id>/rotate-key", "routines:write")
def rotate_webhook_key(
    call: Call, routine_id: str, body: RotateKeyBody, if_match: IfMatch = None
) -> Reply[RoutineView]:
    """Replace a webhook's key.

    Without `secret`, one is minted and shown once. The key before it passes during `grace`.
    """
    routine = routine_named(call, routine_id, if_match)
    routine, minted = webhook_keys.rotate(
        call.draft, routine, _hook(routine), body.secret, grace=body.grace * SECOND, field="secret"
    )
    audit(
        call, "routine.key_rotated", routine_id, key_version=routine.key_version, grace=body.grace
    )
    return routine_reply(call, revise(call.draft, routine, call.caller.writer), minted=minted)


@route("POST /v1/routines/<routine_id>/revoke-key", "routines:write")
def revoke_webhook_key(call: Call, routine_id: str, if_match: IfMatch = None) -> Reply[RoutineView]:
    """Revoke a webhook's key, and any that is in its grace.

    Every request is refused until rotate-key gives it a new one.
    """
    routine = routine_named(call, routine_id, if_match)
    if (hook := _hook(routine)).key:
        revoked = webhook_keys.revoke(call.draft, routine, hook)
        routine = revise(call.draft, revoked, call.caller.writer)
        audit(call, "routine.key_revoked", routine_id, key_version=routine.key_version)
    return routine_reply(call, routine)


def _hook(routine: Routine) -> WebhookState:
    if routine.hook is None:
        detail = f'The routine {routine.id} has no webhook. Add one with PATCH {{"webhook": {{}}}}.'
        raise Problem(409, "no_webhook", detail)
    return routine.hook

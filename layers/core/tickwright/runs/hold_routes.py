"""Routes by which one copy of a delivery takes its run, so that no other does the work too."""

from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import Field

from tickwright.platform.clock import SECOND
from tickwright.platform.encryption import digest
from tickwright.platform.errors import Problem
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import Body, Time, View, seconds_between, validated
from tickwright.platform.web.routes import Routes
from tickwright.runs.bearers import bearer_of
from tickwright.runs.run import Hold, Run

route = Routes("Callbacks")

_HOLDER = "A name that only this copy of the work uses, such as a random id."
_Holder = Annotated[str, Field(min_length=1, max_length=256)]


class HoldBody(Body):
    holder: _Holder
    """A name that only this copy of the work uses, such as a random id."""
    ttl: Annotated[int, seconds_between(1, 86_400)] = 60
    """How many seconds the hold lasts, unless it is renewed."""


class LetGoBody(Body):
    holder: _Holder | None = None
    """Instead of the query parameter."""


class _NamedHolder(Body):
    holder: _Holder


class HoldView(View):
    fence: int
    """Higher for each new hold on this run. A renewal keeps it."""
    expires_at: Time
    """When the hold ends, unless it is renewed."""


class LetGoView(View):
    released: bool
    """False if the hold had ended already."""


_NO_BODY = LetGoBody()


@route("POST /v1/callbacks/<run_id>/acquire", "run token", asks_to_wait=409)
def acquire_run(call: Call, run_id: str, body: HoldBody) -> HoldView:
    """Take the run exclusively, or renew the hold.

    The hold ends with its `ttl`, a suspension or a receipt, or when its holder lets go.
    """
    bearer = bearer_of(call, run_id)
    if not bearer.run.is_open or bearer.has_handed_on:
        raise bearer.too_late()
    run, expires_at = bearer.run, call.now + body.ttl * SECOND
    fence = run.fence if _is_held_by(run, body.holder, call.now) else run.fence + 1
    hold = Hold(holder=_stored_name(body.holder), attempt=bearer.attempt, expires_at=expires_at)
    call.draft.put(run.changed(hold=hold, fence=fence))
    return HoldView(fence=fence, expires_at=expires_at)


@route("DELETE /v1/callbacks/<run_id>/acquire", "run token")
def let_go_of_run(
    call: Call,
    run_id: str,
    holder: Annotated[str | None, Query(description=_HOLDER)] = None,
    body: LetGoBody = _NO_BODY,
) -> LetGoView:
    """End the hold, so that another copy or a later attempt need not wait for it."""
    run = bearer_of(call, run_id).run
    # As it came, since Powertools cuts a parameter at a comma.
    name = call.request.query.get("holder", body.holder)
    name = validated(_NamedHolder, {} if name is None else {"holder": name}).holder
    if released := _is_held_by(run, name, call.now):
        call.draft.put(run.changed(hold=None))
    return LetGoView(released=released)


def _is_held_by(run: Run, holder: str, now: int) -> bool:
    """False if nobody holds it. If another does, the request is refused."""
    if run.hold is None or run.hold.expires_at <= now:
        return False
    if run.hold.holder != _stored_name(holder):
        wait = -((now - run.hold.expires_at) // SECOND)
        detail = "Another holder has this run. Leave the work to it."
        raise Problem(409, "run_held", detail, retry_after=wait)
    return True


def _stored_name(holder: str) -> str:
    """Short, since every attempt rewrites the run."""
    return digest(holder)[:20]

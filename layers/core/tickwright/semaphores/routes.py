"""Routes for semaphores, which routines' `concurrency` shares. The API calls a permit a slot."""

from dataclasses import replace
from typing import Annotated

from pydantic import ConfigDict, Field

from tickwright.audit.chain import audit
from tickwright.platform.clock import SECOND
from tickwright.platform.errors import Problem, invalid, not_found, quoted
from tickwright.platform.field_docs import described_as
from tickwright.platform.store.commit import transact
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.table import Span
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import ID_RULE, Body, Time, View, is_id, seconds_between
from tickwright.platform.web.pages import DEFAULT_LIMIT, Cursor, Limit, Page, page_of
from tickwright.platform.web.routes import Routes
from tickwright.semaphores.records import Permit, SemaphoreState, gates_partition
from tickwright.semaphores.semaphore import MAX_LIMIT, Semaphore

route = Routes("Semaphores")

_PERMITS_PER_TRANSACTION = 90
_DEFAULT_TTL = 300

Ttl = Annotated[int, seconds_between(1, 366 * 86_400)] | None


class LimitBody(Body):
    limit: Annotated[int, Field(ge=1, le=MAX_LIMIT)]
    """How many slots may be held at once."""


class AcquireBody(LimitBody):
    ttl: Ttl = _DEFAULT_TTL
    """Seconds until the slot expires, unless it is refreshed. Null for never."""


class RefreshBody(Body):
    ttl: Ttl = _DEFAULT_TTL
    """Seconds from now until the slot expires. Null for never."""


class RemovedSlotView(View):
    slot: str
    """The name that its holder gave it, or the id of the run that holds it."""
    expires_at: Time | None
    """When it expires. Null if it lasts until it is given back."""


class SlotView(RemovedSlotView):
    fence: int
    """Higher for each slot that is taken, so a resource can refuse a holder that was overtaken."""


class ReleaseView(View):
    published_as = "tickwright__semaphores__routes__ReleaseView"
    model_config = ConfigDict(title="SlotReleaseView")

    removed: RemovedSlotView | None
    """The slot that was given back. Null if it was not held."""


class ResetView(View):
    removed: list[RemovedSlotView]
    """The slots that were held until now."""


@described_as(LimitBody)
class SemaphoreSummaryView(View):
    key: str
    """The semaphore's name, as in a routine's `concurrency.key`."""
    limit: int
    waiting: int
    """How many runs wait for a slot."""


class SemaphoreView(SemaphoreSummaryView):
    slots: list[SlotView]
    """Those that are held now, oldest first."""


@route("PUT /v1/semaphores/<key>/slots/<slot>", "semaphores")
def acquire_slot(call: Call, key: str, slot: str, body: AcquireBody) -> SlotView:
    """Take a slot.

    A holder that asks again gets its slot unchanged. The stored limit holds while any slot is
    live. `fence` only grows, so a resource can refuse a holder that has been overtaken.
    """
    gate, draft = replace(_swept_gate(call, key, slot), asked=body.limit), call.draft
    if held := draft.get(Permit, gate.permit_key(slot)):
        draft.require(gate.state_key)
        return _view(held)
    state, limit = gate.state(draft), gate.limit_in_force(draft)
    # Waiting runs come first, unless they were offered the room and another gate held them back.
    ahead = max(state.waiting, 0) if state.serve_at != state.sweep_at else 0
    if state.held + ahead >= limit:
        detail = f"All {limit} slots of {key} are taken. Try again when one is free."
        raise Problem(409, "semaphore_full", detail)
    return _view(gate.grant(draft, slot, _expiry(call, body.ttl)))


@route("POST /v1/semaphores/<key>/slots/<slot>/refresh", "semaphores")
def refresh_slot(call: Call, key: str, slot: str, body: RefreshBody) -> SlotView:
    """Keep a slot for another `ttl`."""
    gate = _swept_gate(call, key, slot)
    held = call.draft.get(Permit, gate.permit_key(slot))
    if held is None:
        detail = f"The slot {quoted(slot)} has expired or was never taken. Stop, or take it again."
        raise Problem(404, "slot_not_held", detail)
    if held.held_by_run:  # it lasts exactly as long as its run is running
        return _view(held)
    return _view(gate.extend(call.draft, held, _expiry(call, body.ttl)))


@route("DELETE /v1/semaphores/<key>/slots/<slot>", "semaphores")
def release_slot(call: Call, key: str, slot: str) -> ReleaseView:
    """Give a slot back."""
    held = _swept_gate(call, key, slot).release(call.draft, slot)
    return ReleaseView(removed=_removed(held) if held else None)


@route("GET /v1/semaphores", "semaphores")
def list_semaphores(
    call: Call, limit: Limit = DEFAULT_LIMIT, cursor: Cursor = None
) -> Page[SemaphoreSummaryView]:
    """List every semaphore that has been used."""

    def show(state: SemaphoreState) -> SemaphoreSummaryView | None:
        view = SemaphoreSummaryView(
            key=state.name, limit=state.limit, waiting=max(state.waiting, 0)
        )
        return view if is_id(state.name) else None

    return page_of(
        call, SemaphoreState, Span(gates_partition(call.tenant), index="A"), show, limit, cursor
    )


@route("GET /v1/semaphores/<key>", "semaphores")
def get_semaphore(call: Call, key: str) -> SemaphoreView:
    """Read a semaphore's limit and live slots."""
    gate = _used_gate(call, key)
    state = gate.state(call.draft)
    slots = [
        _view(permit) for permit in gate.permits(call.draft) if state.is_live(permit, call.now)
    ]
    slots.sort(key=lambda view: view.fence)
    return SemaphoreView(key=key, limit=state.limit, waiting=max(state.waiting, 0), slots=slots)


@route("PATCH /v1/semaphores/<key>", "semaphores")
def set_semaphore_limit(call: Call, key: str, body: LimitBody) -> SemaphoreView:
    """Change the limit now. Lowering it takes no slot away."""
    _used_gate(call, key).set_limit(call.draft, body.limit)
    audit(call, "semaphore.limit_changed", key, limit=body.limit)
    return get_semaphore(call, key)


@route("DELETE /v1/semaphores/<key>", "semaphores")
def reset_semaphore(call: Call, key: str) -> ResetView:
    """Remove every slot, those of running runs too. `fence` goes on from where it was."""
    gate = _swept_gate(call, key)
    if removed := gate.permits(call.draft):
        gate.reset(call.draft)
        gate.sweep(call.draft, at_most=_PERMITS_PER_TRANSACTION)
        audit(call, "semaphore.reset", key, removed=len(removed))
    return ResetView(removed=[_removed(permit) for permit in removed])


def _swept_gate(call: Call, key: str, slot: str | None = None) -> Semaphore:
    """Expired permits are freed first, in transactions of their own: there can be a thousand."""
    for field, name in (("key", key), ("slot", slot)):
        if name is not None and not is_id(name):
            raise invalid(field, ID_RULE)
    gate, reads = Semaphore(call.tenant, key), call.draft.reads

    def sweep(draft: Draft) -> bool:
        gate.sweep(draft, at_most=_PERMITS_PER_TRANSACTION)
        return bool(draft.changes.records)

    wanted = [gate.state_key, *([gate.permit_key(slot)] if slot else [])]
    reads.load(wanted)
    while transact(call.runtime, sweep, reads):
        reads.forget_all()
        reads.load(wanted)
    return gate


def _used_gate(call: Call, key: str) -> Semaphore:
    gate = Semaphore(call.tenant, key)
    if not is_id(key) or call.draft.get(SemaphoreState, gate.state_key) is None:
        raise not_found("semaphore", key)
    return gate


def _expiry(call: Call, ttl: int | None) -> int | None:
    return None if ttl is None else call.now + ttl * SECOND


def _view(permit: Permit) -> SlotView:
    return SlotView(slot=permit.name, expires_at=permit.expires_at, fence=permit.fence)


def _removed(permit: Permit) -> RemovedSlotView:
    return RemovedSlotView(slot=permit.name, expires_at=permit.expires_at)

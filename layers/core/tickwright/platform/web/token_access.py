"""What every route asks of an owner's token. A route is closed to tokens unless it says so."""

from typing import Any

from tickwright.platform.caller import Caller, Grant
from tickwright.platform.clock import MINUTE, SECOND
from tickwright.platform.errors import Problem, if_misspelt, quoted
from tickwright.platform.ids import owner_tag
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.records import ItemKey, Record
from tickwright.platform.web.call import Call
from tickwright.platform.web.routes import Route

WRITES_PER_MINUTE = 30


class OwnerWrites(Record):
    """When an owner's tokens last wrote. Each write rewrites it, which puts them in one order."""

    kind = "owner_writes"
    partition = Partition("{tenant}#OWNER_WRITES", Erased.WITH_WORKSPACE)

    tenant: str
    owner_tag: str
    times: tuple[int, ...]

    @property
    def key(self) -> ItemKey:
        return ItemKey(self.partition.of(self.tenant), self.owner_tag)

    def expiry(self) -> int:
        return max(self.times) + MINUTE


def require_open(route: Route, caller: Caller) -> None:
    if caller.grant and not route.opens_to_tokens:
        detail = "A token opens only its owner's routines and their runs. This route needs a key."
        raise Problem(403, "not_for_tokens", detail)
    if route.access == "token" and not caller.grant:
        detail = "This route takes an owner's token, and not a key. POST /v1/tokens mints one."
        raise Problem(403, "token_required", detail)


def body_under(grant: Grant | None, route: Route, body: Any) -> Any:
    """Refuses a field that a token may not set, and adds those that the token fixes."""
    use = route.for_tokens
    if grant is None or use is None or not isinstance(body, dict):
        return body
    if use.fields is not None:
        for name in (name for name in body if name not in use.fields):
            hint = if_misspelt(name, use.fields) or "."
            allowed = f"only {', '.join(use.fields)}" if use.fields else "no field"
            detail = f"A token may not set {quoted(name)}{hint} Here it may set {allowed}."
            raise Problem(403, "field_not_allowed", detail)
    return use.completed(grant, body) if use.completed else body


def recent_writes(call: Call, grant: Grant) -> list[int]:
    key = ItemKey(OwnerWrites.partition.of(call.tenant), owner_tag(grant.owner))
    writes = call.draft.get(OwnerWrites, key)
    return [at for at in writes.times if at > call.now - MINUTE] if writes else []


def count_write(call: Call, route: Route) -> None:
    """It commits with the write, so a refusal or a replayed answer is not counted."""
    if (grant := call.caller.grant) is None or not route.access.endswith(":write"):
        return
    times = recent_writes(call, grant)
    if len(times) >= WRITES_PER_MINUTE:
        cause = f"An owner's tokens may make {WRITES_PER_MINUTE} changes a minute."
        raise rate_limited(cause, min(times) + MINUTE - call.now)
    call.draft.put(
        OwnerWrites(tenant=call.tenant, owner_tag=owner_tag(grant.owner), times=(*times, call.now))
    )


def rate_limited(cause: str, wait: int) -> Problem:
    seconds = -(-wait // SECOND)
    return Problem(429, "rate_limited", f"{cause} Try again in {seconds:,} s.", retry_after=seconds)

"""Lists. A cursor is sealed, so it opens only the list, reader and filter that it was for."""

import json
from collections.abc import Callable, Iterable
from typing import Annotated, Any, Generic, TypeVar

from aws_lambda_powertools.event_handler.openapi.params import Query

from tickwright.platform.encryption import BrokenSeal, Sealed
from tickwright.platform.errors import invalid
from tickwright.platform.store.items import decode, key_of
from tickwright.platform.store.reads import record_in
from tickwright.platform.store.records import Record
from tickwright.platform.store.table import Span
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import View

R = TypeVar("R", bound=Record)
V = TypeVar("V", bound=View)

DEFAULT_LIMIT = 50
READ_BUDGET = 1000
BYTE_BUDGET = 1_000_000

Limit = Annotated[int, Query(ge=1, le=200, description="The most items on a page.")]
Cursor = Annotated[str | None, Query(description="The `next_cursor` of the page before.")]


class Page(View, Generic[V]):
    """A page can be short or empty: only a null `next_cursor` ends a list."""

    items: list[V]
    """This page's part of the list."""
    next_cursor: str | None
    """The `cursor` of the next page. A page can be short or empty: only null ends a list."""


def seal_cursor(call: Call, position: Any) -> str | None:
    if position is None:
        return None
    sealed = call.runtime.ring.seal(json.dumps(position), _list_identity(call))
    return f"{sealed.key_id}.{sealed.box.rstrip('=')}"


def open_cursor(call: Call, cursor: str | None) -> Any:
    if not cursor:
        return None
    key_id, _, box = cursor.partition(".")
    sealed = Sealed(key_id=key_id, owner="", box=box + "=" * (-len(box) % 4))
    try:
        return json.loads(call.runtime.ring.open(sealed, _list_identity(call)))
    except BrokenSeal:
        message = (
            "it was not issued for this list; keep the same filters, or start again without it"
        )
        raise invalid("cursor", message, code="invalid_cursor") from None


def page_within_budget(call: Call, found: Iterable[tuple[V, Any]], after: Any) -> Page[V]:
    """`found` pairs each view with its position. `after` is where the list goes on if all fit."""
    views, size = [], 0
    for view, position in found:
        views.append(view)
        size += len(view.model_dump_json().encode())
        if size > BYTE_BUDGET:
            after = position
            break
    return Page(items=views, next_cursor=seal_cursor(call, after))


def page_of(
    call: Call,
    kind: type[R],
    span: Span,
    show: Callable[[R], V | None],
    limit: int,
    cursor: str | None,
) -> Page[V]:
    """One page of a span. `show` may leave a record out by returning None."""
    items, after = call.runtime.table.page(span, limit, open_cursor(call, cursor))
    keys = [key_of(item) for item in items]
    if span.index:
        call.draft.load(keys)
        records = [call.draft.get(kind, key) for key in keys]
    else:
        records = [record_in(decode(item), kind, key_of(item)) for item in items]
    views = [view for record in records if record and (view := show(record))]
    return Page(items=views, next_cursor=seal_cursor(call, after))


def _list_identity(call: Call) -> str:
    query = call.request.query
    filters = {name: query[name] for name in query if name not in ("cursor", "limit")}
    holder = [grant.owner, grant.target] if (grant := call.caller.grant) else []
    identity = ["cursor", call.caller.tenant, call.request.path, filters, *holder]
    return json.dumps(identity, sort_keys=True)

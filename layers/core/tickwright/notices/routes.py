"""Reading the feed."""

from typing import Annotated, Literal

from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import JsonValue

from tickwright.notices.envelope_schemas import SentNotice
from tickwright.notices.feed import Notice, NoticeType, Sending, notice_key
from tickwright.platform.field_docs import described_as
from tickwright.platform.store.table import Span
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import Time, View
from tickwright.platform.web.pages import DEFAULT_LIMIT, Cursor, Limit, Page, page_of
from tickwright.platform.web.routes import Routes

route = Routes("Notices")

_LAST_SEQUENCE = 10**12 - 1


@described_as(SentNotice)
class NoticeView(View):
    sequence: int
    type: NoticeType
    timestamp: Time
    data: dict[str, JsonValue]
    """What it is about. The document's `webhooks` give its shape for each `type`."""
    sending: Sending
    """How far posting it to `notify_url` has got. It is `nowhere` if there was no URL."""
    error: str | None
    """Why the last attempt to post it failed, or null."""


@route("GET /v1/notices", "routines:read")
def list_notices(
    call: Call,
    after: Annotated[
        int, Query(ge=0, lt=_LAST_SEQUENCE, description="Only later than this `sequence`.")
    ] = 0,
    direction: Annotated[
        Literal["asc", "desc"], Query(description="`desc` is newest first.")
    ] = "asc",
    limit: Limit = DEFAULT_LIMIT,
    cursor: Cursor = None,
) -> Page[NoticeView]:
    """List notices, oldest first."""

    def show(notice: Notice) -> NoticeView | None:
        if notice.expiry() <= call.now:
            return None
        return NoticeView(**dict(notice), timestamp=notice.created_at)

    first, last = notice_key(call.tenant, after + 1), notice_key(call.tenant, _LAST_SEQUENCE)
    span = Span(first.pk, first.sk, last.sk, descending=direction == "desc")
    return page_of(call, Notice, span, show, limit, cursor)

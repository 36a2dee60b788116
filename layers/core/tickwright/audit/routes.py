"""Reading and verifying the chain."""

import re
from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import Field

from tickwright.audit.chain import LAST_SEQUENCE, AuditEvent, Fact, events_span
from tickwright.audit.erasure import erasure_key
from tickwright.audit.verification import START, Link, verify
from tickwright.platform.errors import Problem, invalid, not_found
from tickwright.platform.ids import workspace_id_of
from tickwright.platform.timetext import parse_instant
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import Body, GivenTime, TimeText, View, validated
from tickwright.platform.web.filtered_pages import filtered_page
from tickwright.platform.web.pages import (
    DEFAULT_LIMIT,
    Cursor,
    Limit,
    Page,
    open_cursor,
    seal_cursor,
)
from tickwright.platform.web.routes import Routes

route = Routes("Audit")

_EXPORT_PAGE = 500
_VERIFIED_PER_CALL = 5000
_ARCHIVE = re.compile(r"[\w.-]{1,64}~\w{1,32}|DEPLOYMENT", re.ASCII)

Archive = Annotated[
    str | None,
    Query(description="For the admin: a deleted workspace's `archive`, or `DEPLOYMENT`."),
]


class EventView(View):
    workspace_id: str
    """The workspace whose chain it is in, or `DEPLOYMENT`."""
    sequence: int
    """Its place in the chain, from 1 and without gaps."""
    actor: str
    """Who was behind it, from `Tickwright-Actor` or the token, or else `key:<id>`."""
    action: str
    """What was done, such as `routine.paused`."""
    subject_type: str
    """The kind of thing that it was done to: the part of `action` before the dot."""
    subject_id: str
    """The id of that thing."""
    metadata: dict[str, Fact]
    """Facts that depend on `action`, and always the `key_id` that was used."""
    occurred_at: str
    """When it happened, in RFC 3339 and exactly as it was hashed."""
    previous_hash: str | None
    """The `hash` of the event before. Null for the first."""
    hash: str
    """The SHA-256, in hex, of the other fields as a JSON array: compact, with keys sorted."""


class HeadView(View):
    sequence: int
    """The `sequence` of the chain's last event."""
    hash: str
    """That event's `hash`. Keep both elsewhere, to find a rewritten chain later."""


class VerificationView(View):
    """The whole chain is good only when `ok` is true and `next_cursor` is null."""

    published_as = "tickwright__audit__routes__VerificationView"

    ok: bool
    """False if an event was found to be wrong or missing."""
    events: int
    """How many events were found good so far, over all pages."""
    head: HeadView | None
    """Where the chain ends. Null if it is empty, or its head cannot be read."""
    broken_at: int | None
    """The first `sequence` that is wrong. Null if `ok` is true."""
    problem: str | None
    """What is wrong there, in words. Null if `ok` is true."""
    next_cursor: str | None
    """The `cursor` with which to check the rest. Null once the check has ended."""


class Interval(Body):
    since: Annotated[GivenTime | None, Field(alias="from")]
    until: Annotated[GivenTime | None, Field(alias="to")]

    def holds(self, event: AuditEvent) -> bool:
        try:
            at = parse_instant(event.occurred_at)
        except ValueError:  # it was tampered with, which is no reason to hide it
            return True
        return (self.since or 0) <= at and (self.until is None or at <= self.until)


@route("GET /v1/audit", "audit:read")
def list_audit_events(
    call: Call,
    actor: Annotated[str | None, Query(description="Only this actor's, such as `user:42`.")] = None,
    action: Annotated[str | None, Query(description="Exact, such as `routine.paused`.")] = None,
    subject_type: Annotated[str | None, Query(description="Exact, such as `routine`.")] = None,
    subject_id: Annotated[str | None, Query(description="Only events about this id.")] = None,
    since: Annotated[
        TimeText | None, Query(alias="from", description="The earliest `occurred_at`, in RFC 3339.")
    ] = None,
    until: Annotated[
        TimeText | None, Query(alias="to", description="The latest `occurred_at`, in RFC 3339.")
    ] = None,
    archive: Archive = None,
    limit: Limit = DEFAULT_LIMIT,
    cursor: Cursor = None,
) -> Page[EventView]:
    """List audit events, newest first."""
    interval = validated(Interval, {"from": since, "to": until})

    def show(event: AuditEvent) -> EventView | None:
        wanted = (
            actor in (None, event.actor)
            and action in (None, event.action)
            and subject_type in (None, event.subject_type)
            and subject_id in (None, event.subject_id)
            and interval.holds(event)
        )
        return _view(event) if wanted else None

    span = events_span(_tenant(call, archive), descending=True)
    return filtered_page(call, AuditEvent, span, show, limit, cursor)


@route("GET /v1/audit/export", "audit:read")
def export_audit_events(
    call: Call,
    after: Annotated[
        int, Query(ge=0, lt=LAST_SEQUENCE, description="Only those with a higher `sequence`.")
    ] = 0,
    archive: Archive = None,
    limit: Annotated[
        int, Query(ge=1, le=_EXPORT_PAGE, description="The most events on a page.")
    ] = _EXPORT_PAGE,
    cursor: Cursor = None,
) -> Page[EventView]:
    """List audit events in the chain's order, with all that is needed to check it elsewhere."""
    span = events_span(_tenant(call, archive), after)
    return filtered_page(call, AuditEvent, span, _view, limit, cursor)


@route("GET /v1/audit/verify", "audit:read")
def verify_audit_chain(
    call: Call,
    head: Annotated[str | None, Query(description="An earlier head, as `sequence:hash`.")] = None,
    archive: Archive = None,
    limit: Annotated[
        int,
        Query(ge=1, le=_VERIFIED_PER_CALL, description="The most events to check in this call."),
    ] = _VERIFIED_PER_CALL,
    cursor: Cursor = None,
) -> VerificationView:
    """Check the chain.

    It finds an edited, removed, reordered or unreadable event and a cut tail. With `head`, it
    also finds a chain that was rewritten since. Follow `next_cursor` until it is null.
    """
    reached = Link(*(open_cursor(call, cursor) or START))
    found = verify(call.runtime.table, _tenant(call, archive), reached, _witness(head), limit)
    return VerificationView(
        ok=found.broken is None,
        events=found.reached.sequence,
        head=HeadView(sequence=found.head.sequence, hash=found.head.hash) if found.head else None,
        broken_at=found.broken.sequence if found.broken else None,
        problem=found.broken.problem if found.broken else None,
        next_cursor=seal_cursor(call, found.reached if found.has_more else None),
    )


def _view(event: AuditEvent) -> EventView:
    return EventView(**dict(event), workspace_id=workspace_id_of(event.tenant))


def _witness(head: str | None) -> Link | None:
    if head is None:
        return None
    if not (match := re.fullmatch(r"([1-9][0-9]{0,11}):([0-9a-fA-F]{64})", head)):
        raise invalid("head", "write a head's sequence, a colon, and its hash of 64 hex digits")
    return Link(int(match[1]), match[2].lower())


def _tenant(call: Call, archive: str | None) -> str:
    if archive is None:
        return call.tenant
    if not call.caller.is_admin:
        raise Problem(403, "admin_required", "Only the admin key may read an archive.")
    if not _ARCHIVE.fullmatch(archive):
        raise not_found("archive", archive)
    if call.draft.exists(erasure_key(archive)):
        detail = "This chain was erased. The archive DEPLOYMENT records its last head."
        raise Problem(404, "not_found", detail)
    if not call.runtime.table.first(events_span(archive), 1):
        raise not_found("archive", archive)
    return archive

"""Routes that list runs."""

from typing import Annotated, Literal

from aws_lambda_powertools.event_handler.openapi.params import Query

from tickwright.platform.errors import invalid
from tickwright.platform.field_docs import described_as
from tickwright.platform.store.tolerant_reader import TolerantReader
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import TimeText, validated
from tickwright.platform.web.pages import (
    DEFAULT_LIMIT,
    Cursor,
    Limit,
    Page,
    open_cursor,
    page_within_budget,
)
from tickwright.platform.web.routes import OPEN_TO_TOKENS, Routes
from tickwright.routines.routes import owner_asked_for, routine_named
from tickwright.runs.failure_listing import find_failures, position_of
from tickwright.runs.listing import RunFilter, find_delivered, find_runs
from tickwright.runs.run import Status
from tickwright.runs.schemas import RunView, load_for_views
from tickwright.runs.token_rules import view_for

route = Routes("Runs")

Since = Annotated[TimeText | None, Query(alias="from")]
Until = Annotated[TimeText | None, Query(alias="to")]
Sort = Annotated[
    Literal["created", "finished"],
    Query(description="With `status=failed`, `finished` puts the latest ending first."),
]
DeliveryId = Annotated[
    str | None, Query(description="Finds the run that a sender's delivery made, for 30 days.")
]


@route("GET /v1/runs", "routines:read", for_tokens=OPEN_TO_TOKENS)
@described_as(RunFilter)
def list_runs(
    call: Call,
    routine_id: str | None = None,
    owner: str | None = None,
    status: Status | None = None,
    reason: str | None = None,
    label: str | None = None,
    release: str | None = None,
    since: Since = None,
    until: Until = None,
    replayed: bool | None = None,
    finished_from: TimeText | None = None,
    finished_to: TimeText | None = None,
    sort: Sort = "created",
    limit: Limit = DEFAULT_LIMIT,
    cursor: Cursor = None,
) -> Page[RunView]:
    """List the workspace's runs, newest first."""
    given = {"routine_id": routine_id, "status": status, "reason": reason, "label": label}
    others = {"release": release, "from": since, "to": until, "replayed": replayed}
    others |= {"finished_from": finished_from, "finished_to": finished_to}
    wanted = validated(RunFilter, given | others | {"owner": owner_asked_for(call)})
    if call.caller.grant and wanted.owner != call.grant.owner:
        return Page(items=[], next_cursor=None)
    return _page(call, wanted, sort, limit, cursor)


@route("GET /v1/routines/<routine_id>/runs", "routines:read", for_tokens=OPEN_TO_TOKENS)
@described_as(RunFilter)
def list_routine_runs(
    call: Call,
    routine_id: str,
    status: Status | None = None,
    reason: str | None = None,
    label: str | None = None,
    release: str | None = None,
    since: Since = None,
    until: Until = None,
    replayed: bool | None = None,
    finished_from: TimeText | None = None,
    finished_to: TimeText | None = None,
    sort: Sort = "created",
    delivery_id: DeliveryId = None,
    limit: Limit = DEFAULT_LIMIT,
    cursor: Cursor = None,
) -> Page[RunView]:
    """List a routine's runs, newest first."""
    routine = routine_named(call, routine_id)
    given = {"routine_id": routine.id, "status": status, "reason": reason, "label": label}
    others = {"release": release, "from": since, "to": until, "replayed": replayed}
    others |= {"finished_from": finished_from, "finished_to": finished_to}
    wanted = validated(RunFilter, given | others)
    if delivery_id is None:
        return _page(call, wanted, sort, limit, cursor)
    if call.caller.grant:  # it sees no delivery
        return Page(items=[], next_cursor=None)
    # As it came, since Powertools cuts a parameter at a comma.
    runs = find_delivered(call.draft, routine, call.request.query["delivery_id"], wanted)
    return Page(items=[view_for(call, run) for run in runs], next_cursor=None)


def _page(
    call: Call, wanted: RunFilter, sort: str, limit: int, cursor: str | None
) -> Page[RunView]:
    reader = TolerantReader(call.draft)
    after, grant = open_cursor(call, cursor), call.caller.grant
    before: object
    if sort == "created":
        runs, before = find_runs(reader, call.tenant, wanted, limit, after, grant=grant)
    elif wanted.status != "failed" or grant:  # the list holds every owner's failures
        raise invalid("sort", "finished needs status=failed, and a key rather than a token")
    else:
        runs, before = find_failures(reader, call.tenant, wanted, limit, after)
    reader.report()
    load_for_views(call.draft, runs)
    found = ((view_for(call, r), r.id if sort == "created" else position_of(r)) for r in runs)
    return page_within_budget(call, found, before)

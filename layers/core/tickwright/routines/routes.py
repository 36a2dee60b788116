"""Routes for routines."""

from typing import Annotated, Any, Literal

from aws_lambda_powertools.event_handler.openapi.params import Body as InBody
from aws_lambda_powertools.event_handler.openapi.params import Header, Query
from pydantic import Field

from tickwright.audit.chain import audit, head_key
from tickwright.platform.errors import Problem, invalid, not_found
from tickwright.platform.field_docs import described_as
from tickwright.platform.ids import random_text
from tickwright.platform.store.records import ItemKey
from tickwright.platform.store.tolerant_reader import TolerantReader
from tickwright.platform.web.call import Call, Reply
from tickwright.platform.web.fields import View, is_id, validated
from tickwright.platform.web.pages import (
    DEFAULT_LIMIT,
    Cursor,
    Limit,
    Page,
    open_cursor,
    page_within_budget,
)
from tickwright.platform.web.routes import OPEN_TO_TOKENS, Routes
from tickwright.routines import edits, status_changes
from tickwright.routines.definition import Definition, Kind, read_definition
from tickwright.routines.last_start import last_start_key
from tickwright.routines.listing import RoutineFilter, Sort, find_routines
from tickwright.routines.owners import owner_entry_key
from tickwright.routines.routine import Routine, Status, count_key, routine_key
from tickwright.routines.schemas import RoutineBody, RoutineView, routine_view
from tickwright.routines.token_rules import TO_CREATE, TO_PATCH, opens, visible_routine
from tickwright.routines.webhook_schemas import webhook_view_needs
from tickwright.routines.writers import writers_need
from tickwright.workspaces.workspace import own_workspace

route = Routes("Routines")

IfMatch = Annotated[
    str | None, Header(description="The `version` or `revision` that the change is meant for.")
]
DryRun = Annotated[bool, Query(description="Validate, and write nothing.")]


class DryRunView(View):
    """What a request with `dry_run` would have done."""

    exists: bool
    """Whether the routine exists already."""
    changed: list[str]
    """The names of the fields that would change."""
    warnings: list[str] = Field(default=[], exclude_if=lambda warnings: not warnings)
    """What is valid in the schedule, but is often a mistake."""


def routine_named(call: Call, routine_id: str, if_match: str | None = None) -> Routine:
    routine = _look_up(call, routine_id)
    if routine is None:
        raise not_found("routine", routine_id)
    _check_revision(routine, if_match)
    return routine


def owner_asked_for(call: Call) -> str | None:
    """As it came, since Powertools cuts a parameter at a comma. A token's own by default."""
    return call.request.query.get("owner", call.caller.grant.owner if call.caller.grant else None)


def routine_reply(
    call: Call, routine: Routine, status: int | None = None, minted: str | None = None
) -> Reply[RoutineView]:
    spec = read_definition(call.draft, routine.definition_key).spec
    view = routine_view(call, routine, spec, own_workspace(call))
    headers = {"ETag": f'"{routine.revision}"'}
    if minted is None or view.webhook is None:
        return Reply(view, status, headers)
    webhook = view.webhook.model_copy(update={"secret": minted})
    return Reply(view.model_copy(update={"webhook": webhook}), status, headers, view)


def _view_needs(routine: Routine) -> tuple[ItemKey, ...]:
    figures = routine.stats_key, last_start_key(routine)
    return routine.definition_key, *figures, *webhook_view_needs(routine), *writers_need(routine)


def _look_up(call: Call, routine_id: str) -> Routine | None:
    if not is_id(routine_id):
        return None
    key = routine_key(call.tenant, routine_id)
    if call.request.method != "GET":
        call.draft.load([key, head_key(call.tenant), count_key(call.tenant)])
    if routine := visible_routine(call.draft, call.tenant, routine_id, call.caller.grant):
        entries = filter(None, (routine.entry_key, owner_entry_key(routine)))
        call.draft.load([*_view_needs(routine), *entries])
    return routine


def _check_revision(routine: Routine | None, if_match: str | None) -> None:
    if if_match is None:
        return
    given = {tag.strip().removeprefix("W/").strip('"') for tag in if_match.split(",")}
    if routine is None or not given & {"*", str(routine.revision), routine.version}:
        state = f"is at revision {routine.revision}" if routine else "does not exist"
        raise Problem(412, "revision_mismatch", f"The routine {state}. Read it again, then retry.")


def _apply(call: Call, edit: edits.Edit, *, dry_run: bool) -> Reply[RoutineView | DryRunView]:
    if dry_run:
        call.draft.discard()
        exists = edit.before is not None
        return Reply(DryRunView(exists=exists, changed=edit.changed, warnings=edit.warnings))
    reply = routine_reply(call, edits.save(call, edit), 200 if edit.before else 201, edit.minted)
    return Reply(reply.view, reply.status, reply.headers, reply.without_secrets)


@route("POST /v1/routines", "routines:write", status=201, for_tokens=TO_CREATE)
def create_routine(call: Call, body: RoutineBody) -> Reply[RoutineView]:
    """Create a routine."""
    routine_id = body.id or f"rtn_{random_text(16)}"
    if _look_up(call, routine_id):
        detail = f"The routine {routine_id} exists. Use another id, or PUT to replace it."
        raise Problem(409, "routine_exists", detail)
    edit = edits.prepare(call, routine_id, None, body)
    return routine_reply(call, edits.save(call, edit), minted=edit.minted)


@route("GET /v1/routines", "routines:read", for_tokens=OPEN_TO_TOKENS)
@described_as(RoutineFilter)
def list_routines(
    call: Call,
    sort: Annotated[Sort, Query(description="The field to order by. Names ignore case.")] = "name",
    direction: Annotated[Literal["asc", "desc"], Query(description="`desc` reverses it.")] = "asc",
    status: Status | None = None,
    kind: Kind | None = None,
    label: str | None = None,
    q: str | None = None,
    search: str | None = None,
    failing: bool | None = None,
    owner: str | None = None,
    limit: Limit = DEFAULT_LIMIT,
    cursor: Cursor = None,
) -> Page[RoutineView]:
    """List routines."""
    given = {"status": status, "kind": kind, "label": label, "q": q, "failing": failing}
    # As it came, since Powertools cuts a parameter at a comma.
    given |= {"search": call.request.query.get("search"), "owner": owner_asked_for(call)}
    wanted, grant = validated(RoutineFilter, given), call.caller.grant
    if grant and wanted.owner != grant.owner:  # even a cursor would tell that there is something
        return Page(items=[], next_cursor=None)
    reader, workspace, after = (
        TolerantReader(call.draft),
        own_workspace(call),
        open_cursor(call, cursor),
    )
    found, after = find_routines(
        reader, call.tenant, wanted, limit, after, sort, descending=direction == "desc", grant=grant
    )
    reader.load(key for routine, _ in found for key in _view_needs(routine))
    views = (
        (routine_view(call, routine, definition.spec, workspace), position)
        for routine, position in found
        if (definition := reader.get(Definition, routine.definition_key))  # unless just deleted
        and opens(grant, definition.spec)  # or given another target
    )
    page = page_within_budget(call, views, after)
    reader.report()
    return page


@route("GET /v1/routines/<routine_id>", "routines:read", for_tokens=OPEN_TO_TOKENS)
def get_routine(call: Call, routine_id: str) -> Reply[RoutineView]:
    """Read a routine."""
    return routine_reply(call, routine_named(call, routine_id))


@route("PUT /v1/routines/<routine_id>", "routines:write", other_statuses=[201])
def put_routine(
    call: Call,
    routine_id: str,
    body: RoutineBody,
    dry_run: DryRun = False,
    if_match: IfMatch = None,
) -> Reply[RoutineView | DryRunView]:
    """Create or replace a routine.

    An equal body changes nothing. Read-only fields are ignored. `owner`, `paused`, a disabled
    state, `target.headers`, `webhook.secret` and `webhook.verify_token` are kept when left out.
    """
    if not is_id(routine_id):
        raise invalid("id", "use 1 to 64 letters, digits, '.', '_' or '-'")
    before = _look_up(call, routine_id)
    _check_revision(before, if_match)
    return _apply(call, edits.prepare(call, routine_id, before, body), dry_run=dry_run)


@route(
    "PATCH /v1/routines/<routine_id>", "routines:write", for_tokens=TO_PATCH, patches=RoutineBody
)
def patch_routine(
    call: Call,
    routine_id: str,
    patch: Annotated[
        dict[str, Any], InBody(description="Naming `schedule` or `webhook` clears the other.")
    ],
    dry_run: DryRun = False,
    if_match: IfMatch = None,
) -> Reply[RoutineView | DryRunView]:
    """Change some of a routine's fields."""
    before = routine_named(call, routine_id, if_match)
    edit = edits.prepare(call, routine_id, before, edits.patched(call, before, patch))
    return _apply(call, edit, dry_run=dry_run)


@route("DELETE /v1/routines/<routine_id>", "routines:write", status=204, for_tokens=OPEN_TO_TOKENS)
def delete_routine(call: Call, routine_id: str, if_match: IfMatch = None) -> None:
    """Delete a routine, cancel its open runs and erase its history."""
    status_changes.remove(call.draft, routine_named(call, routine_id, if_match))
    audit(call, "routine.deleted", routine_id)


@route("POST /v1/routines/<routine_id>/pause", "routines:write", for_tokens=OPEN_TO_TOKENS)
def pause_routine(call: Call, routine_id: str, if_match: IfMatch = None) -> Reply[RoutineView]:
    """Pause a routine. Its open runs go on."""
    routine = routine_named(call, routine_id, if_match)
    if paused := status_changes.pause(call.draft, routine, own_workspace(call), call.caller.writer):
        audit(call, "routine.paused", routine_id, revision=paused.revision)
    return routine_reply(call, paused or routine)


@route("POST /v1/routines/<routine_id>/resume", "routines:write", for_tokens=OPEN_TO_TOKENS)
def resume_routine(call: Call, routine_id: str, if_match: IfMatch = None) -> Reply[RoutineView]:
    """Resume a paused or disabled routine. Time spent paused is not owed."""
    routine = routine_named(call, routine_id, if_match)
    if resumed := status_changes.resume(
        call.draft, routine, own_workspace(call), call.caller.writer
    ):
        audit(call, "routine.resumed", routine_id, revision=resumed.revision)
    return routine_reply(call, resumed or routine)

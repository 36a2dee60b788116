"""Routes that start, follow and stop operations."""

from typing import Annotated, Any

from aws_lambda_powertools.event_handler.openapi.params import Query

from tickwright.audit.chain import audit
from tickwright.operations.backfill import MAX_SLOTS, Period
from tickwright.operations.progress import MAKES_RUNS, Progress
from tickwright.operations.schemas import (
    BackfillBody,
    OperationBody,
    OperationStatus,
    OperationView,
    RoutineSelection,
    RunSelection,
    operation_view,
)
from tickwright.platform.caller import Scope
from tickwright.platform.clock import rfc3339
from tickwright.platform.errors import Problem, invalid, not_found
from tickwright.platform.store.table import Span
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import is_id, validated
from tickwright.platform.web.filtered_pages import filtered_page
from tickwright.platform.web.pages import DEFAULT_LIMIT, Cursor, Limit, Page
from tickwright.platform.web.routes import Routes
from tickwright.platform.web.strict_json import compact
from tickwright.platform.work.operations import Operation, begin_operation, operation_key
from tickwright.routines.definition import read_definition
from tickwright.routines.routes import IfMatch, routine_named
from tickwright.routines.routine import Routine, routine_key
from tickwright.usage.budget import require_budget
from tickwright.workspaces.workspace import own_workspace

route = Routes("Operations")

# The service's own operations, such as erasures, are not here, and no caller sees them.
_SCOPES: dict[str, Scope] = {
    "replay": "runs:write",
    "cancel": "runs:write",
    "backfill": "runs:write",
    "pause": "routines:write",
    "resume": "routines:write",
}
_OPEN = ("queued", "running", "retrying")


def scope_for_action(body: Any) -> Scope | None:
    return _SCOPES.get(str(body.get("action"))) if isinstance(body, dict) else None


@route("POST /v1/operations", "any key", status=202, scope_for=scope_for_action, asks_to_wait=429)
def start_operation(call: Call, body: OperationBody) -> OperationView:
    """Replay or cancel runs, or pause or resume routines, in bulk.

    Replay and cancel need the scope `runs:write`; pause and resume need `routines:write`. Replay
    passes over runs that are open or were replayed already.
    """
    return _begin(call, body.action, body.per_minute, **checked_arguments(call, body))


@route("POST /v1/routines/<routine_id>/backfill", "runs:write", status=202, asks_to_wait=429)
def backfill_routine(
    call: Call, routine_id: str, body: BackfillBody, if_match: IfMatch = None
) -> OperationView:
    """Make one run for each slot from `from` to `to`, both included."""
    routine = routine_named(call, routine_id, if_match)
    spec = read_definition(call.draft, routine.definition_key).spec
    if not spec.schedule:
        detail = "This routine has no schedule, so it has no slots. Run it or replay its runs."
        raise Problem(409, "no_schedule", detail)
    if body.until < body.since:
        raise invalid("to", "it is before `from`; swap them")
    period = Period.of(routine, spec, own_workspace(call), body.since, body.until)
    slots = period.slots(MAX_SLOTS + 1)
    if ahead := [slot for slot in slots if slot > call.now]:
        raise invalid("to", f"the slot at {rfc3339(ahead[0])} is still to come; end before it")
    if len(slots) > MAX_SLOTS:
        raise invalid(
            "to",
            f"a backfill takes at most {MAX_SLOTS:,} slots; end this one at "
            f"{rfc3339(slots[-2])} and start another from {rfc3339(slots[-1])}",
        )
    asked = {"routine_id": routine.id, "from": rfc3339(body.since), "to": rfc3339(body.until)}
    return _begin(
        call, "backfill", body.per_minute, filter=asked, total=len(slots), **period.as_arguments()
    )


@route("GET /v1/operations", "routines:read")
def list_operations(
    call: Call,
    status: Annotated[
        OperationStatus | None, Query(description="Only those with this status.")
    ] = None,
    limit: Limit = DEFAULT_LIMIT,
    cursor: Cursor = None,
) -> Page[OperationView]:
    """List operations, newest first. Each is kept for 30 days after it finishes."""

    def show(operation: Operation) -> OperationView | None:
        wanted = _is_visible(call, operation) and status in (None, operation.status)
        return operation_view(operation) if wanted else None

    span = Span(operation_key(call.tenant, "").pk, descending=True)
    return filtered_page(call, Operation, span, show, limit, cursor)


@route("GET /v1/operations/<operation_id>", "any key")
def get_operation(call: Call, operation_id: str) -> OperationView:
    """Read an operation's progress, with `routines:read` or the scope that starts it."""
    operation = _operation_named(call, operation_id)
    if not call.caller.has(_SCOPES[operation.action]):
        call.caller.require("routines:read")
    return operation_view(operation)


@route("POST /v1/operations/<operation_id>/stop", "any key", remembered="never")
def stop_operation(call: Call, operation_id: str) -> OperationView:
    """Stop an operation, with the scope that starts it.

    It ends as `finished`, with `stopped_by`. What it has done stays done.
    """
    operation = _operation_named(call, operation_id)
    call.caller.require(_SCOPES[operation.action])
    if operation.status == "running":
        progress = Progress.of(operation).changed(
            stopped_by=call.caller.writer, waiting_for_routine=None
        )
        stopped = progress.kept_in(operation).changed(lease=None, leased_until=None)
        operation = call.draft.put(stopped.finished(call.now))
        audit(call, "operation.stopped", operation.id, kind=operation.action, done=operation.done)
    return operation_view(operation)


def checked_arguments(call: Call, body: OperationBody) -> dict[str, Any]:
    if body.once and body.action != "replay":
        raise invalid("once", "only a replay takes it; leave it out")
    return {"filter": _checked_filter(call, body), **({"once": True} if body.once else {})}


def _checked_filter(call: Call, body: OperationBody) -> dict[str, Any]:
    given = {"filter": body.filter}
    if body.action in ("pause", "resume"):
        return validated(RoutineSelection, given).filter.model_dump(exclude_none=True)
    wanted = validated(RunSelection, given).filter
    if body.action == "replay" and wanted.status in _OPEN:
        cure = "cancel them first, then replay those with the status cancelled"
        raise invalid("filter.status", f"open runs would be delivered twice; {cure}")
    if body.action == "cancel" and wanted.status not in (None, *_OPEN):
        raise invalid("filter.status", "these runs have ended; use queued, running or retrying")
    if wanted.since is not None and wanted.until is not None and wanted.until < wanted.since:
        raise invalid("filter.to", "it is before `from`; swap them")
    # A typing error would otherwise finish at once, and look like nothing needed doing.
    if wanted.routine_id and not call.draft.get(
        Routine, routine_key(call.tenant, wanted.routine_id)
    ):
        raise invalid("filter.routine_id", f"there is no routine {wanted.routine_id}; check the id")
    return wanted.model_dump(by_alias=True, exclude_none=True)


def _begin(call: Call, action: str, per_minute: int | None, **arguments: Any) -> OperationView:
    if action in MAKES_RUNS:
        require_budget(call.draft, own_workspace(call))
    arguments |= {"per_minute": per_minute}
    operation = begin_operation(call.draft, call.tenant, action, call.caller.writer, **arguments)
    facts = {
        "kind": action,
        "filter": compact(arguments["filter"], sort_keys=True),
        "once": arguments.get("once"),
    }
    audit(call, "operation.started", operation.id, per_minute=per_minute, **facts)
    return operation_view(operation)


def _operation_named(call: Call, operation_id: str) -> Operation:
    key = operation_key(call.tenant, operation_id)
    operation = call.draft.get(Operation, key) if is_id(operation_id) else None
    if operation is None or not _is_visible(call, operation):
        raise not_found("operation", operation_id)
    return operation


def _is_visible(call: Call, operation: Operation) -> bool:
    expiry = operation.expiry()
    return operation.action in _SCOPES and (expiry is None or expiry > call.now)

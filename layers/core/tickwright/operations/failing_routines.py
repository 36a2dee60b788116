"""The routines that are failing or disabled, in every workspace."""

from tickwright.platform.store.draft import Draft
from tickwright.platform.store.items import key_of
from tickwright.platform.store.table import Span
from tickwright.platform.store.tolerant_reader import TolerantReader
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import Time, View
from tickwright.platform.web.pages import (
    DEFAULT_LIMIT,
    Cursor,
    Limit,
    Page,
    open_cursor,
    seal_cursor,
)
from tickwright.platform.web.routes import Routes
from tickwright.routines.routine import FAILING_SHARDS, Routine, Status, failing_partition, last_run
from tickwright.runs.run import Run, run_key
from tickwright.workspaces.workspace import Workspace, find_workspace, workspace_key

route = Routes("Usage")


class FailingView(View):
    workspace_id: str
    """The routine's workspace."""
    routine_id: str
    """The id of the routine that is failing or disabled."""
    status: Status
    """The routine's `status`."""
    since: Time
    """When it began to fail, or was disabled."""
    error: str | None
    """The error of its last run, or else of its first failure. Null if neither has one."""


@route("GET /v1/admin/failing", "admin")
def list_failing(
    call: Call, limit: Limit = DEFAULT_LIMIT, cursor: Cursor = None
) -> Page[FailingView]:
    """List the routines that are failing or disabled, in all workspaces, by workspace."""
    after = open_cursor(call, cursor)
    spans = (
        Span(failing_partition(shard), low=f"{after}!" if after else None, index="A")
        for shard in range(FAILING_SHARDS)
    )
    found = [item for span in spans for item in call.runtime.table.first(span, limit + 1)]
    found.sort(key=lambda item: item["a_sk"]["S"])
    keys, reader = [key_of(item) for item in found[:limit]], TolerantReader(call.draft)
    reader.load(keys)
    routines = [one for key in keys if (one := reader.get(Routine, key)) and one.is_in_trouble]
    reader.load(key for one in routines for key in (workspace_key(one.tenant), one.stats_key))
    reader.load(run_key(one.tenant, one.failing_run) for one in routines if one.failing_run)
    views = [
        _view(reader, routine, workspace)
        for routine in routines
        if (workspace := find_workspace(reader, routine.tenant))
    ]
    reader.report()
    last = found[limit - 1]["a_sk"]["S"] if len(found) > limit else None
    return Page(items=views, next_cursor=seal_cursor(call, last))


def _view(draft: Draft, routine: Routine, workspace: Workspace) -> FailingView:
    ended = last_run(draft, routine)
    error = ended.error if ended else None
    if error is None and routine.failing_run:  # it is still retrying, or was cancelled
        run = draft.get(Run, run_key(routine.tenant, routine.failing_run))
        errors = (attempt.error for attempt in reversed(run.attempts if run else ()))
        error = next(filter(None, errors), None)
    return FailingView(
        workspace_id=workspace.id,
        routine_id=routine.id,
        status=routine.status,
        since=routine.in_trouble_since,
        error=error,
    )

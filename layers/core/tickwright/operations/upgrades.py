"""Puts what earlier releases left failing, or failed, into the lists that they did not keep."""

from collections.abc import Callable
from typing import Any

from tickwright.platform.clock import MINUTE
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.records import Value
from tickwright.platform.store.table import Span
from tickwright.platform.store.tolerant_reader import TolerantReader
from tickwright.platform.work.operations import Operation, Step
from tickwright.routines.listing import RoutineFilter, find_routines
from tickwright.runs.failures import Failure
from tickwright.runs.listing import RunFilter, find_runs
from tickwright.workspaces.workspace import ALL_WORKSPACES, Workspace

_PER_STEP = 25
# Old code does not keep the lists while it runs beside the new, and has ended by then.
_SECOND_PASS = 20 * MINUTE


class _Position(Value):
    workspace_done: str = ""
    routine_done: Any = None  # the position within the next workspace, under its stored name
    is_last_pass: bool = False


def _in_each_workspace(visit: Callable[[Draft, Workspace, Any], Any]) -> Step:
    """`visit` goes on from the position that it last gave, and gives None at the end."""

    def step(draft: Draft, operation: Operation) -> Operation:
        at = _Position.model_validate(operation.position or {})
        span = Span(ALL_WORKSPACES, low=f"{at.workspace_done}!", index="A")
        if not (keys := draft.reads.first_keys(span, 1)):
            if at.is_last_pass:
                return operation.finished(draft.now)
            again = _Position(is_last_pass=True).model_dump()
            return operation.changed(position=again, resume_at=operation.created_at + _SECOND_PASS)
        workspace = TolerantReader(draft).get(Workspace, keys[0])
        at = at.changed(routine_done=workspace and visit(draft, workspace, at.routine_done))
        if at.routine_done is None:
            at = at.changed(workspace_done=keys[0].pk.partition("#")[2])
        return operation.changed(position=at.model_dump())

    return step


@_in_each_workspace
def list_failing_routines(draft: Draft, workspace: Workspace, after: Any) -> Any:
    after = after if after and after["pk"]["S"].startswith(workspace.tenant) else None
    wanted, reader = RoutineFilter(failing=True), TolerantReader(draft)
    found, after = find_routines(reader, workspace.tenant, wanted, _PER_STEP, after)
    for routine, _ in found:
        if routine.troubled_at is None:
            draft.put(routine.changed(troubled_at=routine.in_trouble_since))
    return after


@_in_each_workspace
def list_failed_runs(draft: Draft, workspace: Workspace, position: Any) -> Any:
    after = position[1] if position and position[0] == workspace.tenant else None
    wanted, reader = RunFilter(status="failed"), TolerantReader(draft)
    runs, after = find_runs(reader, workspace.tenant, wanted, _PER_STEP, after)
    failures = [Failure.of(run) for run in runs]
    draft.load(failure.key for failure in failures)
    for failure in failures:
        if not draft.exists(failure.key):
            draft.require(workspace.key)  # nothing may be added behind its erasure
            draft.put(failure)
    return after and [workspace.tenant, after]

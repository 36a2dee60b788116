"""Puts what earlier releases left failing, or failed, into the lists that they did not keep."""

from typing import Any

from tickwright.operations.upgrade_walk import in_each_workspace
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.tolerant_reader import TolerantReader
from tickwright.routines.listing import RoutineFilter, find_routines
from tickwright.runs.failures import Failure
from tickwright.runs.listing import RunFilter, find_runs
from tickwright.workspaces.workspace import Workspace

_PER_STEP = 25


@in_each_workspace
def list_failing_routines(draft: Draft, workspace: Workspace, after: Any) -> Any:
    after = after if after and after["pk"]["S"].startswith(workspace.tenant) else None
    wanted, reader = RoutineFilter(failing=True), TolerantReader(draft)
    found, after = find_routines(reader, workspace.tenant, wanted, _PER_STEP, after)
    for routine, _ in found:
        if routine.troubled_at is None:
            draft.put(routine.changed(troubled_at=routine.in_trouble_since))
    return after


@in_each_workspace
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

"""Replays, cancels, pauses or resumes whatever matches a filter and existed when it was asked."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tickwright.audit.chain import Fact, append
from tickwright.operations.backpressure import must_wait
from tickwright.operations.progress import ITEMS_PER_STEP, NextItems, QueueFull, Verdict
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.tolerant_reader import TolerantReader
from tickwright.platform.work.operations import Operation
from tickwright.routines import status_changes
from tickwright.routines.listing import RoutineFilter, find_routines
from tickwright.routines.routine import Routine
from tickwright.runs import arrival, payloads
from tickwright.runs.listing import RunFilter, find_runs
from tickwright.runs.receipts import end_run
from tickwright.runs.replay_families import claim_for_replay, family_needs
from tickwright.runs.run import Run, routine_of
from tickwright.workspaces.workspace import Workspace


def runs_to_replay(
    reader: TolerantReader, operation: Operation, _: Workspace, after: Any
) -> NextItems[Run]:
    tenant, wanted = operation.tenant, _run_filter(operation)
    runs, after = find_runs(reader, tenant, wanted, ITEMS_PER_STEP, after, oldest_first=True)
    # The filter ends with the operation's first millisecond, which its own replays can share.
    runs = [run for run in runs if not run.replay_of or run.created_at < operation.created_at]
    reader.load(key for run in runs for key in payloads.payload_keys(run))
    reader.load(routine.definition_key for run in runs if (routine := routine_of(reader, run)))
    if once := bool(operation.arguments.get("once")):
        reader.load(key for run in runs for key in family_needs(run))
    return NextItems([(run, run.id) for run in runs], after, partial(_replay, operation, once=once))


def runs_to_cancel(
    reader: TolerantReader, operation: Operation, _: Workspace, after: Any
) -> NextItems[Run]:
    """Newest first, so that a queue is empty before the run ahead of it makes room."""
    runs, after = find_runs(reader, operation.tenant, _run_filter(operation), ITEMS_PER_STEP, after)
    return NextItems([(run, run.id) for run in runs], after, partial(_cancel, operation))


def routines_to_switch(
    reader: TolerantReader, operation: Operation, workspace: Workspace, after: Any
) -> NextItems[Routine]:
    wanted = RoutineFilter.model_validate(operation.arguments["filter"])
    found, after = find_routines(reader, operation.tenant, wanted, ITEMS_PER_STEP, after)
    found = [match for match in found if match.routine.created_at <= operation.created_at]
    reader.load(key for routine, _ in found for key in (routine.definition_key, routine.entry_key))
    return NextItems(found, after, partial(_switch, operation, workspace))


NEXT_ITEMS: dict[str, Callable[[TolerantReader, Operation, Workspace, Any], NextItems[Any]]] = {
    "replay": runs_to_replay,
    "cancel": runs_to_cancel,
    "pause": routines_to_switch,
    "resume": routines_to_switch,
}


def _run_filter(operation: Operation) -> RunFilter:
    wanted = RunFilter.model_validate(operation.arguments["filter"])
    until = operation.created_at if wanted.until is None else wanted.until
    return wanted.model_copy(update={"until": min(until, operation.created_at)})


def _replay(operation: Operation, draft: Draft, run: Run, *, once: bool) -> Verdict | QueueFull:
    routine = routine_of(draft, run)
    if routine is None or run.is_open or run.replayed_as:
        return Verdict.PASSED_OVER
    if once and not claim_for_replay(draft, run):
        return Verdict.PASSED_OVER
    if must_wait(draft, routine):
        return QueueFull(routine.id)
    arrival.replay(draft, routine, run, operation_id=operation.id)
    return Verdict.DONE


def _cancel(operation: Operation, draft: Draft, run: Run) -> Verdict:
    if not run.is_open:
        return Verdict.PASSED_OVER
    end_run(draft, run, "cancelled", "requested")
    _audit(draft, operation, "run.cancelled", run.id, routine_id=run.routine_id, reason="requested")
    return Verdict.DONE


_SWITCHES: dict[str, tuple[Callable[..., Routine | None], str]] = {
    "pause": (status_changes.pause, "routine.paused"),
    "resume": (status_changes.resume, "routine.resumed"),
}


def _switch(operation: Operation, workspace: Workspace, draft: Draft, routine: Routine) -> Verdict:
    switch, event = _SWITCHES[operation.action]
    if routine.status == "finished":
        return Verdict.PASSED_OVER
    if (switched := switch(draft, routine, workspace, operation.created_by)) is None:
        return Verdict.PASSED_OVER
    _audit(draft, operation, event, routine.id, revision=switched.revision)
    return Verdict.DONE


def _audit(draft: Draft, operation: Operation, action: str, subject_id: str, **facts: Fact) -> None:
    facts["operation_id"] = operation.id
    append(draft, operation.tenant, operation.created_by, action, subject_id, facts)

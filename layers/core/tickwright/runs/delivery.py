"""One attempt, on a thread of its own. It writes nothing: it returns the plan that records it."""

from functools import partial

from botocore.exceptions import ClientError

from tickwright.platform.clock import SECOND
from tickwright.platform.runtime import Runtime
from tickwright.platform.store.draft import Plan, Urgent
from tickwright.platform.store.items import Unreadable
from tickwright.platform.store.reads import Reads
from tickwright.platform.store.records import ItemKey
from tickwright.platform.store.table import TableUnavailable
from tickwright.platform.telemetry import logger
from tickwright.releases.surfaces.pins import standing, standing_needs
from tickwright.routines.definition import Spec
from tickwright.routines.routine import Routine, find_routine, routine_key
from tickwright.runs import attempt_results
from tickwright.runs.envelope import message_for
from tickwright.runs.exchanges import Exchange, call_target
from tickwright.runs.outputs import previous_key
from tickwright.runs.run import Run
from tickwright.runs.signals import signal_needs
from tickwright.targets.destination import target_needs
from tickwright.targets.message import Outcome
from tickwright.workspaces.workspace import find_workspace, workspace_key

_TIME_TO_RECORD = 5 * SECOND


def delivery_needs(run: Run, spec: Spec) -> tuple[ItemKey, ...]:
    """Read after the lease is taken, so that a revocation that has answered is seen."""
    keys = (
        workspace_key(run.tenant),
        routine_key(run.tenant, run.routine_id),
        *signal_needs(run),
        *target_needs(run.tenant, spec.target),
        *([previous_key(run.tenant, run.id)] if spec.remember else []),
    )
    return (*keys, *standing_needs(run.release)) if run.release else keys


def deliver(runtime: Runtime, run: Run, spec: Spec, reads: Reads) -> Plan | Urgent | None:
    try:
        return _attempt(runtime, run, spec, reads)
    except TableUnavailable:  # every read comes before the request, so nothing was sent
        return partial(attempt_results.hand_back, run)


def _attempt(runtime: Runtime, run: Run, spec: Spec, reads: Reads) -> Plan | Urgent | None:
    if (stored := reads.get(Run, run.key)) is None or stored.lease != run.lease:
        return None  # a later plan in the transaction that leased it has ended it
    workspace = find_workspace(reads, run.tenant)
    if workspace is None:
        return partial(attempt_results.cancel_leased, run, "workspace_deleted")
    if (routine := find_routine(reads, run.tenant, run.routine_id, run.generation)) is None:
        return partial(attempt_results.cancel_leased, run, "routine_deleted")
    if workspace.limits.runs_per_day == 0 and len(run.attempts) == 1 and not run.takeovers:
        return partial(attempt_results.skip_suspended, run)
    if spec.surface or run.release:
        state = standing(reads, run.release) if run.release else "unavailable"
        if state == "revoked":
            return partial(attempt_results.cancel_leased, run, "release_revoked")
        if state == "unavailable":
            surface = run.release.route if run.release else spec.surface
            error = f"release_unavailable: the surface {surface} has no eligible release"
            outcome = Outcome(error=error, reason="release_unavailable")
            unsent = Exchange(outcome, runtime.clock.now())
            return partial(attempt_results.record_attempt, run, spec, unsent)
    try:
        message = message_for(runtime, reads, run, workspace)
    except (Unreadable, ClientError):
        if find_routine(Reads(runtime.table), run.tenant, run.routine_id, run.generation):
            raise
        return partial(
            attempt_results.cancel_leased, run, "routine_deleted"
        )  # erased between two reads
    started_at = runtime.clock.now()
    if started_at + message.timeout + _TIME_TO_RECORD > (run.wake_at or 0):
        return partial(
            attempt_results.hand_back, run
        )  # a takeover could begin while the request is out
    exchange = call_target(runtime, reads, run, spec, message)
    logger.info(
        "Attempt ended",
        workspace_id=workspace.id,
        routine_id=run.routine_id,
        run_id=run.id,
        attempt=message.attempt,
        delivered=exchange.outcome.error is None,
        status_code=exchange.outcome.status_code,
        duration_ms=exchange.finished_at - started_at,
    )
    record = partial(attempt_results.record_attempt, run, spec, exchange)
    return Urgent(record) if _holds_others_up(run, spec, routine) else record


def _holds_others_up(run: Run, spec: Spec, routine: Routine) -> bool:
    """Until its result is recorded, a run keeps its permits and its lock from whoever waits."""
    # Ordered runs of any other sort tend to come in a queue, which may have formed since.
    stands_alone = (
        run.trigger == "schedule"
        and spec.overlap_in_force == "skip"
        and run.scheduled_at > routine.catch_up_until
        and not routine.waiting
    )
    return bool(run.permits) or (run.ordered and not stands_alone)

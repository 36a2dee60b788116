"""Starting an attempt. Its permits are taken in the transaction that gives it its lease."""

from collections.abc import Iterator
from functools import partial

from tickwright.platform.clock import SECOND
from tickwright.platform.ids import random_text
from tickwright.platform.store.draft import Draft, Job
from tickwright.platform.store.records import ItemKey
from tickwright.releases.surfaces.pins import pin
from tickwright.routines.definition import Spec
from tickwright.routines.last_start import note_start
from tickwright.routines.routine import Routine, routine_key
from tickwright.runs.delivery import deliver, delivery_needs
from tickwright.runs.gates import gates_for_attempt, leave_gate, semaphore_named, wait_at
from tickwright.runs.inputs import with_zone_fixed
from tickwright.runs.memory import memory_for_attempt
from tickwright.runs.outputs import fix_previous
from tickwright.runs.payloads import payload_keys
from tickwright.runs.receipts import end_run, skip_over_budget
from tickwright.runs.run import Attempt, Run, routine_of
from tickwright.semaphores.semaphore import Semaphore
from tickwright.usage.budget import count_first_attempt, is_over_budget
from tickwright.workspaces.workspace import Workspace, find_workspace, workspace_key

# Beyond the request's own timeout: time to start it, and to record its result.
LEASE_MARGIN = 20 * SECOND
# Of a transaction's 100 actions. A waiter can take 14 to cancel, or 14 to start and 10 to sweep.
ROOM_FOR_ONE_MORE = 74


def start_or_wait(draft: Draft, run: Run, spec: Spec, workspace: Workspace) -> None:
    """For a run that has its routine's lock, or needs none. Waiting spends no attempt."""
    if not run.attempts and is_over_budget(draft, workspace):
        skip_over_budget(draft, run, workspace)
        return
    gates = gates_for_attempt(draft, run, spec, workspace)
    for position, gate in enumerate(gates):
        # A run that has had its turn at this gate does not queue again just because it is busy.
        has_queued = any(run.gate == each.name for each in gates[position:])
        if (gate.is_contended(draft) and not has_queued) or not gate.admits(draft, run.place):
            draft.put(wait_at(draft, run, gate, passed=gates[:position]))
            return
    for gate in gates:
        gate.let_in(draft, run.id)
    run = leave_gate(draft, run)
    if not run.attempts:
        count_first_attempt(draft, workspace)
        if routine := routine_of(draft, run):
            note_start(draft, routine)
        run = with_zone_fixed(draft, run, workspace)
        if spec.remember:
            fix_previous(draft, run)
    if spec.surface and not run.release:
        run = run.changed(release=pin(draft, run.tenant, spec.surface, run.id))
    begun = run.holding(tuple(gate.name for gate in gates if isinstance(gate, Semaphore))).changed(
        status="running",
        reason=None,
        summary=None,
        attempts=(*run.attempts, Attempt(started_at=draft.now, revision=run.revision)),
        takeovers=0,
        token_key=draft.runtime.ring.current_id,
    )
    lease(draft, begun, spec)


def lease(draft: Draft, run: Run, spec: Spec) -> None:
    """Gives the current attempt a new holder. Whoever held it before can now change nothing."""
    expires_at = draft.now + spec.request_timeout * SECOND + LEASE_MARGIN
    leased = draft.put(run.changed(lease=random_text(10), wake_at=expires_at))
    known = [leased.key, leased.definition_key, leased.input_definition_key, *payload_keys(run)]
    if (routine := routine_key(run.tenant, run.routine_id)) in draft.changes.records:
        known.append(routine)  # this transaction shows that it has not been deleted
    work = partial(deliver, draft.runtime, leased, spec)
    needs, memory = delivery_needs(leased, spec), memory_for_attempt(draft, run, spec)
    draft.start(Job(leased.key, work, needs, tuple(known), memory))


def owners_or_cancel(draft: Draft, run: Run) -> tuple[Routine, Workspace] | None:
    """Cancels a run whose routine or workspace is gone."""
    routine, workspace = routine_of(draft, run), find_workspace(draft, run.tenant)
    if routine and workspace:
        return routine, workspace
    draft.require(
        routine_key(run.tenant, run.routine_id) if workspace else workspace_key(run.tenant)
    )
    end_run(draft, run, "cancelled", "routine_deleted" if workspace else "workspace_deleted")
    return None


def run_needs(run: Run) -> Iterator[ItemKey]:
    yield from (workspace_key(run.tenant), routine_key(run.tenant, run.routine_id))
    yield from (run.definition_key, run.input_definition_key, *payload_keys(run))
    for name in run.permits:
        semaphore = semaphore_named(run.tenant, name)
        yield from (semaphore.state_key, semaphore.permit_key(run.id))

"""A run's side of gates: which it must pass, and joining and leaving their queues."""

from collections.abc import Sequence

from tickwright.gates import throttle
from tickwright.gates.gate import Gate
from tickwright.gates.throttle import Throttle
from tickwright.platform.store.draft import Draft
from tickwright.routines.definition import Concurrency, Spec, read_definition
from tickwright.routines.gates import OverlapLock, PauseHold
from tickwright.routines.routine import Routine
from tickwright.runs.run import Run, routine_of
from tickwright.semaphores.semaphore import Semaphore
from tickwright.workspaces.concurrency_limit import WORKSPACE_GATE, WorkspaceLimit
from tickwright.workspaces.workspace import Workspace


def gate_named(tenant: str, name: str, routine_id: str) -> Gate:
    """Every kind of gate is listed here."""
    for kind in (PauseHold, OverlapLock):
        if name.startswith(f"{kind.prefix}."):
            return kind(tenant, name, routine_id=routine_id)
    if name.startswith(throttle.PREFIX):
        return Throttle(tenant, name)
    return semaphore_named(tenant, name)


def semaphore_named(tenant: str, name: str) -> Semaphore:
    return WorkspaceLimit.at(tenant) if name == WORKSPACE_GATE else Semaphore(tenant, name)


def gate_of(run: Run) -> Gate | None:
    return gate_named(run.tenant, run.gate, run.routine_id) if run.gate else None


def lock_of(run: Run) -> OverlapLock:
    return OverlapLock.at(run.tenant, run.routine_id, run.generation)


def throttle_of(draft: Draft, run: Run, routine: Routine) -> Throttle | None:
    """The present one, so that an edit reaches a backlog and the retries of earlier runs."""
    latest = max(run.revision, routine.definition_revision)  # the routine may be an old read
    rate = read_definition(draft, run.definition_key_at(latest)).spec.throttle
    return Throttle.of(routine.tenant, routine.generation, rate) if rate else None


def gates_for_attempt(draft: Draft, run: Run, spec: Spec, workspace: Workspace) -> list[Gate]:
    """Those that each attempt must pass, all together or not at all.

    A run that waits at one holds its place at those before it, so the most widely shared are last.
    """
    gates: list[Gate] = []
    if spec.concurrency:
        gates.append(_semaphore_for(draft, run, spec.concurrency))
    if (routine := routine_of(draft, run)) and (gate := throttle_of(draft, run, routine)):
        gates.insert(len(gates) if gate.rate.key else 0, gate)
    if workspace.limits.concurrency:
        gates.append(WorkspaceLimit.at(workspace.tenant, workspace.limits.concurrency))
    return gates


def wait_at(
    draft: Draft, run: Run, gate: Gate, *, replaces: bool = False, passed: Sequence[Gate] = ()
) -> Run:
    """The run is no longer due: the gate will start it. The caller stores what comes back.

    It keeps any tickets for the gates that it has `passed` on the way. Those hold its place, so
    that such a gate does not send its whole queue after it.
    """
    if (before := gate_of(run)) == gate:
        return run
    queued_at, key = _queued_at(draft, before, run.place), gate.ticket_key(run.place)
    for each in queued_at:
        if each != gate and each not in passed:
            _give_up_one(draft, each, run.place, was_counted=each != before or run.wake_at is None)
    if (gate in queued_at or draft.reads.knows(key)) and draft.exists(key):
        draft.require(key)
        gate.count(draft)  # no change, but the gate must look at the run again
    else:
        also_at = next((each.name for each in queued_at if each in passed), None)
        gate.issue_ticket(draft, run.place, replaces=replaces, also_at=also_at)
        gate.count(draft, waiting=+1)
    return run.changed(gate=gate.name, wake_at=None)


def count_as_waiting(draft: Draft, run: Run, gate: Gate) -> None:
    """For a run that took its ticket on arrival and stays due until this."""
    draft.put(run.changed(wake_at=None))
    gate.count(draft, waiting=+1)


def leave_gate(draft: Draft, run: Run) -> Run:
    if gate := gate_of(run):
        give_up_tickets(draft, gate, run.place, was_counted=run.wake_at is None)
    return run.changed(gate=None)


def give_up_tickets(draft: Draft, gate: Gate, place: str, *, was_counted: bool) -> None:
    for each in _queued_at(draft, gate, place):
        _give_up_one(draft, each, place, was_counted=was_counted or each != gate)


def release_permits(draft: Draft, run: Run) -> Run:
    for name in run.permits:
        semaphore_named(run.tenant, name).let_out(draft, run.id)
    return run.holding(())


def _queued_at(draft: Draft, gate: Gate | None, place: str) -> list[Gate]:
    """The gate where a run waits, and then those before it where it holds a place."""
    gates: list[Gate] = []
    while gate and gate not in gates:
        gates.append(gate)
        earlier = gate.ticket(draft, place).also_at
        gate = gate_named(gate.tenant, earlier, gate.routine_id) if earlier else None
    return gates


def _give_up_one(draft: Draft, gate: Gate, place: str, *, was_counted: bool) -> None:
    if was_counted and draft.exists(gate.ticket_key(place)):
        gate.count(draft, waiting=-1)
    draft.delete(gate.ticket_key(place))


def _semaphore_for(draft: Draft, run: Run, wanted: Concurrency) -> Semaphore:
    """An empty semaphore takes the routine's present limit, never that of an older run."""
    (semaphore := Semaphore(run.tenant, wanted.key)).sweep(draft, at_most=5)
    state = semaphore.state(draft)
    routine = None if state.held else routine_of(draft, run)
    if routine and (run.gate or run.attempts):
        draft.require(routine.key)  # an old read must not put an old limit back
    if routine is None or routine.definition_revision <= run.revision:
        return Semaphore(run.tenant, wanted.key, wanted.limit)
    present = read_definition(draft, routine.definition_key).spec.concurrency
    asked = present.limit if present and present.key == wanted.key else state.limit
    return Semaphore(run.tenant, wanted.key, asked or wanted.limit)

"""From the tickets at the front of a gate's queue to the runs that they stand for."""

from collections.abc import Iterator
from contextlib import contextmanager

from tickwright.gates.gate import Gate
from tickwright.gates.tickets import StrayTicket, Ticket
from tickwright.platform.clock import MINUTE
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.items import Unreadable
from tickwright.platform.store.tolerant_reader import report_unreadable
from tickwright.routines.gates import RoutineGate
from tickwright.runs.admission import run_needs
from tickwright.runs.gates import gate_named, gate_of, give_up_tickets
from tickwright.runs.run import Run, run_key
from tickwright.workspaces.concurrency_limit import WORKSPACE_GATE

_ANOTHER_LOOK = 5 * MINUTE


def front_of(draft: Draft, gate: Gate, count: int, *, with_runs: int | None = None) -> list[Ticket]:
    """Loads what the first `with_runs` will need, or else what they all will."""
    tickets = gate.front(draft, count)
    if not tickets:
        gate.note_empty_queue(draft)
    draft.load(keys := [run_key(ticket.tenant, ticket.run_id) for ticket in tickets[:with_runs]])
    runs = (draft.as_read(key).record for key in keys)
    draft.load(key for run in runs if isinstance(run, Run) for key in run_needs(run))
    return tickets


def ticket_holder(draft: Draft, ticket: Ticket) -> Run | None:
    """The run that waits here. A ticket that stands for no waiting run is thrown away."""
    key = run_key(ticket.tenant, ticket.run_id)
    run = draft.get(Run, key)
    if run and run.gate == ticket.gate:
        return run
    draft.require(key)
    if not (run and _may_hold_a_place(run, ticket)):
        draft.delete(ticket.key)
    return None


def _may_hold_a_place(run: Run, ticket: Ticket) -> bool:
    """The run has moved on to another of the gates that its attempt must pass."""
    gates = gate_of(run), gate_named(ticket.tenant, ticket.gate, run.routine_id)
    is_last = ticket.gate == WORKSPACE_GATE
    return not is_last and all(gate and not isinstance(gate, RoutineGate) for gate in gates)


@contextmanager
def or_set_aside(draft: Draft, gate: Gate, ticket: Ticket) -> Iterator[None]:
    """A waiter that cannot be read, or needs what cannot, leaves the queue until it is repaired."""
    try:
        with draft.all_or_nothing():
            yield
    except Unreadable as damage:
        report_unreadable(draft, damage.key)
        draft.set_aside(damage.key)
        key = run_key(ticket.tenant, ticket.run_id)
        run = draft.get_if_readable(Run, key)
        is_due = run.wake_at is not None if run else draft.as_read(key).placement is not None
        give_up_tickets(draft, gate, ticket.place, was_counted=not is_due)
        draft.put(StrayTicket(ticket=ticket, look_at=draft.now + _ANOTHER_LOOK))


def put_back_in_queue(draft: Draft, stray: StrayTicket) -> None:
    """It has its old place."""
    ticket, key = stray.ticket, run_key(stray.ticket.tenant, stray.ticket.run_id)
    run = draft.get(Run, key)
    draft.require(key)
    draft.delete(stray.key)
    if run and run.gate == ticket.gate and (gate := gate_of(run)) and not draft.exists(ticket.key):
        gate.issue_ticket(draft, run.place, replaces=ticket.replaces)
        gate.count(draft, waiting=int(run.wake_at is None))

"""Starting the runs that wait at a throttle, each by its own routine's present rate."""

from tickwright.gates.throttle import Throttle
from tickwright.gates.tickets import Ticket
from tickwright.platform.store.draft import Draft, NoRoom
from tickwright.routines.definition import read_definition
from tickwright.runs.admission import ROOM_FOR_ONE_MORE, owners_or_cancel, start_or_wait
from tickwright.runs.gates import throttle_of
from tickwright.runs.tickets import front_of, or_set_aside, ticket_holder

_STARTED_PER_STEP = 20


def start_throttled(draft: Draft, gate: Throttle) -> bool:
    """Returns whether there may be more to do. If not, the gate knows when to look again."""
    gate.open_at(draft, None)
    moved_on = False
    for ticket in front_of(draft, gate, _STARTED_PER_STEP, with_runs=1 + _room(draft, gate)):
        if draft.changes.action_count > ROOM_FOR_ONE_MORE:
            return True
        try:
            with or_set_aside(draft, gate, ticket):
                if not _offer(draft, gate, ticket):
                    return False
        except NoRoom:
            if not moved_on:
                raise
            return True
        moved_on |= not draft.exists(ticket.key)
    return moved_on and gate.waiters(draft) != 0


def _offer(draft: Draft, gate: Throttle, ticket: Ticket) -> bool:
    """Returns whether those behind this waiter may be offered a start too."""
    run = ticket_holder(draft, ticket)
    if run is None or (owners := owners_or_cancel(draft, run)) is None:
        return True
    routine, workspace = owners
    draft.require(routine.key)  # an old read must not bring an old rate back
    if (throttle := throttle_of(draft, run, routine)) and throttle == gate:
        opens_at = throttle.opens_for(draft, ticket.place)
        if opens_at is None or opens_at > draft.now:
            draft.require(run.key)
            throttle.open_at(draft, opens_at, ticket.place)
            return False
    start_or_wait(draft, run, read_definition(draft, run.definition_key).spec, workspace)
    return True


def _room(draft: Draft, gate: Throttle) -> int:
    """A guess, by the rate that was last applied, of how many runs are worth reading together."""
    rate = gate.state(draft).last_rate
    return Throttle(gate.tenant, gate.name, rate).room(draft, _STARTED_PER_STEP) if rate else 0

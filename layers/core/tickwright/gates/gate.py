"""The interface of every place where runs wait, oldest first.

A gate's counts are in one state item. While the gate is quiet, whoever joins, passes or leaves
writes that item in the same transaction. Under traffic they would race for it, so it then has one
writer, who has the *turn*, and everyone else leaves a `CountChange` beside it.

To have the turn is to have left the state due, and so to hold its wake. Whoever leaves a change
afterwards reads the state, and takes the turn unless someone has it. Whoever ends a turn afterwards
looks for changes once more. So one of the two always sees the other.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from tickwright.gates import count_changes, tickets
from tickwright.gates.count_changes import CountChange
from tickwright.gates.tickets import Ticket, gate_partition, ticket_key
from tickwright.platform.clock import SECOND
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.records import ItemKey
from tickwright.platform.store.table import Span

# Each step renews a turn. One that has not been renewed for this long may be taken by anyone.
TURN_LASTS = 2 * SECOND
_CHANGES_PER_STEP = 25


@dataclass(frozen=True)
class Gate(ABC):
    tenant: str
    name: str  # stored in runs and tickets; only the service's own gates start with "@"
    routine_id: str = field(default="", kw_only=True)  # for a routine's own gate

    @property
    @abstractmethod
    def waiting_for(self) -> str:
        """What the API shows of a run that waits here."""

    @property
    @abstractmethod
    def state_key(self) -> ItemKey: ...

    @abstractmethod
    def waiters(self, draft: Draft) -> int:
        """Without the changes that are still to be applied, so it can be off either way."""

    @abstractmethod
    def add_to_counts(self, draft: Draft, *, waiting: int = 0, freed: int = 0) -> None:
        """Writes the state, and leaves it due if the gate then has both waiters and room."""

    @abstractmethod
    def served_at(self, draft: Draft) -> int | None:
        """When the state is due to be served, if it is."""

    @abstractmethod
    def take_turn(self, draft: Draft) -> None: ...

    @abstractmethod
    def end_turn(self, draft: Draft) -> None:
        """Only for `runs/waiters.py`, which then looks once more. No other write ends a turn."""

    @abstractmethod
    def admits(self, draft: Draft, place: str) -> bool:
        """Whether the run with this place may pass now, without overtaking one that waits."""

    @abstractmethod
    def let_in(self, draft: Draft, run_id: str) -> None:
        """Gives a run what it holds once it has passed."""

    @abstractmethod
    def let_out(self, draft: Draft, run_id: str) -> None:
        """Takes that back. It does nothing for a run that holds nothing."""

    @property
    def partition(self) -> str:
        return gate_partition(self.tenant, self.name)

    def ticket_key(self, place: str) -> ItemKey:
        return ticket_key(self.tenant, self.name, place)

    def front(self, draft: Draft, count: int) -> list[Ticket]:
        keys = draft.first_keys(self.partition, tickets.PREFIX, count)
        return [self.ticket(draft, key.sk.removeprefix(tickets.PREFIX)) for key in keys]

    def ticket(self, draft: Draft, place: str) -> Ticket:
        """Its key says all that is needed, so one that cannot be read still keeps its place."""
        found = draft.get_if_readable(Ticket, self.ticket_key(place))
        return found or Ticket.at(self.tenant, self.name, place)

    def issue_ticket(
        self, draft: Draft, place: str, *, replaces: bool = False, also_at: str | None = None
    ) -> None:
        ticket = Ticket.at(self.tenant, self.name, place)
        draft.create(ticket.changed(replaces=replaces, also_at=also_at))

    def is_being_served(self, draft: Draft) -> bool:
        at = self.served_at(draft)
        return at is not None and 0 <= draft.runtime.clock.now() - at < TURN_LASTS

    def is_contended(self, draft: Draft) -> bool:
        """Whether a write of the state would be likely to race with another invocation's."""
        if self.state_key in draft.changes.records:
            return False
        source = draft.as_read(self.state_key).source
        return source == "lost race" or (source == "read" and self.is_being_served(draft))

    def has_lost_turn(self, draft: Draft) -> bool:
        """Another invocation wrote the state ahead of us and left it due, so it has the wake."""
        lost = draft.as_read(self.state_key).source == "lost race"
        return lost and self.is_contended(draft) and self.is_being_served(draft)

    def count(self, draft: Draft, *, waiting: int = 0, freed: int = 0) -> None:
        if not self.is_contended(draft):
            self.add_to_counts(draft, waiting=waiting, freed=freed)
            return
        change = CountChange(
            tenant=self.tenant,
            gate=self.name,
            routine_id=self.routine_id,
            id=draft.id,
            made_at=draft.now,
        )
        if isinstance(earlier := draft.changes.records.get(change.key), CountChange):
            change = earlier  # one item serves a whole batch
        draft.create(change.changed(waiting=change.waiting + waiting, freed=change.freed + freed))

    def apply_changes(self, draft: Draft) -> bool:
        """Returns whether there were any."""
        keys = draft.first_keys(self.partition, count_changes.PREFIX, _CHANGES_PER_STEP)
        changes = [change for key in keys if (change := draft.get_if_readable(CountChange, key))]
        for change in changes:
            draft.delete(change.key)
            self.add_to_counts(draft, waiting=change.waiting, freed=change.freed)
        return bool(changes)

    def has_changes(self, draft: Draft) -> bool:
        """By a query of its own, so that it comes after everything that the draft has read."""
        span = Span.prefixed(self.partition, count_changes.PREFIX)
        keys = draft.reads.first_keys(span, _CHANGES_PER_STEP)
        return any(draft.reads.stored(key).record for key in keys)

    def note_empty_queue(self, draft: Draft) -> None:
        """Corrects a count that was left too high, unless a change is on its way to do so."""
        if (waiters := self.waiters(draft)) and not self.has_changes(draft):
            self.add_to_counts(draft, waiting=-waiters)

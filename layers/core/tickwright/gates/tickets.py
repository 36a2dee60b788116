"""A run that waits at a gate is one small item, which costs nothing meanwhile."""

from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.records import Due, ItemKey, Record

PREFIX = "WAIT#"


class Ticket(Record):
    kind = "ticket"
    partition = Partition("{tenant}#G#{gate}", Erased.BY_OWN_STEP)
    format = 3
    extends_formats = (1,)

    tenant: str
    gate: str
    run_id: str  # run ids sort by arrival
    replaces: bool = False
    # An earlier gate at which the run kept its ticket. No code rewrites a ticket, so none drops it.
    also_at: str | None = None
    # Since format 3. A delayed run queues as if it had arrived when it fell due.
    sorts_as: str = ""

    @classmethod
    def at(cls, tenant: str, gate: str, place: str) -> "Ticket":
        sorts_as, _, run_id = place.rpartition("~")
        return cls(tenant=tenant, gate=gate, run_id=run_id, sorts_as=sorts_as)

    def format_needed(self) -> int:
        return 3 if self.sorts_as else 1

    @property
    def place(self) -> str:
        return place_of(self.run_id, self.sorts_as)

    @property
    def key(self) -> ItemKey:
        return ticket_key(self.tenant, self.gate, self.place)


def place_of(run_id: str, sorts_as: str) -> str:
    """Where a run stands in any queue."""
    return f"{sorts_as}~{run_id}" if sorts_as else run_id


def gate_partition(tenant: str, gate: str) -> str:
    return Ticket.partition.of(tenant, gate)


def ticket_key(tenant: str, gate: str, place: str) -> ItemKey:
    return ItemKey(gate_partition(tenant, gate), PREFIX + place)


class StrayTicket(Record):
    """Stands for a waiter that could not be read, and puts it back in its queue once it can."""

    kind = "stray_ticket"
    partition = Ticket.partition
    format = 3
    extends_formats = (1,)

    ticket: Ticket
    look_at: int

    def format_needed(self) -> int:
        return self.ticket.format_needed()

    @property
    def key(self) -> ItemKey:
        return ItemKey(self.ticket.key.pk, f"STRAY#{self.ticket.run_id}")

    def due(self) -> Due:
        return Due(self.look_at)

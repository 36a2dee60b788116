"""The duty to tell followers of a revocation. It is written here, and `recalls` fulfils it."""

from collections.abc import Mapping
from typing import Literal

from tickwright.platform.store.draft import Draft
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.records import Due, Index, ItemKey, Record
from tickwright.releases.catalog.records import ReleaseName

ObligationState = Literal["pending", "acknowledged"]


class Obligation(Record):
    kind = "obligation"
    partition = Partition("{publisher}#OBL", Erased.NEVER)

    release: ReleaseName
    sequence: int
    transition: str
    reason: str
    created_at: int
    enumerated_to: str = ""  # the last tenant of the last page of followers
    enumerated: bool = False
    recipients: int = 0
    outcomes: dict[str, int] = {}
    acknowledged_at: int | None = None

    @property
    def key(self) -> ItemKey:
        return obligation_key(self.release.publisher, self.sequence)

    @property
    def pending(self) -> int:
        return self.recipients - sum(self.outcomes.values())

    @property
    def state(self) -> ObligationState:
        return "pending" if self.acknowledged_at is None else "acknowledged"

    def due(self) -> Due | None:
        return None if self.enumerated else Due(self.created_at)

    def listings(self) -> Mapping[Index, ItemKey]:
        return {"A": ItemKey(obligations_in_state(self.release.publisher, self.state), self.key.sk)}


class ObligationEntry(Record):
    """Leads the admin to an obligation from its sequence, even once its publisher is deleted."""

    kind = "obligation_entry"
    partition = Obligation.partition

    publisher: str
    sequence: int

    @property
    def key(self) -> ItemKey:
        return obligation_key(None, self.sequence)


def obligation_key(publisher: str | None, sequence: int) -> ItemKey:
    """Without a publisher, the key of its entry."""
    return ItemKey(Obligation.partition.of(publisher or "CATALOG"), f"{sequence:012}")


def obligations_in_state(publisher: str, state: ObligationState) -> str:
    return f"{publisher}#OBL#{state}"


def store_obligation(draft: Draft, obligation: Obligation) -> None:
    done = obligation.enumerated and obligation.pending == 0
    draft.put(obligation.changed(acknowledged_at=draft.now if done else None))

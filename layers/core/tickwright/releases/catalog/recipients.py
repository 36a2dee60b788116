"""One follower's part in an obligation, and its one final outcome."""

from collections.abc import Mapping
from typing import Literal

from tickwright.platform.store.draft import Draft
from tickwright.platform.store.items import Unreadable
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.records import Due, Index, ItemKey, Record
from tickwright.releases.catalog.obligations import (
    Obligation,
    ObligationState,
    obligation_key,
    store_obligation,
)

Confirmation = Literal["applied", "no-op"]
Outcome = Literal[Confirmation, "expired"]


class Recipient(Record):
    kind = "recipient"
    partition = Partition("{publisher}#RECALL#{sequence}", Erased.NEVER)
    format = 3
    extends_formats = (1,)

    publisher: str
    sequence: int
    tenant: str
    routes: tuple[str, ...]
    cancelled_runs: int = 0
    notice: int | None = None  # its sequence in the follower's feed, once its runs are cancelled
    look_at: int | None = None
    outcome: Outcome | None = None
    settled_at: int | None = None
    # Since format 3:
    acknowledge_by: int | None = None  # set if only the follower's own word settles it
    early_confirmation: Confirmation | None = None  # given while its runs were being cancelled

    def format_needed(self) -> int:
        return 3 if self.acknowledge_by or self.early_confirmation else 1

    @property
    def key(self) -> ItemKey:
        return recipient_key(self.publisher, self.sequence, self.tenant)

    @property
    def own_outcome(self) -> Outcome | None:
        """As the follower knows it, which can be a moment before it is counted."""
        return self.outcome or self.early_confirmation

    @property
    def own_state(self) -> ObligationState:
        return "acknowledged" if self.own_outcome else "pending"

    @property
    def is_awaited(self) -> bool:
        """Nothing is left but for the follower to confirm."""
        return bool(self.acknowledge_by and self.notice and not self.outcome)

    def due(self) -> Due | None:
        return None if self.look_at is None else Due(self.look_at)

    def listings(self) -> Mapping[Index, ItemKey]:
        place = obligation_key(self.publisher, self.sequence).sk
        reached = ItemKey(received_by(self.tenant), place)
        awaited = ItemKey(awaited_of(self.tenant), place)
        return {"A": reached, "B": awaited} if self.is_awaited else {"A": reached}


def recipients_partition(publisher: str, sequence: int) -> str:
    return Recipient.partition.of(publisher, sequence)


def recipient_key(publisher: str, sequence: int, tenant: str) -> ItemKey:
    return ItemKey(recipients_partition(publisher, sequence), tenant)


def received_by(tenant: str) -> str:
    """In index A, the recalls that reach a workspace."""
    return f"{tenant}#RECALLS"


def awaited_of(tenant: str) -> str:
    """In index B, the recalls that wait for a workspace to confirm."""
    return f"{tenant}#AWAITED"


def obligation_of(draft: Draft, recipient: Recipient) -> Obligation:
    key = obligation_key(recipient.publisher, recipient.sequence)
    if (obligation := draft.get(Obligation, key)) is None:
        raise Unreadable(key)
    return obligation


def settle(draft: Draft, recipient: Recipient, outcome: Outcome) -> Recipient:
    obligation = obligation_of(draft, recipient)
    outcomes = obligation.outcomes | {outcome: obligation.outcomes.get(outcome, 0) + 1}
    store_obligation(draft, obligation.changed(outcomes=outcomes))
    return draft.put(recipient.changed(outcome=outcome, look_at=None, settled_at=draft.now))

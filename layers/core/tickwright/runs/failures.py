"""A workspace's failed runs in the order of their ending, which can be days after they began."""

from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.records import ItemKey, Record
from tickwright.platform.store.table import Span
from tickwright.runs.run import Run


class Failure(Record):
    kind = "failure"
    partition = Partition("{tenant}#FAILED", Erased.WITH_WORKSPACE)
    is_cached_when_written = False

    tenant: str
    run_id: str
    finished_at: int
    expires_at: int

    @classmethod
    def of(cls, run: Run) -> "Failure":
        times = {"finished_at": run.finished_at or 0, "expires_at": run.expires_at or 0}
        return cls(tenant=run.tenant, run_id=run.id, **times)

    @property
    def key(self) -> ItemKey:
        return ItemKey(self.partition.of(self.tenant), f"{self.finished_at:014}#{self.run_id}")

    def expiry(self) -> int:
        return self.expires_at


def failures_between(tenant: str, since: int | None, until: int | None) -> Span:
    """Newest first, with both ends included."""
    high = "~" if until is None else f"{until:014}~"
    return Span(Failure.partition.of(tenant), low=f"{since or 0:014}", high=high, descending=True)


def run_id_in(failure_key: ItemKey) -> str:
    return failure_key.sk.partition("#")[2]

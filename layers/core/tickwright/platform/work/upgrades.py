"""Work that a new release does once on what an earlier one stored. Tick asks for it."""

from tickwright.platform.ids import DEPLOYMENT
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.records import Due, ItemKey, Record
from tickwright.platform.work.duties import Duty
from tickwright.platform.work.operations import begin_operation

LIST_FAILING = "list_failing"
LIST_FAILED_RUNS = "list_failed_runs"
LIST_FOLLOWERS = "list_followers"
LIST_RECIPIENTS = "list_recipients"
# Each is an operation's action, and is safe to repeat.
UPGRADES = (LIST_FAILING, LIST_FAILED_RUNS, LIST_FOLLOWERS, LIST_RECIPIENTS)


class Upgrade(Record):
    """Tick may write only its own partition, so dispatch turns this into the operation."""

    kind = "upgrade"
    partition = Partition("TICK", Erased.NEVER)

    action: str
    asked_at: int

    @property
    def key(self) -> ItemKey:
        return ItemKey(self.partition.of(), f"UPGRADE#{self.action}")

    def due(self) -> Due:
        return Due(self.asked_at)


def _begin(draft: Draft, upgrade: Upgrade) -> None:
    draft.delete(upgrade.key)
    begin_operation(draft, DEPLOYMENT, upgrade.action)


UPGRADE_DUTY = Duty(_begin)

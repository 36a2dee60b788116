"""A webhook's `accepted` and `rejected`. They are counted outside transactions, and may be lost."""

import threading
from dataclasses import dataclass

from tickwright.platform.clock import MINUTE, SECOND
from tickwright.platform.store.commit import AWS_FAILURES
from tickwright.platform.store.items import key_item
from tickwright.platform.store.records import ItemKey
from tickwright.platform.store.table import Table
from tickwright.platform.telemetry import logger

_REMEMBERED_HOOKS = 10_000
_HANDFUL = 10
_LONGEST_GAP = 5 * SECOND


@dataclass
class _Burst:
    began_at: int
    size: int = 0
    unwritten: int = 0
    written_at: int = 0


class Refusals:
    """Says when to write: for a minute's first ten refusals, then as they double or grow old.

    Someone who tries a wrong secret sees it counted at once, and a flood costs few writes.
    What is left over goes with the webhook's next write from this instance.
    """

    def __init__(self) -> None:
        self._bursts: dict[ItemKey, _Burst] = {}
        self._lock = threading.Lock()

    def note(self, key: ItemKey, now: int) -> int:
        """Returns how many to write now."""
        with self._lock:
            burst = self._bursts.pop(key, None) or _Burst(now)
            self._bursts[key] = burst  # last, as the most recent
            if len(self._bursts) > _REMEMBERED_HOOKS:
                del self._bursts[next(iter(self._bursts))]
            if now - burst.began_at >= MINUTE:
                burst.began_at, burst.size = now, 0
            burst.size += 1
            burst.unwritten += 1
            is_time = (
                burst.size <= _HANDFUL
                or 2 * burst.unwritten >= burst.size
                or now - burst.written_at >= _LONGEST_GAP
            )
            if is_time:
                burst.written_at = now
        return self.take(key) if is_time else 0

    def take(self, key: ItemKey) -> int:
        with self._lock:
            if (burst := self._bursts.get(key)) is None:
                return 0
            amount, burst.unwritten = burst.unwritten, 0
            return amount


def add_to(table: Table, key: ItemKey, amount: int, now: int) -> None:
    if not amount:
        return
    try:
        table.call(
            "update_item",
            Key=key_item(key),
            UpdateExpression="ADD #total :amount SET added_at = :now",
            ConditionExpression="attribute_exists(pk)",
            ExpressionAttributeNames={"#total": "total"},
            ExpressionAttributeValues={":amount": {"N": str(amount)}, ":now": {"N": str(now)}},
        )
    except AWS_FAILURES:
        logger.warning("A webhook's count was not written", exc_info=True)

"""Reads the due index and sends wakes. Its cost follows what is due, not what exists."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from tickwright.platform.clock import MINUTE, SECOND
from tickwright.platform.runtime import Runtime
from tickwright.platform.store.commit import AWS_FAILURES, commit, follow_up
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.due import LOOK_AHEAD, SELF_ANNOUNCED, SET_ASIDE, Lane
from tickwright.platform.store.items import key_of
from tickwright.platform.store.reads import Reads
from tickwright.platform.store.records import ItemKey, Record, Value
from tickwright.platform.store.table import LostRace, Span
from tickwright.platform.telemetry import emit_counts, logger
from tickwright.platform.wakes import Wake
from tickwright.platform.work.upgrades import UPGRADES, Upgrade
from tickwright.platform.work.wake_buffer import WakeBuffer

MARKS_KEY = ItemKey("TICK", "MARKS")
_SHORTEST_OVERDUE_UNIT = 5 * SECOND
_TIME_TO_FINISH = 5 * SECOND
_ANOTHER_LOOK = 5 * MINUTE


class ShardProgress(Value):
    announced_until: int = 0
    overdue_checked_at: int = 0

    @property
    def progress(self) -> tuple[int, int]:
        return self.announced_until, self.overdue_checked_at


class TickProgress(Record):
    """One mark for each shard there has ever been, so that lowering their number loses nothing."""

    kind = "marks"
    partition = Upgrade.partition

    shards: tuple[ShardProgress, ...] = ()
    upgrades: tuple[str, ...] = ()  # a hint: if old code drops it, they are asked for again

    @property
    def key(self) -> ItemKey:
        return MARKS_KEY


class TickFailed(Exception):
    pass


def shards_in_use(runtime: Runtime, reads: Reads) -> int:
    marks = reads.stored(MARKS_KEY).record
    return max(
        runtime.settings.due_shards, len(marks.shards) if isinstance(marks, TickProgress) else 0
    )


def reminders_by(age: int, unit: int) -> int:
    """How often an overdue item has been announced: at 1, 2, 4 and 8 ticks, then every 15."""
    ticks = max(age, 0) // unit
    return min(ticks.bit_length(), 4) + ticks // 15


def tick(runtime: Runtime, deadline: int, *, announce_all: bool = False) -> Counter[str]:
    """`announce_all` forgets what was announced, for when the queue's messages may be lost."""
    draft = Draft(runtime)
    stored = draft.as_read(MARKS_KEY).record
    known = stored.shards if isinstance(stored, TickProgress) and not announce_all else ()
    marks = [*known, *[ShardProgress()] * (shards_in_use(runtime, draft.reads) - len(known))]
    announcer = _Announcer(runtime, draft.now, deadline - _TIME_TO_FINISH, announce_all)
    reached, failed = marks.copy(), set()
    # The shard that is furthest behind goes first, in case time runs out.
    for shard in sorted(range(len(marks)), key=lambda shard: marks[shard].progress):
        try:
            announcer.announce_coming(shard, marks[shard])
            coming = marks[shard].changed(announced_until=announcer.horizon)
            announcer.announce_overdue(shard, marks[shard])
            reached[shard] = coming.changed(overdue_checked_at=draft.now)
        except _OutOfTime as stop:
            reached[shard] = marks[shard].changed(
                announced_until=max(marks[shard].announced_until, stop.announced_until)
            )
        except AWS_FAILURES:
            logger.exception("A shard was not announced", shard=shard)
            failed.add(shard)
        if announcer.is_late:
            break
    for shard in announcer.finish():
        reached[shard] = marks[shard]
        failed.add(shard)
    draft.put(TickProgress(shards=tuple(reached), upgrades=UPGRADES))
    if isinstance(stored, TickProgress):  # else the stack is new
        for action in set(UPGRADES) - set(stored.upgrades):
            draft.put(Upgrade(action=action, asked_at=draft.now))
    with suppress(LostRace):  # a second tick got there first, with marks as good as ours
        follow_up(runtime, commit(draft))
    announcer.look_at_unreadable(max(mark.overdue_checked_at for mark in marks))
    emit_counts(announcer.counts)
    if failed:
        raise TickFailed(f"{len(failed)} shards were not announced; the next tick tries again")
    return announcer.counts


class _OutOfTime(Exception):
    def __init__(self, announced_until: int) -> None:
        self.announced_until = announced_until


class _Announcer:
    def __init__(self, runtime: Runtime, now: int, deadline: int, announce_all: bool) -> None:
        self._runtime = runtime
        self._now = now
        self._deadline = deadline
        self._announce_all = announce_all
        self.horizon = now + max(LOOK_AHEAD, 2 * runtime.settings.tick_interval)
        self._ordinary, self._slow = WakeBuffer(runtime), WakeBuffer(runtime)
        self.counts = Counter(Ticks=1, Announced=0, Overdue=0, Unreadable=0)

    @property
    def is_late(self) -> bool:
        return self._runtime.clock.now() > self._deadline

    def announce_coming(self, shard: int, mark: ShardProgress) -> None:
        if mark.announced_until >= self.horizon:
            return
        # The ordinary lane is last, so that progress within it holds for the whole shard.
        lanes = [Lane.NEAR] * self._announce_all + [Lane.FAR_SLOW, Lane.FAR]
        for lane in lanes:
            # Writers announce beyond the horizon, and no later tick looks ahead in their lane.
            until = self._now + SELF_ANNOUNCED if lane == Lane.NEAR else self.horizon
            for wakes in self._pages(lane, shard, mark.announced_until + 1, until):
                self._gather(shard, wakes)
                self._stop_if_late(wakes[-1].at - 1 if wakes and lane == Lane.FAR else 0)

    def announce_overdue(self, shard: int, mark: ShardProgress) -> None:
        unit = max(self._runtime.settings.tick_interval, _SHORTEST_OVERDUE_UNIT)
        for lane in Lane:
            until = self._now - unit
            if lane in (Lane.FAR, Lane.FAR_SLOW):
                until = min(until, mark.announced_until)  # the rest went out a moment ago
            elif self._announce_all:
                until = self._now if lane == Lane.LEASED else 0
            for wakes in self._pages(lane, shard, 0, until):
                self.counts["Overdue"] += len(wakes)
                self._gather(
                    shard,
                    [
                        wake
                        for wake in wakes
                        if self._announce_all
                        or reminders_by(self._now - wake.at, unit)
                        > reminders_by(mark.overdue_checked_at - wake.at, unit)
                    ],
                )
                self._stop_if_late(self.horizon)

    def finish(self) -> set[int]:
        """Returns the shards whose wakes could not all be sent."""
        for buffer in (self._ordinary, self._slow):
            buffer.send()
            self.counts["Announced"] += buffer.sent
        return self._ordinary.failed_shards | self._slow.failed_shards

    def look_at_unreadable(self, last_tick_at: int) -> None:
        """One that was repaired, or set aside by older code in a deploy, goes on by itself."""
        items = self._runtime.table.first(Span(SET_ASIDE, index="DUE"), 1000)
        self.counts["Unreadable"] = len(items)
        if self._announce_all or self._now // _ANOTHER_LOOK > last_tick_at // _ANOTHER_LOOK:
            self._runtime.wakes.send(Wake(key_of(item), self._now) for item in items)
            self.counts["Announced"] += len(items)

    def _pages(self, lane: Lane, shard: int, low: int, high: int) -> Iterator[list[Wake]]:
        slow = lane == Lane.FAR_SLOW
        for items in self._runtime.table.pages(Span(lane.in_shard(shard), low, high, "DUE")):
            yield [Wake(key_of(item), int(item["due_at"]["N"]), slow) for item in items]

    def _gather(self, shard: int, wakes: list[Wake]) -> None:
        self._ordinary.add(shard, [wake for wake in wakes if not wake.slow])
        self._slow.add(shard, [wake for wake in wakes if wake.slow])

    def _stop_if_late(self, announced_until: int) -> None:
        if self.is_late:
            raise _OutOfTime(announced_until)

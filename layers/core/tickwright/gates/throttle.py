"""The gate that limits how many attempts start in any span of time.

Starts are numbered, and each is an item. One may be made when the start `limit` before it is old
enough. That is exact for any limit and span, so routines that share a throttle may differ in both.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from tickwright.gates.gate import Gate
from tickwright.gates.tickets import Ticket, gate_partition
from tickwright.platform.clock import DAY, SECOND
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.records import Due, Index, ItemKey, Record, Value

PREFIX = "@throttle"
MAX_STARTS = 1000
LONGEST_SPAN = DAY
_FRONT_COMPARED = 25
_REMEMBERED = 2 * LONGEST_SPAN


class Rate(Value):
    limit: int
    per: int  # seconds
    key: str | None = None

    @property
    def span(self) -> int:
        """A little over `per`, since some requests reach their target sooner than others."""
        return self.per * SECOND + min(self.per * SECOND // 10, SECOND)


class ThrottleState(Record):
    kind = "throttle"
    partition = Ticket.partition

    tenant: str
    name: str
    next_start: int
    waiting: int = 0
    serve_at: int | None = None
    opens_at: int | None = None  # when the oldest waiter may start, as the last turn found
    opens_for: str = ""  # that waiter's place
    last_rate: Rate | None = None
    idle_until: int = 0

    @property
    def key(self) -> ItemKey:
        return _state_key(self.tenant, self.name)

    def listings(self) -> Mapping[Index, ItemKey]:
        return {"A": ItemKey(throttles_partition(self.tenant), self.name)}

    def due(self) -> Due | None:
        return None if self.serve_at is None else Due(self.serve_at)

    def expiry(self) -> int | None:
        return None if self.waiting or self.serve_at is not None else self.idle_until


class ThrottledStart(Record):
    kind = "throttled_start"
    partition = Ticket.partition

    tenant: str
    gate: str
    number: int
    at: int

    @property
    def key(self) -> ItemKey:
        return _start_key(self.tenant, self.gate, self.number)

    def expiry(self) -> int:
        return self.at + _REMEMBERED


@dataclass(frozen=True)
class Throttle(Gate):
    # That of the routine whose run asks to pass.
    rate: Rate = field(default=Rate(limit=1, per=1), compare=False)

    waiting_for = "throttle"

    @classmethod
    def of(cls, tenant: str, generation: str, rate: Rate) -> Self:
        return cls(tenant, f"{PREFIX}:{rate.key}" if rate.key else f"{PREFIX}.{generation}", rate)

    @property
    def state_key(self) -> ItemKey:
        return _state_key(self.tenant, self.name)

    def state(self, draft: Draft) -> ThrottleState:
        """A new one numbers its starts from the time, and so past those of one that expired."""
        stored = draft.get(ThrottleState, self.state_key)
        return stored or ThrottleState(tenant=self.tenant, name=self.name, next_start=draft.now)

    def waiters(self, draft: Draft) -> int:
        return self.state(draft).waiting

    def add_to_counts(self, draft: Draft, *, waiting: int = 0, freed: int = 0) -> None:
        state = self.state(draft)
        self._store(draft, waiting=state.waiting + waiting)
        is_timed = state.opens_at is not None and state.serve_at == state.opens_at
        stays_timed = is_timed and waiting > 0 and not self._joins_ahead_of(draft, state.opens_for)
        if (self.waiters(draft) or state.serve_at is not None) and not stays_timed:
            self.take_turn(draft)

    def served_at(self, draft: Draft) -> int | None:
        return self.state(draft).serve_at

    def take_turn(self, draft: Draft) -> None:
        self._store(draft, serve_at=draft.now, opens_at=None)

    def end_turn(self, draft: Draft) -> None:
        self._store(draft, serve_at=self.state(draft).opens_at)

    def open_at(self, draft: Draft, instant: int | None, place: str = "") -> None:
        """Has the gate served again then, once this turn has ended."""
        self._store(draft, opens_at=instant, opens_for=place)

    def has_lost_turn(self, draft: Draft) -> bool:
        """A write that only kept the opening time sent no wake, so ours is still the only one."""
        state = self.state(draft)
        return state.serve_at != state.opens_at and super().has_lost_turn(draft)

    def admits(self, draft: Draft, place: str) -> bool:
        opens_at = self.opens_for(draft, place)
        return opens_at is not None and opens_at <= draft.now

    def opens_for(self, draft: Draft, place: str) -> int | None:
        """When there is room for this run and all ahead of it. None until some of those start."""
        state = self.state(draft)
        if state.opens_at is not None and state.opens_for < place:
            return None  # each start at a looser rate would put that waiter off again
        compared = min(self.rate.limit, _FRONT_COMPARED)
        front = self.front(draft, compared) if self.waiters(draft) else []
        if (ahead := sum(ticket.place < place for ticket in front)) == compared:
            return None
        draft.load(keys := self._starts_in_the_way(draft, ahead + 1))
        starts = (draft.get_if_readable(ThrottledStart, key) for key in keys)
        return max((start.at + self.rate.span for start in starts if start), default=0)

    def room(self, draft: Draft, at_most: int) -> int:
        draft.load(keys := self._starts_in_the_way(draft, min(at_most, self.rate.limit)))
        starts = (draft.get_if_readable(ThrottledStart, key) for key in keys)
        return sum(start is None or start.at + self.rate.span <= draft.now for start in starts)

    def let_in(self, draft: Draft, run_id: str) -> None:
        number = self.state(draft).next_start
        self._store(draft, next_start=number + 1, last_rate=self.rate)
        draft.create(
            ThrottledStart(tenant=self.tenant, gate=self.name, number=number, at=draft.now)
        )

    def let_out(self, draft: Draft, run_id: str) -> None:
        pass

    def _joins_ahead_of(self, draft: Draft, place: str) -> bool:
        """A retry, or a run from another gate, keeps its old place, and may have another rate."""
        return any(
            isinstance(each, Ticket) and each.key.pk == self.partition and each.place < place
            for each in draft.changes.records.values()
        )

    def _starts_in_the_way(self, draft: Draft, count: int) -> list[ItemKey]:
        """Those that must be a span old before the next `count` can be made."""
        first = self.state(draft).next_start - self.rate.limit
        return [_start_key(self.tenant, self.name, first + n) for n in range(count)]

    def _store(self, draft: Draft, **changes: int | str | Rate | None) -> None:
        draft.put(self.state(draft).changed(idle_until=draft.now + _REMEMBERED, **changes))


def throttles_partition(tenant: str) -> str:
    return f"{tenant}#THROTTLES"


def _state_key(tenant: str, gate: str) -> ItemKey:
    return ItemKey(gate_partition(tenant, gate), "HEAD")


def _start_key(tenant: str, gate: str, number: int) -> ItemKey:
    return ItemKey(gate_partition(tenant, gate), f"START#{number}")

"""The run record, its id, and where lists find it."""

import re
import threading
import zlib
from collections.abc import Mapping
from typing import Any, Literal, Self

from tickwright.gates import throttle
from tickwright.gates.tickets import place_of
from tickwright.platform.ids import ALPHABET, decode_number, encode_number, random_text
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.records import Due, Index, ItemKey, Record, Value
from tickwright.releases.surfaces.pinned_release import Pinned
from tickwright.routines.definition import definition_key
from tickwright.routines.routine import Routine, find_routine

Trigger = Literal["schedule", "webhook", "manual", "backfill", "replay", "enqueued"]
Status = Literal["queued", "running", "retrying", "succeeded", "failed", "skipped", "cancelled"]
SignalCause = Literal["caller", "slot", "deadline"]

# Part of the storage format: lists read every shard, and a run never changes its own.
LIST_SHARDS = 4

# Time, a counter within the millisecond, the routine's generation, and a random tail.
_ID = re.compile(rf"run_[{ALPHABET}]{{30}}")
_TIME, _GENERATION = slice(4, 13), slice(16, 28)


class Response(Value):
    """The beginning of what a target answered, with credentials masked."""

    body: str = ""
    content_type: str | None = None
    truncated: bool = False
    private: bool = False  # a platform target's


class Attempt(Value):
    started_at: int
    finished_at: int | None = None
    status_code: int | None = None
    error: str | None = None
    # Hints for readers. Release 0.1 drops them when it rewrites the run, and null is then shown.
    revision: int | None = None  # of the definition whose target it calls
    address: str | None = None  # a digest of where a saved target led
    duration_ms: int | None = None
    response: Response | None = None  # only a tiny one
    suspended: bool = False  # since format 3


class Signal(Value):
    cause: SignalCause
    input_size: int = 0  # the input is beside the run


class Hold(Value):
    holder: str
    attempt: int  # whose token took it
    expires_at: int


class Completion(Value):
    """What a target said through `complete`, kept so that saying it again is harmless."""

    attempt: int
    status: str
    summary: str | None = None


class Run(Record):
    kind = "run"
    partition = Partition("{tenant}#RUN#{generation}", Erased.BY_OWN_STEP)
    format = 3
    extends_formats = (1,)

    tenant: str
    id: str
    routine_id: str
    revision: int  # of the routine's definition
    trigger: Trigger
    scheduled_at: int
    status: Status = "queued"
    reason: str | None = None
    summary: str | None = None
    missed_slots: int = 0
    attempts: tuple[Attempt, ...] = ()
    finished_at: int | None = None
    expires_at: int | None = None
    replay_of: str | None = None
    replayed_as: str | None = None
    operation: str | None = None  # a hint: the bulk replay that made it
    input_revision: int | None = None  # the definition that gives its input, if that is another
    zone: str | None = None  # a hint: the workspace's at the first attempt, if `run.date` needs it
    payload: str | None = None
    release: Pinned | None = None

    wake_at: int | None = None  # None while it is counted among a gate's waiters
    gate: str | None = None  # where its ticket is
    slots: tuple[str, ...] = ()  # `permits`, under the name by which it is stored
    ordered: bool = False  # it needs its routine's lock
    slow: bool = False

    lease: str | None = None
    takeovers: int = 0
    token_key: str | None = None
    deadline: int | None = None  # for a callback, once the target is known to have the attempt
    receipt: Completion | None = None

    # Since format 3:
    delayed: bool = False  # it has yet to take its routine's definition, and a place in line
    signal: Signal | None = None  # the one that followed its latest suspension
    hold: Hold | None = None
    fence: int = 0  # of its latest hold

    def format_needed(self) -> int:
        is_throttled = (self.gate or "").startswith(throttle.PREFIX)
        is_new = self.delayed or self.trigger == "enqueued" or self.place != self.id
        return 3 if is_new or is_throttled or self.fence or self.suspensions else 1

    @property
    def key(self) -> ItemKey:
        return run_key(self.tenant, self.id)

    @property
    def generation(self) -> str:
        return generation_of(self.id)

    @property
    def created_at(self) -> int:
        return decode_number(self.id[_TIME])

    @property
    def place(self) -> str:
        """In any queue. A run that was delayed counts as arriving when it fell due."""
        was_delayed = self.scheduled_at > self.created_at
        return place_of(self.id, id_prefix(self.scheduled_at) if was_delayed else "")

    @property
    def definition_key(self) -> ItemKey:
        return self.definition_key_at(self.revision)

    @property
    def input_definition_key(self) -> ItemKey:
        return self.definition_key_at(self.input_revision or self.revision)

    @property
    def revisions(self) -> set[int]:
        """Of every definition that it names."""
        named = self.revision, self.input_revision, *(each.revision for each in self.attempts)
        return {revision for revision in named if revision}

    def definition_key_at(self, revision: int) -> ItemKey:
        return definition_key(self.tenant, self.routine_id, self.generation, revision)

    @property
    def is_open(self) -> bool:
        return self.finished_at is None

    @property
    def is_suspended(self) -> bool:
        return self.is_open and self.suspensions > 0 and self.signal is None

    @property
    def suspensions(self) -> int:
        return sum(attempt.suspended for attempt in self.attempts)

    @property
    def suspended_attempt(self) -> int:
        """The number of the latest attempt that suspended it, or 0."""
        return max((n for n, each in enumerate(self.attempts, 1) if each.suspended), default=0)

    @property
    def attempts_spent(self) -> int:
        """Of those that `retry` allows."""
        return len(self.attempts) - self.suspensions

    @property
    def attempts_in_a_row(self) -> int:
        return len(self.attempts) - self.suspended_attempt

    @property
    def permits(self) -> tuple[str, ...]:
        """The names of the gates at which it holds one."""
        return self.slots

    def holding(self, permits: tuple[str, ...]) -> Self:
        return self.changed(slots=permits)

    def is_expired(self, now: int) -> bool:
        return self.expires_at is not None and self.expires_at <= now

    def due(self) -> Due | None:
        if not self.is_open:
            return Due(self.expires_at) if self.payload and self.expires_at else None
        if self.wake_at is None:
            return None
        return Due(self.wake_at, leased=self.lease is not None, slow=self.slow)

    def listings(self) -> Mapping[Index, ItemKey]:
        shard = zlib.crc32(self.id.encode()) % LIST_SHARDS
        everything = ItemKey(list_partition(self.tenant, "all", shard), self.id)
        # The usual life, leased and then succeeded, stays out of B, which saves three write units.
        if self.lease or self.status == "succeeded":
            return {"A": everything}
        by_status = ItemKey(list_partition(self.tenant, self.status, shard), self.id)
        # However many are delayed, a search of A for those that succeeded does not read them.
        return {"B": by_status} if self.delayed else {"A": everything, "B": by_status}

    def expiry(self) -> int | None:
        return None if self.payload else self.expires_at  # a payload needs dispatch to erase it

    def with_attempt(self, **changes: Any) -> Self:
        return self.changed(attempts=(*self.attempts[:-1], self.attempts[-1].changed(**changes)))


def runs_partition(tenant: str, generation: str) -> str:
    return Run.partition.of(tenant, generation)


def list_partition(tenant: str, status: str, shard: int) -> str:
    return f"{tenant}#RUNS#{status}#{shard}"


def run_key(tenant: str, run_id: str) -> ItemKey:
    return ItemKey(runs_partition(tenant, generation_of(run_id)), run_id)


def generation_of(run_id: str) -> str:
    return run_id[_GENERATION]


def is_run_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


def id_prefix(instant: int) -> str:
    return f"run_{encode_number(instant, 9)}"


_latest = threading.local()


def new_run(routine: Routine, trigger: Trigger, created_at: int, **fields: Any) -> Run:
    """Ids sort by `created_at`, and within a millisecond by the order in which they were made."""
    instant, count = getattr(_latest, "id", (0, 0))
    _latest.id = created_at, count + 1 if instant == created_at else 0
    tail = encode_number(_latest.id[1], 3) + routine.generation + random_text(6)
    return Run(
        tenant=routine.tenant,
        id=id_prefix(created_at) + tail,
        routine_id=routine.id,
        revision=routine.definition_revision,
        trigger=trigger,
        slow=routine.slow,
        **({"scheduled_at": created_at} | fields),
    )


def routine_of(draft: Draft, run: Run) -> Routine | None:
    return find_routine(draft, run.tenant, run.routine_id, run.generation)

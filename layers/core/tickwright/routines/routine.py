"""The part of a routine that changes as it runs. Every claim rewrites it, so it stays small."""

import zlib
from collections.abc import Mapping
from typing import Literal, NamedTuple, Self

from tickwright.platform.caller import Writer
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.items import Tally
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.reads import Reads
from tickwright.platform.store.records import Due, Index, ItemKey, Record, Value
from tickwright.routines.definition import Definition, Kind, Spec, definition_key, routine_partition
from tickwright.routines.webhook import WebhookId, WebhookState

Status = Literal["active", "paused", "disabled", "finished"]

# Part of the storage format. One target's outage can put very many routines in the list at once.
FAILING_SHARDS = 4


class LastRun(Value):
    id: str
    status: str
    finished_at: int
    error: str | None = None


class UnclaimedSlots(Value):
    """Slots that were due when a pause or an edit overtook their claim, still to be recorded."""

    count: int
    newest: int
    reason: str


class Routine(Record):
    kind = "routine"
    partition = Definition.partition
    format = 3
    extends_formats = (1, 2)

    tenant: str
    id: str
    generation: str
    revision: int
    definition_revision: int
    created_at: int
    updated_at: int
    created_by: Writer
    updated_by: Writer
    paused: bool = False
    disabled_reason: str | None = None
    # Since format 3. The owner itself is in the definition, and the contexts in `writers.py`.
    owner_tag: str | None = None
    has_context: bool = False
    expires_at: int | None = None  # set once the schedule has no slot left

    hook: WebhookState | None = None
    key_version: int = 0  # kept when the webhook is cleared, so that it only grows

    next_slot: int | None = None
    last_slot: int = 0
    offset: int = 0  # its jitter
    anchor: int = 0
    zone_epoch: int = 0
    catch_up_until: int = 0
    forgone: UnclaimedSlots | None = None
    # When a stopped one-off's time passes. Only a hint: without it, the next change records that.
    lapses_at: int | None = None
    # Since format 3: what is left of `max_runs`, and the revision that set it.
    runs_left: int | None = None
    counted_since: int = 0

    # The state of its two gates, which only `routines/gates.py` changes.
    holder: str | None = None
    waiting: int = 0
    held: int = 0
    serve_at: int | None = None
    has_enqueued: bool = False  # since format 3

    last_run: LastRun | None = None
    last_started_at: int | None = None  # a hint, which `last_start.py` completes
    failing: bool = False
    failures: int = 0
    # Hints for the operator's list, which needs neither.
    failing_run: str | None = None
    troubled_at: int | None = None
    slow: bool = False

    def format_needed(self) -> int:
        if self.owner_tag or self.has_context or self.has_enqueued or self.runs_left is not None:
            return 3
        return self.hook.format_needed() if self.hook else 1

    @property
    def key(self) -> ItemKey:
        return routine_key(self.tenant, self.id)

    @property
    def definition_key(self) -> ItemKey:
        return definition_key(self.tenant, self.id, self.generation, self.definition_revision)

    @property
    def version(self) -> str:
        """A revision can come again, once the routine is deleted and made anew."""
        return f"{self.revision}-{self.generation}"

    @property
    def stats_key(self) -> ItemKey:
        return stats_key(self.tenant, self.id, self.generation)

    @property
    def webhook_id(self) -> WebhookId:
        return WebhookId(self.tenant, self.id, self.generation)

    @property
    def entry_key(self) -> ItemKey:
        return _entry_key(self.tenant, self.created_at, self.id)

    @property
    def status(self) -> Status:
        if self.expires_at is not None:
            return "finished"
        if self.disabled_reason:
            return "disabled"
        return "paused" if self.paused else "active"

    @property
    def is_stopped(self) -> bool:
        return self.paused or self.disabled_reason is not None

    @property
    def has_had_traffic(self) -> bool:
        """Webhooks or enqueued runs, which come in crowds and wait through a pause."""
        return self.key_version > 0 or self.has_enqueued

    @property
    def stop_reason(self) -> str:
        return "paused" if self.paused else "disabled"

    @property
    def next_run_at(self) -> int | None:
        return None if self.next_slot is None else self.next_slot + self.offset

    @property
    def is_in_trouble(self) -> bool:
        return self.failing or self.disabled_reason is not None

    @property
    def in_trouble_since(self) -> int:
        """Release 0.1 did not keep it. Its last ending or change is the nearest that is known."""
        ended_at = self.last_run.finished_at if self.last_run else None
        return self.troubled_at or ended_at or self.updated_at

    def listings(self) -> Mapping[Index, ItemKey]:
        if not self.is_in_trouble:
            return {}
        # "#" sorts before any character of an id, so the list is in the order of the ids.
        name = f"{self.tenant.replace('~', '#')}#{self.id}"
        return {"A": ItemKey(failing_partition(zlib.crc32(name.encode()) % FAILING_SHARDS), name)}

    def due(self) -> Due | None:
        duties = self.next_run_at, self.serve_at, self.expires_at, self.lapses_at
        times = [at for at in duties if at is not None]
        return Due(min(times), slow=self.slow) if times else None

    def attended(self, now: int) -> Self:
        """Due at once if it has work besides its slots. It then stays due until it is served."""
        has_work = (self.waiting and not self.holder) or (self.held and not self.is_stopped)
        is_due = has_work or self.forgone or self.serve_at is not None
        return self.changed(serve_at=now if is_due else None)


class RoutineStats(Record):
    """The last run of a routine whose runs end without writing the routine itself."""

    kind = "routine_stats"
    partition = Definition.partition

    tenant: str
    routine_id: str
    generation: str
    last_run: LastRun
    expires_at: int

    @property
    def key(self) -> ItemKey:
        return stats_key(self.tenant, self.routine_id, self.generation)

    def expiry(self) -> int:
        return self.expires_at


class DirectoryEntry(Record):
    """A routine in its workspace's directory: what lists sort and search by."""

    kind = "routine_entry"
    partition = Partition("{tenant}#DIR", Erased.BY_OWN_STEP)

    tenant: str
    routine_id: str
    created_at: int
    updated_at: int
    name: str
    labels: dict[str, str]
    routine_kind: Kind
    target: str

    @classmethod
    def of(cls, routine: Routine, spec: Spec) -> "DirectoryEntry":
        return cls(
            tenant=routine.tenant,
            routine_id=routine.id,
            created_at=routine.created_at,
            updated_at=routine.updated_at,
            name=spec.name,
            labels=spec.labels,
            routine_kind=spec.kind,
            target=spec.target.searchable,
        )

    @property
    def key(self) -> ItemKey:
        return _entry_key(self.tenant, self.created_at, self.routine_id)

    def listings(self) -> Mapping[Index, ItemKey]:
        # A name holds no control character, so \x01 sorts a name before those that extend it.
        name = self.name.casefold().encode()[:900].decode(errors="ignore")
        return {
            "A": ItemKey(self.key.pk, f"{name}\x01{self.routine_id}"),
            "B": ItemKey(self.key.pk, f"{self.updated_at:014}#{self.routine_id}"),
        }


def routine_key(tenant: str, routine_id: str) -> ItemKey:
    return ItemKey(routine_partition(tenant, routine_id), "STATE")


def stats_key(tenant: str, routine_id: str, generation: str) -> ItemKey:
    return ItemKey(routine_partition(tenant, routine_id), f"G#{generation}#STATS")


def failing_partition(shard: int) -> str:
    return f"FAILING#{shard}"


def directory_partition(tenant: str) -> str:
    return DirectoryEntry.partition.of(tenant)


def _entry_key(tenant: str, created_at: int, routine_id: str) -> ItemKey:
    return ItemKey(directory_partition(tenant), f"{created_at:014}#{routine_id}")


def count_key(tenant: str) -> ItemKey:
    """How many of a workspace's routines count towards its limit."""
    return ItemKey(Tally.partition.of(tenant), "ROUTINES")


def owner_count_key(tenant: str, owner_tag: str) -> ItemKey:
    """How many unfinished routines an owner has."""
    return ItemKey(Tally.partition.of(tenant), f"OWNER#{owner_tag}")


class Ceilings(NamedTuple):
    workspace: int | None = None
    owner: int | None = None


NO_CEILINGS = Ceilings()


def count_routine(
    draft: Draft, routine: Routine, amount: int, ceilings: Ceilings = NO_CEILINGS
) -> None:
    draft.add(count_key(routine.tenant), amount, ceiling=ceilings.workspace)
    if routine.owner_tag:
        draft.add(
            owner_count_key(routine.tenant, routine.owner_tag), amount, ceiling=ceilings.owner
        )


def find_routine(
    source: Draft | Reads, tenant: str, routine_id: str, generation: str
) -> Routine | None:
    """None once it is deleted, even if its id has been used again."""
    routine = source.get(Routine, routine_key(tenant, routine_id))
    return routine if routine and routine.generation == generation else None


def store_routine(draft: Draft, routine: Routine, ceilings: Ceilings = NO_CEILINGS) -> Routine:
    """Keeps the routine's due time, and its workspace's and owner's counts, right.

    A write that clears `serve_at` must use `draft.put` instead, or this would undo it.
    """
    before = draft.get(Routine, routine.key)
    counted = (routine.expires_at is None) - (before is not None and before.expires_at is None)
    if counted:
        count_routine(draft, routine, counted, ceilings if counted > 0 else NO_CEILINGS)
    if routine.is_in_trouble:
        since = before.in_trouble_since if before and before.is_in_trouble else draft.now
        routine = routine.changed(troubled_at=since)
    elif routine.troubled_at or routine.failing_run:
        routine = routine.changed(troubled_at=None, failing_run=None)
    return draft.put(routine.attended(draft.now))


def last_run(draft: Draft, routine: Routine) -> LastRun | None:
    stats = draft.get(RoutineStats, routine.stats_key)
    ends = filter(None, (routine.last_run, stats.last_run if stats else None))
    return max(ends, key=lambda run: (run.finished_at, run.id), default=None)


def current(draft: Draft, routine: Routine) -> Routine:
    """The routine with whatever this draft has done to it since."""
    return draft.get(Routine, routine.key) or routine

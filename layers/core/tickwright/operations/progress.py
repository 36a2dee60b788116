"""How an operation that a caller started works through its items: paced, and with a count."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from tickwright.operations.unreadable_items import path_of, unless_unreadable
from tickwright.platform.caller import Writer
from tickwright.platform.clock import MINUTE, SECOND
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.items import Unreadable
from tickwright.platform.store.records import ItemKey, Record, Value
from tickwright.platform.store.table import MAX_ACTIONS
from tickwright.platform.store.tolerant_reader import TolerantReader, report_unreadable
from tickwright.platform.work.operations import Operation, Step
from tickwright.runs.payloads import Payload
from tickwright.usage.budget import is_over_budget
from tickwright.workspaces.workspace import Workspace, find_workspace

T = TypeVar("T")

ITEMS_PER_STEP = 25
# A replay rewrites its payload, and a few of the largest would pass a transaction's 4 MB.
_PAYLOAD_BYTES_PER_STEP = 1_000_000
# The most is a cancel: 14 to end the run, and 2 to audit it.
_CHANGES_PER_ITEM = 16
_WAIT_FOR_ROOM = 10 * SECOND
_WAIT_FOR_BUDGET = MINUTE
_UNREADABLE_NAMED = 100
MAKES_RUNS = ("replay", "backfill")


class Progress(Value):
    """What these operations keep in `position`."""

    after: Any = None
    passed_over: int = 0
    total: int | None = None  # a hint, known once the search has reached its end
    unreadable: tuple[str, ...] = ()
    waiting_for_routine: str | None = None
    stopped_by: Writer | None = None

    @classmethod
    def of(cls, operation: Operation) -> "Progress":
        return cls.model_validate(operation.position or {})

    def kept_in(self, operation: Operation) -> Operation:
        return operation.changed(position=self.model_dump(mode="json", exclude_defaults=True))

    def naming(self, key: ItemKey) -> "Progress":
        path = path_of(key)
        if path is None or path in self.unreadable:
            return self
        return self.changed(unreadable=(*self.unreadable, path)[:_UNREADABLE_NAMED])


class Verdict(Enum):
    DONE = auto()
    PASSED_OVER = auto()


class QueueFull(NamedTuple):
    routine_id: str


class NextItems(NamedTuple, Generic[T]):
    """The next items, each with its position, and what to do with one."""

    items: Sequence[tuple[T, Any]]
    after: Any  # where to go on once all are dealt with; None at the end
    act: Callable[[Draft, T], Verdict | QueueFull]


def paced(look_ahead: Callable[[TolerantReader, Operation, Workspace, Any], NextItems[T]]) -> Step:
    def step(draft: Draft, operation: Operation) -> Operation:
        workspace = find_workspace(draft, operation.tenant)
        if workspace is None:
            return operation.finished(draft.now)
        draft.require(workspace.key)  # nothing may be added behind its erasure
        if operation.action in MAKES_RUNS and is_over_budget(draft, workspace):
            return operation.changed(resume_at=draft.now + _WAIT_FOR_BUDGET)
        reader, progress = TolerantReader(draft), Progress.of(operation)
        next_items = look_ahead(reader, operation, workspace, progress.after)
        for key in reader.unreadable:
            if path_of(key) not in progress.unreadable:  # one step's search overlaps the next's
                report_unreadable(draft, key)
                progress = progress.naming(key)
        return _work_through(draft, operation, progress, next_items)

    return step


def _work_through(
    draft: Draft, operation: Operation, progress: Progress, next_items: NextItems[T]
) -> Operation:
    progress = progress.changed(waiting_for_routine=None)
    if next_items.after is None:
        total = operation.done + progress.passed_over + len(next_items.items)
        progress = progress.changed(total=total)
    burst, gap = _pace(operation)
    done = wait = 0
    for item, position in next_items.items:
        if done == burst or _is_full(draft):
            break
        verdict = unless_unreadable(draft, partial(next_items.act, draft, item))
        if isinstance(verdict, Unreadable):
            progress = progress.naming(item.key if isinstance(item, Record) else verdict.key)
        if isinstance(verdict, QueueFull):
            progress = progress.changed(waiting_for_routine=verdict.routine_id)
            wait = _WAIT_FOR_ROOM
            break
        done += verdict is Verdict.DONE
        passed_over = progress.passed_over + (verdict is Verdict.PASSED_OVER)
        progress = progress.changed(after=position, passed_over=passed_over)
    else:
        progress = progress.changed(after=next_items.after)
        if next_items.after is None:
            operation = operation.finished(draft.now)
    # Counted from now, so that time lost to an outage is never made up in a rush.
    resume_at = draft.now + max(wait, -(-gap * done // burst))
    return progress.kept_in(operation).changed(done=operation.done + done, resume_at=resume_at)


def _is_full(draft: Draft) -> bool:
    payloads = (record for record in draft.changes.records.values() if isinstance(record, Payload))
    return (
        draft.changes.action_count + _CHANGES_PER_ITEM >= MAX_ACTIONS
        or sum(len(payload.model_dump_json().encode()) for payload in payloads)
        > _PAYLOAD_BYTES_PER_STEP
    )


def _pace(operation: Operation) -> tuple[int, int]:
    """How many items go together, about a second's worth, and the time from them to the next."""
    per_minute = operation.arguments.get("per_minute")
    if not isinstance(per_minute, int):
        return ITEMS_PER_STEP, 0
    burst = min(max(per_minute // 60, 1), ITEMS_PER_STEP)
    return burst, -(-MINUTE // (per_minute // burst))

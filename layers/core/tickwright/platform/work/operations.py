"""Resumable background work. A step's changes and the operation's progress commit together."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Literal, Self

from pydantic import JsonValue

from tickwright.platform.caller import SYSTEM, Writer
from tickwright.platform.clock import DAY, MINUTE, SECOND
from tickwright.platform.ids import encode_number, random_text
from tickwright.platform.runtime import Runtime
from tickwright.platform.store.commit import transact
from tickwright.platform.store.draft import Draft, Job
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.reads import Reads
from tickwright.platform.store.records import Due, ItemKey, Record
from tickwright.platform.work.duties import Duty

_LEASE = MINUTE
_SHIFT = 20 * SECOND
_STEPS_PER_SHIFT = 500
_KEPT = 30 * DAY
_FORMAT_OF_FILTER = {"replayed": 2, "owner": 3, "search": 3, "finished_from": 3, "finished_to": 3}


class Operation(Record):
    kind = "operation"
    partition = Partition("{tenant}#OP", Erased.BY_OWN_STEP)
    format = 3
    extends_formats = (1, 2)

    tenant: str
    id: str
    action: str
    arguments: dict[str, JsonValue]
    created_by: Writer
    created_at: int
    status: Literal["running", "finished"] = "running"
    position: JsonValue = None  # where the action goes on; only the action understands it
    done: int = 0
    resume_at: int = 0
    lease: str | None = None
    leased_until: int | None = None
    finished_at: int | None = None

    def format_needed(self) -> int:
        if isinstance(declared := self.arguments.get("format"), int):
            return declared  # by an action whose arguments only it understands
        # Older code would ignore `once`, and could not read a filter that it does not know.
        wanted = self.arguments.get("filter")
        names = wanted if isinstance(wanted, dict) else ()
        least = 2 if self.arguments.get("once") else 1
        return max([least, *(_FORMAT_OF_FILTER.get(name, 1) for name in names)])

    @property
    def key(self) -> ItemKey:
        return operation_key(self.tenant, self.id)

    def due(self) -> Due | None:
        if self.leased_until:
            return Due(self.leased_until, leased=True)
        return None if self.finished_at else Due(self.resume_at)

    def expiry(self) -> int | None:
        return self.finished_at + _KEPT if self.finished_at else None

    def finished(self, now: int) -> Self:
        return self.changed(status="finished", finished_at=now)


# Does a bounded part of the work, in at most 99 changes, and returns the operation as it then
# stands: with a new `position`, a later `resume_at`, or `finished`.
Step = Callable[[Draft, Operation], Operation]


def operation_key(tenant: str, operation_id: str) -> ItemKey:
    return ItemKey(Operation.partition.of(tenant), operation_id)


def begin_operation(
    draft: Draft, tenant: str, action: str, writer: Writer = SYSTEM, /, **arguments: Any
) -> Operation:
    operation = Operation(
        tenant=tenant,
        id=f"op_{encode_number(draft.now, 9)}{random_text(10)}",
        action=action,
        arguments=arguments,
        created_by=writer,
        created_at=draft.now,
        resume_at=draft.now,
    )
    draft.create(operation)
    return operation


def operation_duty(steps: Mapping[str, Step]) -> Duty[Operation]:
    def take_lease(draft: Draft, operation: Operation) -> None:
        step = steps[operation.action]
        leased = draft.put(
            operation.changed(lease=random_text(10), leased_until=draft.now + _LEASE)
        )
        draft.start(Job(leased.key, partial(_work_a_shift, draft.runtime, step, leased)))

    return Duty(take_lease)


def _work_a_shift(runtime: Runtime, step: Step, leased: Operation, _: Reads) -> None:
    ends_at = runtime.clock.now() + _SHIFT

    def advance(draft: Draft, *, last: bool) -> bool:
        operation = draft.get(Operation, leased.key)
        if operation is None or operation.lease != leased.lease:
            return False
        operation = step(draft, operation)
        if operation.finished_at or operation.resume_at > draft.now or draft.now > ends_at or last:
            resume_at = max(operation.resume_at, draft.now)
            operation = operation.changed(lease=None, leased_until=None, resume_at=resume_at)
        return draft.put(operation).lease is not None

    for number in range(1, _STEPS_PER_SHIFT + 1):
        if not transact(runtime, partial(advance, last=number == _STEPS_PER_SHIFT)):
            return

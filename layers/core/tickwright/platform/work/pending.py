"""What an invocation has yet to write or send. It waits a moment, to go in fewer requests.

While runs are late, starting them comes first, so it waits for as long as that harms nobody.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tickwright.platform.clock import SECOND
from tickwright.platform.runtime import Runtime
from tickwright.platform.store.commit import follow_up
from tickwright.platform.store.draft import Job, Plan
from tickwright.platform.store.records import Key, Record
from tickwright.platform.wakes import Wake

_GATHERING = 250
# A crash repeats every delivery whose result was waiting, so the wait has a limit.
_RESULT_PUT_OFF = 15 * SECOND
_OUTBOX_PUT_OFF = 2 * SECOND


class Result(NamedTuple):
    plan: Plan
    item: Key
    gathered_at: int
    latest: int


class Results:
    """Those of finished jobs, until they are recorded."""

    def __init__(self) -> None:
        self._waiting: list[Result] = []
        self._gathered_at = self._latest = 0

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, job: Job, plan: Plan, now: int) -> None:
        latest = max(now + _GATHERING, min(now + _RESULT_PUT_OFF, job.record_by))
        self._keep(Result(plan, job.item, now + _GATHERING, latest))

    def due_at(self, *, is_behind: bool) -> int:
        return self._latest if is_behind else self._gathered_at

    def most_urgent(self, count: int) -> list[Result]:
        self._waiting.sort(key=lambda result: result.latest)
        return self._waiting[:count]

    def drop_most_urgent(self, count: int) -> None:
        rest, self._waiting = self._waiting[count:], []
        for result in rest:
            self._keep(result)

    def try_again(self, result: Result, now: int) -> None:
        self._keep(result._replace(latest=now + SECOND))

    def _keep(self, result: Result) -> None:
        if not self._waiting:
            self._gathered_at, self._latest = result.gathered_at, result.latest
        self._gathered_at = min(self._gathered_at, result.gathered_at)
        self._latest = min(self._latest, result.latest)
        self._waiting.append(result)


class Outbox:
    """The wakes and notes that follow from commits."""

    def __init__(self) -> None:
        self._wakes: list[Wake] = []
        self._notes: dict[Key, Record] = {}
        self._gathered_at = self._latest = 0

    def __bool__(self) -> bool:
        return bool(self._wakes or self._notes)

    def add(self, wakes: Iterable[Wake], notes: Mapping[Key, Record], now: int) -> None:
        if not self:
            self._gathered_at, self._latest = now + _GATHERING, now + _OUTBOX_PUT_OFF
        for wake in wakes:
            self._wakes.append(wake)
            self._latest = min(self._latest, wake.at - SECOND)
        self._notes |= notes

    def due_at(self, *, is_behind: bool) -> int:
        return max(self._gathered_at, self._latest) if is_behind else self._gathered_at

    def send(self, runtime: Runtime) -> None:
        follow_up(runtime, self._wakes, self._notes.values())
        self._wakes, self._notes = [], {}

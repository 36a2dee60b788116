"""Commits many independent plans in one transaction."""

from collections.abc import Sequence
from typing import NamedTuple

from botocore.exceptions import ClientError

from tickwright.platform.ids import backoff
from tickwright.platform.runtime import Runtime
from tickwright.platform.store.commit import AWS_FAILURES, commit
from tickwright.platform.store.draft import Changes, Draft, Plan
from tickwright.platform.store.items import Unreadable
from tickwright.platform.store.reads import Reads
from tickwright.platform.store.table import MAX_ACTIONS, LostRace, TableUnavailable
from tickwright.platform.wakes import Wake

_MAX_RACES = 30


class Batch(NamedTuple):
    """The result for the first `taken` plans. Those in `failed` changed nothing."""

    taken: int
    failed: dict[int, Exception]
    changes: Changes
    wakes: list[Wake]


def commit_some(runtime: Runtime, reads: Reads, plans: Sequence[Plan], max_jobs: int) -> Batch:
    """Takes as many plans as fit, and at least one.

    After a lost race, `reads` holds what the winners wrote, so planning again drops the losers.
    The batch then shrinks, so that one contended item cannot starve the rest.
    """
    races, doubted = 0, False
    while True:
        draft = Draft(runtime, reads)
        taken, failed = _fill(draft, plans, max_jobs)
        if not doubted and any(isinstance(error, Unreadable) for error in failed.values()):
            doubted = True  # only fresh reads tell damage from an erasure that overtook them
            reads.forget_all()
            continue
        try:
            return Batch(taken, failed, draft.changes, commit(draft))
        except (LostRace, *AWS_FAILURES) as error:
            if taken > 1 and _is_refused_outright(error):  # over 4 MB, or one plan is at fault
                plans = plans[: taken // 2]
                continue
            races += 1
            if not isinstance(error, LostRace) or races > _MAX_RACES:
                reads.forget_all()
                return Batch(taken, dict.fromkeys(range(taken), error), Changes(), [])
        if races > 2:
            plans = plans[: (taken + 1) // 2]
            runtime.clock.sleep(backoff(races - 3, ceiling=100))


def _is_refused_outright(error: Exception) -> bool:
    return (
        isinstance(error, ClientError) and error.response["Error"]["Code"] == "ValidationException"
    )


def _fill(draft: Draft, plans: Sequence[Plan], max_jobs: int) -> tuple[int, dict[int, Exception]]:
    failed: dict[int, Exception] = {}
    for position, plan in enumerate(plans):
        if position and len(draft.changes.jobs) >= max_jobs:
            return position, failed
        before = draft.changes.copy()
        try:
            plan(draft)
        except Exception as error:  # one bad item must not hold up its neighbours
            failed[position], draft.changes = error, before
            if isinstance(error, TableUnavailable):  # that took seconds, and so might the next
                return position + 1, failed
        if draft.changes.action_count > MAX_ACTIONS and before.action_count:
            draft.changes = before
            return position, failed
    return len(plans), failed

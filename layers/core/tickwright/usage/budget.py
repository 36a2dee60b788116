"""`limits.runs_per_day`: how many runs may make their first attempt in a UTC day."""

from contextlib import suppress
from functools import partial

from tickwright.notices.feed import FeedHead, feed_partition, publish
from tickwright.platform.clock import DAY, MINUTE, SECOND, rfc3339, start_of_day, to_datetime
from tickwright.platform.errors import Problem
from tickwright.platform.store.commit import AWS_FAILURES, transact
from tickwright.platform.store.counters import Counted
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.records import ItemKey, Record
from tickwright.usage.counts import FIRST_ATTEMPTS, WorkspaceDay
from tickwright.workspaces.workspace import Workspace, find_workspace

OVER_BUDGET = "over_budget"
# With no budget nobody is waiting for the count, so it goes with the run's ending.
_WAIT_WITH_BUDGET, _WAIT_WITHOUT = SECOND, 15 * MINUTE


class BudgetNotice(Record):
    """The last day on which the workspace was told."""

    kind = "budget_notice"
    partition = FeedHead.partition

    tenant: str
    day: int

    @property
    def key(self) -> ItemKey:
        return ItemKey(feed_partition(self.tenant), "BUDGET")


def budget_needs(workspace: Workspace, now: int) -> tuple[ItemKey, ...]:
    return (WorkspaceDay.at(workspace.tenant, now).key,) if workspace.limits.runs_per_day else ()


def count_first_attempt(draft: Draft, workspace: Workspace) -> None:
    wait = _WAIT_WITH_BUDGET if workspace.limits.runs_per_day else _WAIT_WITHOUT
    key = WorkspaceDay.at(workspace.tenant, draft.now).key
    draft.add_later(Counted(key, FIRST_ATTEMPTS, wait), 1)


def is_over_budget(draft: Draft, workspace: Workspace) -> bool:
    if not (limit := workspace.limits.runs_per_day):
        return limit == 0
    return runs_today(draft, workspace) >= limit


def runs_today(draft: Draft, workspace: Workspace) -> int:
    return draft.counted(WorkspaceDay.at(workspace.tenant, draft.now).key, FIRST_ATTEMPTS)


def tell_once_a_day(draft: Draft, workspace: Workspace) -> None:
    today = BudgetNotice(tenant=workspace.tenant, day=start_of_day(draft.now))
    last = draft.get(BudgetNotice, today.key)
    if last is None or last.day < today.day:
        draft.require(workspace.key)  # nothing may be added behind its erasure
        draft.put(today)
        publish(
            draft,
            workspace,
            "workspace.over_budget",
            runs_per_day=workspace.limits.runs_per_day,
            day=to_datetime(today.day).date().isoformat(),
        )


def require_budget(draft: Draft, workspace: Workspace) -> None:
    """A refusal commits nothing, so its notice has a transaction of its own."""
    if not is_over_budget(draft, workspace):
        return
    with suppress(Problem, *AWS_FAILURES):  # the next refusal tells instead
        transact(draft.runtime, partial(_tell_if_still_over, workspace.tenant))
    if not (limit := workspace.limits.runs_per_day):
        detail = "This workspace is suspended: its limits.runs_per_day is 0. Ask the operator."
        raise Problem(429, OVER_BUDGET, detail)
    tomorrow = start_of_day(draft.now) + DAY
    detail = (
        f"This workspace has used its limits.runs_per_day of {limit:,}. "
        f"Try again from {rfc3339(tomorrow)}, or ask the operator to raise it."
    )
    raise Problem(429, OVER_BUDGET, detail, retry_after=-((draft.now - tomorrow) // SECOND))


def _tell_if_still_over(tenant: str, draft: Draft) -> None:
    if (workspace := find_workspace(draft, tenant)) and is_over_budget(draft, workspace):
        tell_once_a_day(draft, workspace)

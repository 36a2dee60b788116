"""Routes for counts: a workspace's own over time, and every workspace's for the admin."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import Annotated, Literal

from aws_lambda_powertools.event_handler.openapi.params import Query

from tickwright.platform.clock import DAY, HOUR
from tickwright.platform.store.items import Counters, decode, key_of
from tickwright.platform.store.reads import record_in
from tickwright.platform.store.table import Span
from tickwright.platform.web.call import Call
from tickwright.platform.web.pages import (
    DEFAULT_LIMIT,
    Cursor,
    Limit,
    Page,
    open_cursor,
    seal_cursor,
)
from tickwright.platform.web.routes import Routes
from tickwright.usage.budget import runs_today
from tickwright.usage.counts import SHARDS, WorkspaceDay, by_hour, month_partition
from tickwright.usage.schemas import BudgetView, Period, Since, StepView, Until, UsageView
from tickwright.workspaces.workspace import own_workspace

route = Routes("Usage")

_DAYS_PER_READ = 200
_DAYS_PER_PAGE = 10_000


@route("GET /v1/stats", "routines:read")
def get_stats(
    call: Call,
    since: Since = None,
    until: Until = None,
    step: Annotated[
        Literal["hour", "day"], Query(description="Whether each item covers a UTC hour or day.")
    ] = "day",
) -> Page[StepView]:
    """Count the workspace's runs by when they ended, oldest step first.

    Every step that the period touches is counted whole, and empty ones are left out. All of them
    come on one page.
    """
    period, length = Period.asked(since, until, call.now), HOUR if step == "hour" else DAY
    days = [WorkspaceDay(call.tenant, start) for start in period.days]
    call.draft.load(day.key for day in days)
    steps: dict[int, Counter[str]] = defaultdict(Counter)
    for day in days:
        counters = call.draft.get(Counters, day.key)
        for hour, counts in by_hour(counters).items() if counters else ():
            if period.meets(start := day.start + hour * HOUR // length * length, length):
                steps[start] += counts
    views = [StepView(start=start, **steps[start]) for start in sorted(steps)]
    return Page(items=views, next_cursor=None)


@route("GET /v1/budget", "routines:read")
def get_budget(call: Call) -> BudgetView:
    """Read how many runs have begun in this UTC day, and how many may."""
    workspace = own_workspace(call)
    limit, begun = workspace.limits.runs_per_day, runs_today(call.draft, workspace)
    return BudgetView(runs_per_day=limit, runs_today=begun)


@route("GET /v1/admin/usage", "admin")
def list_usage(
    call: Call,
    since: Since = None,
    until: Until = None,
    limit: Limit = DEFAULT_LIMIT,
    cursor: Cursor = None,
) -> Page[UsageView]:
    """Count each workspace's runs over whole UTC days, in order of id.

    Deleted workspaces are included, and those in which no run ended are left out.
    """
    # The cursor keeps the period, or a list that is read across midnight would mix two.
    ends, after = open_cursor(call, cursor) or (Period.asked(since, until, call.now), None)
    period, views, read = Period(*ends), list[UsageView](), 0
    for workspace_id, days in groupby(_days(call, period, after), lambda day: day[0].workspace_id):
        if len(views) == limit or read >= _DAYS_PER_PAGE:
            return Page(items=views, next_cursor=seal_cursor(call, [period, after]))
        total, after = Counter[str](), workspace_id
        for day, counters in days:
            read += 1
            if period.meets(day.start, DAY):
                total += sum(by_hour(counters).values(), Counter())
        if total:
            views.append(UsageView(workspace_id=workspace_id, **total))
    return Page(items=views, next_cursor=None)


def _days(call: Call, period: Period, after: str | None) -> Iterator[tuple[WorkspaceDay, Counters]]:
    """Every day of the period's months, in order of workspace."""

    def in_partition(partition: str) -> Iterator[tuple[WorkspaceDay, Counters]]:
        span = Span(partition, low=f"{after}$" if after else None)
        for items in call.runtime.table.pages(span, _DAYS_PER_READ):
            for key, item in zip(map(key_of, items), items, strict=True):
                if counters := record_in(decode(item), Counters, key):
                    yield WorkspaceDay.of(key), counters

    partitions = {month_partition(day, shard) for day in period.days for shard in range(SHARDS)}
    return heapq.merge(*map(in_partition, sorted(partitions)), key=lambda day: day[0].workspace_id)

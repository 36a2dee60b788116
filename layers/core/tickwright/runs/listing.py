"""Finding runs. Run ids sort by time, so an id is also a position in any list."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from tickwright.platform.caller import Grant
from tickwright.platform.ids import owner_tag
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.due import Lane
from tickwright.platform.store.items import key_of
from tickwright.platform.store.records import Index, ItemKey
from tickwright.platform.store.table import Span
from tickwright.platform.web.fields import Body, GivenTime, Id, Owner
from tickwright.platform.web.labels import LabelFilter, has_label
from tickwright.platform.web.pages import READ_BUDGET
from tickwright.platform.work.tick import shards_in_use
from tickwright.routines.owners import owner_entries
from tickwright.routines.routine import DirectoryEntry, Routine, routine_key
from tickwright.routines.token_rules import visible_routine
from tickwright.runs.delivery_markers import DeliveryMarker, marker_key
from tickwright.runs.owner_merge import merged_front
from tickwright.runs.run import (
    LIST_SHARDS,
    Run,
    Status,
    id_prefix,
    list_partition,
    routine_of,
    run_key,
    runs_partition,
)

_FILTERED_CHUNK = 200


class RunFilter(Body):
    """`from` and `to`, both included, compare a run's `created_at`."""

    routine_id: Id | None = None
    """Only this routine's runs."""
    owner: Owner | None = None
    """Only the runs of this owner's routines."""
    status: Status | None = None
    """Only runs with this status."""
    reason: Annotated[str, Field(max_length=64)] | None = None
    """Only runs with this `reason`, such as `attempts_exhausted`."""
    label: LabelFilter | None = None
    """Only runs whose routine now has this label, written `name:value`."""
    release: Id | None = None
    """Only runs that are pinned to a release with this id."""
    replayed: bool | None = None
    """Only runs that have been replayed, or with false those that have not."""
    since: Annotated[GivenTime | None, Field(alias="from")] = None
    """The earliest `created_at`, which is included."""
    until: Annotated[GivenTime | None, Field(alias="to")] = None
    """The latest `created_at`, which is included."""
    finished_from: GivenTime | None = None
    """The earliest `finished_at`, which is included."""
    finished_to: GivenTime | None = None
    """The latest `finished_at`, which is included."""

    @property
    def is_by_ending(self) -> bool:
        return self.finished_from is not None or self.finished_to is not None

    def covers(self, instant: int) -> bool:
        return (self.since or 0) <= instant and (self.until is None or instant <= self.until)

    def admits(self, run: Run) -> bool:
        release = run.release.id if run.release else None
        return (
            self.status in (None, run.status)
            and self.reason in (None, run.reason)
            and self.release in (None, release)
            and self.replayed in (None, run.replayed_as is not None)
            and (not self.is_by_ending or self._covers_ending(run.finished_at))
        )

    def _covers_ending(self, at: int | None) -> bool:
        is_late_enough = at is not None and (self.finished_from or 0) <= at
        return is_late_enough and (self.finished_to is None or (at or 0) <= self.finished_to)


def find_runs(
    draft: Draft,
    tenant: str,
    wanted: RunFilter,
    limit: int,
    after: str | None = None,
    *,
    oldest_first: bool = False,
    grant: Grant | None = None,
) -> tuple[list[Run], str | None]:
    """Returns the matches and where to go on from, within a budget of reads."""
    selective = bool(wanted.reason or wanted.label or wanted.release) or wanted.replayed is not None
    partitions = partitions_named(draft, tenant, wanted, grant)
    selective |= wanted.is_by_ending
    selective |= bool(wanted.status and (partitions or wanted.status == "succeeded"))
    chunk = max(_FILTERED_CHUNK, limit + 1) if selective else limit + 1
    found: list[Run] = []
    for _ in range(READ_BUDGET // _FILTERED_CHUNK):
        keys = _candidates(draft, tenant, wanted, partitions, after, chunk, oldest_first)
        found += matching_runs(draft, wanted, keys)
        if len(found) > limit:
            return found[:limit], found[limit - 1].id
        if len(keys) < chunk:
            return found, None
        after = keys[-1].sk
    return found, after


def find_delivered(
    draft: Draft, routine: Routine, delivery_id: str, wanted: RunFilter
) -> list[Run]:
    """The run that a sender's delivery id made, if the filter admits it."""
    marker = draft.get(DeliveryMarker, marker_key(routine.tenant, routine.generation, delivery_id))
    runs = matching_runs(draft, wanted, [run_key(routine.tenant, marker.run_id)] if marker else [])
    return [run for run in runs if wanted.covers(run.created_at)]


def list_spans(tenant: str, status: Status | Literal["all"]) -> list[Span]:
    index: Index = "A" if status == "all" else "B"
    return [Span(list_partition(tenant, status, n), index=index) for n in range(LIST_SHARDS)]


def spans_of_every_run(tenant: str) -> list[Span]:
    """A delayed run is listed only by its status."""
    return [*list_spans(tenant, "all"), *list_spans(tenant, "queued")]


def partitions_named(
    draft: Draft, tenant: str, wanted: RunFilter, grant: Grant | None
) -> list[str] | None:
    """Those of the routines that the filter names, newest first. None is for all routines."""
    if wanted.routine_id:
        routine = visible_routine(draft, tenant, wanted.routine_id, grant)
        if routine is None or (wanted.owner and routine.owner_tag != owner_tag(wanted.owner)):
            return []
        return [runs_partition(tenant, routine.generation)]
    if owner := wanted.owner or (grant and grant.owner):
        entries = owner_entries(draft, tenant, owner, grant)
        return [runs_partition(tenant, entry.generation) for entry in reversed(entries)]
    return None


def _candidates(
    draft: Draft,
    tenant: str,
    wanted: RunFilter,
    partitions: list[str] | None,
    after: str | None,
    count: int,
    oldest_first: bool,
) -> list[ItemKey]:
    low, high = id_prefix(wanted.since or 0), "run_~"
    if wanted.until is not None:
        high = f"{id_prefix(wanted.until)}~"
    if after and oldest_first:
        low = max(low, f"{after}0")
    elif after:
        high = min(high, f"{after[:-1]}{chr(ord(after[-1]) - 1)}~")
    if low > high:
        return []
    bounds = Span("", low, high, descending=not oldest_first)
    if partitions is not None:
        return merged_front(draft, partitions, bounds, count)
    if wanted.status == "succeeded" or (not wanted.status and (wanted.reason or wanted.release)):
        spans = list_spans(tenant, "all")
    elif wanted.status:
        spans = list_spans(tenant, wanted.status)
    else:
        spans = spans_of_every_run(tenant)
    keys = {
        key
        for span in spans
        for key in draft.reads.first_keys(
            replace(bounds, partition=span.partition, index=span.index), count
        )
    }
    if wanted.status == "running":
        keys |= {key for key in _leased(draft, tenant) if low <= key.sk <= high}
    return sorted(keys, key=lambda key: key.sk, reverse=not oldest_first)[:count]


def _leased(draft: Draft, tenant: str) -> list[ItemKey]:
    """Runs with a request in flight. There are never more than the stack has threads."""
    return [
        key_of(item)
        for shard in range(shards_in_use(draft.runtime, draft.reads))
        for items in draft.runtime.table.pages(Span(Lane.LEASED.in_shard(shard), index="DUE"))
        for item in items
        if key_of(item).pk.startswith(runs_partition(tenant, ""))
    ]


def matching_runs(draft: Draft, wanted: RunFilter, keys: list[ItemKey]) -> list[Run]:
    draft.load(keys)
    runs = [run for key in keys if (run := draft.get(Run, key))]
    runs = [run for run in runs if wanted.admits(run) and not run.is_expired(draft.now)]
    draft.load(routine_key(run.tenant, run.routine_id) for run in runs)
    owned = [(run, routine) for run in runs if (routine := routine_of(draft, run))]
    if wanted.label is None:
        return [run for run, _ in owned]
    draft.load(routine.entry_key for _, routine in owned)
    return [
        run
        for run, routine in owned
        if (entry := draft.get(DirectoryEntry, routine.entry_key))
        and has_label(entry.labels, wanted.label)
    ]

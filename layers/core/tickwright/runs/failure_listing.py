"""Failed runs, with the latest ending first."""

from tickwright.platform.store.draft import Draft
from tickwright.platform.store.items import Item, key_item, key_of
from tickwright.platform.web.pages import READ_BUDGET
from tickwright.runs.failures import Failure, failures_between, run_id_in
from tickwright.runs.listing import RunFilter, matching_runs, partitions_named
from tickwright.runs.run import Run, run_key

_CHUNK = 100


def find_failures(
    draft: Draft, tenant: str, wanted: RunFilter, limit: int, after: Item | None
) -> tuple[list[Run], Item | None]:
    """Returns the matches and where to go on from, within a budget of reads."""
    span = failures_between(tenant, wanted.finished_from, wanted.finished_to)
    partitions = partitions_named(draft, tenant, wanted, None)
    found: list[Run] = []
    for _ in range(READ_BUDGET // _CHUNK):
        items, after = draft.runtime.table.page(span, _CHUNK, after)
        keys = [run_key(tenant, run_id_in(key_of(item))) for item in items]
        keys = [key for key in keys if partitions is None or key.pk in partitions]
        found += (r for r in matching_runs(draft, wanted, keys) if wanted.covers(r.created_at))
        if len(found) > limit:
            return found[:limit], position_of(found[limit - 1])
        if after is None:
            break
    return found, after


def position_of(run: Run) -> Item:
    return key_item(Failure.of(run).key)

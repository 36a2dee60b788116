"""Debouncing: of the delayed runs that share a key, each replaces the one before it."""

from tickwright.platform.clock import SECOND
from tickwright.platform.store.draft import Draft
from tickwright.runs.payloads import inbox_partition
from tickwright.runs.receipts import end_run
from tickwright.runs.run import Run, run_key
from tickwright.runs.series_records import (
    Newcomer,
    Series,
    digest_of,
    kept_until,
    newcomers_prefix,
    series_item_key,
)

_FOLDED_PER_STEP = 30


def join_series(draft: Draft, run: Run, key: str, max_wait: int | None) -> Run:
    """Gives the run back with its due time. The caller stores it."""
    return _join(draft, run, digest_of(key), max_wait)


def fold_newcomers(draft: Draft, tenant: str, generation: str, key: str) -> bool:
    """Joins them to the series, oldest first. Returns whether that was all of them."""
    partition, prefix = inbox_partition(tenant, generation), newcomers_prefix(digest_of(key))
    newcomers = draft.first(Newcomer, partition, prefix, _FOLDED_PER_STEP)
    draft.load(run_key(tenant, newcomer.run_id) for newcomer in newcomers)
    for newcomer in newcomers:
        draft.delete(newcomer.key)
        run = draft.get_if_readable(Run, run_key(tenant, newcomer.run_id))
        if run and run.delayed:
            draft.put(_join(draft, run, newcomer.digest, newcomer.max_wait))
    return len(newcomers) < _FOLDED_PER_STEP


def latest_of_series(draft: Draft, tenant: str, generation: str, key: str) -> Run | None:
    """While it is still delayed. The answer is guarded."""
    draft.require(series_key := series_item_key(tenant, generation, digest_of(key)))
    return _latest(draft, draft.get(Series, series_key))


def _join(draft: Draft, run: Run, digest: str, max_wait: int | None) -> Run:
    """Goes by when the run arrived, so that folding late gives what folding at once would have."""
    series = draft.get(Series, series_item_key(run.tenant, run.generation, digest))
    began_at = run.created_at
    if series and (latest := _latest(draft, series)) and latest.scheduled_at > run.created_at:
        if run.trigger == "webhook" and run.id < latest.id:  # it was stored after its successor
            draft.require(latest.key)
            return end_run(draft, run, "skipped", "debounced")
        end_run(draft, latest, "skipped", "debounced")
        began_at = series.began_at
    due_at = run.scheduled_at
    if max_wait is not None:
        due_at = max(run.created_at, min(due_at, began_at + max_wait * SECOND))
    draft.put(
        Series(
            tenant=run.tenant,
            generation=run.generation,
            digest=digest,
            run_id=run.id,
            began_at=began_at,
            expires_at=kept_until(draft, run),
        )
    )
    return run.changed(scheduled_at=due_at, wake_at=due_at)


def _latest(draft: Draft, series: Series | None) -> Run | None:
    run = draft.get_if_readable(Run, run_key(series.tenant, series.run_id)) if series else None
    return run if run and run.delayed else None

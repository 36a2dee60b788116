"""An owner's runs, merged from those of each of their routines, so that no run needs an index."""

from collections.abc import Sequence
from contextvars import copy_context
from dataclasses import replace

from tickwright.platform.store.draft import Draft
from tickwright.platform.store.items import Item, decode, key_of
from tickwright.platform.store.records import ItemKey
from tickwright.platform.store.table import Span

_QUERIES_AT_ONCE = 8


def merged_front(
    draft: Draft, partitions: Sequence[str], bounds: Span, count: int
) -> list[ItemKey]:
    """The first keys of all the partitions together. Each is queried once."""
    if len(partitions) == 1:  # one routine's list, which needs no thread
        return draft.reads.first_keys(replace(bounds, partition=partitions[0]), count)
    front: list[Item] = []
    read = draft.runtime.table.first
    with draft.runtime.new_pool(_QUERIES_AT_ONCE) as pool:
        for start in range(0, len(partitions), _QUERIES_AT_ONCE):
            batch = partitions[start : start + _QUERIES_AT_ONCE]
            spans = [replace(bounds, partition=each) for each in batch]
            # In the caller's context, which says how long a refused query is retried.
            queries = [pool.submit(copy_context().run, read, span, count) for span in spans]
            front += (item for query in queries for item in query.result())
            front.sort(key=lambda item: key_of(item).sk, reverse=bounds.descending)
            del front[count:]
            if len(front) == count:  # the rest need give only what would displace one of these
                last = key_of(front[-1]).sk
                bounds = (
                    replace(bounds, low=last) if bounds.descending else replace(bounds, high=last)
                )
    for item in front:
        draft.reads.remember(key_of(item), decode(item))
    return [key_of(item) for item in front]

"""Finding routines through their directory. A page costs the same however many there are."""

from dataclasses import replace
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from tickwright.platform.caller import Grant
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.items import Item, decode, key_of
from tickwright.platform.store.table import Span
from tickwright.platform.web.fields import Body, Owner
from tickwright.platform.web.labels import LabelFilter, has_label
from tickwright.platform.web.pages import READ_BUDGET
from tickwright.routines.definition import Kind
from tickwright.routines.owners import owner_entry_key, owner_span
from tickwright.routines.routine import (
    DirectoryEntry,
    Routine,
    Status,
    directory_partition,
    routine_key,
)

Sort = Literal["name", "updated_at", "created_at"]

_FILTERED_CHUNK = 200


class RoutineFilter(Body):
    """Routines must match all that is given."""

    status: Status | None = None
    """Only routines with this status."""
    kind: Kind | None = None
    """Only routines that are started in this way."""
    label: LabelFilter | None = None
    """Only routines with this label, written `name:value`."""
    q: Annotated[str, Field(max_length=200)] | None = None
    """Literal text in the name or target, in any case."""
    search: str | None = Field(None, max_length=200)
    """As `q`, but the text may also be in the id or in a label, written `name:value`."""
    failing: bool | None = None
    """Whether it is failing or disabled."""
    owner: Owner | None = None
    """Only this owner's routines."""

    def admits(self, entry: DirectoryEntry) -> bool:
        named = entry.name, entry.target
        labels = (colon.join(pair) for pair in entry.labels.items() for colon in (":", ": "))
        return (
            self.kind in (None, entry.routine_kind)
            and has_label(entry.labels, self.label)
            and _is_in(self.q, *named)
            and _is_in(self.search, *named, entry.routine_id, *labels)
        )


def _is_in(wanted: str | None, *texts: str) -> bool:
    return any((wanted or "").casefold() in text.casefold() for text in texts)


class RoutineMatch(NamedTuple):
    routine: Routine
    position: Item


def find_routines(
    draft: Draft,
    tenant: str,
    wanted: RoutineFilter,
    limit: int,
    after: Item | None = None,
    sort: Sort = "created_at",
    *,
    descending: bool = False,
    grant: Grant | None = None,
) -> tuple[list[RoutineMatch], Item | None]:
    """Returns the matches and where to go on from. By creation, the order is consistent."""
    index: Literal["A", "B"] | None = (
        "A" if sort == "name" else "B" if sort == "updated_at" else None
    )
    span = Span(directory_partition(tenant), index=index)
    span = replace(
        owner_span(tenant, wanted.owner, index) if wanted.owner else span, descending=descending
    )
    is_selective = wanted.model_dump(exclude_none=True, exclude={"owner"})
    chunk = _FILTERED_CHUNK if is_selective or grant else limit + 1
    found: list[RoutineMatch] = []
    for _ in range(READ_BUDGET // _FILTERED_CHUNK):
        items, after = draft.runtime.table.page(span, chunk, after)
        found += _matches(draft, tenant, wanted, items, grant, is_index=index is not None)
        if len(found) > limit:
            return found[:limit], found[limit - 1].position
        if after is None:
            break
    return found, after


def _matches(
    draft: Draft,
    tenant: str,
    wanted: RoutineFilter,
    items: list[Item],
    grant: Grant | None,
    *,
    is_index: bool,
) -> list[RoutineMatch]:
    if not is_index:
        for item in items:
            draft.reads.remember(key_of(item), decode(item))
        items = [{"pk": item["pk"], "sk": item["sk"]} for item in items]
    if wanted.kind or wanted.label or wanted.q or wanted.search or grant:
        draft.load(map(key_of, items))
        items = [
            i
            for i in items
            if (entry := draft.get(DirectoryEntry, key_of(i)))
            and wanted.admits(entry)
            and (grant is None or grant.opens(wanted.owner, entry.target, entry.routine_kind))
        ]
    keys = [routine_key(tenant, key_of(item).sk.rpartition("#")[2]) for item in items]
    draft.load(keys)
    return [
        RoutineMatch(routine, item)
        for key, item in zip(keys, items, strict=True)
        if (routine := draft.get(Routine, key))
        and key_of(item) in (routine.entry_key, owner_entry_key(routine))
        and wanted.status in (None, routine.status)
        and wanted.failing in (None, routine.is_in_trouble)
    ]

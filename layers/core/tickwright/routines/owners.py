"""Each owner's own directory of routines, so that reading it costs nothing for other owners."""

from collections.abc import Iterator, Mapping

from tickwright.platform.caller import Grant
from tickwright.platform.ids import owner_tag
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.items import decode
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.records import Index, ItemKey
from tickwright.platform.store.table import Span
from tickwright.routines.definition import Spec
from tickwright.routines.routine import DirectoryEntry, Routine


class OwnerEntry(DirectoryEntry):
    """A copy of an owned routine's entry, which is written and deleted with it."""

    kind = "owner_entry"
    partition = Partition("{tenant}#OWNED", Erased.WITH_WORKSPACE)

    owner_tag: str
    generation: str

    @property
    def key(self) -> ItemKey:
        return _key(self.tenant, self.owner_tag, super().key)

    def listings(self) -> Mapping[Index, ItemKey]:
        own = _index_partition(self.tenant, self.owner_tag)
        return {index: ItemKey(own, place.sk) for index, place in super().listings().items()}


def owner_entry_key(routine: Routine) -> ItemKey | None:
    return _key(routine.tenant, routine.owner_tag, routine.entry_key) if routine.owner_tag else None


def entries_of(routine: Routine, spec: Spec) -> Iterator[DirectoryEntry]:
    yield (entry := DirectoryEntry.of(routine, spec))
    if routine.owner_tag:
        yield OwnerEntry(**dict(entry), owner_tag=routine.owner_tag, generation=routine.generation)


def owner_span(tenant: str, owner: str, index: Index | None = None) -> Span:
    if index:
        return Span(_index_partition(tenant, owner_tag(owner)), index=index)
    return Span.prefixed(OwnerEntry.partition.of(tenant), f"{owner_tag(owner)}#")


def owner_entries(draft: Draft, tenant: str, owner: str, grant: Grant | None) -> list[OwnerEntry]:
    """All of them, oldest first, read consistently. With a grant, those that it opens."""
    pages = draft.runtime.table.pages(owner_span(tenant, owner))
    records = (decode(item).record for items in pages for item in items)
    return [
        entry
        for entry in records
        if isinstance(entry, OwnerEntry)
        and (grant is None or grant.opens(owner, entry.target, entry.routine_kind))
    ]


def _key(tenant: str, tag: str, entry_key: ItemKey) -> ItemKey:
    return ItemKey(OwnerEntry.partition.of(tenant), f"{tag}#{entry_key.sk}")


def _index_partition(tenant: str, tag: str) -> str:
    return f"{OwnerEntry.partition.of(tenant)}#{tag}"

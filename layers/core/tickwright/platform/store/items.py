"""A record as a DynamoDB item: its keys, one JSON document, and the stamp of its last write."""

from typing import Any, Literal, NamedTuple

from tickwright.platform.store.due import Placement
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.records import ItemKey, Record, model_of

Item = dict[str, Any]

TALLY_KIND = "tally"


class Unreadable(Exception):
    def __init__(self, key: ItemKey) -> None:
        super().__init__(f"the item {key} is damaged or was written by a later release")
        self.key = key


class Stored(NamedTuple):
    """An item as it was read. With no stamp, it was absent."""

    record: Record | None = None
    stamp: str | None = None
    placement: Placement | None = None
    # We know it by a read, by having written it, or by having lost a race to its writer.
    source: Literal["read", "our write", "lost race"] = "read"


ABSENT = Stored()


class Tally(Record):
    """A number that transactions add to without reading it."""

    kind = TALLY_KIND
    # A webhook's tallies lie in its routine's partition instead, and are erased with that.
    partition = Partition("{tenant}#COUNT", Erased.WITH_WORKSPACE)

    total: int
    added_at: int | None = None  # only for a webhook's


class Counters(Record):
    """Numbers that `counters.py` adds to, each in an attribute of its own."""

    kind = "counters"
    partition = Partition("COUNTS#{month}#{shard}", Erased.BY_EXPIRY)

    totals: dict[str, int]


def key_item(key: ItemKey) -> Item:
    return {"pk": {"S": key.pk}, "sk": {"S": key.sk}}


def key_of(item: Item) -> ItemKey:
    return ItemKey(item["pk"]["S"], item["sk"]["S"])


def stamp_of(item: Item | None) -> str | None:
    return item.get("stamp", {}).get("S", "") if item else None


def encode(record: Record, stamp: str, placement: Placement | None = None) -> Item:
    item = key_item(record.key) | {
        "kind": {"S": record.kind},
        "format": {"N": str(record.format_needed())},
        "stamp": {"S": stamp},
        "doc": {"S": record.model_dump_json(exclude_defaults=True)},
    }
    if placement:
        item |= {"due_pk": {"S": placement.partition}, "due_at": {"N": str(placement.at)}}
    for index, listing in record.listings().items():
        item[f"{index.lower()}_pk"] = {"S": listing.pk}
        item[f"{index.lower()}_sk"] = {"S": listing.sk}
    if (expiry := record.expiry()) is not None:
        item["ttl"] = {"N": str(expiry // 1000 + 1)}
    return item


def item_size(record: Record) -> int:
    """In bytes, without its place in the due index. DynamoDB counts a little less for numbers."""
    item = encode(record, stamp="0" * 10)
    return sum(len(name) + len(text.encode()) for name in item for text in item[name].values())


def decode(item: Item | None) -> Stored:
    """An item that cannot be understood comes back with its stamp and no record."""
    if not item:
        return ABSENT
    placement = None
    if "due_pk" in item and "due_at" in item:
        placement = Placement(item["due_pk"]["S"], int(item["due_at"]["N"]))
    try:
        return Stored(_record_in(item), stamp_of(item), placement)
    except (KeyError, ValueError):
        return Stored(None, stamp_of(item), placement)


def _record_in(item: Item) -> Record:
    if item["kind"]["S"] == TALLY_KIND:
        added_at = int(item["added_at"]["N"]) if "added_at" in item else None
        return Tally(total=int(item["total"]["N"]), added_at=added_at)
    if item["kind"]["S"] == Counters.kind:
        return Counters(totals={name: int(item[name]["N"]) for name in item if name[0].isupper()})
    model, document = model_of(item["kind"]["S"]), item["doc"]["S"]
    if (stored_format := int(item["format"]["N"])) != model.format:
        document = model.upgrade(document, stored_format)
    return model.model_validate_json(document)

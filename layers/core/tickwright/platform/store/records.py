"""What the table holds. Each subject declares its own records, and with them its keys."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, ClassVar, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict

from tickwright.platform.field_docs import add_descriptions
from tickwright.platform.store.partitions import Erased, Partition

Index = Literal["A", "B"]


class ItemKey(NamedTuple):
    pk: str
    sk: str

    @property
    def owner(self) -> str:
        """The tenant, for an item that belongs to one."""
        return self.pk.partition("#")[0]


class Due(NamedTuple):
    at: int
    leased: bool = False  # someone is at work on it; look only if they have not finished by then
    slow: bool = False


class Value(BaseModel):
    """Stored without its defaults, so changing a default is a change of format."""

    model_config = ConfigDict(
        frozen=True,
        defer_build=True,
        json_schema_extra=add_descriptions,
        json_schema_serialization_defaults_required=True,  # an answer has them all
    )

    def changed(self, **fields: Any) -> Self:
        if unknown := fields.keys() - vars(self).keys():
            raise TypeError(f"{type(self).__name__} has no field {min(unknown)}")
        return self.model_copy(update=fields)


class Record(Value):
    kind: ClassVar[str]
    partition: ClassVar[Partition]
    format: ClassVar[int] = 1
    # Older formats to which this one only adds, so that their JSON is read as it is.
    extends_formats: ClassVar[tuple[int, ...]] = ()
    # False for a large kind that its writer has no more use for, and that would only fill memory.
    is_cached_when_written: ClassVar[bool] = True
    kinds: ClassVar[dict[str, type["Record"]]] = {}

    def __init_subclass__(cls, **arguments: Any) -> None:
        super().__init_subclass__(**arguments)
        if "kind" not in vars(cls):
            return
        if cls.kind in Record.kinds:
            raise TypeError(f"{Record.kinds[cls.kind].__name__} already has the kind {cls.kind}")
        if "partition" not in vars(cls):
            raise TypeError(f"{cls.__name__} must declare its partition")
        Record.kinds[cls.kind] = cls

    @property
    def key(self) -> ItemKey:
        raise NotImplementedError

    def due(self) -> Due | None:
        """When dispatch must next look at this record."""
        return None

    def listings(self) -> Mapping[Index, ItemKey]:
        return {}

    def expiry(self) -> int | None:
        """When DynamoDB may delete it. That can be days late, so readers compare it too."""
        return None

    def format_needed(self) -> int:
        """A record that uses nothing new may keep its old format, which old code still reads."""
        return self.format

    @classmethod
    def upgrade(cls, document: str, stored_format: int) -> str:
        """Turns the JSON of an older format into today's."""
        if stored_format in cls.extends_formats:
            return document
        raise ValueError(f"no upgrade from format {stored_format}")


def all_kinds() -> Mapping[str, type[Record]]:
    """By name, since the subjects lie above this one. Most functions never need them all."""
    import_module("tickwright.record_kinds")
    return Record.kinds


def model_of(kind: str) -> type[Record]:
    return Record.kinds.get(kind) or all_kinds()[kind]


def partitions_erased(how: Erased) -> list[Partition]:
    declared = dict.fromkeys(model.partition for model in all_kinds().values())
    return sorted((each for each in declared if each.erased is how), key=lambda each: each.pattern)

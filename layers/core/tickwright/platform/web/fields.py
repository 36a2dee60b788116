"""The building blocks of request bodies and answers."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    ValidationError,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import InitErrorDetails, PydanticCustomError

from tickwright.platform.clock import rfc3339
from tickwright.platform.errors import Problem, did_you_mean
from tickwright.platform.field_docs import add_descriptions
from tickwright.platform.timetext import parse_instant, parse_seconds, seconds_in_words

M = TypeVar("M", bound=BaseModel)

ID_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$"
ID_RULE = "use 1 to 64 letters, digits, '.', '_' or '-', and start with a letter or digit"
_ID = re.compile(ID_PATTERN)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_MAX_ERRORS = 20


class Body(BaseModel):
    """Part of a request. Types are exact, and an unknown field is refused by name."""

    model_config = ConfigDict(
        strict=True, extra="forbid", defer_build=True, json_schema_extra=add_descriptions
    )

    # Dropped instead of refused, so that what GET returned can be sent back.
    read_only: ClassVar[frozenset[str]] = frozenset()

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_fields(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        known = [field.alias or name for name, field in cls.model_fields.items()]
        kept = {name: value for name, value in given.items() if name not in cls.read_only}
        unknown = [
            InitErrorDetails(
                type=PydanticCustomError(
                    "unknown_field", "unknown field{hint}", {"hint": did_you_mean(name, known)}
                ),
                loc=(name[:80],),
                input=None,
            )
            for name in [str(name) for name in kept if name not in known][:_MAX_ERRORS]
        ]
        if unknown:
            raise ValidationError.from_exception_data(cls.__name__, unknown)
        return kept


class View(BaseModel):
    """Part of an answer."""

    model_config = ConfigDict(
        defer_build=True,
        json_schema_serialization_defaults_required=True,
        json_schema_extra=add_descriptions,
    )

    # Two views of one name are told apart in the OpenAPI document by their modules' paths.
    # This holds such a name still, wherever its class moves. Generators go by the `title`, so one
    # of the two also needs a title of its own.
    published_as: ClassVar[str | None] = None


def absent_if_none() -> Any:
    """The default of a view's field that is left out instead of being null."""
    return Field(default_factory=lambda: None, exclude_if=lambda value: value is None)


def documented_as(shape: Any) -> BeforeValidator:
    """For a field that its route checks later, once it knows which of these shapes applies."""
    return BeforeValidator(lambda given: given, json_schema_input_type=shape)


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


def _id(text: str) -> str:
    if not is_id(text):
        raise ValueError(ID_RULE)
    return text


def _one_line(text: str) -> str:
    if _CONTROL.search(text):
        raise ValueError("remove the line break or other control character")
    return text


def _instant(given: Any) -> int:
    return parse_instant(given if isinstance(given, str) else "")


def seconds_between(shortest: int, longest: int) -> BeforeValidator:
    def read(given: Any) -> int:
        if isinstance(given, str):
            given = int(given) if re.fullmatch(r"[0-9]{1,12}", given) else parse_seconds(given)
        if isinstance(given, bool) or not isinstance(given, int | float) or given % 1:
            raise ValueError('give whole seconds, or text such as "90s" or "2h30m"')
        if not shortest <= given <= longest:
            raise ValueError(
                f"must be between {seconds_in_words(shortest)} and {seconds_in_words(longest)}"
            )
        return int(given)

    return BeforeValidator(read, json_schema_input_type=int | str)


_DATE_TIME = WithJsonSchema({"type": "string", "format": "date-time"})

OneLine = AfterValidator(_one_line)
Id = Annotated[str, AfterValidator(_id), Field(json_schema_extra={"pattern": ID_PATTERN})]
Name = Annotated[str, Field(min_length=1, max_length=200), OneLine]
Owner = Annotated[str, Field(min_length=1, max_length=128), OneLine]
# An instant in an answer, and one in a request.
Time = Annotated[int, PlainSerializer(rfc3339, return_type=str), _DATE_TIME]
GivenTime = Annotated[Time, BeforeValidator(_instant), _DATE_TIME]
# One in a query, which its route reads later.
TimeText = Annotated[str, _DATE_TIME]


def validated(model: type[M], given: Any) -> M:
    try:
        return model.model_validate(given)
    except ValidationError as error:
        raise validation_problem(error.errors()) from None


def validation_problem(errors: Iterable[Mapping[str, Any]]) -> Problem:
    """Never repeats a value, which could be a secret."""
    found = [
        {
            "field": ".".join(str(part)[:80] for part in error["loc"] if part != "[key]") or "body",
            "message": _message(error),
        }
        for error in errors
    ][:_MAX_ERRORS]
    detail = "; ".join(f"{error['field']}: {error['message']}" for error in found)
    return Problem(422, "invalid", detail, errors=found)


def _message(error: Mapping[str, Any]) -> str:
    if error["type"] == "missing":
        return "is required"
    if error["type"] in ("model_type", "model_attributes_type", "dict_type"):
        return "must be a JSON object"
    return str(error["msg"]).removeprefix("Value error, ")


def merge_patch(original: Any, patch: Any) -> Any:
    """RFC 7396."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(original) if isinstance(original, dict) else {}
    for name, value in patch.items():
        if value is None:
            merged.pop(name, None)
        else:
            merged[name] = merge_patch(merged.get(name), value)
    return merged

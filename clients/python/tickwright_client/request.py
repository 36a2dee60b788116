"""Requests as values, so that one description serves the blocking and the async client."""

import json
from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import IO, Any, Generic, TypeVar
from urllib.parse import quote

import httpx
from pydantic import BaseModel, ValidationError

from tickwright_client.errors import UnexpectedAnswer, first_fault
from tickwright_client.models import Page

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)

_PAGE_SIZE = 200


@dataclass(frozen=True)
class Request(Generic[T]):
    route: str  # such as "GET /v1/runs/{}"
    read: Callable[[httpx.Response], T]
    segments: tuple[str | int, ...] = ()
    query: Mapping[str, object] = field(default_factory=dict)
    body: object = None
    headers: Mapping[str, str] = field(default_factory=dict)
    # False where a repeat is harmless anyway, which saves the service a write.
    keyed: bool = True
    # Whether a 503 means that the service made progress and wants to be asked again.
    resumes: bool = False
    also_fine: tuple[int, ...] = ()
    presigned_url: str | None = None
    content: Callable[[], Iterator[bytes]] | None = None
    into: IO[bytes] | None = None
    rest_of_path: str = ""

    @property
    def method(self) -> str:
        return self.route.partition(" ")[0]

    @property
    def path(self) -> str:
        rest = self.rest_of_path.split("/") if self.rest_of_path else []
        named = self.route.partition(" ")[2].format(*map(_segment, self.segments))
        return "/".join([named, *map(_segment, rest)])

    @property
    def parameters(self) -> dict[str, str]:
        return {name: _in_query(value) for name, value in self.query.items() if value is not None}

    def json(self) -> bytes:
        return json.dumps(
            self.body, default=_plain, allow_nan=False, ensure_ascii=False, separators=(",", ":")
        ).encode(errors="backslashreplace")


# Work of several steps. It yields a request and is sent its result, or yields seconds to wait.
Flow = Generator[Request[Any] | float, Any, T]


def parsed(model: type[M]) -> Callable[[httpx.Response], M]:
    def read(response: httpx.Response) -> M:
        try:
            return model.model_validate(response.json())
        except ValueError as error:
            cause = first_fault(error) if isinstance(error, ValidationError) else "not JSON"
            raise UnexpectedAnswer(
                f"The answer from {response.url.host} is not Tickwright's ({cause}). Check the URL."
            ) from None

    return read


def pages(route: str, model: type[M], *segments: str | int, **query: object) -> Request[Page[M]]:
    read = parsed(Page[model])  # type: ignore[valid-type]
    return Request(route, read, segments, {"limit": _PAGE_SIZE, **interval_named(query)})


def interval_named(fields: Mapping[str, object]) -> dict[str, object]:
    """The API's `from` and `to` are `since` and `until` here, as Python keeps `from` for itself."""
    names = {"since": "from", "until": "to"}
    return {names.get(name, name): value for name, value in fields.items() if value is not None}


def nothing(_: httpx.Response) -> None:
    return None


def given(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value is not None}


def _segment(name: str | int) -> str:
    # Escaping is not enough: clients and gateways undo it, and the path would name another thing.
    if name in (None, "", ".", "..") or "/" in str(name) or "?" in str(name):
        raise ValueError(f"{name!r} cannot be an id")
    return quote(str(name), safe="", errors="replace")


def _in_query(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return str(_plain(value) if isinstance(value, datetime) else value)


def _plain(value: object) -> object:
    if isinstance(value, datetime):
        if value.utcoffset() is None:
            raise ValueError(f"{value} has no time zone; give it one, such as datetime.UTC")
        return value.isoformat()
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, timedelta):
        return value.total_seconds() if value.microseconds else int(value.total_seconds())
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json", exclude_unset=True)
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"a {type(value).__name__} cannot be sent as JSON")

"""How a subject declares its routes."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypedDict,
    TypeVar,
    Unpack,
    get_args,
    get_origin,
)

from aws_lambda_powertools.event_handler.openapi.params import Body, Param
from pydantic import BaseModel

from tickwright.platform.caller import Grant, Scope

F = TypeVar("F", bound=Callable[..., Any])

# Besides a scope: the admin key, any valid key, an owner's token and no key, a run's token (which
# the route checks), or nothing.
Access = Scope | Literal["admin", "any key", "token", "run token", "open"]

_PARAMETER = re.compile(r"<(\w+)>")


class TokenUse(NamedTuple):
    """Opens a route to owners' tokens. Its handler must then keep to `call.caller.grant`."""

    fields: Sequence[str] | None = ()  # those of the body that a token may set. None is for all
    completed: Callable[[Grant, dict[str, Any]], dict[str, Any]] | None = None


OPEN_TO_TOKENS = TokenUse()


class RouteOptions(TypedDict, total=False):
    status: int
    other_statuses: Sequence[int]
    # How long an Idempotency-Key is kept. "never" is for a write that is safe to repeat as it is.
    remembered: Literal["as configured", "for ever", "never"]
    # A further scope that the body calls for. Like the first, it is checked before a replay.
    scope_for: Callable[[Any], Scope | None]
    for_tokens: TokenUse
    # The rest are only for the OpenAPI document.
    patches: type[BaseModel]  # the body that its own is a JSON merge patch of
    asks_to_wait: int  # the status of a refusal of its own that has Retry-After
    is_download: bool  # it answers with a file, and takes ranges and conditions


@dataclass(frozen=True)
class Route:
    method: str
    rule: str
    access: Access
    handler: Callable[..., Any]
    tag: str
    status: int = 200
    other_statuses: Sequence[int] = ()
    remembered: str = "as configured"
    scope_for: Callable[[Any], Scope | None] | None = None
    for_tokens: TokenUse | None = None
    patches: type[BaseModel] | None = None
    asks_to_wait: int | None = None
    is_download: bool = False

    @property
    def opens_to_tokens(self) -> bool:
        return self.for_tokens is not None or self.access == "token"

    @property
    def takes_key(self) -> bool:
        return self.access not in ("run token", "open")

    @property
    def is_remembered(self) -> bool:
        """Whether it heeds an Idempotency-Key."""
        return self.method != "GET" and self.remembered != "never" and self.takes_key

    def match(self, path: str) -> dict[str, str] | None:
        """The path's parameters, if the path is this route's."""
        found = self._pattern.match(path)
        return found.groupdict() if found else None

    def path_for(self, parameters: Mapping[str, str]) -> str:
        return _PARAMETER.sub(lambda found: parameters[found[1]], self.rule)

    @cached_property
    def query_names(self) -> list[str]:
        return [name for name, place in self._places.items() if place == "query"]

    @cached_property
    def body_parameter(self) -> inspect.Parameter | None:
        return next((p for p in self.parameters if self._places.get(p.name) == "body"), None)

    @cached_property
    def parameters(self) -> list[inspect.Parameter]:
        """The handler's, without its `Call`."""
        return list(inspect.signature(self.handler).parameters.values())[1:]

    @cached_property
    def _places(self) -> dict[str, str]:
        in_path = _PARAMETER.findall(self.rule)
        return dict(_place_of(each) for each in self.parameters if each.name not in in_path)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        def group(parameter: re.Match[str]) -> str:
            return f"(?P{parameter[0]}{'.+' if parameter[1].endswith('_path') else '[^/]+'})"

        return re.compile(_PARAMETER.sub(group, re.escape(self.rule)) + "$")


_ROUTES: dict[Callable[..., Any], Route] = {}


def route_of(handler: Callable[..., Any]) -> Route:
    return _ROUTES[handler]


def _place_of(parameter: inspect.Parameter) -> tuple[str, str]:
    """A parameter's name in a request, and the part of the request that holds it."""
    annotation = parameter.annotation
    kind, *marks = get_args(annotation) if get_origin(annotation) is Annotated else [annotation]
    for mark in marks:
        if isinstance(mark, Param):
            return mark.alias or parameter.name, mark.in_.value
    is_model = inspect.isclass(kind) and get_origin(kind) is None and issubclass(kind, BaseModel)
    is_body = is_model or any(isinstance(mark, Body) for mark in marks)
    return parameter.name, "body" if is_body else "query"


class Routes:
    """A handler takes a `Call` first; Powertools validates and documents its other parameters.

    It returns a view, None, a `Reply`, or a Powertools `Response` for what is not JSON. The first
    line of its docstring is its summary in the OpenAPI document. A parameter in the path is one
    segment, unless its name ends in `_path`.
    """

    def __init__(self, tag: str) -> None:
        self._tag = tag
        self.declared: list[Route] = []

    def __call__(
        self, line: str, access: Access, **options: Unpack[RouteOptions]
    ) -> Callable[[F], F]:
        method, rule = line.split()

        def declare(handler: F) -> F:
            _ROUTES[handler] = Route(method, rule, access, handler, self._tag, **options)
            self.declared.append(_ROUTES[handler])
            return handler

        return declare

"""A field's description is the docstring under it, read only when a JSON Schema is made.

Pydantic's `use_attribute_docstrings` would parse the source at every import, and so in every
cold start.
"""

import ast
import inspect
import sys
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import Any, TypeVar

from pydantic import BaseModel

T = TypeVar("T")

_SOURCES: dict[object, tuple[type[BaseModel], ...]] = {}


def described_as(*models: type[BaseModel]) -> Callable[[T], T]:
    """Fields of a model, or parameters of a route, that have no text take that of these models."""

    def note(borrower: T) -> T:
        _SOURCES[borrower] = models
        return borrower

    return note


def add_descriptions(schema: dict[str, Any], model: type[BaseModel]) -> None:
    """For a model's `json_schema_extra`."""
    for name, member in schema.get("properties", {}).items():
        if "description" not in member and (text := _description(model, name)):
            member["description"] = text


def borrowed_description(borrower: object, name: str) -> str | None:
    return next(filter(None, (_description(m, name) for m in _SOURCES.get(borrower, ()))), None)


def _description(model: type[BaseModel], name: str) -> str | None:
    attribute = next((n for n, field in model.model_fields.items() if field.alias == name), name)
    if (field := model.model_fields.get(attribute)) and field.description:
        return field.description
    for each in model.__mro__[: model.__mro__.index(BaseModel)]:
        own = _docstrings(each.__module__).get((each.__name__, attribute))
        if text := own or borrowed_description(each, name):
            return text
    return None


@cache
def _docstrings(module: str) -> dict[tuple[str, str], str]:
    """By class and attribute."""
    found = {}
    for node in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(node, ast.ClassDef):
            for pair in pairwise(node.body):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        found[node.name, name] = " ".join(text.split())
    return found

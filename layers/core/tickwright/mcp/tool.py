"""How a tool is declared, and how a model is shown it."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeVar

from tickwright.mcp.arguments import Arguments, input_schema
from tickwright.mcp.jsonrpc import Json
from tickwright.platform.web.call import Call

Plan = Callable[[Call, Any], Json]
P = TypeVar("P", bound=Plan)

# A tool that "starts" work sets off whatever the routine's prompt asks for.
Effect = Literal["reads", "adds", "starts", "overwrites", "deletes"]


@dataclass(frozen=True)
class Tool:
    plan: Plan
    effect: Effect

    @property
    def name(self) -> str:
        return self.plan.__name__

    @property
    def only_reads(self) -> bool:
        return self.effect == "reads"

    @cached_property
    def arguments(self) -> type[Arguments]:
        model: type[Arguments] = inspect.get_annotations(self.plan)["given"]
        return model

    @cached_property
    def listing(self) -> Json:
        return {
            "name": self.name,
            "title": self.name.replace("_", " ").capitalize(),
            "description": " ".join((self.plan.__doc__ or "").split()),
            "inputSchema": input_schema(self.arguments),
            "annotations": {
                "readOnlyHint": self.only_reads,
                "destructiveHint": self.effect in ("overwrites", "deletes"),
                "idempotentHint": self.effect in ("reads", "adds", "deletes"),
                "openWorldHint": self.effect == "starts",
            },
        }


class Tools:
    """A tool is a plan that takes a `Call` and `given`. The model reads its name and docstring."""

    def __init__(self) -> None:
        self.declared: dict[str, Tool] = {}

    def __call__(self, effect: Effect) -> Callable[[P], P]:
        def declare(plan: P) -> P:
            self.declared[plan.__name__] = Tool(plan, effect)
            return plan

        return declare

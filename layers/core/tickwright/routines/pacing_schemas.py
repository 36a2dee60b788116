"""The fields `throttle` and `webhook.debounce`, as they are given and shown."""

from typing import Annotated

from pydantic import AfterValidator, Field

from tickwright.gates.throttle import LONGEST_SPAN, MAX_STARTS
from tickwright.platform.clock import SECOND
from tickwright.platform.field_docs import described_as
from tickwright.platform.web.fields import Body, Id, OneLine, View, seconds_between

LONGEST_DELAY = 366 * 86_400


def _dotted_path(path: str) -> str:
    if path.startswith("$.") or "[" in path or not all(map(str.strip, path.split("."))):
        raise ValueError("give names joined by dots, such as 'issue.id' or 'items.0.sku'")
    return path.strip()


Wait = Annotated[int, seconds_between(1, LONGEST_DELAY)]
_Path = Annotated[str, Field(max_length=128), OneLine, AfterValidator(_dotted_path)]


class ThrottleBody(Body):
    limit: int = Field(ge=1, le=MAX_STARTS)
    """How many attempts may start in any span of `per`, retries included."""
    per: Annotated[int, seconds_between(1, LONGEST_SPAN // SECOND)]
    """The span, in seconds. It is at most a day."""
    key: Id | None = None
    """Routines that name one key share the throttle. Without it, the routine has its own."""


@described_as(ThrottleBody)
class ThrottleView(View):
    limit: int
    per: int
    key: str | None


class DebounceBody(Body):
    wait: Wait
    """How many seconds a delivery waits for a later one to replace it."""
    max_wait: Wait | None = None
    """The most seconds from a series' first delivery until its last one falls due."""
    key: _Path | None = None
    """A dotted path into the body. Each value there has a series of its own."""


@described_as(DebounceBody)
class DebounceView(View):
    wait: int
    max_wait: int | None
    key: str | None

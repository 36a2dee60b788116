"""The fields `throttle` and `webhook.debounce`, as they are given and shown."""

from typing import Annotated

from pydantic import AfterValidator, Field

from tickwright.gates.throttle import LONGEST_SPAN, MAX_STARTS
from tickwright.platform.clock import SECOND
from tickwright.platform.web.fields import Body, Id, OneLine, View, seconds_between

LONGEST_DELAY = 366 * 86_400

THROTTLE = "Limits how often attempts start. The rest wait, oldest first, and spend no attempt."
DEBOUNCE = "Runs only the last of a series of deliveries, once they have stopped."
_LIMIT = "How many attempts may start in any span of `per`, retries included."
_PER = "The span, in seconds. It is at most a day."
_SHARED_KEY = "Routines that name one key share the throttle. Without it, the routine has its own."
_WAIT = "How many seconds a delivery waits for a later one to replace it."
_MAX_WAIT = "The most seconds from a series' first delivery until its last one falls due."
_PATH = "A dotted path into the body. Each value there has a series of its own."


def _dotted_path(path: str) -> str:
    if path.startswith("$.") or "[" in path or not all(map(str.strip, path.split("."))):
        raise ValueError("give names joined by dots, such as 'issue.id' or 'items.0.sku'")
    return path.strip()


Wait = Annotated[int, seconds_between(1, LONGEST_DELAY)]
_Path = Annotated[str, Field(max_length=128), OneLine, AfterValidator(_dotted_path)]


class ThrottleBody(Body):
    limit: int = Field(ge=1, le=MAX_STARTS, description=_LIMIT)
    per: Annotated[int, seconds_between(1, LONGEST_SPAN // SECOND)] = Field(description=_PER)
    key: Id | None = Field(None, description=_SHARED_KEY)


class ThrottleView(View):
    limit: int = Field(description=_LIMIT)
    per: int = Field(description=_PER)
    key: str | None = Field(description=_SHARED_KEY)


class DebounceBody(Body):
    wait: Wait = Field(description=_WAIT)
    max_wait: Wait | None = Field(None, description=_MAX_WAIT)
    key: _Path | None = Field(None, description=_PATH)


class DebounceView(View):
    wait: int = Field(description=_WAIT)
    max_wait: int | None = Field(description=_MAX_WAIT)
    key: str | None = Field(description=_PATH)

"""One route calling another, under all the checks that the other has over HTTP."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar, overload

from pydantic import BaseModel

from tickwright.platform.web.authorisation import authorise, checked_body
from tickwright.platform.web.call import Call, Reply
from tickwright.platform.web.fields import validated
from tickwright.platform.web.request import HttpRequest
from tickwright.platform.web.routes import Route, route_of
from tickwright.platform.web.token_access import count_write

V = TypeVar("V", bound=BaseModel | None)


@overload
def perform(
    call: Call, handler: Callable[..., Reply[V]], body: Any = None, /, **parameters: Any
) -> V: ...
@overload
def perform(call: Call, handler: Callable[..., V], body: Any = None, /, **parameters: Any) -> V: ...
def perform(call: Call, handler: Callable[..., Any], body: Any = None, /, **parameters: Any) -> Any:
    """Its changes join the caller's draft. A refusal raises, and leaves the draft as it was."""
    route = route_of(handler)
    inner = Call(_request_for(call, route, parameters), call.caller, call.draft)
    authorise(inner.caller, route)
    body = checked_body(inner.caller, route, {} if body is None else body)
    if taker := route.body_parameter:
        is_model = inspect.isclass(taker.annotation)
        parameters[taker.name] = validated(taker.annotation, body) if is_model else body
    with call.draft.all_or_nothing():
        count_write(inner, route)
        result = handler(inner, **parameters)
    return result.view if isinstance(result, Reply) else result


def _request_for(call: Call, route: Route, parameters: dict[str, Any]) -> HttpRequest:
    """A cursor belongs to the path and query of its list."""
    texts = {name: str(value) for name, value in parameters.items() if value is not None}
    event = call.request.event
    return HttpRequest(
        {
            **event,
            "rawPath": route.path_for(texts),
            "queryStringParameters": {n: texts[n] for n in texts if n in route.query_names},
            "requestContext": event["requestContext"] | {"http": {"method": route.method}},
        }
    )

"""What Powertools is told of a route. `tickwright.openapi` completes the document from there."""

import inspect
from http import HTTPStatus
from typing import Any, get_args, get_origin

from aws_lambda_powertools.event_handler import Response

from tickwright.platform.web.call import Reply
from tickwright.platform.web.routes import Route


def route_options(route: Route) -> dict[str, Any]:
    summary = (inspect.getdoc(route.handler) or "").partition("\n")[0]
    view = view_of(route)
    has_model = view is not None and get_origin(view) is not Response
    content = {"content": {"application/json": {"model": view}}} if has_model else {}
    return {
        "summary": summary.rstrip("."),
        "tags": [route.tag],
        "operation_id": route.handler.__name__,
        "status_code": route.status,
        "responses": {
            status: {"description": HTTPStatus(status).phrase, **content}
            for status in (route.status, *route.other_statuses)
        },
    }


def view_of(route: Route) -> Any:
    """The type of its answer's body: a view, None, or a `Response` for what is not JSON."""
    returned = inspect.signature(route.handler).return_annotation
    return get_args(returned)[0] if get_origin(returned) is Reply else returned

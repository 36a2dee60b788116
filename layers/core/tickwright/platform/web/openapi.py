"""What Powertools needs in order to describe our routes."""

import inspect
import json
from http import HTTPStatus
from typing import Any, get_args, get_origin

from aws_lambda_powertools.event_handler import APIGatewayHttpResolver, Response

from tickwright import __version__
from tickwright.platform.web.call import Reply
from tickwright.platform.web.fields import View
from tickwright.platform.web.request import PROBLEM_JSON
from tickwright.platform.web.routes import Route

_TEXT = {"type": "string"}
_FIELD_ERROR = {
    "type": "object",
    "required": ["field", "message"],
    "properties": {"field": _TEXT, "message": _TEXT},
}
_PROBLEM = {
    "type": "object",
    "required": ["status", "code", "detail"],
    "properties": {
        "title": _TEXT,
        "status": {"type": "integer"},
        "code": _TEXT,
        "detail": _TEXT,
        "errors": {"type": "array", "items": _FIELD_ERROR},
    },
}
_REFUSAL = {
    "description": "A refusal. `code` is stable, and `detail` names the cause and the cure.",
    "content": {PROBLEM_JSON: {"schema": {"$ref": "#/components/schemas/Problem"}}},
}
_HEADERS = {
    "Tickwright-Workspace": "The workspace in which the admin key acts.",
    "Tickwright-Actor": "Who is behind a write, such as `user:42`.",
    "Tickwright-Actor-Context": "`name=value` pairs, separated by `;`, kept with a write.",
    "Idempotency-Key": "Makes a write safe to repeat.",
}


def describe(route: Route) -> dict[str, Any]:
    summary, _, details = (inspect.getdoc(route.handler) or "").partition("\n")
    view = inspect.signature(route.handler).return_annotation
    view = get_args(view)[0] if get_origin(view) is Reply else view
    has_model = view is not None and get_origin(view) is not Response
    content = {"content": {"application/json": {"model": view}}}
    body = "json" if has_model else "none" if view is None else "any"
    statuses = (route.status, *route.other_statuses)
    return {
        "summary": summary.rstrip("."),
        "description": f"{details.strip()}\n\nAccess: {route.access}.{_token_note(route)}".strip(),
        "tags": [route.tag],
        "operation_id": route.handler.__name__,
        "status_code": route.status,
        "openapi_extensions": {"x-access": route.access, "x-body": body}
        | ({"x-tokens": True} if route.opens_to_tokens else {}),
        "responses": {
            status: {"description": HTTPStatus(status).phrase, **(content if has_model else {})}
            for status in statuses
        },
    }


def _token_note(route: Route) -> str:
    if (use := route.for_tokens) is None:
        return ""
    fields = ", ".join(f"`{name}`" for name in use.fields or ())
    return " An owner's token opens it too" + (f", and gives only {fields}." if fields else ".")


def document(resolver: APIGatewayHttpResolver) -> dict[str, Any]:
    found: dict[str, Any] = json.loads(
        _with_published_names(
            resolver.get_openapi_json_schema(title="Tickwright", version=__version__)
        )
    )
    components = found.setdefault("components", {})
    schemas = components.setdefault("schemas", {})
    for unused in ("HTTPValidationError", "ValidationError", "ResponseValidationError"):
        schemas.pop(unused, None)
    schemas["Problem"] = _PROBLEM
    components["securitySchemes"] = {
        name: {"type": "http", "scheme": "bearer"} for name in ("key", "run_token", "token")
    }
    for methods in found["paths"].values():
        for method, operation in methods.items():
            operation["responses"].pop("422", None)
            _correct_media_types(operation)
            _allow_no_body(operation, schemas)
            operation["responses"] |= {"4XX": _REFUSAL, "503": _REFUSAL}
            if operation["x-access"] == "run token":
                operation["security"] = [{"run_token": []}]
            elif operation["x-access"] == "token":
                operation["security"] = [{"token": []}]
            elif operation["x-access"] != "open":
                schemes = ("key", "token") if "x-tokens" in operation else ("key",)
                operation["security"] = [{name: []} for name in schemes]
                names = list(_HEADERS)[: 1 if method == "get" else None]
                operation.setdefault("parameters", []).extend(
                    {"name": name, "in": "header", "description": _HEADERS[name], "schema": _TEXT}
                    for name in names
                )
    return found


def _with_published_names(text: str) -> str:
    for view in View.__subclasses__():
        if view.published_as:
            by_module = f"{view.__module__}.{view.__name__}".replace(".", "__")
            text = text.replace(by_module, view.published_as)
    return text


def _allow_no_body(operation: dict[str, Any], schemas: dict[str, Any]) -> None:
    """No body is read as an empty object, which does if every field is optional."""
    if body := operation.get("requestBody"):
        name = body["content"]["application/json"]["schema"].get("$ref", "").rpartition("/")[2]
        if "properties" in schemas.get(name, {}) and "required" not in schemas[name]:
            body["required"] = False


def _correct_media_types(operation: dict[str, Any]) -> None:
    """Powertools calls every answer JSON, even an empty one."""
    body = operation.pop("x-body")
    for status, answer in operation["responses"].items():
        if body == "none" or status.startswith("3"):
            answer.pop("content", None)
        elif body == "any":
            answer["content"] = {"*/*": {}}

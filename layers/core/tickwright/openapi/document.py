"""Puts the document together, from what Powertools finds in the routes and what it cannot."""

import inspect
import json
from typing import Any

from pydantic.json_schema import models_json_schema

from tickwright import __version__
from tickwright.openapi import answers, hooks, messages
from tickwright.openapi.merge_patches import merge_patch_of
from tickwright.openapi.parameters import add_parameters
from tickwright.openapi.parts import SCHEMAS, Json, json_content, json_schema_of, name_in
from tickwright.platform.web.api import Api
from tickwright.platform.web.fields import View
from tickwright.platform.web.routes import Route

_ABOUT = (
    "Per-customer automations on AWS. Times are RFC 3339, and come back in UTC. A duration is "
    "given as whole seconds or as text such as `90s` or `2h30m`, and comes back as seconds. "
    "An unknown field or query parameter is refused. Answers may gain fields and enum values."
)
_BEARERS = {
    "key": "A workspace's key, or the admin key.",
    "run_token": "The `callback.token` of a run's envelope. It opens that run alone.",
    "token": "An owner's token, from `POST /v1/tokens`.",
}
_SCHEME_FOR_ACCESS = {"run token": "run_token", "token": "token"}


def document(api: Api) -> Json:
    text = api.resolver.get_openapi_json_schema(
        title="Tickwright", version=__version__, description=_ABOUT
    )
    found: Json = json.loads(_with_published_names(text))
    components = found["components"]
    schemas = components["schemas"] = _other_schemas() | components["schemas"]
    for unused in ("HTTPValidationError", "ValidationError", "ResponseValidationError"):
        schemas.pop(unused, None)
    routes = {route.handler.__name__: route for route in api.routes}
    for path, methods in found["paths"].items():
        for operation in methods.values():
            route = routes[operation["operationId"]]
            _add_access(operation, route)
            _complete_body(operation, route, schemas)
            add_parameters(operation, route, path)
            answers.complete(operation, route)
    found["paths"] |= hooks.paths()
    found["webhooks"] = messages.webhooks()
    components["responses"] = answers.REFUSALS
    components["securitySchemes"] = hooks.SECURITY_SCHEMES | {
        name: {"type": "http", "scheme": "bearer", "description": description}
        for name, description in _BEARERS.items()
    }
    components["schemas"] = dict(sorted(schemas.items()))
    _drop_titles([found["paths"], *(list(schema.values()) for schema in schemas.values())])
    return found


def _with_published_names(text: str) -> str:
    for view in View.__subclasses__():
        if view.published_as:
            by_module = f"{view.__module__}.{view.__name__}".replace(".", "__")
            text = text.replace(by_module, view.published_as)
    return text


def _other_schemas() -> Json:
    """Those that no route's signature names."""
    models: list[type[View]] = [answers.Problem, hooks.WebhookAnswer, *messages.ENVELOPES]
    _, found = models_json_schema(
        [(model, "serialization") for model in models], ref_template=SCHEMAS + "{model}"
    )
    return dict(found["$defs"])


def _add_access(operation: Json, route: Route) -> None:
    told = inspect.getdoc(route.handler) or ""
    operation["description"] = f"{told}\n\nAccess: {route.access}.{_token_note(route)}"
    operation["x-access"] = route.access
    if route.opens_to_tokens:
        operation["x-tokens"] = True
    schemes = [_SCHEME_FOR_ACCESS.get(route.access, "key")] if route.access != "open" else []
    if route.for_tokens is not None:
        schemes.append("token")
    operation["security"] = [{name: []} for name in schemes]


def _token_note(route: Route) -> str:
    if (use := route.for_tokens) is None:
        return ""
    fields = ", ".join(f"`{name}`" for name in use.fields or ())
    return " An owner's token opens it too" + (f", and gives only {fields}." if fields else ".")


def _complete_body(operation: Json, route: Route, schemas: Json) -> None:
    if (body := operation.get("requestBody")) is None:
        return
    if route.patches:
        body |= json_content(merge_patch_of(route.patches.__name__, schemas))
    # No body is read as an empty object, which does if every field is optional.
    schema = schemas.get(name_in(json_schema_of(body)), {})
    if "properties" in schema and "required" not in schema:
        body["required"] = False


def _drop_titles(part: Any) -> None:
    """Pydantic makes one of each field's name, and generators make a type of each title."""
    if isinstance(part, dict):
        if isinstance(part.get("title"), str):
            del part["title"]
        part = list(part.values())
    for each in part if isinstance(part, list) else ():
        _drop_titles(each)

"""Small pieces of which the document is built."""

from typing import Any

Json = dict[str, Any]

SCHEMAS = "#/components/schemas/"
TEXT = {"type": "string"}
NULL = {"type": "null"}
# Content of any media type. Generators drop a body unless it also has one that they know.
_BINARY = {"schema": TEXT | {"format": "binary"}}
ANY_BYTES = {"application/octet-stream": _BINARY, "*/*": {"schema": {}}}


def ref(name: str) -> Json:
    return {"$ref": SCHEMAS + name}


def name_in(schema: Json) -> str:
    """The component that a schema refers to, or an empty text."""
    return str(schema.get("$ref", "")).removeprefix(SCHEMAS)


def json_content(schema: Json) -> Json:
    return {"content": {"application/json": {"schema": schema}}}


def json_schema_of(message: Json) -> Json:
    """Of a request body or an answer. It is empty if that is not JSON."""
    schema: Json = message.get("content", {}).get("application/json", {}).get("schema", {})
    return schema


def parameter(name: str, place: str, description: str, *, required: bool = False) -> Json:
    described = {"description": description, "required": required, "schema": TEXT}
    return {"name": name, "in": place, **described}

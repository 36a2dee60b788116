"""Derives the JSON Schema of `apply` files from the API's own.

After a change to a routine's fields, write it again with `python -m tests.cli.file_schema`.
"""

import json
from pathlib import Path

PATH = Path(__file__).parents[2] / "tools/tickwright_cli/apply/routines.schema.json"
_VARIABLE = {"$ref": "#/$defs/Variable"}


def schema_text():
    from functions.api.app import openapi_document

    known, used = json.loads(openapi_document())["components"]["schemas"], {}

    def converted(schema):
        schema = {key: value for key, value in schema.items() if key != "title"}
        if "$ref" in schema:
            name = schema["$ref"].rpartition("/")[2]
            used[name.removesuffix("Body")] = converted(known[name])
            return {"$ref": f"#/$defs/{name.removesuffix('Body')}"}
        if "anyOf" in schema:
            schema["anyOf"] = [converted(kind) for kind in schema["anyOf"]]
        if "properties" in schema:
            schema["properties"] = {k: converted(v) for k, v in schema["properties"].items()}
        is_narrow = schema.keys() & {"enum", "pattern", "format", "minimum"}
        return (
            {"anyOf": [schema, _VARIABLE]}
            if is_narrow or schema.get("type") == "boolean"
            else schema
        )

    routine = converted({"$ref": "RoutineBody"})
    used["Routine"]["required"] = ["id", "target"]
    used["Variable"] = {"type": "string", "pattern": r"\$\{env:\w+\}"}
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A file for `tickwright apply`",
        "type": "object",
        "required": ["routines"],
        "properties": {
            "$schema": {"type": "string"},
            "name": {"type": "string", "description": "Becomes the label `applied-from`."},
            "routines": {"type": "array", "items": routine},
        },
        "patternProperties": {"^x-": {}},
        "additionalProperties": False,
    }
    # One definition a line keeps the file short, and its changes readable.
    definitions = ",\n".join(f'    "{name}": {json.dumps(used[name])}' for name in sorted(used))
    head = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in schema.items())
    return f'{{\n{head}  "$defs": {{\n{definitions}\n  }}\n}}\n'


if __name__ == "__main__":
    PATH.write_text(schema_text())

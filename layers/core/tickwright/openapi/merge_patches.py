"""The schema of a JSON merge patch (RFC 7396), derived from that of the body that it changes."""

from tickwright.openapi.parts import NULL, Json, name_in, ref


def merge_patch_of(body: str, schemas: Json) -> Json:
    """Adds `XPatch` for `XBody`, and for each body within it, and gives a reference to it."""
    name, whole = body.removesuffix("Body") + "Patch", schemas[body]
    required = whole.get("required", ())
    patch = {
        "title": name,
        "description": f"A JSON merge patch of `{body}`. What is left out stays, objects merge, "
        "and null removes a value or restores its default.",
        "type": "object",
        "properties": {
            field: _member(schema, schemas, is_removable=field not in required)
            for field, schema in whole["properties"].items()
        },
        "additionalProperties": False,
    }
    if schemas.setdefault(name, patch) != patch:
        raise TypeError(f"a model is named {name}, as the merge patch of {body} must be")
    return ref(name)


def _member(schema: Json, schemas: Json, *, is_removable: bool) -> Json:
    notes: Json = {key: schema[key] for key in ("description", "writeOnly") if key in schema}
    # A generated client would send a default, and so change what its caller left out.
    bare = {key: schema[key] for key in schema if key not in (*notes, "default", "title")}
    if not bare:  # any JSON
        return notes
    forms = [_form(form, schemas) for form in bare.get("anyOf", [bare]) if form != NULL]
    if is_removable:
        forms.append(NULL)
    return (forms[0] if len(forms) == 1 else {"anyOf": forms}) | notes


def _form(schema: Json, schemas: Json) -> Json:
    """An object merges member by member. Anything else, a list too, is replaced whole."""
    if body := name_in(schema):
        return merge_patch_of(body, schemas)
    form = dict(schema)
    form.pop("maxProperties", None)  # it bounds the result, and a patch also names what goes
    if isinstance(values := form.get("additionalProperties"), dict):
        form["additionalProperties"] = _member(values, schemas, is_removable=True)
    if patterns := form.get("patternProperties"):
        form["patternProperties"] = {
            pattern: _member(values, schemas, is_removable=True)
            for pattern, values in patterns.items()
        }
    return form

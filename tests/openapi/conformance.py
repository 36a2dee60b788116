"""Holds real messages against the document, which must name all that they have."""

import copy
from functools import cache

from jsonschema_rs import Draft202012Validator

from tests.bad_input.furnished import document

# These are HTTP's own, or for browsers.
_UNDESCRIBED = {
    *("accept-encoding", "content-length", "content-type", "host", "user-agent"),
    *("cache-control", "content-security-policy", "x-content-type-options"),
    *("cross-origin-opener-policy", "referrer-policy"),
}


@cache
def _closed_components():
    """The document lets an answer gain fields, which here would hide one that it forgot."""
    components = copy.deepcopy(document()["components"])
    for schema in components["schemas"].values():
        if "properties" in schema:
            schema["additionalProperties"] = False
    return components


def faults(schema, value):
    validator = Draft202012Validator(schema | {"components": _closed_components()})
    return [f"{error.instance_path}: {error.message}" for error in validator.iter_errors(value)]


def body_schema(operation):
    return operation["requestBody"]["content"]["application/json"]["schema"]


def own_headers(message):
    return {name.lower() for name in message.headers} - _UNDESCRIBED


def check_sent(request):
    operation = document()["webhooks"][request.json["type"]]["post"]
    assert own_headers(request) == {each["name"].lower() for each in operation["parameters"]}
    assert faults(body_schema(operation), request.json) == []


def check_answer(operation, answer):
    """Gives the names of the described headers that the answer has."""
    answers = operation["responses"]
    described = answers.get(str(answer.status)) or answers[f"{answer.status // 100}XX"]
    if "$ref" in described:
        described = document()["components"]["responses"][described["$ref"].rpartition("/")[2]]
    assert own_headers(answer) <= {name.lower() for name in described.get("headers", ())}
    if answer.body and "*/*" not in described["content"]:
        media_type = answer.headers["content-type"].partition(";")[0]
        body = answer.json if media_type.endswith("json") else answer.body.decode()
        assert faults(described["content"][media_type]["schema"], body) == []
    return own_headers(answer)

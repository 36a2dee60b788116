"""The document is fit for a generator."""

import re
import subprocess
import sys
from collections import defaultdict
from typing import get_args

import pytest
import schemathesis

from tests.bad_input.furnished import document
from tests.openapi.conformance import body_schema, faults
from tickwright.notices.feed import NoticeType
from tickwright.platform.store.records import Value
from tickwright.platform.web.fields import Body, View

SCHEMAS = document()["components"]["schemas"]
OPERATIONS = {
    f"{method.upper()} {path}": operation
    for path, methods in (document()["paths"] | document()["webhooks"]).items()
    for method, operation in methods.items()
}
ROUTINE_PATCH = body_schema(OPERATIONS["PATCH /v1/routines/{routine_id}"])


def parts_of(node):
    if isinstance(node, dict):
        yield node
        node = list(node.values())
    for each in node if isinstance(node, list) else ():
        yield from parts_of(each)


def descendants(kind):
    ours = [each for each in kind.__subclasses__() if "test" not in each.__module__]
    return {found for each in ours for found in (each, *descendants(each))}


def test_it_is_valid_openapi_with_no_dangling_or_unused_schema():
    schemathesis.openapi.from_dict(document()).validate()

    named = {part["$ref"] for part in parts_of(document()) if "$ref" in part}
    components = document()["components"]
    assert named == {
        f"#/components/{kind}/{name}"
        for kind in ("schemas", "responses")
        for name in components[kind]
    }
    assert len({each["operationId"] for each in OPERATIONS.values()}) == len(OPERATIONS)


def test_every_field_parameter_and_operation_has_a_description():
    described = dict(OPERATIONS)
    for name, schema in SCHEMAS.items():
        for part in parts_of(schema):
            described |= {f"{name}.{n}": each for n, each in part.get("properties", {}).items()}
    for name, operation in OPERATIONS.items():
        described |= {f"{name} {each['name']}": each for each in operation["parameters"]}

    assert [name for name, each in described.items() if not each.get("description")] == []


def test_no_two_models_share_a_name_by_accident():
    by_name = defaultdict(list)
    for model in descendants(Body) | descendants(View):
        if not model.__name__.startswith("_") and "[" not in model.__name__:
            by_name[getattr(model, "published_as", None) or model.__name__].append(model)
    chosen = {view.published_as for view in descendants(View)} - {None}
    stored = {model.__name__ for model in descendants(Value)}

    assert {name: models for name, models in by_name.items() if len(models) > 1} == {}
    assert stored & by_name.keys() & SCHEMAS.keys() == set()
    # Pydantic tells two models of one name apart by their modules, or by a mode.
    assert {name for name in SCHEMAS if re.search("tickwright__|functions__|-", name)} == chosen


def test_no_two_schemas_share_the_title_that_a_generator_names_them_by():
    titles = [schema.get("title", name) for name, schema in SCHEMAS.items()]
    assert [title for title in titles if titles.count(title) > 1] == []


def test_runs_and_every_type_of_notice_are_described():
    assert set(document()["webhooks"]) == {"routine.run", *get_args(NoticeType)}


def test_a_patch_has_no_default_for_a_generated_client_to_send():
    patches = [schema for name, schema in SCHEMAS.items() if name.endswith("Patch")]
    assert [part for part in parts_of(patches) if "default" in part] == []


@pytest.mark.parametrize(
    ("name", "fixed"), [("Workspace", {"id", "signing_secret"}), ("Limits", set())]
)
def test_a_workspaces_patch_has_the_fields_of_its_body(name, fixed):
    body, patch = (SCHEMAS[name + kind]["properties"].keys() for kind in ("Body", "Patch"))
    assert patch == body - fixed


def test_the_schema_of_a_routines_patch_takes_what_the_service_takes(acme):
    concurrency, throttle = {"key": "db", "limit": 1}, {"limit": 1, "per": 60}
    acme.routine(webhook={}, labels={"a": "b"}, concurrency=concurrency, throttle=throttle)
    taken = [
        {},
        {"name": "New", "jitter": None, "retry": {"backoff": "1m", "attempts": None}},
        {"labels": {"a": None, "c": "d"}, "input": {"any": [None]}},
        {"target": {"method": None, "headers": {"X-Old": None, "X-New": "n"}}},
        {"concurrency": {"limit": 2}, "throttle": {"per": "1h"}},
        {"webhook": {"debounce": {"wait": 5}, "filter": {"a": [1], "b": None}}},
        {"webhook": None, "throttle": None},
    ]
    refused = [
        {"shedule": "@daily"},
        {"retry": {"atempts": 2}},
        {"target": {"uri": "https://example.com"}},
        {"target": None},
        {"concurrency": {"key": None}},
        {"missed": "sometimes"},
        {"labels": {"a": 1}},
    ]

    for patch in taken + refused:
        status = acme.request("PATCH", "/v1/routines/job", patch).status
        expected = (200, False) if patch in taken else (422, True)
        assert (status, bool(faults(ROUTINE_PATCH, patch))) == expected, patch


def test_a_bulk_filter_is_typed():
    schema = body_schema(OPERATIONS["POST /v1/operations"])

    assert not faults(schema, {"action": "replay", "filter": {"from": "2027-01-04T08:00:00Z"}})
    assert not faults(schema, {"action": "pause", "filter": {"kind": "webhook"}})
    assert faults(schema, {"action": "replay", "filter": {"staus": "failed"}})


def test_a_filter_by_time_is_a_time():
    for route in ("GET /v1/runs", "GET /v1/routines/{routine_id}/runs", "GET /v1/audit"):
        for each in OPERATIONS[route]["parameters"]:
            formats = {part.get("format") for part in parts_of(each["schema"])}
            assert ("date-time" in formats) == each["name"].endswith(("from", "to")), each


def test_a_download_is_declared_as_bytes():
    content = OPERATIONS["GET /v1/callbacks/{run_id}/release"]["responses"]["200"]["content"]
    assert content["application/octet-stream"]["schema"]["format"] == "binary"


def test_what_an_answer_always_has_is_required():
    for name in ("Limits", "Retry"):
        assert SCHEMAS[name]["required"] == list(SCHEMAS[name]["properties"])


def test_a_body_is_required_only_if_an_empty_object_will_not_do():
    for name, operation in OPERATIONS.items():
        if body := operation.get("requestBody"):
            assert body["required"] == bool(faults(body_schema(operation), {})), name


@pytest.mark.slow
def test_no_function_reads_descriptions_or_builds_the_document_as_it_starts():
    program = """
import sys, functions.api.app, functions.release.app, functions.webhook.app
from tickwright.platform.field_docs import _docstrings
assert not _docstrings.cache_info().misses and "tickwright.openapi" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)

"""The client is held against the service's own description of itself."""

import inspect
import json
import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from mypy import api as mypy

import tickwright_client
from tests.client.wire import connect
from tickwright_client import ReceivedRun, fields, testing
from tickwright_client.catalog_models import MANIFEST_TYPE, Upload
from tickwright_client.held_run import HeldRun
from tickwright_client.methods import Resource, endpoint, listing
from tickwright_client.request import Request

ROOT = Path(__file__).parents[2]
ARGUMENTS = {
    "timeout": 1,
    "sizes": {},
    "filter": {},
    "replaces": False,
    "target": dict.fromkeys(fields.TargetFields.__annotations__.keys() - {"ref"}, "x"),
    "upload": Upload(digest="", url="http://s3", headers={}),
}


def described(owner):
    for name, method in inspect.getmembers_static(type(owner)):
        if isinstance(method, endpoint | listing):
            yield name, method


def resources(client):
    found = {name: each for name, each in vars(client).items() if isinstance(each, Resource)}
    return found | {"semaphores": client.semaphores}


def requests_of(owner):
    """The first request of each method, with only what it requires and then with everything."""
    for _, method in described(owner):
        parameters = list(inspect.signature(method.describe).parameters.values())[1:]
        for everything in (False, True):
            positional, named = [], {}
            for each in parameters:
                value = ARGUMENTS.get(each.name, "x")
                if each.kind is each.VAR_KEYWORD:
                    keys = each.annotation.__args__[0].__annotations__ if everything else ()
                    named |= dict.fromkeys(keys, "x")
                elif each.kind is each.POSITIONAL_ONLY:
                    positional.append(value)
                elif everything or each.default is each.empty:
                    named[each.name] = value
            work = method.describe(owner, *positional, **named)
            yield work if isinstance(work, Request) else next(work)


@pytest.fixture
def spec(client):
    return client.openapi()


@pytest.fixture
def routes(spec):
    return routes_in(spec)


def routes_in(spec):
    return {
        f"{method.upper()} {re.sub(r'{[^}]*}', '{}', path)}": operation
        for path, methods in spec["paths"].items()
        for method, operation in methods.items()
        if operation["tags"] not in (["Console"], ["Tools for agents"], ["Webhooks"])
    }


@pytest.fixture
def requests(client):
    found = [
        (request.route, request)
        for owner in (client, *resources(client).values())
        for request in requests_of(owner)
        if not request.presigned_url
    ]
    release = type("", (), {"digest": "", "media_type": MANIFEST_TYPE})
    run = ReceivedRun.model_construct(release=release)
    for name, options in {
        "get": {},
        "heartbeat": {},
        "complete": {"summary": "x", "output": "x"},
        "suspend": {"until": "x"},
        "acquire": {"holder": "x"},
        "let_go": {"holder": "x"},
        "read_release": {},
    }.items():
        work = getattr(ReceivedRun, name).describe(run, **options)
        request = work if isinstance(work, Request) else next(work)
        found.append((request.route.replace(" ", " /v1/callbacks/{}"), request))
    return found


def test_every_route_has_a_method_and_every_method_a_route(routes, requests):
    # An asset's route is reached only after its manifest: see test_receiving.py.
    assert {route for route, _ in requests} | {"GET /v1/callbacks/{}/release/{}"} == set(routes)


def resolved(spec, schema):
    return (
        spec["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
        if "$ref" in schema
        else schema
    )


def field_names(spec, schema):
    schema = resolved(spec, schema)
    kinds = schema.get("anyOf", schema.get("oneOf", ()))
    return set(schema.get("properties", ())).union(*(field_names(spec, kind) for kind in kinds))


def test_every_field_that_a_body_takes_can_be_sent(spec, routes, requests):
    sent = {}
    for route, request in requests:
        if isinstance(request.body, dict):
            sent.setdefault(route, set()).update(request.body)
    taken = {
        route: field_names(spec, body["content"]["application/json"]["schema"])
        for route in sent
        if (body := routes[route].get("requestBody"))
    }
    del taken["PATCH /v1/routines/{}"]  # described as any object
    assert taken == {route: sent[route] for route in taken}
    routine = spec["components"]["schemas"]["RoutineBody"]["properties"]
    for name, kind in {
        "target": fields.TargetFields,
        "webhook": fields.WebhookFields,
        "days_off": fields.DaysOffFields,
        "throttle": fields.ThrottleFields,
    }.items():
        assert field_names(spec, routine[name]) == set(kind.__annotations__)


def test_every_query_parameter_can_be_sent(routes, requests):
    sent = {route: {"limit", "cursor"} for route in routes}
    for route, request in requests:
        sent.setdefault(route, set()).update(request.query)
    # One method serves both lists of runs, and only PUT's dry run has a method.
    sent["GET /v1/runs"] |= sent["GET /v1/routines/{}/runs"] | {"routine_id"}
    sent["PATCH /v1/routines/{}"].add("dry_run")
    assert [
        (route, each["name"])
        for route, operation in routes.items()
        for each in operation.get("parameters", ())
        if each.get("in") == "query" and each["name"] not in sent[route]
    ] == []


def mismatches(spec, requests):
    """The fields that each answer's model lacks, and those that it requires but is not sent."""

    def differences(model, schema, where):
        if not (theirs := field_names(spec, schema)):
            return
        required = {name for name, field in model.model_fields.items() if field.is_required()}
        if wrong := (theirs - set(model.model_fields)) | (required - theirs):
            yield where, wrong
        properties = resolved(spec, schema).get("properties", {})
        for name in properties.keys() & model.model_fields:
            kind = model.model_fields[name].annotation
            for inner in (kind, *getattr(kind, "__args__", ())):
                if hasattr(inner, "model_fields"):
                    part = properties[name].get("items", properties[name])
                    yield from differences(inner, part, f"{where} {name}")

    found, routes = [], routes_in(spec)
    for route, request in requests:
        if route not in routes:
            continue
        answer = next(each for status, each in routes[route]["responses"].items() if status < "3")
        if inspect.isfunction(request.read) and "content" in answer:
            model = inspect.getclosurevars(request.read).nonlocals.get("model")
            schema = answer["content"].get("application/json", {}).get("schema", {})
            if model and "DryRunView" not in str(schema):
                found += differences(model, schema, route)
    return found


def test_every_field_of_an_answer_is_typed(spec, requests):
    assert mismatches(spec, requests) == []


def test_no_answer_needs_a_field_that_the_first_release_lacks(requests):
    released = json.loads((ROOT / "tests/formats/openapi-0.1.json").read_text())
    assert mismatches(released, requests) == []


def test_the_first_releases_envelope_is_still_a_run():
    released = json.loads((ROOT / "tests/formats/release-0.1/envelopes.json").read_text())
    run = ReceivedRun.from_envelope(released["webhook"]["body"])
    assert (run.delivery.id, run.timezone, run.owner, run.previous) == ("d1", None, None, None)


def test_the_reference_lists_every_method():
    page = (ROOT / "docs/reference/python-client.md").read_text().partition("## Methods")[2]
    for name, resource in resources(connect(lambda _: httpx.Response(500))).items():
        row = re.search(rf"^\| `{name}` \|(.*)", page, re.MULTILINE)[1]
        assert {method for method, _ in described(resource)} <= set(re.findall(r"`(\w+)`", row))


def test_every_public_method_has_a_docstring(client):
    kinds = [getattr(each, name) for each in (tickwright_client, testing) for name in each.__all__]
    kinds += [HeldRun, *map(type, resources(client).values())]
    assert [
        f"{kind.__name__}.{name}"
        for kind in filter(inspect.isclass, kinds)
        for name, member in inspect.getmembers_static(kind)
        if (function := _own_function(member)) and name[0] != "_" and not function.__doc__
    ] == []


def _own_function(member):
    for wrapped in ("describe", "fget", "__func__"):
        member = getattr(member, wrapped, member)
    is_ours = inspect.isfunction(member) and member.__module__.startswith("tickwright_client")
    return member if is_ours else None


def test_it_imports_neither_boto3_nor_the_service():
    program = "import sys, tickwright_client; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"boto3", "botocore", "tickwright", "tickwright_cli"} & set(loaded)


@pytest.mark.slow
def test_a_type_checker_sees_blocking_and_async_methods_for_what_they_are(monkeypatch, tmp_path):
    program = """
from collections.abc import AsyncIterator, Iterator
from typing import assert_type
from tickwright_client import AsyncReceiver, AsyncTickwright, Receiver, Tickwright
from tickwright_client.models import Routine, Run

async def secret_of(workspace: str) -> str | None: ...

async def use(blocking: Tickwright, other: AsyncTickwright) -> None:
    assert_type(blocking.using(actor="a").routines.get("a"), Routine)
    assert_type(await other.routines.get("a"), Routine)
    assert_type(blocking.runs.list(status="failed"), Iterator[Run])
    assert_type(other.runs.list(), AsyncIterator[Run])
    assert_type(Receiver("s").verify(b"", {}).read_release(), bytes)
    assert_type(await AsyncReceiver("s").verify(b"", {}).complete(), Run)
    assert_type((await AsyncReceiver(secret_of).averify(b"", {})).run_id, str)
    with Receiver("s").verify(b"", {}).exclusively() as hold:
        assert_type(hold.fence, int)
    Receiver(secret_of)  # type: ignore[arg-type]
    blocking.routines.create(shedule="@daily")  # type: ignore[call-arg]
    other.routines.get("a").id  # type: ignore[attr-defined]
"""
    monkeypatch.chdir(ROOT)
    (tmp_path / "user.py").write_text(program)
    report, errors, status = mypy.run([str(tmp_path / "user.py")])
    assert status == 0, report + errors

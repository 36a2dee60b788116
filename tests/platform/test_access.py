"""Every route, tried with no key, with a key that lacks its scope, and by another workspace."""

import json
import re

import pytest

from functions.api.app import openapi_document
from tests.releases.publishing import digest, publisher_of
from tickwright.platform.caller import ORIGINAL_SCOPES, SCOPES

ROUTES = [
    (method.upper(), path, operation["x-access"])
    for path, methods in json.loads(openapi_document())["paths"].items()
    for method, operation in methods.items()
    if operation["x-access"] not in ("open", "webhook secret")
]
# These name nothing of another's: they create, or ask after, the caller's own thing of that name.
OWN_NAMESPACE = {
    "PUT /v1/routines/{routine_id}",
    "PUT /v1/targets/{target_id}",
    "PUT /v1/apps/{app}",
    "PUT /v1/semaphores/{key}/slots/{slot}",
    "DELETE /v1/semaphores/{key}/slots/{slot}",
    "DELETE /v1/semaphores/{key}",
}
# Valid bodies, so that a refusal is about access and not about the request.
BODIES = {
    r"PUT /v1/routines/": {"target": {"type": "http", "url": "http://127.0.0.1:9/"}},
    r"PUT /v1/targets/": {"type": "http", "url": "http://127.0.0.1:9/"},
    r"(PUT|PATCH) /v1/semaphores/": {"limit": 5},
    r".*/backfill": {"from": "2027-01-01T00:00:00Z", "to": "2027-01-02T00:00:00Z"},
    r".*/acquire": {"holder": "one"},
    r".*/complete": {"status": "succeeded"},
    r".*/revoke$": {"reason": "mine now"},
    r".*/acknowledge": {"outcome": "applied"},
    r"POST /v1/tokens$": {"owner": "ann", "target": "private-target"},
    r".*/promote": {"release": "v1"},
    r"PUT .*/releases/": {"artifact": {"digest": digest(b"v1"), "media_type": "text/plain"}},
    r"PUT /v1/surfaces/[^/]+$": {"app": "shop"},
    r"POST /v1/operations(/preview)?$": {"action": "cancel", "filter": {}},
}


@pytest.fixture
def names(world, acme, receiver):
    """One of everything in acme, by the name of the path parameter that finds it."""
    publisher = publisher_of(acme, "private")
    publisher.ship("v0")
    obligation = publisher.revoke("v0")["sequence"]
    publisher.ship("v1")
    acme.routine("private-job", webhook={}, completion="callback", surface="live")
    acme.put("/v1/targets/private-target", {"type": "http", "url": receiver.url()})
    acme.put("/v1/semaphores/private-gate/slots/private-slot", {"limit": 1})
    found = {
        "workspace_id": "acme",
        "key_id": acme.all("/v1/keys")[0]["id"],
        "routine_id": "private-job",
        "target_id": "private-target",
        "run_id": acme.start("private-job"),
        "operation_id": acme.post("/v1/operations", {"action": "resume", "filter": {}})["id"],
        "key": "private-gate",
        "slot": "private-slot",
        "app": "shop",
        "release_id": "v1",
        "route": "live",
        "sequence": obligation,
        "number": 1,
        **dict.fromkeys(["asset_path", "repository", "revision", "name", "archive"], "any"),
    }
    world.drain()
    return found


def ask(client, method, path, names):
    body = next((body for rule, body in BODIES.items() if re.match(rule, f"{method} {path}")), None)
    query = {"key": "any"} if path.endswith("/enqueued") else {}
    return client.request(method, path.format(**names), body, **query)


def test_no_route_answers_without_a_key(world, names):
    assert {ask(world.nobody, method, path, names).status for method, path, _ in ROUTES} == {401}


def test_no_route_answers_a_key_that_lacks_its_scope(acme, names):
    lacking = {scope: acme.with_scopes(*set(SCOPES) - {scope}) for scope in SCOPES}
    lacking["runs:payloads"] = acme.with_scopes(*ORIGINAL_SCOPES[:-1])  # all nine pass for it
    for method, path, access in ROUTES:
        if access != "any key":
            answer = ask(lacking.get(access, acme), method, path, names)
            assert answer.status == (401 if access == "run token" else 403), (method, path)


def test_routes_for_any_key_check_a_scope_themselves_or_show_only_the_workspace(acme, names):
    powerless = acme.with_scopes("audit:read")
    answered = [
        f"{method} {path}"
        for method, path, access in ROUTES
        if access == "any key" and ask(powerless, method, path, names).status != 403
    ]
    assert answered == ["GET /v1/workspace", "GET /v1/key"]


def test_another_workspace_reads_and_changes_nothing(world, outsider, names):
    def acmes_items():
        return [item for item in world.items() if "outsider" not in str(item)]

    before = acmes_items()
    in_order = sorted(ROUTES, key=lambda route: f"{route[0]} {route[1]}" in OWN_NAMESPACE)
    for method, path, access in in_order:
        answer = ask(outsider, method, path, names)
        if access in ("admin", "run token", "token"):
            assert answer.status in (401, 403), (method, path)
        elif path == "/v1/tokens":
            assert answer.refusal == (422, "target_missing")
        elif "{" not in path:
            assert not re.search(rb"acme|private-|shop", answer.body), (method, path)
        elif (method, path) == ("PUT", "/v1/surfaces/{route}"):  # a route is a public name
            assert answer.refusal == (409, "route_taken")
        elif f"{method} {path}" not in OWN_NAMESPACE:
            assert answer.status == 404, (method, path, answer.body)
    world.drain()

    assert acmes_items() == before
    assert (
        outsider.request("GET", "/v1/routines", headers={"Tickwright-Workspace": "acme"}).status
        == 404
    )

"""A workspace with one of everything, so that a bad request gets past the look-up of its ids."""

import json
import re
from functools import cache
from typing import NamedTuple

from functions.api.app import openapi_document
from tests.releases.publishing import digest, publisher_of
from tests.support.client import Client

_ADMIN_ACTS_IN = {"Tickwright-Workspace": "acme"}


class Operation(NamedTuple):
    method: str
    path: str

    def __str__(self):
        return f"{self.method} {self.path}"

    @property
    def described(self):
        return document()["paths"][self.path][self.method.lower()]

    def parameters(self, place):
        return [p["name"] for p in self.described.get("parameters", ()) if p["in"] == place]


@cache
def document():
    return json.loads(openapi_document())


def operations(*, with_hooks=False):
    """Those that take something away come last. A webhook's URL takes any body and query."""
    found = [
        Operation(method.upper(), path)
        for path, methods in document()["paths"].items()
        if with_hooks or not path.startswith("/hooks/")
        for method in methods
    ]
    return sorted(found, key=lambda o: (o.method == "DELETE", o.path.endswith("/revoke")))


class Furnished:
    """Nothing is dispatched once it is furnished, so no generated URL is ever called."""

    def __init__(self, world):
        self.world = world
        self.acme = acme = world.workspace("acme", allowed_targets=["arn:aws:sqs:*"])
        world.workspace("spare")
        self.target = {"type": "http", "url": world.receiver.url()}
        publisher = publisher_of(acme, "public")
        for release_id in ("v0", "v1", "v2"):
            publisher.ship(release_id, {"/index.html": release_id.encode()})
        revocation = publisher.revoke("v0")
        acme.routine("job", schedule="@hourly")
        acme.routine("worker", completion="callback", surface="live")
        hook = acme.routine("hook", webhook={})["webhook"]
        self.hook_path, self.hook_secret = (
            hook["url"].removeprefix("http://api.test"),
            hook["secret"],
        )
        acme.put("/v1/targets/saved", self.target)
        world.admin.put("/v1/admin/targets/saved", self.target)
        acme.put("/v1/semaphores/db/slots/first", {"limit": 2})
        run_id = acme.start("worker")
        operation = acme.post(
            "/v1/operations", {"action": "replay", "filter": {"status": "failed"}}
        )
        world.drain()
        self._token = world.receiver.requests[0].data["callback"]["token"]
        grant = {"owner": "ann", "target": "saved", "expires_in": "30d"}
        self._owners = acme.post("/v1/tokens", grant)["token"]
        self.ids = {
            "workspace_id": "spare",
            "key_id": acme.post("/v1/keys", {"name": "spare", "scopes": ["semaphores"]})["id"],
            "routine_id": "job",
            "target_id": "saved",
            "run_id": run_id,
            "number": "1",
            "asset_path": "index.html",
            "operation_id": operation["id"],
            "key": "db",
            "slot": "first",
            "app": "shop",
            "release_id": "v1",
            "route": "live",
            "sequence": str(revocation["sequence"]),
        }
        self.digest = digest(b"v1")

    def headers_for(self, operation):
        access = operation.described["x-access"]
        bearers = {"admin": self.world.admin.key, "run token": self._token, "token": self._owners}
        bearers["webhook secret"] = self.hook_secret
        key = bearers.get(access, self.acme.key)
        return {"Authorization": f"Bearer {key}"} | (_ADMIN_ACTS_IN if access == "admin" else {})

    def ids_for(self, operation):
        if operation.path.startswith("/hooks/"):
            return dict(
                zip(operation.parameters("path"), self.hook_path.split("/")[2:], strict=True)
            )
        own = {"routine_id": "hook"} if operation.path.endswith("-key") else {}
        return {name: (self.ids | own).get(name, "name") for name in operation.parameters("path")}

    def send(self, operation, json=None, *, ids=None, headers=None, **options):
        values = self.ids_for(operation) | (ids or {})
        path = re.sub(r"\{(\w+)\}", lambda name: values[name[1]], operation.path)
        sent = self.headers_for(operation) | (headers or {})
        return Client(self.world, None).request(
            operation.method, path, json, headers=sent, **options
        )

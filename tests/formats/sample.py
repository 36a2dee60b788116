"""Writes a sample of what this release stores: `python -m tests.formats.sample FILE`.

A sample that has been released is never rewritten. Its keys and secrets open nothing else.
"""

import json
import os
import pkgutil
import sys
import tempfile
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlsplit

from tests.formats import added
from tests.releases.publishing import digest, publisher_of
from tests.support.receiver import Receiver
from tests.support.watched_aws import Crash, crash
from tests.support.world import World
from tickwright.platform.clock import MINUTE, SECOND
from tickwright.platform.store.commit import transact
from tickwright.platform.work.tick import TickProgress
from tickwright.releases.catalog import object_versions, verification
from tickwright_cli.local.emulator import Emulator

ADDED = [
    import_module(each.name) for each in pkgutil.iter_modules(added.__path__, f"{added.__name__}.")
]
READS = [
    *("workspace", "keys", "routines", "runs", "targets", "operations", "notices", "audit/export"),
    *("semaphores/gpu", "apps", "apps/shop/releases", "apps/shop/transitions", "obligations"),
    "surfaces/live/history",
]


def fill(world, receiver):
    acme = world.workspace("acme", timezone="Europe/Berlin")
    shop = publisher_of(acme, "public")
    shop.ship("v1")
    shop.ship("v2", {"/index.html": b"two"})
    acme.put("/v1/surfaces/live", {"app": "shop", "hide_earlier": True})
    shop.upload(b"never recorded")
    target = {"type": "http", "url": receiver.url(), "headers": {"X-Key": "sample"}}
    acme.put("/v1/targets/shared", target)
    acme.put("/v1/targets/plain", target | {"body": "text"})
    acme.routine("plain", target=target | {"body": "text"}, input="a=1")
    receiver.answer(500, path="/failing")
    acme.routine("hourly", schedule="0 * * * *", target=target, input={"n": 1.5}, jitter=5)
    acme.routine("saved", target={"ref": "shared"})
    acme.routine("failing", path="/failing", retry={"attempts": 1})
    acme.routine(
        "long",
        completion="callback",
        overlap="queue",
        surface="live",
        concurrency={"key": "gpu", "limit": 1},
    )
    acme.routine("github", webhook={"verify": "github", "secret": "sample secret", "rate_limit": 9})
    acme.post("/v1/routines/github/revoke-key")
    _use_what_format_2_added(acme)
    _look_inside_runs(world, acme, receiver)
    for module in ADDED:
        module.fill(world, acme, receiver)
    hook = acme.routine("hook", webhook={"rate_limit": 9})["webhook"]
    for body in (b"{}", b"x" * 9000):
        headers = {"Authorization": f"Bearer {hook['secret']}", "Idempotency-Key": str(len(body))}
        world.http("HttpApi", "POST", urlsplit(hook["url"]).path, headers, body)
    for routine in ("saved", "failing", "long", "long"):
        acme.post(
            f"/v1/routines/{routine}/run",
            {"input": 1},
            headers={"Idempotency-Key": f"{world.clock.now()}"},
        )
        world.clock.sleep(1)
    shop.revoke("v1")
    acme.post("/v1/operations", {"action": "replay", "filter": {"status": "failed"}})
    repository = {
        "provider_id": "1",
        "remote": "https://git.example/t.git",
        "default_branch": "main",
    }
    world.admin.put("/v1/repositories/template", repository | {"initial_token": "sample"})
    seed = dict.fromkeys(["source_tree_digest", "build_recipe_digest"], digest(b"{}"))
    world.admin.put(
        "/v1/templates/template/seeds/r1",
        seed | {"platform_app": "t", "source_revision": "r1", "recipe": {}},
    )
    world.workspace("gone")
    world.admin.delete("/v1/workspaces/gone")
    world.advance(2 * MINUTE)
    acme.put("/v1/targets/shared", target | {"url": receiver.url("/moved")})
    _go_over_a_budget(world)
    _leave_work_unfinished(world, shop, hook)
    _leave_a_stray_ticket(world, acme)
    _leave_a_gate_in_its_turn(world, acme)
    for module in ADDED:
        if hasattr(module, "leave_unfinished"):
            module.leave_unfinished(world, acme)
    _ask_for_an_upgrade(world)
    return acme


def _use_what_format_2_added(acme):
    signature = {"header": "X-Digest", "algorithm": "sha512", "encoding": "base64", "prefix": "v1="}
    named = {"id_header": "X-Delivery", "event_header": "X-Event", "accepted_status": 200}
    hmac = {"verify": "hmac", "signature": signature, "verify_token": "sample token", **named}
    acme.routine("hmac", webhook=hmac)
    acme.routine("gitlab", webhook={"verify": "gitlab", "secret": acme.signing_secret})
    acme.routine("local", schedule="2030-07-01 09:00")
    acme.routine("lapsing", schedule="in 30m", paused=True)


def _look_inside_runs(world, acme, receiver):
    acme.with_scopes("runs:payloads")
    backend = {"type": "http", "url": receiver.url("/backend"), "headers": {"X-Key": "platform"}}
    world.admin.put("/v1/admin/targets/backend", backend)
    world.admin.post("/v1/admin/targets/backend/rotate-secret")
    long_answer = json.dumps({"cursor": "c" * 600}).encode()
    receiver.answer((200, {"Content-Type": "application/json"}, long_answer), path="/backend")
    settings = {"remember": True, "literal_input": True, "input": "{{run.as_it_is}}"}
    acme.routine("agent", target={"ref": "platform/backend"}, **settings)
    acme.routine("quiet", keep_responses="none", input="{{run.date}}")
    first, _ = acme.start("agent"), acme.start("quiet")
    for _ in range(2):
        world.drain()
        acme.post(f"/v1/runs/{first}/replay")
    wanted = {"routine_id": "agent", "replayed": False}
    acme.post("/v1/operations", {"action": "replay", "filter": wanted, "once": True})


def _go_over_a_budget(world):
    capped = world.workspace("capped", labels={"plan": "free"}, limits={"runs_per_day": 0})
    capped.routine()
    assert capped.request("POST", "/v1/routines/job/run").status == 429


def _ask_for_an_upgrade(world):
    transact(world.runtime, lambda draft: draft.put(TickProgress()))
    world.tick()


def _leave_work_unfinished(world, shop, hook):
    def slowly(call, proceed):
        world.clock.sleep(MINUTE * (call.operation == "HeadObject"))
        return proceed()

    headers, path = {"Authorization": f"Bearer {hook['secret']}"}, urlsplit(hook["url"]).path
    with world.aws.once(lambda call: call.operation == "PutObject", crash), suppress(Crash):
        world.http("HttpApi", "POST", path, headers, b"y" * 9000)
    shop.stage("v3", {f"/{number}": b"%d" % number for number in range(3)})
    with (
        patch.object(verification, "PAGE_SIZE", 1),
        patch.object(object_versions, "PAGE_SIZE", 1),
        world.aws.intercepted(slowly),
    ):
        assert shop.client.request("POST", shop.path("v3", "verify")).status == 503


def _leave_a_stray_ticket(world, acme):
    def set_format(run_id, number):
        (item,) = (item for item in world.items() if item["sk"]["S"] == run_id)
        world.runtime.table.write_unguarded([item | {"format": {"N": str(number)}}])

    acme.routine("stray", concurrency={"key": "disk", "limit": 1})
    acme.put("/v1/semaphores/disk/slots/mine", {"limit": 1})
    run_id = acme.start("stray")
    delayed = acme.post("/v1/routines/stray/enqueue", {"delay": 1})["id"]
    world.advance(SECOND)
    set_format(run_id, 99)
    set_format(delayed, 99)
    acme.delete("/v1/semaphores/disk/slots/mine")
    world.drain()
    set_format(run_id, 1)
    set_format(delayed, 3)


def _leave_a_gate_in_its_turn(world, acme):
    acme.routine("shared", concurrency={"key": "cpu", "limit": 1})
    acme.put("/v1/semaphores/cpu/slots/mine", {"limit": 1, "ttl": 600})
    first, _ = acme.start("shared"), acme.start("shared")
    world.drain()
    acme.patch("/v1/routines/shared", {"name": "edited"})
    acme.patch("/v1/semaphores/cpu", {"limit": 2})
    acme.post(f"/v1/runs/{first}/cancel")


def sample_of(world, receiver):
    acme = fill(world, receiver)
    ring = world.aws.client("secretsmanager").get_secret_value(SecretId=world.settings.key_ring)
    return {
        "now": world.clock.now(),
        "key_ring": ring["SecretString"],
        "api_key": acme.key,
        "signing_secret": acme.signing_secret,
        "receiver": receiver.url(""),
        "answers": {path: acme.get(f"/v1/{path}") for path in READS},
        "items": world.items(),
    }


if __name__ == "__main__":
    os.environ["POWERTOOLS_METRICS_NAMESPACE"] = "Tickwright"
    with tempfile.TemporaryDirectory() as folder, Receiver() as receiver:
        emulator = Emulator(Path(folder), persist=False)
        emulator.wait_until_ready()
        sample = sample_of(World(emulator.endpoint, receiver), receiver)
        emulator.stop()
    items = ",\n".join(json.dumps(item) for item in sample.pop("items"))
    Path(sys.argv[1]).write_text(f'{json.dumps(sample)[:-1]}, "items": [\n{items}\n]}}\n')

import json
from collections import Counter
from contextlib import suppress

import pytest

from tests.releases.publishing import publisher_of
from tests.support.watched_aws import Crash
from tickwright.notices.feed import Notice
from tickwright.platform.clock import HOUR, MINUTE
from tickwright.platform.store.items import encode
from tickwright.releases.catalog.obligations import Obligation
from tickwright.releases.catalog.recipients import Recipient
from tickwright.releases.surfaces.followers import Follower
from tickwright.releases.surfaces.surface import Surface
from tickwright.workspaces.workspace import Workspace

# What makes a write a new step, and not one that is merely being tried again.
PROGRESS = ("enumerated_to", "enumerated", "notice", "outcome", "sending", "status")


def add_plain_followers(world, count):
    """Straight into the table, since the API would take most of the test's time."""
    model, (surface,) = world.records(Workspace)[0], world.records(Surface)
    workspaces = [model.changed(id=f"w{number:03}") for number in range(count)]
    followed = {name: getattr(surface, name) for name in ("publisher", "app", "route")}
    records = [*workspaces, *(Follower(tenant=made.tenant, **followed) for made in workspaces)]
    world.runtime.table.write_unguarded([encode(record, "seeded") for record in records])


def steps_in(call):
    puts = [action.get("Put", {}) for action in call.request.get("TransactItems", ())]
    items = [put["Item"] for put in (*puts, call.request) if "doc" in put.get("Item", {})]
    documents = [(item, json.loads(item["doc"]["S"])) for item in items]
    return {
        (item["pk"]["S"], item["sk"]["S"], "lease" in document, *map(document.get, PROGRESS))
        for item, document in documents
        if item["kind"]["S"] in ("obligation", "recipient", "notice", "run")
    }


class Killer:
    """Kills dispatch just before each step's write, and the next time just after it."""

    def __init__(self):
        self.kills = 0
        self._applied = set()
        self._apply_next = False

    def __call__(self, call, proceed):
        if not call.writes() or (steps := steps_in(call)) <= self._applied:
            return proceed()
        if self._apply_next:
            proceed()
            self._applied |= steps
        self._apply_next = not self._apply_next
        self.kills += 1
        raise Crash


@pytest.mark.slow
def test_a_recall_of_500_followers_that_is_killed_at_every_step_leaves_nobody_out(
    world, acme, receiver
):
    shop = publisher_of(acme, "shared")
    shop.ship("v1")
    add_plain_followers(world, 494)
    receiver.answer(500, path="/dead")
    for id in ("a-hooked", "w250-hooked", "z-hooked", "dead"):
        world.workspace(id, notify_url=receiver.url(f"/{id}")).put("/v1/surfaces/live/follow")
    busy = [world.workspace(id) for id in ("a-busy", "z-busy")]
    for client in busy:
        client.routine(surface="live", completion="callback", timeout="7d")
        client.start()
    world.drain()

    shop.revoke("v1")
    killer = Killer()
    with world.aws.intercepted(killer):
        while (obligation := acme.get("/v1/obligations/2"))["state"] == "pending":
            waits_for_the_dead = obligation["enumerated"] and obligation["counts"]["pending"] == 1
            world.outage(12 * HOUR if waits_for_the_dead else 2 * MINUTE)
            world.tick(announce_all=True)
            with suppress(Crash):
                world.drain()

    assert killer.kills > 60
    recipients = world.records(Recipient)
    assert Counter(r.outcome for r in recipients) == {"no-op": 494, "applied": 5, "expired": 1}
    counts = {"recipients": 500, "pending": 0, "applied": 5, "no_op": 494, "expired": 1}
    assert obligation["counts"] == counts
    (dead,) = [recipient for recipient in recipients if recipient.outcome == "expired"]
    (stored,) = world.records(Obligation)
    assert dead.tenant.startswith("dead~")
    assert stored.acknowledged_at == dead.settled_at >= stored.created_at + 72 * HOUR
    told = sorted(notice.tenant for notice in world.records(Notice))
    assert told == sorted(recipient.tenant for recipient in recipients)
    assert all(receiver.at(f"/{id}") for id in ("a-hooked", "w250-hooked", "z-hooked", "dead"))
    assert [run["reason"] for client in busy for run in client.runs()] == ["release_revoked"] * 2

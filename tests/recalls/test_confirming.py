import pytest

from tests.recalls.test_recalls import outcomes, told
from tests.releases.publishing import publisher_of
from tickwright.operations import followers_upgrade
from tickwright.platform.clock import HOUR, MINUTE, SECOND
from tickwright.platform.store.commit import transact
from tickwright.platform.work.tick import TickProgress

FOLLOW = "/v1/surfaces/live/follow"


@pytest.fixture
def shop(acme):
    publisher = publisher_of(acme, "shared")
    publisher.ship("v1")
    return publisher


def confirming(world, id, **fields):
    client = world.workspace(id, **fields)
    assert client.put(FOLLOW, {"acknowledge": True})["acknowledge"]
    return client


def confirm(client, outcome, sequence=2):
    return client.request("POST", f"/v1/obligations/{sequence}/acknowledge", {"outcome": outcome})


def received(client, **query):
    return client.all("/v1/obligations", role="follower", **query)


def test_runs_are_cancelled_at_once_but_only_the_follower_settles_its_part(
    world, acme, outsider, shop, receiver
):
    poller = confirming(world, "poller", notify_url=receiver.url("/notices"))
    poller.routine(surface="live", completion="callback")  # binding keeps the choice
    run = poller.start()
    quiet = world.workspace("quiet")
    assert not quiet.put(FOLLOW)["acknowledge"]
    world.drain()
    revocation, deadline = shop.revoke("v1"), world.time(72 * HOUR)
    world.advance(HOUR)

    assert poller.run(run)["reason"] == "release_revoked"
    assert outcomes(world, revocation) == {"poller": "pending", "quiet": "no-op"}
    (own,) = received(poller, state="pending")
    assert (own["reason"], own["outcome"], own["cancelled_runs"]) == ("It leaks.", None, 1)
    assert own["acknowledge_by"] == told(poller)[0]["acknowledge_by"] == deadline
    assert own["counts"] == {"recipients": 1, "pending": 1, "applied": 0, "no_op": 0, "expired": 0}
    assert "quiet" not in str(own)
    assert "acme" not in str(own)
    assert [(r["state"], r["outcome"]) for r in received(quiet)] == [("acknowledged", "no-op")]
    assert received(outsider) == received(acme) == poller.all("/v1/obligations") == []
    assert {confirm(each, "applied").status for each in (outsider, acme)} == {404}
    assert confirm(poller, "applied", 1).status == 404
    assert confirm(poller, "expired").status == 422

    first, again = confirm(poller, "applied"), confirm(poller, "applied")

    assert (first.status, first.json["outcome"], again.json) == (200, "applied", first.json)
    assert poller.get("/v1/obligations/2", role="follower") == first.json
    assert confirm(poller, "no-op").refusal == (409, "outcome_differs")
    assert received(poller, state="pending") == received(poller, app="other") == []
    world.advance(80 * HOUR)
    whole = acme.get("/v1/obligations/2")
    assert (whole["state"], whole["counts"]["applied"]) == ("acknowledged", 1)
    (event,) = poller.all("/v1/audit", action="obligation.acknowledged")
    assert (event["subject_id"], event["metadata"]["outcome"]) == ("2", "applied")


def test_unfollowing_confirms_nothing_deletion_does_and_silence_expires(world, acme, shop):
    silent, leaver, late, _ = (confirming(world, id) for id in ("silent", "leaver", "late", "gone"))
    revocation = shop.revoke("v1")
    world.drain()
    leaver.delete(FOLLOW)
    late.delete(FOLLOW)
    world.admin.delete("/v1/workspaces/gone")
    reborn = world.workspace("gone")
    world.advance(MINUTE)
    assert outcomes(world, revocation)["gone"] == "no-op"
    assert (received(reborn), confirm(reborn, "no-op").status) == ([], 404)

    world.advance(72 * HOUR - MINUTE - SECOND)
    assert confirm(late, "applied").status == 200
    assert acme.get("/v1/obligations/2")["counts"]["pending"] == 2
    world.advance(SECOND)

    assert outcomes(world, revocation) == {
        "gone": "no-op",
        "late": "applied",
        "leaver": "expired",
        "silent": "expired",
    }
    assert acme.get("/v1/obligations/2")["state"] == "acknowledged"
    assert confirm(silent, "applied").refusal == (409, "outcome_differs")
    assert not leaver.put(FOLLOW)["acknowledge"]


def test_confirming_before_the_runs_are_cancelled_spares_none(world, acme, shop):
    hasty = confirming(world, "hasty")
    hasty.routine(surface="live", completion="callback")
    run = hasty.start()
    world.drain()
    shop.revoke("v1")

    def confirm_meanwhile():
        assert confirm(hasty, "no-op").json["outcome"] == "no-op"
        assert confirm(hasty, "applied").status == 409
        assert acme.get("/v1/obligations/2")["state"] == "pending"

    with world.aws.before(lambda call: call.writes("run"), confirm_meanwhile):
        world.drain()

    assert (hasty.run(run)["status"], len(told(hasty))) == ("cancelled", 1)
    whole = acme.get("/v1/obligations/2")
    assert (whole["state"], whole["counts"]["no_op"]) == ("acknowledged", 1)


def test_a_confirmation_that_loses_to_its_expiry_is_not_counted(world, acme, shop):
    slow = confirming(world, "slow")
    shop.revoke("v1")
    world.drain()

    with world.aws.before(lambda call: call.writes("recipient"), lambda: world.advance(72 * HOUR)):
        assert confirm(slow, "applied").status != 200

    counts = acme.get("/v1/obligations/2")["counts"]
    assert (counts["expired"], counts["applied"], counts["pending"]) == (1, 0, 0)


def test_follows_and_recalls_from_before_they_were_listed_are_found(world, shop, monkeypatch):
    def lists(client):
        followed = client.all("/v1/surfaces", role="follower")
        return [s["route"] for s in followed], [r["release"] for r in received(client)]

    monkeypatch.setattr(followers_upgrade, "_ITEMS_PER_STEP", 2)
    clients = [world.workspace(id) for id in "abc"]
    for client in clients:
        client.put(FOLLOW)
    shop.revoke("v1")
    world.drain()
    clients[0].delete(FOLLOW)
    world.runtime.table.write_unguarded(
        [
            {name: value for name, value in item.items() if not name.startswith("a_")}
            for item in world.items()
            if item["kind"]["S"] in ("follower", "recipient")
        ]
    )
    assert lists(clients[1]) == ([], [])

    transact(world.runtime, lambda draft: draft.put(TickProgress()))
    world.tick()
    world.drain()

    assert [lists(client) for client in clients] == [([], ["v1"]), *[(["live"], ["v1"])] * 2]
    shop.surface("private")
    assert lists(clients[1]) == ([], ["v1"])

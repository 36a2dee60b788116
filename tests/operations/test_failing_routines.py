"""Who is failing, in one workspace and across all."""

from tickwright.platform.clock import HOUR, MINUTE
from tickwright.platform.store.items import key_item
from tickwright.platform.work.operations import Operation
from tickwright.platform.work.tick import MARKS_KEY, TickProgress
from tickwright.routines.routine import Routine


def failing(world, **query):
    return world.admin.all("/v1/admin/failing", **query)


def fail(world, client, id="job", **fields):
    world.receiver.answer(500, path="/bad")
    client.routine(id, "/bad", **{"retry": {"attempts": 1}} | fields)
    client.start(id)
    world.drain()


def test_a_routine_is_listed_from_its_first_failure_until_it_recovers(world, acme, receiver):
    acme.routine("healthy")
    fail(world, acme)
    since = world.time()
    world.advance(HOUR)
    receiver.answer(503, path="/bad")
    acme.start()
    world.drain()

    (row,) = failing(world)
    assert row.pop("error").startswith("HTTP 503")
    assert row == {"workspace_id": "acme", "routine_id": "job", "status": "active", "since": since}
    for wanted, id in (("true", "job"), ("false", "healthy")):
        (routine,) = acme.all("/v1/routines", failing=wanted)
        assert (routine["id"], routine["failing"]) == (id, wanted == "true")

    receiver.answer(200, path="/bad")
    acme.start()
    world.drain()
    assert failing(world) == acme.all("/v1/routines", failing="true") == []


def test_a_success_ends_what_another_invocation_began_meanwhile(world, acme, receiver):
    def fail_another_run(_):
        acme.start()
        world.drain()
        world.clock.sleep(5000)
        return 200

    receiver.answer(fail_another_run, 500)
    acme.routine(retry={"attempts": 1})
    acme.start()
    world.drain()

    assert {run["status"] for run in acme.runs()} == {"succeeded", "failed"}
    assert failing(world) == []


def test_one_whose_run_still_retries_shows_that_runs_error(world, acme):
    fail(world, acme, retry={"attempts": 30, "backoff": 10})
    assert failing(world) == []
    world.advance(5 * MINUTE)

    assert [row["error"][:8] for row in failing(world)] == ["HTTP 500"]


def test_a_disabled_routine_is_listed_and_what_was_deleted_is_not(world, acme, outsider):
    fail(world, acme, disable_after=1)
    fail(world, acme, "gone")
    fail(world, outsider)
    acme.delete("/v1/routines/gone")
    world.admin.delete("/v1/workspaces/outsider")

    assert [(row["routine_id"], row["status"]) for row in failing(world)] == [("job", "disabled")]


def test_pages_come_in_order_of_workspace_and_routine(world):
    expected = [(name, id) for name in ("a", "a-1", "ab") for id in ("j", "j-1", "k")]
    clients = {name: world.workspace(name) for name in dict(expected)}
    for name, id in reversed(expected):
        fail(world, clients[name], id)

    assert [(r["workspace_id"], r["routine_id"]) for r in failing(world, limit=2)] == expected


def as_release_1_left_it(world):
    """It knew neither the list nor the fields that go with it."""
    for record in (*world.records(Routine), *world.records(TickProgress)):
        new = {"failing_run", "troubled_at", "upgrades"}
        document = record.model_dump_json(exclude_defaults=True, exclude=new)
        world.runtime.table.call(
            "update_item",
            Key=key_item(record.key),
            UpdateExpression="SET doc = :doc REMOVE a_pk, a_sk",
            ExpressionAttributeValues={":doc": {"S": document}},
        )


def test_what_release_1_left_failing_is_listed_after_the_first_tick(world, acme, outsider):
    world.tick()
    for number in range(30):
        fail(world, acme, f"job{number:02}")
    fail(world, outsider, disable_after=1)
    outsider.routine("healthy")
    expected = failing(world)
    world.outage(HOUR)
    as_release_1_left_it(world)
    assert failing(world) == []

    world.tick()
    world.drain()
    assert failing(world) == expected
    assert len(expected) == 31


def test_what_old_code_rewrites_during_the_deploy_is_listed_again(world, acme):
    world.tick()
    fail(world, acme)
    as_release_1_left_it(world)
    world.tick()
    world.drain()
    as_release_1_left_it(world)
    world.runtime.table.write_unguarded(deletes=[MARKS_KEY])
    world.advance(25 * MINUTE)

    assert len(failing(world)) == 1
    assert [one.status for one in world.records(Operation)] == ["finished"] * 4

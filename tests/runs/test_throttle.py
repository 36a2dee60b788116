"""Invariant 16: no span holds more starts than a throttle allows."""

import pytest

from tests.runs.gates import GPU, at_each_gate, delivered
from tests.support.callback import Callback
from tickwright.gates.tickets import Ticket
from tickwright.platform.clock import DAY, HOUR, MINUTE, SECOND
from tickwright.platform.timetext import parse_instant


def starts(client):
    """In seconds after the first."""
    runs = client.all("/v1/runs")
    times = sorted(parse_instant(each["started_at"]) for run in runs for each in run["attempts"])
    return [(time - times[0]) / SECOND for time in times]


def test_the_rest_wait_oldest_first_and_spend_no_attempt(world, acme):
    shown = acme.routine(throttle={"limit": 2, "per": "1m"})["throttle"]
    runs = [acme.start()]
    world.advance(40 * SECOND)
    runs += [acme.start() for _ in range(4)]
    world.drain()

    assert shown == {"limit": 2, "per": 60, "key": None}
    waiting = [(run["waiting_for"], run["attempts"]) for run in acme.runs(status="queued")]
    assert waiting == [("throttle", [])] * 3
    world.advance(HOUR)
    assert (delivered(world), starts(acme)) == (runs, [0, 40, 61, 101, 122])
    assert acme.all("/v1/semaphores") == []


def test_retries_count(world, acme, receiver):
    acme.routine(throttle={"limit": 1, "per": "1h"}, retry={"attempts": 3, "backoff": 1})
    receiver.answer(500)
    acme.start()
    world.advance(DAY)

    assert starts(acme) == [0, 3601, 7202]


def test_routines_that_name_one_key_share_it_each_by_its_own_values(world, acme, outsider):
    for client in (acme, outsider):
        client.routine("strict", throttle={"limit": 1, "per": 60, "key": "crm"})
    acme.routine("loose", throttle={"limit": 3, "per": 10, "key": "crm"})
    for routine in ("loose", "loose", "strict"):
        acme.start(routine)
        world.advance(SECOND)
    other = outsider.start("strict")
    world.drain()

    assert outsider.run(other)["status"] == "succeeded"
    world.advance(HOUR)
    assert starts(acme) == [0, 1, 62]


def test_traffic_at_a_looser_rate_does_not_starve_an_older_waiter(world, acme):
    acme.routine("strict", throttle={"limit": 1, "per": 60, "key": "crm"})
    acme.routine("loose", throttle={"limit": 5, "per": 1, "key": "crm"})
    runs = []
    for routine in ("strict", "strict", "loose", "loose", "loose"):
        runs.append(acme.start(routine))
        world.advance(20 * SECOND)

    assert (delivered(world), starts(acme)) == (runs, [0, 61, 61, 61, 80])


@pytest.mark.parametrize("throttle", [None, {"limit": 30}, {"key": "new", "limit": 30}])
def test_an_edit_reaches_the_backlog_at_once(world, acme, throttle):
    acme.routine(throttle={"limit": 1, "per": "1d"})
    runs = [acme.start() for _ in range(25)]
    world.drain()
    acme.patch("/v1/routines/job", {"throttle": throttle})
    world.drain()

    assert delivered(world) == runs


def test_a_cancelled_waiter_leaves_its_start_to_the_next(world, acme):
    acme.routine(throttle={"limit": 1, "per": 60})
    first, second, third = (acme.start() for _ in range(3))
    world.drain()
    acme.post(f"/v1/runs/{second}/cancel")
    world.outage(2 * MINUTE)
    world.advance(2 * MINUTE)

    assert delivered(world) == [first, third]


@pytest.mark.slow
@at_each_gate
@pytest.mark.parametrize("key", [None, "shared"])
def test_beside_other_gates_it_keeps_the_order_and_moves_no_whole_queue(world, fields, limits, key):
    acme, count = world.workspace("acme", limits=limits), 8
    acme.routine(throttle={"limit": 2, "per": 60, "key": key}, completion="callback", **fields)
    runs = [acme.start() for _ in range(count)]
    world.drain()
    world.aws.calls.clear()

    for number in range(count):
        world.advance(0 if number % 2 or not number else 61 * SECOND)
        assert delivered(world) == runs[: number + 1]
        Callback(world, world.receiver.requests[-1]).complete("succeeded")

    assert starts(acme) == [0, 0, 61, 61, 122, 122, 183, 183]
    assert world.records(Ticket) == []
    assert sum(call.writes("ticket") for call in world.aws.calls) <= 2 * count


def test_a_throttled_run_keeps_nobody_else_from_its_semaphore(world, acme):
    acme.routine(throttle={"limit": 1, "per": "1h"}, concurrency=GPU)
    acme.routine("free", concurrency=GPU)
    first, _, _ = (acme.start() for _ in range(3))
    world.drain()
    free = acme.start("free")
    world.drain()

    assert delivered(world) == [first, free]


def test_its_limits_are_checked(acme):
    acme.routine()
    for throttle in ({"limit": 1001, "per": 1}, {"limit": 1, "per": "25h"}, {"limit": 1}):
        answer = acme.request("PATCH", "/v1/routines/job", {"throttle": throttle})
        assert (answer.status, answer.json["errors"][0]["field"][:9]) == (422, "throttle.")


def test_a_retry_that_joins_at_the_front_starts_by_its_own_rate(world, acme, receiver):
    loose, strict = ({"limit": 1, "per": per, "key": "crm"} for per in (60, "1h"))
    acme.routine("loose", "/loose", throttle=loose, retry={"attempts": 2, "backoff": 10})
    acme.routine("strict", throttle=strict)
    receiver.answer(500, path="/loose")
    acme.start("loose")
    world.advance(SECOND)
    acme.start("strict")
    world.advance(DAY)

    assert starts(acme) == [0, 61, 3662]

"""How wakes are packed into messages, and how early those arrive."""

import pytest

from tickwright.platform.clock import MINUTE, SECOND
from tickwright.platform.store.records import Key
from tickwright.platform.wakes import Wake
from tickwright.platform.work.gathering import Gathering


def together(count, at):
    return [Wake(Key(f"w{number % 20}~1#R#{number}", "STATE"), at) for number in range(count)]


def test_a_busy_workspace_gets_wakes_of_its_own_behind_the_quiet_ones(world):
    now = world.clock.now()
    wakes = [Wake(Key(f"busy~1#R#{number}", "STATE"), now) for number in range(110)]
    world.runtime.wakes.send([*wakes, Wake(Key("quiet~1#R#job", "STATE"), now)])

    shapes = [(message.group, len(message.items)) for message in world.queue.messages]
    assert shapes == [("quiet~1", 1), ("busy~1", 36), ("busy~1", 37), ("busy~1", 37)]


def test_a_large_burst_fills_its_messages_across_shards(world):
    wakes, gathering = together(10_000, world.clock.now()), Gathering(world.runtime)
    for shard in range(4):
        gathering.add(shard, wakes[shard * 2500 : (shard + 1) * 2500])
    gathering.send()

    assert [len(message.items) for message in world.queue.messages] == [50] * 200


@pytest.mark.parametrize(("count", "seconds"), [(1, 1), (1000, 3), (10_000, 6), (30_000, 8)])
def test_a_larger_burst_arrives_earlier_so_that_its_invocations_can_start(world, count, seconds):
    at = world.clock.now() + MINUTE
    world.runtime.wakes.send(together(count, at))

    assert {at - message.visible_at for message in world.queue.messages} == {seconds * SECOND}


def test_dispatch_waits_for_the_earliest_wake_that_can_arrive(world, acme, receiver):
    acme.routine(schedule="0 8 * * *")
    ((pk, sk, at),) = world.queue.messages.pop().items
    world.clock.sleep(1)  # so that the delay is rounded down by almost a second
    world.runtime.wakes.send([Wake(Key(pk, sk), at), *together(30_000, at)])
    message = world.queue.messages[0]
    world.clock.sleep(message.visible_at - world.clock.now())

    assert at - world.clock.now() == 9 * SECOND - 1
    assert world.dispatch([message]) == []
    assert (len(receiver.requests), world.clock.now()) == (1, at)

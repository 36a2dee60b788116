"""Routines that fall due together, in one invocation."""

from tickwright.platform.clock import SECOND

AT_EIGHT = "0 8 * * *"


def burst(world, acme, count, **fields):
    for number in range(count):
        acme.routine(f"job{number}", **{"schedule": AT_EIGHT} | fields)
    world.clock.sleep(30 * SECOND)
    world.aws.calls.clear()
    assert world.dispatch(world.queue.take(world.clock.now())) == []

"""A run that is held, one that is suspended, and one that has been signalled."""

from tests.support.callback import Callback


def fill(world, acme, receiver):
    acme.routine("approval", path="/approval", completion="callback", timeout="1d")
    acme.routine("woken", webhook={}, overlap="signal")
    for _ in range(3):
        acme.start("approval")
    world.drain()
    held, waiting, signalled = (Callback(world, each) for each in receiver.at("/approval"))
    held.acquire("worker", ttl="1h")
    waiting.suspend()
    acme.post(f"/v1/runs/{signalled.suspend().json['id']}/signal", {"input": {"approved": True}})

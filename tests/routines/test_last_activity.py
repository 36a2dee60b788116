"""A silent routine or sender shows in the list of routines."""

from tests.webhooks.senders import connect
from tickwright.platform.clock import HOUR, MINUTE


def test_a_routine_shows_its_last_start_and_its_last_delivery(world, acme):
    sender = connect(acme, id="hook", routine={"completion": "callback"})
    acme.routine("once", schedule=world.time(HOUR))
    assert [each["last_started_at"] for each in acme.all("/v1/routines")] == [None, None]

    sent_at, slot = world.time(), world.time(HOUR)
    sender.send(id="one")
    world.advance(HOUR)
    sender.send(id="one")
    sender.post(b"{}", {})
    world.advance(MINUTE)

    hook, once = acme.all("/v1/routines")
    assert (hook["last_started_at"], hook["webhook"]["last_accepted_at"]) == (sent_at, sent_at)
    assert once["last_started_at"] == slot
    assert acme.put("/v1/routines/hook", hook)["revision"] == 1

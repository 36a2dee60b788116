from tickwright.platform.clock import DAY
from tickwright.platform.web.idempotency import IdempotencyRecord


def test_a_key_lasts_as_long_as_the_stack_said_when_it_was_used(world, acme):
    def run(key):
        return acme.post("/v1/routines/job/run", headers={"Idempotency-Key": key})["id"]

    acme.routine()
    world.deploy(IdempotencyRetentionDays="0")
    for_ever = run("a")
    world.deploy(IdempotencyRetentionDays="30")
    for_a_month = run("b")

    expiries = {record.expiry() for record in world.records(IdempotencyRecord)}
    assert expiries == {None, world.clock.now() + 30 * DAY}
    world.clock.sleep(30 * DAY - 1)
    assert run("b") == for_a_month
    world.clock.sleep(1)
    assert run("b") != for_a_month
    world.clock.sleep(4000 * DAY)
    assert run("a") == for_ever

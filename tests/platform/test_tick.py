from contextlib import suppress
from itertools import count, pairwise

import pytest

from tests.support.backends import on_both_stores
from tests.support.virtual import Message
from tests.support.watched_aws import Crash, aws_error
from tickwright.platform.clock import HOUR, MINUTE, SECOND
from tickwright.platform.store.items import key_item, key_of
from tickwright.platform.work import wake_buffer
from tickwright.platform.work.tick import TickFailed


def is_send(call):
    return call.operation == "SendMessageBatch"


def announced(world):
    items = [item for message in world.queue.messages for item in message.items]
    world.queue.messages.clear()
    return items


@on_both_stores
def test_a_slot_is_announced_once_and_its_wake_arrives_just_ahead_of_it(world, acme):
    acme.routine(schedule="0 9 * * *")
    assert announced(world) == []
    world.clock.sleep(58 * MINUTE)
    world.tick()
    world.tick()

    (message,) = world.queue.messages
    assert 500 <= message.ready_at - message.visible_at < 2 * SECOND


def test_ticks_that_are_119_seconds_apart_are_never_late(world, acme):
    acme.routine(schedule="*/5 * * * *")
    for _ in range(30):
        world.tick()
        until = world.clock.now() + 119 * SECOND
        for message in world.queue.take(until):
            world.clock.instant = message.visible_at
            world.dispatch([message])
        world.clock.instant = until

    runs = acme.runs()
    assert len(runs) == 12
    assert all(run["started_at"] == run["scheduled_at"] for run in runs)


def test_an_overdue_item_is_announced_at_growing_ages(world, acme):
    acme.routine()
    acme.start()
    announced(world)
    ages = []
    for age in range(1, 47):
        world.clock.sleep(MINUTE)
        world.tick()
        ages += [age] * len(announced(world))

    assert ages == [1, 2, 4, 8, 15, 30, 45]


def test_the_mark_stays_where_it_is_when_a_send_fails(world, acme):
    def refuse(call, proceed):
        if not is_send(call):
            return proceed()
        return {"Failed": [{"Id": entry["Id"]} for entry in call.request["Entries"]]}

    acme.routine(schedule="0 9 * * *")
    world.clock.sleep(58 * MINUTE)
    with world.aws.intercepted(refuse), pytest.raises(TickFailed):
        world.tick()
    world.tick()

    assert len(announced(world)) == 1


def twelve_due_soon_in_four_shards(world, acme):
    world.deploy(DueShards="4")
    for number in range(12):
        acme.routine(f"job{number}", schedule="0 9 * * *")
    world.clock.sleep(58 * MINUTE)


def test_what_is_due_together_shares_a_message_whatever_its_shards(world, acme):
    twelve_due_soon_in_four_shards(world, acme)
    world.tick()

    assert [len(message.items) for message in world.queue.messages] == [12]


@pytest.mark.parametrize("most_gathered", [1, 7, 2000])
@pytest.mark.parametrize("sends_before_outage", [0, 1])
def test_no_mark_passes_a_wake_that_was_gathered_but_not_sent(
    world, acme, monkeypatch, most_gathered, sends_before_outage
):
    def outage(call, proceed):
        if is_send(call) and next(sends) >= sends_before_outage:
            raise aws_error("InternalError", 500)
        return proceed()

    monkeypatch.setattr(wake_buffer, "_MOST_WAKES", most_gathered)
    twelve_due_soon_in_four_shards(world, acme)
    sends = count()
    with world.aws.intercepted(outage), suppress(TickFailed):
        world.tick()
    world.tick()

    assert len({pk for pk, _, _ in announced(world)}) == 12


def slow_queries(world, each):
    """A tick is cut off at its timeout, as Lambda would."""
    cut_off_at = world.clock.now() + world.wiring.functions["TickFunction"].timeout * SECOND

    def slowly(call, proceed):
        world.clock.sleep(each if call.operation == "Query" else 0)
        if world.clock.now() > cut_off_at:
            raise Crash
        return proceed()

    return world.aws.intercepted(slowly)


@pytest.mark.parametrize(("shards", "each_query"), [(8, 1500), (64, 160)])
def test_ticks_that_run_out_of_time_take_up_each_others_work(world, acme, shards, each_query):
    world.deploy(DueShards=str(shards))
    world.clock.sleep(MINUTE)
    for number in range(24):
        acme.routine(f"job{number}", schedule="0 9 * * *")
    world.tick()
    world.clock.sleep(57 * MINUTE)
    for _ in range(2):
        with slow_queries(world, each_query):
            world.tick()

    assert len(announced(world)) == 24


def test_slow_ticks_reach_what_is_overdue_in_every_shard(world, acme):
    world.deploy(DueShards="8")
    acme.routine(overlap="allow")
    for _ in range(40):
        acme.start()
    announced(world)
    for _ in range(4):
        world.clock.sleep(10 * SECOND)
        with slow_queries(world, 1500):
            world.tick()

    assert len({(pk, sk) for pk, sk, _ in announced(world)}) == 40


def test_a_tick_that_is_cut_off_has_sent_what_it_found_earlier(world, acme):
    twelve_due_soon_in_four_shards(world, acme)
    with slow_queries(world, 14 * SECOND), pytest.raises(Crash):
        world.tick()

    assert announced(world)


@pytest.mark.parametrize("most_gathered", [1, 2000])
def test_an_outage_of_the_second_queue_keeps_back_no_ordinary_wake(
    world, acme, receiver, monkeypatch, most_gathered
):
    def outage(call, proceed):
        if is_send(call) and call.request["QueueUrl"] == world.settings.slow_queue:
            raise aws_error("InternalError", 500)
        return proceed()

    monkeypatch.setattr(wake_buffer, "_MOST_WAKES", most_gathered)
    world.deploy(DueShards="1")
    receiver.answer(lambda _: world.clock.sleep(6 * SECOND) or 200, path="/slow")
    acme.routine("slow", path="/slow", schedule="0 * * * *")
    acme.routine("quick", schedule="0 10 * * *")
    world.advance(HOUR + MINUTE)
    world.clock.sleep(57 * MINUTE)
    with world.aws.intercepted(outage), pytest.raises(TickFailed):
        world.tick()
    assert [pk.rpartition("#")[2] for pk, _, _ in announced(world)] == ["quick"]

    world.tick()
    assert "slow" in [pk.rpartition("#")[2] for pk, _, _ in announced(world)]


def test_a_wake_that_cannot_be_sent_does_not_fail_the_write(world, acme, receiver):
    def fail(*_):
        raise aws_error("InternalError", 500)

    acme.routine()
    with world.aws.once(is_send, fail):
        acme.start()
    world.advance(2 * MINUTE)

    assert len(receiver.requests) == 1


def test_announcing_all_reaches_as_far_as_writers_announce(world, acme, receiver):
    acme.routine(schedule=world.time(4 * MINUTE))
    world.outage(0)

    world.tick(announce_all=True)
    world.advance(4 * MINUTE)

    assert len(receiver.requests) == 1


def test_what_tick_reads_follows_what_is_due_and_not_what_exists(world, acme):
    def cost():
        read = []

        def note(call, proceed):
            answer = proceed()
            read.append(answer.get("ScannedCount", 0))
            return answer

        with world.aws.intercepted(note):
            world.tick(announce_all=True)
        return len(read), sum(read)

    acme.routine(schedule="0 8 * * *")
    with_few = cost()
    for number in range(30):
        acme.routine(f"later{number}", schedule="0 20 * * *")

    assert cost() == with_few


@pytest.mark.parametrize("shards", ["1", "7"])
def test_the_number_of_shards_can_change_on_a_live_stack(world, acme, shards):
    for number in range(12):
        acme.routine(f"job{number}", schedule="0 * * * *")
    world.advance(30 * MINUTE)
    world.deploy(DueShards=shards)
    world.advance(2 * HOUR)

    runs = acme.all("/v1/runs")
    assert len(runs) == 36
    assert all(run["started_at"] == run["scheduled_at"] for run in runs)


def test_a_routine_whose_target_was_slow_is_woken_through_the_second_queue(world, acme, receiver):
    receiver.answer(lambda _: world.clock.sleep(6 * SECOND) or 200, 200)
    acme.routine(schedule="*/10 * * * *")
    world.aws.calls.clear()
    world.advance(35 * MINUTE)

    queues = [call.request["QueueUrl"] for call in world.aws.calls if is_send(call)]
    changes = [
        later
        for earlier, later in pairwise([world.settings.wake_queue, *queues])
        if later != earlier
    ]
    assert changes == [world.settings.slow_queue, world.settings.wake_queue]


def test_an_item_that_cannot_be_read_is_set_aside_reported_and_recoverable(world, acme, receiver):
    def set_format(number):
        world.runtime.table.call(
            "update_item",
            Key=key_item(key),
            UpdateExpression="SET #f = :f",
            ExpressionAttributeNames={"#f": "format"},
            ExpressionAttributeValues={":f": {"N": str(number)}},
        )

    acme.routine("damaged", path="/damaged", schedule="0 8 * * *")
    acme.routine("sound", path="/sound", schedule="0 8 * * *")
    (key,) = (
        key_of(i) for i in world.items() if i["pk"]["S"].endswith("#damaged") and "due_pk" in i
    )
    set_format(99)
    world.advance(HOUR)
    assert [request.path for request in receiver.requests] == ["/sound"]
    assert (world.tick()["Unreadable"], announced(world)) == (1, [])

    set_format(1)
    world.tick(announce_all=True)
    world.drain()
    assert (len(receiver.at("/damaged")), world.tick()["Unreadable"]) == (1, 0)


def test_a_message_that_is_no_wake_fails_alone(world, acme, receiver):
    acme.routine()
    acme.start()
    junk = Message(world.settings.wake_queue, "{}", 0, None)

    assert world.dispatch([junk, *world.queue.messages]) == [junk]
    assert len(receiver.requests) == 1

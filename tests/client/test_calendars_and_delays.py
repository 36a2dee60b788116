import asyncio
from datetime import UTC, date, datetime, timedelta

import httpx
import pytest

import tickwright_client as tw
from tests.client.wire import answer_from, connect, connect_async, target
from tickwright.platform.clock import MINUTE, to_datetime


def test_a_calendar_is_previewed_and_saved_with_dates_as_dates(world, client):
    days_off = {
        "weekends": True,
        "holidays": ["US"],
        "dates": [date(2027, 6, 30)],
        "then": "previous",
    }
    bounds = {"starts_at": datetime(2027, 5, 1, tzinfo=UTC), "max_runs": 3}

    preview = client.schedules.preview("0 9 L * *", days_off=days_off, **bounds)
    routine = client.routines.put(
        "job", schedule="0 9 L * *", target=target(world), days_off=days_off, **bounds
    )

    # Memorial Day is on Monday 31 May, and 31 July is a Saturday.
    assert [f"{time:%m-%d}" for time in preview.times] == ["05-28", "06-29", "07-30"]
    assert (routine.next_run_at, routine.runs_left) == (preview.times[0], 3)
    assert routine.days_off.dates == [date(2027, 6, 30)]
    assert client.routines.check("job", routine.model_dump(exclude_unset=True)).changed == []
    assert client.routines.check_update("job", name="Renamed").changed == ["name"]
    assert client.routines.get("job").revision == routine.revision
    germany = next(each for each in client.schedules.holidays() if each.code == "DE")
    assert "DE-BY" in [part.code for part in germany.subdivisions]


def test_the_last_of_a_series_reaches_a_receiver_and_is_then_too_late_to_cancel(world, client):
    client.routines.put(
        "job",
        target=target(world),
        input="usual",
        throttle={"limit": 5, "per": timedelta(minutes=1)},
    )
    now, key = to_datetime(world.clock.now()), "cart 7/ä&b=+"

    first = client.routines.enqueue("job", delay=timedelta(minutes=20), key=key)
    last = client.routines.enqueue("job", at=now + timedelta(minutes=2), key=key, input=None)
    assert (first.scheduled_at - now, last.key) == (timedelta(minutes=20), key)
    world.advance(3 * MINUTE)

    assert client.runs.get(first.id).reason == "debounced"
    (request,) = world.receiver.requests
    run = tw.ReceivedRun.from_envelope(request.json)
    assert (run.run_id, run.trigger, run.input) == (last.id, "enqueued", None)
    assert client.routines.cancel_enqueued("job", key=key).cancelled is None
    with pytest.raises(ValueError, match="no time zone"):
        client.routines.enqueue("job", at=now.replace(tzinfo=None))


def test_a_lost_answer_neither_enqueues_twice_nor_hides_a_cancellation(world, acme, waits):
    acme.routine("job")
    seen = set()

    def losing_each_first_answer(request):
        response, attempt = answer_from(world)(request), request.headers["Idempotency-Key"]
        if attempt not in seen:
            seen.add(attempt)
            raise httpx.ReadTimeout("lost")
        return response

    client = connect(losing_each_first_answer, acme.key)
    run = client.routines.enqueue("job", delay="1h", key="a")

    assert [each["id"] for each in acme.runs("job")] == [run.id]
    assert client.routines.cancel_enqueued("job", key="a").cancelled.id == run.id


def test_the_async_client_enqueues_and_cancels(world, acme):
    acme.routine("job")

    async def use():
        async with connect_async(answer_from(world), acme.key) as client:
            await client.routines.enqueue("job", delay=60, key="a ä&b=+/")
            return await client.routines.cancel_enqueued("job", key="a ä&b=+/")

    assert asyncio.run(use()).cancelled.status == "cancelled"

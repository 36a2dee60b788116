import pytest
from standardwebhooks import Webhook

from tests.support.backends import on_both_stores
from tickwright.platform.clock import DAY, HOUR, MINUTE, SECOND, Clock


def slots(runs):
    return [(run["scheduled_at"], run["status"], run["missed_slots"]) for run in runs]


@on_both_stores
def test_a_routine_fires_once_for_each_slot_and_keeps_a_receipt(world, acme, receiver):
    routine = acme.routine(schedule="0 9 * * MON-FRI", timezone="Europe/Berlin")
    assert routine["next_run_at"] == "2027-01-04T08:00:00Z"

    world.advance(30 * SECOND - 1)
    assert receiver.requests == []
    world.advance(DAY + 1)

    runs = acme.runs()
    assert slots(runs) == [
        ("2027-01-04T08:00:00Z", "succeeded", 0),
        ("2027-01-05T08:00:00Z", "succeeded", 0),
    ]
    assert [run["started_at"] for run in runs] == [run["scheduled_at"] for run in runs]
    assert [request.headers["webhook-id"] for request in receiver.requests] == [
        run["id"] for run in runs
    ]
    routine = acme.get("/v1/routines/job")
    assert routine["next_run_at"] == "2027-01-06T08:00:00Z"
    assert routine["last_run"] == {
        "id": runs[1]["id"],
        "status": "succeeded",
        "finished_at": "2027-01-05T08:00:00Z",
        "error": None,
    }


def test_the_envelope_tells_the_target_everything_about_the_run(world, acme, receiver):
    routine = {
        "id": "digest",
        "name": "{{ run.id }}",
        "schedule": "0 0 * * *",
        "timezone": "America/Los_Angeles",
        "labels": {"team": "growth"},
        "target": {"type": "http", "url": receiver.url(), "headers": {"X-Key": "open sesame"}},
        "input": {
            "for": ["{{run.date}} {{ routine.name }}", "{{ other.thing }}"],
            "n": 10**40,
            "x": 0.1,
        },
    }
    writer = acme.with_scopes("routines:write")
    writer.post("/v1/routines", routine, headers={"Tickwright-Actor": "user:42"})
    world.advance(MINUTE)

    (request,), (run,) = receiver.requests, acme.runs("digest")
    envelope = request.json
    assert envelope["data"].pop("callback")["url"] == f"http://api.test/v1/callbacks/{run['id']}"
    assert envelope == {
        "type": "routine.run",
        "timestamp": "2027-01-04T08:00:00Z",
        "data": {
            "run_id": run["id"],
            "attempt": 1,
            "workspace_id": "acme",
            "routine_id": "digest",
            "trigger": "schedule",
            "scheduled_at": "2027-01-04T08:00:00Z",
            "replay_of": None,
            "signal": None,
            "suspensions": 0,
            "timezone": "America/Los_Angeles",
            "owner": None,
            "input": {
                "for": ["2027-01-04 {{ run.id }}", "{{ other.thing }}"],
                "n": 10**40,
                "x": 0.1,
            },
            "labels": {"team": "growth"},
            "configured_by": {"actor": "user:42", "scopes": ["routines:write"]},
            "delivery": None,
            "release": None,
        },
    }
    assert request.headers["tickwright-workspace"] == "acme"
    assert request.headers["x-key"] == "open sesame"


def test_standardwebhooks_verifies_deliveries_also_during_a_rotation(world, acme, receiver):
    def accepted_by(secret, request):
        try:
            return bool(Webhook(secret).verify(request.body, request.headers))
        except Exception:
            return False

    world.clock.instant = Clock().now()  # the package checks the timestamp against the real clock
    acme.routine(input="naïve ☃")
    old, new = acme.signing_secret, None
    for step in ("before", "during", "after"):
        if step == "during":
            new = acme.post("/v1/workspace/rotate-secret", {"grace": "1m"})["signing_secret"]
        if step == "after":
            world.advance(MINUTE)
        acme.start()
        world.drain()

    verdicts = [
        (accepted_by(old, request), accepted_by(new, request)) for request in receiver.requests
    ]
    assert verdicts == [(True, False), (True, True), (False, True)]


def test_after_an_outage_the_newest_slot_runs_and_the_rest_are_counted(world, acme, receiver):
    acme.routine(schedule="* * * * *")
    world.outage(30 * DAY)
    world.tick()
    world.drain()

    assert slots(acme.runs()) == [
        ("2027-02-03T07:58:00Z", "skipped", 30 * 1440 - 1),
        ("2027-02-03T07:59:00Z", "succeeded", 0),
    ]
    assert len(receiver.requests) == 1


@pytest.mark.slow
def test_missed_all_runs_the_newest_hundred_in_order(world, acme, receiver):
    acme.routine(schedule="* * * * *", missed="all")
    world.outage(103 * MINUTE)
    world.tick()
    world.drain()

    skipped, *ran = acme.runs()
    assert slots([skipped]) == [("2027-01-04T08:02:00Z", "skipped", 3)]
    assert [run["status"] for run in ran] == ["succeeded"] * 100
    assert [request.data["run_id"] for request in receiver.requests] == [run["id"] for run in ran]
    assert (ran[0]["scheduled_at"], ran[-1]["scheduled_at"]) == (
        "2027-01-04T08:03:00Z",
        "2027-01-04T09:42:00Z",
    )


def test_missed_skip_drops_a_slot_only_when_it_is_over_five_minutes_late(world, acme):
    acme.routine("late", schedule="0 8 * * *", missed="skip")
    acme.routine("tolerable", schedule="2 8 * * *", missed="skip")
    world.outage(6 * MINUTE)
    world.tick()
    world.drain()

    assert slots(acme.runs("late")) == [("2027-01-04T08:00:00Z", "skipped", 1)]
    assert slots(acme.runs("tolerable")) == [("2027-01-04T08:02:00Z", "succeeded", 0)]


def test_an_interval_keeps_its_grid_through_an_outage_a_pause_and_an_edit(world, acme):
    acme.routine(schedule="@every 7m", starts_at="2027-01-04T08:00:00Z")
    world.advance(MINUTE)
    world.outage(HOUR)
    world.advance(MINUTE)
    acme.post("/v1/routines/job/pause")
    world.advance(HOUR)
    acme.post("/v1/routines/job/resume")
    acme.patch("/v1/routines/job", {"name": "renamed", "ends_at": "2028-01-01T00:00:00Z"})
    world.advance(10 * MINUTE)

    assert slots(acme.runs()) == [
        ("2027-01-04T08:00:00Z", "succeeded", 0),
        ("2027-01-04T08:49:00Z", "skipped", 7),
        ("2027-01-04T08:56:00Z", "succeeded", 0),
        ("2027-01-04T10:06:00Z", "succeeded", 0),
    ]


def test_slots_overtaken_by_a_pause_or_an_edit_are_counted_and_not_run(world, acme, receiver):
    acme.routine("paused", schedule="* * * * *")
    acme.routine("edited", schedule="* * * * *")
    world.outage(5 * MINUTE)
    acme.post("/v1/routines/paused/pause")
    edited = acme.patch("/v1/routines/edited", {"schedule": "0 * * * *"})
    world.advance(10 * MINUTE)

    assert edited["next_run_at"] == "2027-01-04T09:00:00Z"
    assert receiver.requests == []
    for routine, reason in (("paused", "paused"), ("edited", "rescheduled")):
        (run,) = acme.runs(routine)
        assert (run["status"], run["reason"], run["missed_slots"]) == ("skipped", reason, 5)


def test_jitter_is_one_offset_that_survives_edits(world, acme):
    first = acme.routine(schedule="0 * * * *", jitter="10m")["next_run_at"]
    assert "2027-01-04T08:00:00Z" <= first < "2027-01-04T08:10:00Z"
    assert (
        acme.patch("/v1/routines/job", {"ends_at": "2028-01-01T00:00:00Z"})["next_run_at"] == first
    )
    world.advance(HOUR + 11 * MINUTE)

    assert [(run["scheduled_at"], run["started_at"]) for run in acme.runs()] == [
        ("2027-01-04T08:00:00Z", first),
        ("2027-01-04T09:00:00Z", first.replace("T08", "T09")),
    ]


def test_a_one_off_just_past_fires_at_once_then_frees_its_place_and_expires(world, receiver):
    small = world.workspace("small", limits={"routines": 1})
    small.routine(schedule=world.time(-4 * MINUTE))
    world.drain()

    assert len(receiver.requests) == 1
    routine = small.get("/v1/routines/job")
    assert (routine["status"], routine["next_run_at"]) == ("finished", None)
    small.routine("another")
    world.advance(30 * DAY + MINUTE)
    assert small.request("GET", "/v1/routines/job").status == 404
    assert not [item for item in world.items() if "#R#job" in item["pk"]["S"]]


def test_a_routine_finishes_after_the_slot_at_ends_at(world, acme):
    acme.routine(schedule="* * * * *", ends_at="2027-01-04T08:01:00Z")
    world.advance(10 * MINUTE)

    assert len(acme.runs()) == 2
    assert acme.get("/v1/routines/job")["status"] == "finished"
    revived = acme.patch("/v1/routines/job", {"ends_at": None})
    assert (revived["status"], revived["next_run_at"]) == ("active", "2027-01-04T08:10:00Z")

"""Rules and days off on a routine, and in a preview."""

import pytest

from tickwright.platform.clock import DAY, HOUR, MINUTE
from tickwright.platform.timetext import parse_instant

JOB = "/v1/routines/job"
FORTNIGHTLY = "RRULE:FREQ=WEEKLY;INTERVAL=2;BYDAY=TU;BYHOUR=9"
BUSINESS_DAYS = {"weekends": True, "holidays": ["US"], "then": "previous"}


@pytest.fixture(autouse=True)
def _sunday_evening(world):
    world.clock.instant = parse_instant("2040-12-16T22:00:00Z")


def slots(acme):
    return [(run["scheduled_at"][5:16], run["status"]) for run in acme.runs()]


def preview(acme, schedule, **fields):
    shown = acme.post("/v1/schedules/preview", {"schedule": schedule, **fields})
    return " ".join(time[5:16] for time in shown["times"])


def fault_of(acme, method, path, body):
    answer = acme.request(method, path, body)
    assert answer.status == 422, body
    return answer.json["detail"]


def test_a_preview_takes_days_off_bounds_and_max_runs(acme):
    month_ends = {"schedule": "0 9 L * *", "days_off": BUSINESS_DAYS, "count": 3}
    shown = acme.post("/v1/schedules/preview", month_ends | {"after": "2027-05-01T00:00:00Z"})
    assert shown["times"] == [f"2027-{day}T09:00:00Z" for day in ("05-28", "06-30", "07-30")]
    assert shown["description"] == (
        "At 09:00, on the last day of the month (UTC); "
        "on weekends and on public holidays in US, the previous working day instead"
    )

    bounds = {"starts_at": "2040-12-25T09:00:00Z", "ends_at": "2041-01-08T09:00:00Z"}
    assert preview(acme, FORTNIGHTLY, max_runs=2) == "12-25T09:00 01-08T09:00"
    assert preview(acme, FORTNIGHTLY, after="2040-12-17T00:00:00Z", count=1) == "12-18T09:00"
    assert preview(acme, FORTNIGHTLY, **bounds) == "12-25T09:00 01-08T09:00"
    assert preview(acme, FORTNIGHTLY, days_off={"holidays": ["us"]}, **bounds) == "01-08T09:00"
    assert preview(acme, "FREQ=HOURLY;COUNT=2") == "12-16T23:00 12-17T00:00"
    assert preview(acme, "FREQ=HOURLY;COUNT=2", **bounds) == "12-25T09:00 12-25T10:00"
    assert preview(acme, "FREQ=DAILY;BYHOUR=22;COUNT=2") == "12-17T22:00 12-18T22:00"
    assert preview(acme, "in 1h", starts_at=bounds["starts_at"]) == ""


def test_a_preview_and_a_routine_refuse_the_same_calendars(acme, receiver):
    weekends, target = {"weekends": True}, {"type": "http", "url": receiver.url()}
    for schedule, days_off, cause in [
        ("@every 1d", weekends, "days_off: an interval or a one-off"),
        ("FREQ=HOURLY", weekends, "days_off: an interval or a one-off"),
        ("in 1h", weekends, "days_off: an interval or a one-off"),
        ("0 9 * * SAT", weekends, "every slot to come falls on a day off"),
        ("0 9 25 12 *", {"holidays": ["DE"]}, "every slot to come falls on a day off"),
        ("FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30;BYHOUR=9", None, "it never fires"),
        ("FREQ=DAILY;BYHOUR=9;COUNT=999999999", None, "COUNT is not reached within 100 years"),
        ("@daily", {"holidays": ["UK"]}, "did you mean 'GB'"),
        ("@daily", {"holidays": ["Germany"]}, "did you mean 'DE'"),
        ("@daily", {"holidays": ["DE-XX"]}, "DE has DE-BB, DE-BE"),
        ("@daily", {"dates": ["24.12.2040"]}, "days_off.dates.0: write '24.12.2040' as YYYY-MM-DD"),
        ("@daily", {"dates": ["2041-02-29"]}, "not on the calendar"),
        ("@daily", {"dates": ["2041-01-01"] * 1001}, "at most 1000"),
    ]:
        body = {"schedule": schedule, "days_off": days_off}
        assert cause in fault_of(acme, "POST", "/v1/schedules/preview", body)
        assert cause in fault_of(acme, "PUT", JOB, body | {"target": target})
    assert "no schedule" in fault_of(acme, "PUT", JOB, {"target": target, "days_off": weekends})


def test_days_off_that_give_fewer_days_than_they_seem_to_have_a_warning(acme):
    def shown(**days_off):
        return acme.post("/v1/schedules/preview", {"schedule": "0 9 * * SAT", "days_off": days_off})

    plain, idle = shown(), shown(then="next")
    assert plain["warnings"] == shown(holidays=["US", "CA-ON"], then="next")["warnings"] == []
    assert idle == plain | {
        "warnings": ["No day is off, so no slot moves. Name weekends, holidays or dates."]
    }
    saved = acme.routine(schedule="@daily", days_off={"then": "next"})
    assert saved["warnings"] == idle["warnings"]
    for country, part in [("AU", "AU-NSW"), ("CA", "CA-ON"), ("CH", "CH-ZH"), ("GB", "GB-ENG")]:
        (warning,) = shown(holidays=[country, country])["warnings"]
        assert part in warning
    assert shown(holidays=["US", "us"]) == shown(holidays=["US"])


def test_the_holiday_calendars_can_be_read_in_pages(acme):
    first = acme.get("/v1/holidays?limit=2")
    second = acme.get(f"/v1/holidays?limit=1&cursor={first['next_cursor']}")
    assert [each["code"] for each in first["items"] + second["items"]] == ["AD", "AE", "AF"]


@pytest.mark.slow
def test_every_listed_holiday_calendar_can_be_named(acme):
    listed = {country["code"]: country for country in acme.all("/v1/holidays")}
    assert acme.get("/v1/holidays") == {"items": list(listed.values()), "next_cursor": None}
    assert listed["DE"]["name"] == "Germany"
    assert {"code": "DE-BY", "name": "Bayern"} in listed["DE"]["subdivisions"]

    codes = [*listed, *(part["code"] for each in listed.values() for part in each["subdivisions"])]
    for start in range(0, len(codes), 20):
        assert preview(acme, "@daily", days_off={"holidays": codes[start : start + 20]}, count=1)


def test_a_day_off_leaves_no_run_and_slots_that_land_together_are_one(world, acme):
    days_off = {"dates": ["2040-12-18", "2040-12-19"], "then": "next"}
    acme.routine(schedule="FREQ=DAILY;BYHOUR=9;COUNT=4", days_off=days_off)
    world.advance(5 * DAY)

    assert slots(acme) == [("12-17T09:00", "succeeded"), ("12-20T09:00", "succeeded")]
    assert acme.get(JOB)["status"] == "finished"


def test_days_off_are_neither_missed_nor_backfilled(world, acme):
    routine = acme.routine(schedule="FREQ=DAILY;BYHOUR=9", days_off={"weekends": True}, jitter=60)
    assert 0 <= parse_instant(routine["next_run_at"]) - world.clock.now() - 11 * HOUR < MINUTE
    world.outage(8 * DAY)
    world.advance(20 * MINUTE)
    assert [run["missed_slots"] for run in acme.runs()] == [5, 0]

    period = {"from": "2040-12-14T00:00:00Z", "to": "2040-12-17T23:00:00Z"}
    acme.post(f"{JOB}/backfill", period)
    acme.patch(JOB, {"days_off": None})
    world.advance(MINUTE)
    filled = [run["scheduled_at"][5:10] for run in acme.runs() if run["trigger"] == "backfill"]
    assert filled == ["12-14", "12-17"]


def test_an_edit_that_leaves_the_rule_alone_leaves_its_weeks_alone(world, acme):
    created = acme.routine(schedule=FORTNIGHTLY, days_off={"holidays": ["JP"]}, max_runs=9)
    world.clock.sleep(2 * DAY)  # into the other week

    assert acme.put(JOB, acme.get(JOB))["revision"] == created["revision"]
    for patch in (
        *({"name": "Other"}, {"days_off": {"weekends": True}}, {"max_runs": 3}),
        *({"ends_at": world.time(99 * DAY)}, {"timezone": "Europe/London"}, {"paused": True}),
    ):
        acme.patch(JOB, patch)
    routine = acme.post(f"{JOB}/resume")
    assert routine["next_run_at"] == created["next_run_at"] == "2040-12-25T09:00:00Z"
    assert routine["days_off"] == {
        "weekends": True,
        "holidays": ["JP"],
        "dates": [],
        "then": "skip",
    }
    assert preview(acme, FORTNIGHTLY, starts_at=routine["counts_from"], count=1) == "12-25T09:00"
    assert acme.patch(JOB, {"schedule": None})["days_off"] is None


def test_a_rule_keeps_its_days_when_the_workspace_moves_to_where_it_was_already_monday(world, acme):
    expected = {
        FORTNIGHTLY: "2040-12-25T00:00:00Z",
        "FREQ=WEEKLY;BYHOUR=9": "2040-12-23T00:00:00Z",
        "DTSTART:20401220T090000 FREQ=HOURLY": "2040-12-20T00:00:00Z",
        "DTSTART;TZID=Europe/Berlin:20401220T090000 FREQ=DAILY": "2040-12-20T08:00:00Z",
    }
    for number, schedule in enumerate(expected):
        acme.routine(f"r{number}", schedule=schedule)
    acme.patch("/v1/workspace", {"timezone": "Asia/Tokyo"})
    world.advance(MINUTE)

    routines = acme.all("/v1/routines")
    assert {each["schedule"]: each["next_run_at"] for each in routines} == expected
    assert routines[-1]["effective_timezone"] == "Europe/Berlin"


def test_min_interval_looks_at_the_slots_that_remain_and_where_they_land(world, receiver):
    strict = world.workspace("strict", limits={"min_interval": "2d"})
    for schedule, days_off, is_allowed in [
        ("0 9 * * TUE,SAT", None, True),
        ("0 9 * * TUE,SAT", {"weekends": True, "then": "next"}, False),
        ("0 9 * * FRI,SAT", {"weekends": True}, True),
        ("0 9 * * MON,WED", {"holidays": ["US"], "then": "next"}, False),
        ("FREQ=DAILY;INTERVAL=2;BYHOUR=9", None, True),
        ("FREQ=MONTHLY;BYMONTHDAY=1,-1;BYHOUR=9", None, False),
        ("FREQ=WEEKLY;BYHOUR=9,10;BYSETPOS=1", None, True),
        ("FREQ=HOURLY;INTERVAL=47", None, False),
    ]:
        target = {"type": "http", "url": receiver.url()}
        body = {"schedule": schedule, "days_off": days_off, "target": target}
        answer = strict.request("POST", "/v1/routines", body)
        assert answer.status == (201 if is_allowed else 422), body
        assert is_allowed or "min_interval" in answer.json["detail"]

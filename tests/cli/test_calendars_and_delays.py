from types import SimpleNamespace

from tickwright.platform.clock import MINUTE, to_datetime

CREATE = ("routines", "create", "job", "--target", "http://127.0.0.1:9/")
UPDATE = ("routines", "update", "job")
ENQUEUE = ("routines", "enqueue", "job")
BUSINESS_DAYS = ("--weekends-off", "--holidays", "US, NO", "--on-day-off", "previous")


def test_a_calendar_is_previewed_set_shown_and_removed(cli, acme):
    options = (*BUSINESS_DAYS, "--starts-at", "2027-05-01T00:00Z", "--max-runs", "2")
    times = cli.json("preview", "0 9 L * *", *options, "--dates-off", "2027-06-30")["times"]
    assert times == ["2027-05-28T09:00:00Z", "2027-06-29T09:00:00Z"]

    assert "Runs left: 2 of 2" in cli(*CREATE, "--schedule", "0 9 L * *", *options)
    for shown in (cli("routines", "list"), cli("routines", "show", "job")):
        assert all(
            words in shown for words in ("2 of 2", "NO holidays", "the previous working day")
        )

    cli(*UPDATE, "--holidays", "none", "--max-runs", "none")
    routine = acme.get("/v1/routines/job")
    assert routine["days_off"] == {
        "weekends": True,
        "holidays": [],
        "dates": [],
        "then": "previous",
    }
    assert "RUNS LEFT" not in cli("routines", "list")


def test_a_rule_is_previewed_in_its_own_zone_and_holidays_are_found(cli):
    rule = "DTSTART;TZID=Asia/Tokyo:20270105T090000\nRRULE:FREQ=DAILY"
    assert "Tue 2027-01-05 09:00:00 JST" in cli("preview", rule)
    assert "DE-BY" in cli("holidays", "de")
    assert [place["code"] for place in cli.json("holidays", "norway")] == ["NO"]


def test_throttle_debounce_and_filter_are_set_shown_and_removed(cli, acme):
    shown = cli(
        *(*CREATE, "--webhook", "token", "--throttle", "10/minute", "--throttle-key", "crm"),
        *(
            "--debounce",
            "90s",
            "--debounce-key",
            "issue.id",
            "--filter",
            '{"a": [1], "b": {"c": [2]}}',
        ),
    )
    assert "at most 10 attempts in any 1m, shared under the key crm" in shown
    shown = cli(*UPDATE, "--debounce-max-wait", "1h", "--filter", '{"b": {"d": [true]}}')
    assert "1m30s after the last delivery with the same issue.id, and at most 1h after" in shown
    assert 'Filter: {"b": {"d": [true]}}' in shown

    cli(*UPDATE, "--throttle", "none", "--debounce", "none", "--filter", "none")
    routine = acme.get("/v1/routines/job")
    assert (
        routine["throttle"]
        is routine["webhook"]["debounce"]
        is routine["webhook"]["filter"]
        is None
    )


def test_a_mistaken_option_is_explained_and_changes_nothing(cli, acme):
    cli(*CREATE, "--schedule", "@daily")
    for options, told in {
        ("--debounce", "30s"): "this routine has none",
        ("--throttle", "10"): "such as 10/1m",
        ("--throttle", "none", "--throttle-key", "a"): "leave out",
        ("--max-runs", "five"): "whole number",
        ("--holidays", ""): "--holidays none",
    }.items():
        assert told in cli.fails(*UPDATE, *options)
    assert acme.get("/v1/routines/job")["revision"] == 1


def test_a_run_is_enqueued_replaced_and_cancelled_by_its_key(cli, world):
    cli(*CREATE)
    first = cli.json(*ENQUEUE, "--at", world.time(MINUTE), "--key", "cart-7")
    due = world.time(20 * MINUTE)
    assert f"due at {due}" in cli(*ENQUEUE, "--delay", "20m", "--key", "cart-7")

    listed = cli("runs", "list")
    assert all(words in listed for words in (due, "waiting for its due time", "cart-7"))
    assert "a later run took its place" in cli("runs", "show", first["id"])
    cancel = ("routines", "cancel-enqueued", "job", "--key", "cart-7")
    assert f"was due at {due}" in cli(*cancel)
    assert cli.json(*cancel) == {"cancelled": None}


def test_tail_does_not_read_again_and_again_the_runs_that_are_not_due(
    cli, world, acme, front, monkeypatch
):
    acme.routine("job")
    ids = [cli.json(*ENQUEUE, "--delay", delay)["id"] for delay in ("5m", "1d", "1d", "1d")]
    world.advance(MINUTE)
    acme.start()
    world.drain()

    def meanwhile(_):
        front.requests.clear()
        world.advance(MINUTE)

    clock = SimpleNamespace(now=lambda _: to_datetime(world.clock.now()))
    for name, value in {
        "time": SimpleNamespace(sleep=meanwhile),
        "datetime": clock,
        "_PAGE": 2,
    }.items():
        monkeypatch.setattr(f"tickwright_cli.run_tail.{name}", value)

    assert f"{ids[0]}  job  succeeded" in cli("runs", "tail", "--last", "0", "--count", "1")
    asked = " ".join(request.path for request in front.requests)
    assert [each for each in (*ids, "status=queued") if each in asked] == ids[:1]

"""Rules, days off, `max_runs`, throttles, debounce and filters, in a file."""

import json
from pathlib import Path

import jsonschema_rs
import pytest

from tests.cli import file_schema
from tickwright.platform.clock import DAY, HOUR

FILE = """\
routines:
  - id: fortnight
    target: {ref: main}
    schedule: FREQ=WEEKLY;INTERVAL=2;BYDAY=MO;BYHOUR=9
    max_runs: ${env:RUNS}
    throttle: {limit: 10, per: 1m, key: 1.10}
  - id: hook
    target: {ref: main}
    webhook:
      debounce: {wait: 30, max_wait: 5m, key: issue.id}
      filter:
        country: [NO, "1", 1, 1.5, true, "true", null]
        total: [{numeric: [">", "${env:RUNS}"]}]
        $or: [{draft: [false]}, {draft: [{exists: false}]}]
  - id: payroll
    target: {ref: main}
    schedule: |
      DTSTART;TZID=Europe/Oslo:20270115T090000
      RRULE:FREQ=MONTHLY;BYMONTHDAY=17
      EXDATE;TZID=Europe/Oslo:20270217T090000
    days_off:
      weekends: true
      holidays: [NO, DE-BY]
      dates: [2027-12-24, 2027-03-17]
      then: previous
"""


@pytest.fixture(autouse=True)
def _file(cli, receiver, monkeypatch):
    monkeypatch.setenv("RUNS", "5")
    cli("targets", "save", "main", receiver.url())
    Path("r.yaml").write_text(FILE)


def test_values_keep_their_types_through_apply_and_export(cli):
    cli("apply", "r.yaml")

    exported = cli.json("export")
    fortnight, hook, payroll = exported["routines"]
    assert fortnight["throttle"] == {"limit": 10, "per": 60, "key": "1.10"}
    assert hook["webhook"]["debounce"] == {"wait": 30, "max_wait": 300, "key": "issue.id"}
    pattern = hook["webhook"]["filter"]
    assert json.dumps(pattern["country"]) == '["NO", "1", 1, 1.5, true, "true", null]'
    assert pattern["total"] == [{"numeric": [">", 5]}]
    assert set(payroll["days_off"]["holidays"]) == {"NO", "DE-BY"}
    assert set(payroll["days_off"]["dates"]) == {"2027-12-24", "2027-03-17"}
    assert jsonschema_rs.is_valid(json.loads(file_schema.PATH.read_text()), exported)
    as_yaml = cli("export")
    assert "\n      RRULE:FREQ=MONTHLY;BYMONTHDAY=17\n" in as_yaml
    for text in (as_yaml, json.dumps(exported)):
        assert "3 unchanged" in cli("apply", "-", stdin=text)
    assert "1 updated" in cli("apply", "-", stdin=FILE.replace("[false]", "[0]"))


def test_applying_again_neither_restarts_the_count_nor_moves_a_rules_start(cli, acme, world):
    cli("apply", "r.yaml")
    world.advance(2 * HOUR)
    world.outage(7 * DAY)

    assert "3 unchanged" in cli("apply", "r.yaml")
    assert "1 updated" in cli("apply", "-", stdin=FILE.replace("limit: 10", "limit: 11"))
    routine = acme.get("/v1/routines/fortnight")
    assert (routine["runs_left"], routine["next_run_at"]) == (4, "2027-01-18T09:00:00Z")


def test_what_leaves_the_file_is_cleared(cli):
    cli("apply", "r.yaml")
    target = {"ref": "main"}
    bare = [
        {"id": "fortnight", "target": target, "schedule": "@daily"},
        {"id": "hook", "target": target, "webhook": {"verify": "token"}},
        {"id": "payroll", "target": target, "schedule": "@daily", "days_off": {"weekends": True}},
    ]

    assert "- max_runs: 5" in cli("apply", "-", stdin=json.dumps({"routines": bare}))
    assert cli.json("export")["routines"] == bare


def test_mistakes_are_told_with_their_lines(cli):
    wrong = FILE.replace("per: 1m", "per: 2d").replace("numeric", "wildcard")
    told = cli.fails("apply", "-", stdin=wrong.replace("2027-12-24", "24.12.2027"))

    for place in (
        ":6: fortnight: throttle.per",
        ": hook: webhook.filter",
        ":24: payroll: days_off.dates",
    ):
        assert place in told
    assert ":13: put a comparison in quotes" in cli.fails(
        "apply", "-", stdin=FILE.replace('">"', ">")
    )

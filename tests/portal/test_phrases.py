"""The portal chooses its words by phrases in the service's texts. Each is tried on a real one."""

import re
from pathlib import Path

import pytest

from tests.tokens.holders import create, holder, save_target
from tickwright import console
from tickwright.platform.clock import HOUR
from tickwright.platform.web import token_access
from tickwright.runs.outputs import MAX_OUTPUT_BYTES

PORTAL = Path(console.__file__).with_name("static") / "portal"


def found_in(script, shape):
    return re.findall(shape, (PORTAL / script).read_text(encoding="utf-8"), re.MULTILINE)


def table_in(script):
    """The patterns that begin the rows of its table."""
    return found_in(script, r"^  \[/(.+?)/, ")


def first_match(patterns, text):
    return next((pattern for pattern in patterns if re.search(pattern, text)), None)


@pytest.fixture
def ann(acme):
    save_target(acme)
    return holder(acme, "user:ann", timezone="Europe/Berlin", min_interval="15m")


def test_each_refusal_of_a_schedule_finds_its_own_row(ann):
    patterns = table_in("refusals.js")
    in_row_order = [
        {"schedule": "in 5m"},
        {"schedule": "@every 5m"},
        {"schedule": "2020-01-01 09:00"},
        {"schedule": "0 9 * * SAT", "days_off": {"weekends": True}},
        {"schedule": "0 9 1 6 *", "ends_at": "2027-02-01T00:00:00Z"},
        {"schedule": "0 9 30 2 *"},
        {"schedule": "@every 99999d"},
    ]

    errors = [ann.request("POST", "/v1/routines", body).json["errors"][0] for body in in_row_order]

    assert {error["field"] for error in errors} == {"schedule"}
    assert [first_match(patterns, error["message"]) for error in errors] == patterns


def test_each_warning_finds_its_own_row(ann):
    patterns = table_in("schedule-words.js")
    in_row_order = [
        {"schedule": "0 9 31 * *"},
        {"schedule": "2027-03-28 02:30"},
        {"schedule": "2027-10-31 02:30"},
        {"schedule": "0 9 * * *", "days_off": {"holidays": ["GB"]}},
        {"schedule": "0 9 * * *", "days_off": {"holidays": ["IN"]}},
    ]

    warned = [ann.post("/v1/schedules/preview", body)["warnings"] for body in in_row_order]

    assert [first_match(patterns, " ".join(warnings)) for warnings in warned] == patterns


def test_the_three_reasons_to_wait_can_be_told_apart(world, ann, monkeypatch):
    phrases = found_in("refusals.js", r'message\.includes\("(.+?)"\)')
    run = f"/v1/routines/{create(ann)}/run"
    ann.post(run)

    too_soon = ann.request("POST", run)
    world.outage(HOUR // 2)
    still_open = ann.request("POST", run)
    monkeypatch.setattr(token_access, "WRITES_PER_MINUTE", 1)
    create(ann)
    too_many = ann.request("POST", "/v1/routines", {})

    answers = (still_open, too_soon, too_many)
    assert {answer.status for answer in answers} == {429}
    assert [first_match(phrases, answer.json["detail"]) for answer in answers] == [*phrases, None]


def test_a_description_gives_up_its_zone_and_a_one_off_s_instant(ann):
    parts, one_off = found_in("schedule-words.js", r"= /(.+)/\.exec\((?:schedule_)?description\)")
    (start,) = found_in("timing.js", r'description\.startsWith\("(.+?)"\)')

    def described(**body):
        return re.match(parts, ann.post("/v1/routines", body)["schedule_description"]).groups()

    daily = described(schedule="0 9 * * *", days_off={"holidays": ["DE-BY"]})
    assert daily == ("At 09:00, every day", "Europe/Berlin")
    assert described(schedule="@every 2h") == ("Every 2 hours", None)
    once, _ = described(schedule="2030-07-01 09:00")
    assert once.startswith(start)
    assert re.match(one_off, once)[1] == "2030-07-01T07:00:00Z"


def test_the_note_on_an_output_that_was_not_kept_is_recognised(world, ann, receiver):
    (note,) = found_in("results.js", r"^const NOT_KEPT = /(.+)/m;")
    receiver.answer((200, {}, b'"%s"' % (b"x" * MAX_OUTPUT_BYTES)), path="/agent")
    run = ann.start(create(ann, remember=True))

    world.drain()

    assert re.fullmatch(note, ann.run(run)["summary"])

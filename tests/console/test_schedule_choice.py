"""The picker's pure functions, run by Node and judged by the service's own parser."""

import json
import shutil
import subprocess
from itertools import islice, product
from pathlib import Path

import pytest

import tickwright.console
from tickwright.console.bundle import bundle
from tickwright.platform.timetext import parse_instant
from tickwright.schedules.parse import parse_schedule

NODE = shutil.which("node")
STATIC = Path(tickwright.console.__file__).with_name("static")
MODULES = [f"schedule/{name}.js" for name in ("choice", "reading", "wall-time")]
ZONE, SET_AT = "Europe/Berlin", parse_instant("2030-01-09T00:00:00Z")

pytestmark = pytest.mark.skipif(NODE is None, reason="Node is not on PATH")


def call(function, *calls):
    script = bundle({name: (STATIC / name).read_text("utf-8") for name in MODULES})
    script += f"const {{ {function} }} = Object.assign({{}}, ...Object.values(modules));"
    script += f"console.log(JSON.stringify({json.dumps(calls)}.map((c) => {function}(...c))));"
    done = subprocess.run([NODE], input=script, capture_output=True, text=True, check=True)
    return json.loads(done.stdout)


def slots(text):
    return list(islice(parse_schedule(text, ZONE, SET_AT).slots(SET_AT), 30))


def test_every_choice_has_a_text_that_fires_and_reads_back_as_that_choice():
    days = [
        {"repeat": "days"},
        {"repeat": "weeks", "weekdays": ["TU", "SU"]},
        {"repeat": "weeks", "weekdays": ["MO", "TU", "WE", "TH", "FR"]},
        *({"repeat": "months", "day": day} for day in (1, 31, -1)),
        *({"repeat": "months", "nth": nth, "weekday": "SU"} for nth in (1, 4, -1)),
    ]
    counts = [{"every": 1}, {"every": 5}, {"every": 2, "from": "2029-12-03"}]
    choices = [
        *(day | count | {"time": "07:05"} for day, count in product(days, counts)),
        {"repeat": "once", "date": "2031-02-28", "time": "00:00"},
        {"repeat": "minutes", "every": 45},
        {"repeat": "minutes", "every": 1, "onTheClock": True},
        {"repeat": "hours", "every": 36},
        {"repeat": "hours", "every": 6, "onTheClock": True, "minute": 20},
    ]
    texts = call("textOf", *([choice] for choice in choices))
    assert all(slots(text) for text in texts)
    assert call("choiceOf", *([text, ZONE] for text in texts)) == choices


def test_a_text_that_fills_the_picker_fires_as_the_picker_says():
    texts = [
        *("@hourly", "@daily", "@WEEKLY", "@monthly", "*/15 * * * *", " 05  09 * * 1-5 "),
        *("0 9 * * fri-mon", "0 9 * * 0-7", "0 9 * * 5-7,2", "0 9 * * 7#2", "0 9 * * FRIL"),
        *("0 9 l * *", "@every 1d2h30m", "@every 120m", "rate(1 day)", "FREQ=HOURLY;INTERVAL=5"),
        *("2030-07-01T09:00:17Z", "2030-07-01T09:00-04:00", "at(2030-07-01T09:00:00)"),
        "freq=weekly;interval=2;byday=tu;byhour=9;wkst=mo",
        "RRULE:FREQ=MONTHLY;BYDAY=+2TU;BYHOUR=9;BYSECOND=0",
        "DTSTART:20291204T093000\r\nRRULE:FREQ=WEEKLY;INTERVAL=3",
        "DTSTART:20300331T093000\nRRULE:FREQ=MONTHLY",
        "DTSTART:20291204T093000\nRRULE:FREQ=DAILY;INTERVAL=10;BYHOUR=7",
    ]
    choices = call("choiceOf", *([text, ZONE] for text in texts))
    assert [text for text, choice in zip(texts, choices, strict=True) if not choice] == []
    for text, said in zip(texts, call("textOf", *([each] for each in choices)), strict=True):
        assert slots(said) == slots(text), text


def test_a_text_that_says_more_or_less_than_the_picker_can_fills_nothing():
    rule = "RRULE:FREQ=WEEKLY;BYDAY=TU;BYHOUR=9"
    texts = [
        *("", "in 20m", "@every 90s", "@every 0m", "@yearly", "2030-02-30 09:00", "0 24 * * *"),
        *("*/45 * * * *", "*/0 * * * *", "0 */5 * * *", "*/5 9 * * *", "0 9,17 * * *"),
        *("0 9 1 * MON", "0 9 1 1 *", "0 9 LW * *", "0 9 * * 2#5", "0 9 * * 1-5/2", "0 0 9 * * *"),
        *("cron(0 9 ? * 2 *)", "CRON_TZ=UTC 0 9 * * *", "FREQ=WEEKLY;BYHOUR=9", "FREQ=DAILY"),
        *(f"{rule};{more}" for more in ("COUNT=3", "WKST=SU", "BYHOUR=8", "INTERVAL=0")),
        *(f"DTSTART{start}\n{rule}" for start in (":20300101T090000Z", ":20300101T090030")),
        f"{rule}\nEXDATE:20300115T090000",
        "FREQ=MONTHLY;BYDAY=TU;BYHOUR=9",
        "FREQ=HOURLY;BYMINUTE=5",
    ]
    choices = call("choiceOf", *([text, ZONE] for text in texts))
    assert [text for text, choice in zip(texts, choices, strict=True) if choice] == []


def test_a_wall_time_is_its_instant_around_both_clock_changes():
    expected = {
        ("2030-03-31", "01:59", ZONE): "2030-03-31T00:59:00Z",
        ("2030-03-31", "02:30", ZONE): "2030-03-31T01:30:00Z",
        ("2030-03-31", "03:00", ZONE): "2030-03-31T01:00:00Z",
        ("2030-10-27", "02:30", ZONE): "2030-10-27T00:30:00Z",
        ("2030-10-27", "23:59:59", ZONE): "2030-10-27T22:59:59Z",
        ("2030-01-01", "00:00", "Asia/Kathmandu"): "2029-12-31T18:15:00Z",
    }
    calls = ([{"date": date, "time": time}, zone] for date, time, zone in expected)
    assert call("instantOf", *calls) == list(expected.values())

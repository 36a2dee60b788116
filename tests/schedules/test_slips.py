import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tickwright.schedules.parse import parse_schedule
from tickwright.schedules.schedule import ScheduleError


def refusal_of(text):
    with pytest.raises(ScheduleError) as refused:
        parse_schedule(text, "UTC", anchor=0)
    return str(refused.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("@every 1M", "@monthly"),
        ("@every 1 5m", "whole units"),
        ("@every 2 months", "differ in length"),
        ("@every 15", "no unit"),
        ("0 9 * * MON *", "six fields start with seconds"),
        ("0 9 * * * root", "six fields start with seconds"),
        ("@every", "duration is missing"),
        ("@weekly 9:00", "takes nothing after it"),
        ("@biweekly", "not a known @ schedule; those are"),
        ("@reboot", "not a known @ schedule; those are"),
        ("0 9, 17 * * *", "list without"),
        ("0 9 * * MON ,FRI", "list without"),
        ("'0 9 * * *'", "quotation marks"),
        ("\u201c0 9 * * *\u201d", "quotation marks"),
        ("0 9 * * MON\u2013FRI", "U+2013 (en dash)"),
        ("0 9 * *", "and this has 4"),
        ("*/5****", "space between fields"),
        ("0 9 * * * /usr/bin/backup --all", "'/usr/bin/backup --all' is not a field"),
        ("0 0 9 * * WEEKDAYS", "in the day-of-week field"),
        ("15 0 8 ? * 2 2028", "the seventh field is a year"),
        ("0 0 25 ? * 2 *", "in the hour field"),
        ("0 0 ? * 9 *", "from 1 to 7"),
        ("H/15 * * * *", "Jenkins"),
        ("cron(0 12 * * ? *", "closing parenthesis"),
        ("rate(1 month)", "seconds, minutes, hours or days"),
        ("every weekday at 9", "words are not read"),
        ("June 1, 2028 10:00", "words are not read"),
        ("06/01/2028 10:00", "YYYY-MM-DD"),
        ("2028-6-1 9:00", "two digits"),
        ("2028-06-01 9:30 PM", "24-hour clock"),
        ("2028-06-01 09:00 PST", "a zone goes in timezone"),
        ("2028-06-01T09:00+2", "+hh:mm"),
        ("2028-06-01T09:00+25:00", "not an offset"),
        ("2028-06-31T09:00", "not on the calendar"),
        ("1843376400", "Unix time"),
        ("300", "no unit"),
        ("in 1 month", "give the date and time"),
        ("in 1M", "write m for minutes"),
        ("in 1.5h", "whole units"),
        ("in 20", "no unit"),
        ("in 0s", "between 1 second"),
        ("in 9999999999 weeks", "100 years"),
    ],
)
def test_a_refusal_names_its_cause_and_offers_no_other_schedule(text, cause):
    refusal = refusal_of(text)
    assert cause in refusal
    assert not re.search(r"@every \d|\* \*|\d{4}-\d\d-\d\dT", refusal.replace(text[:16], ""))


@pytest.mark.parametrize(
    ("text", "cures"),
    [
        ("20m", ["in 20m", "@every 20m"]),
        ("90 minutes", ["in 1h30m", "@every 1h30m"]),
        ("PT2H", ["in 2h", "@every 2h"]),
        ("every 10 minutes", ["@every 10m"]),
        ("@every 2 hours", ["@every 2h"]),
        ("@every2h", ["@every 2h"]),
        ("rate(2 weeks)", ["@every 14d"]),
        ("hourly", ["@hourly"]),
        ("@weelky", ["@weekly"]),
        ("17:30", ["30 17 * * *"]),
        ("0 30 7 ? * 2-6 *", ["cron(30 7 ? * 2-6 *)"]),
        ("0 0 12 1 1 ? 2030", ["cron(0 12 1 1 ? 2030)"]),
        ("0 9 * * * Asia/Tokyo", ["TZ=Asia/Tokyo 0 9 * * *"]),
        ("2028-06-01 09:00 Asia/Tokyo", ["TZ=Asia/Tokyo 2028-06-01 09:00"]),
        ("2028-06-01", ["2028-06-01T00:00"]),
        ("at(2028-06-01T09:00:00Z)", ["2028-06-01T09:00:00Z"]),
    ],
)
def test_a_cure_is_made_from_what_was_typed_and_is_itself_accepted(text, cures):
    for cure in cures:
        assert cure in refusal_of(text)
        assert parse_schedule(cure, "UTC", anchor=0).next_after(0)


@pytest.mark.parametrize("text", ["@every 1h 30m", "@every 1 h 30 m", "@EVERY 1H30M"])
def test_an_interval_may_have_spaces_and_capitals(text):
    assert parse_schedule(text, "UTC", anchor=0).gap_under(86_400, 0) == 5400


_PIECES = [
    *("in", "@every", "every", "at(", "cron(", "rate(", ")", "TZ=", "UTC", "+08", "*", "?", "L"),
    *("2028-06-01", "T", "09:00", "7", "0", "m", "hours", "/", "#", "-", ",", " ", " ", " "),
]


@given(st.lists(st.sampled_from(_PIECES) | st.text(max_size=2), max_size=14).map("".join))
def test_any_text_is_a_schedule_or_is_refused_on_one_printable_line(text):
    try:
        said = parse_schedule(text, "UTC", anchor=0).description()
    except ScheduleError as refusal:
        said = str(refusal)
    assert said.isprintable()

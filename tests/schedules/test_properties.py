"""The schedule code against a reference that looks at every minute, and against any text."""

import random
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import islice, takewhile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tickwright.platform.clock import to_instant
from tickwright.schedules.parse import parse_schedule
from tickwright.schedules.schedule import ScheduleError
from tickwright.schedules.zones import Zone, zone_named

MINUTE = timedelta(minutes=1)
# Among them half-hour and two-hour changes, changes at midnight, and a day that never was.
ZONES = [
    *(("America/New_York", 2027), ("Europe/Berlin", 2027), ("Europe/London", 2027)),
    *(("Australia/Lord_Howe", 2027), ("America/Santiago", 2027), ("America/Havana", 2025)),
    *(("Asia/Beirut", 2027), ("Pacific/Chatham", 2027), ("Antarctica/Troll", 2027)),
    *(("America/St_Johns", 2027), ("America/Nuuk", 2027), ("Pacific/Apia", 2011)),
]


def wall(instant, zone):
    return instant.astimezone(zone).replace(tzinfo=None, fold=0)


@cache
def minutes_around_changes(name, year):
    zone = zone_named(name).info
    days = [datetime(year, 1, 1, tzinfo=UTC) + timedelta(days=day) for day in range(366)]
    return [
        [
            (instant, wall(instant, zone))
            for instant in (day + MINUTE * m for m in range(-1440, 2880))
        ]
        for day in days
        if day.astimezone(zone).utcoffset()
        != (day + timedelta(days=1)).astimezone(zone).utcoffset()
    ]


def reference(window, matches, follows_real_time):
    latest = window[0][1]
    for instant, shown in window[1:]:
        if follows_real_time:
            fires = matches(shown)
        else:  # every wall time is reached once: those that a jump passed over, at its end
            fires = any(
                matches(latest + MINUTE * n) for n in range(1, (shown - latest) // MINUTE + 1)
            )
            latest = max(latest, shown)
        if fires:
            yield to_instant(instant)


def random_field(chance, low, high, likely):
    size, kind = high - low + 1, chance.choice(["*", "step", "list", "list", "range"])
    if kind in ("*", "step"):
        step = chance.randint(2, size // 2) if kind == "step" else 1
        return "*" if step == 1 else f"*/{step}", set(range(low, high + 1, step))
    if kind == "list":
        values = {chance.choice(likely) for _ in range(chance.randint(1, 3))}
        return ",".join(map(str, values)), values
    first, length = chance.choice(likely), chance.randrange(size // 2)
    values = [low + (first - low + n) % size for n in range(length + 1)]
    return f"{values[0]}-{values[-1]}", set(values)


def random_cron(chance, middle):
    minute, minutes = random_field(chance, 0, 59, [0, 0, 15, 30, 45, 59])
    hour, hours = random_field(chance, 0, 23, [23, 0, 1, 2, 3])
    weekday, weekdays = chance.choice([("*", None), ("0", {0}), ("5-0", {5, 6, 0}), ("6", {6})])
    day, days = chance.choice([("*", None)] * 2 + [(str(middle.day), {middle.day})])

    def matches(time):
        by_day = [time.day in days] if days else []
        by_day += [time.isoweekday() % 7 in weekdays] if weekdays else []
        return time.minute in minutes and time.hour in hours and (not by_day or any(by_day))

    return f"{minute} {hour} {day} * {weekday}", matches, "*" in minute + hour


@pytest.mark.slow
@pytest.mark.parametrize(("name", "year"), ZONES)
def test_slots_around_clock_changes_agree_with_the_reference(name, year):
    chance, windows = random.Random(name), minutes_around_changes(name, year)
    assert len(windows) >= 2
    for window in windows * 15:
        text, matches, follows_real_time = random_cron(chance, window[2160][1])
        expected = list(reference(window, matches, follows_real_time))
        start, end = to_instant(window[0][0]), to_instant(window[-1][0])
        schedule = parse_schedule(text, name, anchor=0)

        assert list(takewhile(end.__ge__, schedule.slots(start))) == expected, text
        assert schedule.passed(start, end, keep=7) == (len(expected), expected[-7:]), text
        for after in (chance.randrange(start, end) for _ in range(40)):
            if later := [slot for slot in expected if slot > after]:
                assert schedule.next_after(after) == later[0], (text, after)


PIECES = [
    "*",
    "?",
    "L",
    "W",
    "#",
    "/",
    "-",
    ",",
    " ",
    " ",
    " ",
    "0",
    "1",
    "5",
    "29",
    "31",
    "FEB",
    "fri",
    "2199",
    "²",
]
TEXTS = st.one_of(
    st.text(max_size=600),
    st.builds(
        "{}{}{}".format,
        st.sampled_from(["", "0 0 ", "cron(", "cron(0 0 ", "rate(", "at(", "@every ", "TZ="]),
        st.lists(st.sampled_from(PIECES), max_size=16).map("".join),
        st.sampled_from(["", ")", " * *", " * ? *)"]),
    ),
    st.lists(
        st.sampled_from(["*", "1", "2", "5#5", "L", "29", "LW", "*/2", "31W", "?"]),
        min_size=5,
        max_size=6,
    ).map(" ".join),
)


@settings(max_examples=500)
@given(TEXTS)
def test_any_text_is_refused_or_gives_rising_times(text):
    try:
        schedule = parse_schedule(text, "America/Havana", anchor=0)
    except ScheduleError:
        return
    times = list(islice(schedule.slots(1_800_000_000_000), 4))
    assert times == sorted(set(times))
    assert schedule.description()
    assert schedule.gap_under(1, 1_800_000_000_000) is None


@pytest.mark.parametrize(
    "text",
    ["0 0 30 2 *", "0 0 L-30 2 *", "*/15 2 * 3 0#2", "cron(* 2 ? 3 1#2 1970-2199)", "* * * * * *"],
)
def test_the_search_is_bounded_however_rare_or_dense_the_slots_are(text, monkeypatch):
    looks, offset = [], Zone.offset
    monkeypatch.setattr(Zone, "offset", lambda zone, at: looks.append(at) or offset(zone, at))
    start = 1_800_000_000_000
    passed = parse_schedule(text, "America/New_York", 0).passed(
        start, start + 365 * 86_400_000, keep=1
    )

    assert passed.total == (365 * 86_400 if text == "* * * * * *" else 0)
    assert len(looks) < 20_000

"""Rules and days off against a reference that looks at every day, and what they cost."""

import random
import subprocess
import sys
from calendar import isleap, monthrange
from collections import defaultdict
from datetime import UTC, date, datetime, time, timedelta
from itertools import islice, product, takewhile
from pathlib import Path

import holidays
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tickwright.platform.clock import to_instant
from tickwright.platform.timetext import parse_instant
from tickwright.routines.definition import DaysOff
from tickwright.schedules import days, recurrence
from tickwright.schedules.days_off import with_days_off
from tickwright.schedules.parse import parse_schedule
from tickwright.schedules.schedule import ScheduleError
from tickwright.schedules.zones import zone_named

DAY, MINUTE = timedelta(days=1), timedelta(minutes=1)
CODES = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]
# Among them a half-hour change, changes at midnight, and 30 December 2011, which Apia never had.
ZONES = [
    *(("America/New_York", 2026), ("Europe/Berlin", 2020), ("Australia/Lord_Howe", 2027)),
    *(("America/Santiago", 2032), ("America/Nuuk", 2027), ("Pacific/Apia", 2010)),
]
NOW = parse_instant("2028-01-01T00:00:00Z")


def instant_of(wall, zone):
    """The first time that the clock shows it, or has passed it."""
    while (aware := wall.replace(tzinfo=zone)).astimezone(UTC).astimezone(zone) != aware:
        wall += MINUTE
    return to_instant(aware)


def days_between(first, last):
    return [first + DAY * n for n in range((last - first).days + 1)]


def week_of(day, week_start):
    while day.weekday() != week_start:
        day -= DAY
    return day


def week_numbers(day, week_start):
    week = week_of(day, week_start)
    year = sorted((week + DAY * n).year for n in range(7))[3]
    first, following = (week_of(date(y, 1, 4), week_start) for y in (year, year + 1))
    return {(week - first).days // 7 + 1, (week - following).days // 7}


def is_named(day, start, rule):
    in_month = day.day, monthrange(day.year, day.month)[1]
    in_year = day.timetuple().tm_yday, 365 + isleap(day.year)
    place, length = in_month if rule["FREQ"] == "MONTHLY" or "BYMONTH" in rule else in_year
    nths = "", (place + 6) // 7, -((length - place) // 7) - 1
    facts = {
        "BYMONTH": lambda: {day.month},
        "BYMONTHDAY": lambda: {day.day, day.day - in_month[1] - 1},
        "BYYEARDAY": lambda: {in_year[0], in_year[0] - in_year[1] - 1},
        "BYWEEKNO": lambda: week_numbers(day, CODES.index(rule["WKST"])),
        "BYDAY": lambda: {f"{nth}{CODES[day.weekday()]}" for nth in nths},
    }
    if not all(fact() & set(rule[part]) for part, fact in facts.items() if part in rule):
        return False
    return (
        bool(rule.keys() & facts.keys() - {"BYMONTH"})
        or {
            "DAILY": True,
            "WEEKLY": day.weekday() == start.weekday(),
            "MONTHLY": day.day == start.day,
            "YEARLY": day.day == start.day and ("BYMONTH" in rule or day.month == start.month),
        }[rule["FREQ"]]
    )


def reference_walls(start, rule, last_year):
    week_start, periods = CODES.index(rule["WKST"]), defaultdict(list)
    clock = product(rule.get("BYHOUR", [start.hour]), rule.get("BYMINUTE", [start.minute]))
    times = sorted(time(hour, minute) for hour, minute in clock)
    for day in days_between(date(start.year - 1, 12, 20), date(last_year + 1, 1, 10)):
        period = {
            "DAILY": (day - start.date()).days,
            "WEEKLY": (week_of(day, week_start) - week_of(start.date(), week_start)).days // 7,
            "MONTHLY": (day.year - start.year) * 12 + day.month - start.month,
            "YEARLY": day.year - start.year,
        }[rule["FREQ"]]
        if period % rule["INTERVAL"] == 0 and is_named(day, start, rule):
            periods[period] += [datetime.combine(day, each) for each in times]
    walls = [
        wall
        for period in periods.values()
        for place, wall in enumerate(period)
        if "BYSETPOS" not in rule or {place + 1, place - len(period)} & set(rule["BYSETPOS"])
    ]
    return [wall for wall in walls if wall >= start and wall.year <= last_year][: rule.get("COUNT")]


def random_rule(chance):
    def some(values):
        return chance.sample(values, chance.randint(1, 3))

    frequency = chance.choice(["DAILY", "WEEKLY", "MONTHLY", "YEARLY"])
    options = {
        "BYHOUR": some([0, 1, 2, 3, 23]),
        "BYMINUTE": some([0, 15, 30]),
        "BYDAY": some([*CODES, "SU", "SA"]),
        "BYMONTH": some([1, 2, 3, 4, 9, 10, 11, 12]),
        "BYSETPOS": some([1, 2, 5, -1, -2]),
        "COUNT": chance.choice([1, 7, 40, 500]),
    }
    if frequency != "WEEKLY":
        options["BYMONTHDAY"] = some([1, 2, 8, 28, 30, 31, -1, -3, -31])
    if frequency in ("MONTHLY", "YEARLY") and chance.random() < 0.5:
        options["BYDAY"] = some(["MO", "SU", "1SU", "2SU", "-1SU", "-1SA", "5FR", "-2TU"])
    rule = {part: value for part, value in options.items() if chance.random() < 0.4}
    if frequency == "YEARLY" and chance.random() < 0.4:
        rule = {"BYWEEKNO": some([1, 2, 13, 52, 53, -1, -52, -53]), "BYDAY": some(CODES)}
    elif frequency == "YEARLY" and chance.random() < 0.3:
        rule["BYYEARDAY"] = some([1, 60, 90, 366, -1, -366])
    interval = chance.choice([1, 1, 2, 3, 5])
    return {"FREQ": frequency, "INTERVAL": interval, "WKST": chance.choice(CODES), **rule}


def random_case(chance, zone, year):
    """A rule's text, and its wall times to the end of the third year."""
    rule = random_rule(chance)
    start = datetime(year, 1, 1, chance.choice([0, 2, 23]), 30) + DAY * chance.randrange(365)
    walls, lines = reference_walls(start, rule, year + 2), [f"DTSTART:{start:%Y%m%dT%H%M%S}"]
    if walls and "COUNT" not in rule and chance.random() < 0.3:
        until = instant_of(chance.choice(walls), zone) - chance.choice([0, 1000])
        rule["UNTIL"] = f"{datetime.fromtimestamp(until // 1000, UTC):%Y%m%dT%H%M%SZ}"
        walls = [wall for wall in walls if instant_of(wall, zone) <= until]
    if walls and chance.random() < 0.3:
        one, whole_day = chance.choice(walls), chance.choice(walls).date()
        lines.append(f"EXDATE:{one:%Y%m%dT%H%M%S},{whole_day:%Y%m%d}")
        gone = instant_of(one, zone)
        walls = [w for w in walls if instant_of(w, zone) != gone and w.date() != whole_day]
    written = (
        f"{k}={','.join(map(str, v)) if isinstance(v, list) else v}" for k, v in rule.items()
    )
    return "\n".join([*lines, f"RRULE:{';'.join(written)}"]), walls


def check(schedule, walls, zone, year, chance, case):
    start, end = (instant_of(datetime(y, 12, 1), zone) for y in (year - 1, year + 2))
    instants = sorted({instant_of(wall, zone) for wall in walls})
    expected = [slot for slot in instants if start < slot <= end]

    assert list(takewhile(end.__ge__, schedule.slots(start))) == expected, case
    assert schedule.passed(start, end, keep=5) == (len(expected), expected[-5:]), case
    for position in chance.sample(range(len(expected)), min(len(expected), 10)):
        after = expected[position - 1] if position else start
        assert (
            schedule.next_after(chance.randrange(after, expected[position])) == expected[position]
        )
    assert schedule.description()


@pytest.mark.slow
@pytest.mark.parametrize(("name", "year"), ZONES)
def test_rules_agree_with_the_reference_across_clock_changes(name, year):
    chance, zone = random.Random(name), zone_named(name).info
    for _ in range(80):
        text, walls = random_case(chance, zone, year)
        check(parse_schedule(text, name, anchor=0), walls, zone, year, chance, text)


def moved(walls, days_off, known_holidays):
    for wall in walls:
        while wall and (
            (days_off.weekends and wall.weekday() > 4)
            or str(wall.date()) in days_off.dates
            or any(wall.date() in known_holidays[code] for code in days_off.holidays)
        ):
            wall = {"skip": None, "next": wall + DAY, "previous": wall - DAY}[days_off.then]
        if wall:
            yield wall


@pytest.mark.slow
@pytest.mark.parametrize(("name", "year"), ZONES)
def test_days_off_agree_with_the_reference_across_clock_changes(name, year):
    chance, zone = random.Random(name), zone_named(name).info
    known = {"US": holidays.US(), "DE-BY": holidays.DE(subdiv="BY"), "JP": holidays.JP()}
    every_day = days_between(date(year - 1, 1, 1), date(year + 2, 12, 31))
    for number in range(30):
        text, walls = random_case(chance, zone, year)
        if number % 5 == 0:
            text = "30 2,23 1 * SAT"
            named = [day for day in every_day if day.day == 1 or day.weekday() == 5]
            walls = [datetime.combine(day, time(hour, 30)) for day in named for hour in (2, 23)]
        shutdown = chance.randrange(400, 1200)
        dates = chance.sample(every_day, 100) + every_day[shutdown : shutdown + 40]
        days_off = DaysOff(
            weekends=chance.random() < 0.5,
            holidays=chance.sample(sorted(known), chance.randrange(3)),
            dates=[str(day) for day in dates if day.month < 12 or day.year < year + 2],
            then=chance.choice(["skip", "next", "previous"]),
        )
        schedule = with_days_off(parse_schedule(text, name, anchor=0), days_off)
        check(schedule, moved(walls, days_off, known), zone, year, chance, (text, days_off.then))


PIECES = [
    *(";", ";", ";", "\n", " ", ",", "=", ":", "-", "Z", "0", "53", "²", "RRULE:", ";WKST=SU"),
    *(";BYHOUR=0", ";BYDAY=-53MO", ";BYDAY=5SU", ";BYMONTH=12", ";BYSETPOS=-366", ";COUNT=9"),
    *(";BYWEEKNO=-53", ";BYYEARDAY=366", ";INTERVAL=99", ";UNTIL=29991231T235959Z"),
    *(";UNTIL=16000101", " DTSTART:16000101", " DTSTART:29991231T235959", " EXDATE:29991231"),
]


@settings(max_examples=300)
@given(
    st.sampled_from(["YEARLY", "MONTHLY", "WEEKLY", "DAILY", "HOURLY", "SECONDLY"]),
    st.lists(st.sampled_from(PIECES), max_size=5),
    st.sampled_from([0, NOW, parse_instant("2999-12-31T23:59:59Z")]),
)
def test_any_rule_is_refused_or_gives_rising_times(frequency, pieces, after):
    try:
        schedule = parse_schedule(f"FREQ={frequency}{''.join(pieces)}", "America/Havana", after)
    except ScheduleError:
        return
    times = list(islice(schedule.slots(after), 4))
    assert times == sorted(set(times))
    assert schedule.description()


@pytest.fixture
def years_read(monkeypatch):
    years, year_of = [], recurrence.year_of
    monkeypatch.setattr(
        recurrence, "year_of", lambda p, year: years.append(year) or year_of(p, year)
    )
    return years


@pytest.mark.parametrize("end", ["", ";COUNT=5000"])
def test_the_next_slot_takes_the_same_work_in_the_tenth_year_as_in_the_first(years_read, end):
    def work(year):
        recurrence._recurrence.cache_clear()
        years_read.clear()
        schedule = parse_schedule(f"DTSTART:20280101T090000 FREQ=DAILY{end}", "Europe/Berlin", 0)
        slot = schedule.next_after(parse_instant(f"{year}-06-01T00:00:00Z"))
        assert slot == parse_instant(f"{year}-06-01T07:00:00Z")
        return len(years_read)

    assert work(2028) == work(2038) < 20


@pytest.mark.parametrize(
    "parts",
    ["YEARLY;BYMONTH=2;BYMONTHDAY=30", "DAILY;BYSETPOS=2", "DAILY;INTERVAL=7;BYDAY=MO;COUNT=9"],
)
def test_the_search_for_a_rule_that_never_fires_is_bounded(years_read, parts):
    assert parse_schedule(f"FREQ={parts};BYHOUR=9", "UTC", NOW).next_after(NOW) is None
    assert len(years_read) < 250


def test_the_search_is_bounded_when_every_slot_is_a_day_off(monkeypatch):
    steps, step = [], days._first_plain
    monkeypatch.setattr(days, "_first_plain", lambda *given: steps.append(given) or step(*given))
    saturdays = with_days_off(parse_schedule("0 9 * * SAT", "UTC", 0), DaysOff(weekends=True))

    assert saturdays.next_after(NOW) is None
    assert len(steps) < 250


@pytest.mark.parametrize("then", ["skip", "next", "previous"])
def test_a_schedule_goes_on_after_a_thousand_days_off(then):
    closed = days_between(date(2028, 1, 1), date(2028, 1, 1) + 999 * DAY)
    days_off = DaysOff(dates=list(map(str, closed)), then=then)
    schedule = with_days_off(parse_schedule("0 9 * * *", "UTC", 0), days_off)

    assert schedule.next_after(NOW) == parse_instant(f"{closed[-1] + DAY}T09:00:00Z")


@pytest.mark.parametrize(("code", "warning"), [("LK", "known through"), ("DE-XX", "no longer")])
def test_a_holiday_calendar_that_has_ended_or_gone_warns_and_stops_nothing(code, warning):
    schedule = with_days_off(parse_schedule("0 9 25 12 *", "UTC", 0), DaysOff(holidays=[code]))
    slot = parse_instant("2090-12-25T09:00:00Z")

    assert schedule.next_after(slot - 1) == slot
    assert warning in schedule.warnings[0]


@pytest.mark.slow
def test_the_libraries_are_imported_only_for_a_schedule_that_needs_them():
    program = """
import sys
import functions.api.app, functions.dispatch.app, functions.release.app
import functions.sites.app, functions.tick.app, functions.webhook.app
from tickwright.routines.definition import DaysOff
from tickwright.schedules.days_off import with_days_off
from tickwright.schedules.parse import parse_schedule

for text, codes in (("0 9 * * MON", []), ("FREQ=DAILY;BYHOUR=9", []), ("@daily", ["US"])):
    days_off = DaysOff(weekends=True, holidays=codes)
    with_days_off(parse_schedule(text, "UTC", 0), days_off).next_after(0)
    heavy = "dateutil.rrule", "holidays", "holidays.countries.peru"
    print(*(name in sys.modules for name in heavy))
"""
    root = Path(__file__).parents[2]
    lines = subprocess.check_output([sys.executable, "-c", program], cwd=root, text=True)

    assert lines.splitlines() == ["False False False", "True False False", "True True False"]

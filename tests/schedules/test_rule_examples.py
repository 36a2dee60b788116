"""Recurrence rules: the cases that RFC 5545 works through, and rules as people paste them."""

from datetime import datetime
from itertools import islice

import pytest

from tickwright.platform.clock import rfc3339
from tickwright.platform.timetext import parse_instant
from tickwright.schedules.parse import anchor_of, parse_schedule
from tickwright.schedules.schedule import ScheduleError
from tickwright.schedules.zones import zone_named

# Section 3.8.5.3, all at 09:00 in New York: the start, the rule, and its dates as YYMMDD.
# A + stands for the dates that follow, and otherwise the rule must end.
RFC = [
    ("970902", "DAILY;COUNT=10", " ".join(f"9709{day:02}" for day in range(2, 12))),
    ("971220", "DAILY;UNTIL=19971224T000000Z", "971220 971221 971222 971223"),
    ("970902", "DAILY;INTERVAL=2", "970902 970904 970906 +"),
    ("970902", "DAILY;INTERVAL=10;COUNT=5", "970902 970912 970922 971002 971012"),
    (
        "980101",
        "DAILY;UNTIL=20000131T140000Z;BYMONTH=1",
        " ".join(f"{year}01{day:02}" for year in ("98", "99", "00") for day in range(1, 32)),
    ),
    (
        "970902",
        "WEEKLY;COUNT=10",
        "970902 970909 970916 970923 970930 971007 971014 971021 971028 971104",
    ),
    ("970902", "WEEKLY;INTERVAL=2;WKST=SU", "970902 970916 970930 971014 971028 +"),
    (
        "970902",
        "WEEKLY;UNTIL=19971007T000000Z;WKST=SU;BYDAY=TU,TH",
        "970902 970904 970909 970911 970916 970918 970923 970925 970930 971002",
    ),
    (
        "970901",
        "WEEKLY;INTERVAL=2;UNTIL=19971224T000000Z;WKST=SU;BYDAY=MO,WE,FR",
        "970901 970903 970905 970915 970917 970919 970929 971001 971003 +",
    ),
    (
        "970902",
        "WEEKLY;INTERVAL=2;COUNT=8;WKST=SU;BYDAY=TU,TH",
        "970902 970904 970916 970918 970930 971002 971014 971016",
    ),
    ("970905", "MONTHLY;UNTIL=19971224T000000Z;BYDAY=1FR", "970905 971003 971107 971205"),
    (
        "970907",
        "MONTHLY;INTERVAL=2;COUNT=10;BYDAY=1SU,-1SU",
        "970907 970928 971102 971130 980104 980125 980301 980329 980503 980531",
    ),
    ("970922", "MONTHLY;COUNT=6;BYDAY=-2MO", "970922 971020 971117 971222 980119 980216"),
    ("970928", "MONTHLY;BYMONTHDAY=-3", "970928 971029 971128 971229 980129 980226 +"),
    ("970902", "MONTHLY;COUNT=10;BYMONTHDAY=2,15", "970902 970915 971002 971015 +"),
    ("970930", "MONTHLY;COUNT=10;BYMONTHDAY=1,-1", "970930 971001 971031 971101 971130 +"),
    (
        "970910",
        "MONTHLY;INTERVAL=18;COUNT=10;BYMONTHDAY=10,11,12,13,14,15",
        "970910 970911 970912 970913 970914 970915 990310 990311 990312 990313",
    ),
    ("970902", "MONTHLY;INTERVAL=2;BYDAY=TU", "970902 970909 970916 970923 970930 971104 +"),
    ("970610", "YEARLY;COUNT=10;BYMONTH=6,7", "970610 970710 980610 980710 +"),
    (
        "970310",
        "YEARLY;INTERVAL=2;COUNT=10;BYMONTH=1,2,3",
        "970310 990110 990210 990310 010110 010210 010310 030110 030210 030310",
    ),
    (
        "970101",
        "YEARLY;INTERVAL=3;COUNT=10;BYYEARDAY=1,100,200",
        "970101 970410 970719 000101 000409 000718 030101 030410 030719 060101",
    ),
    ("970519", "YEARLY;BYDAY=20MO", "970519 980518 990517 +"),
    ("970512", "YEARLY;BYWEEKNO=20;BYDAY=MO", "970512 980511 990517 +"),
    ("970313", "YEARLY;BYMONTH=3;BYDAY=TH", "970313 970320 970327 980305 +"),
    (
        "970902",
        "MONTHLY;BYDAY=FR;BYMONTHDAY=13 EXDATE;TZID=America/New_York:19970902T090000",
        "980213 980313 981113 990813 001013 +",
    ),
    ("970913", "MONTHLY;BYDAY=SA;BYMONTHDAY=7,8,9,10,11,12,13", "970913 971011 971108 971213 +"),
    (
        "961105",
        "YEARLY;INTERVAL=4;BYMONTH=11;BYDAY=TU;BYMONTHDAY=2,3,4,5,6,7,8",
        "961105 001107 041102 +",
    ),
    ("970904", "MONTHLY;COUNT=3;BYDAY=TU,WE,TH;BYSETPOS=3", "970904 971007 971106"),
    ("970929", "MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-2", "970929 971030 971127 971230 +"),
    ("970805", "WEEKLY;INTERVAL=2;COUNT=4;BYDAY=TU,SU;WKST=MO", "970805 970810 970819 970824"),
    ("970805", "WEEKLY;INTERVAL=2;COUNT=4;BYDAY=TU,SU;WKST=SU", "970805 970817 970819 970831"),
    ("070115", "MONTHLY;BYMONTHDAY=15,30;COUNT=5", "070115 070130 070215 070315 070330"),
]
RFC_WITHIN_A_DAY = {
    "MINUTELY;INTERVAL=15;COUNT=6": "0900 0915 0930 0945 1000 1015",
    "MINUTELY;INTERVAL=90;COUNT=4": "0900 1030 1200 1330",
    "HOURLY;INTERVAL=3;UNTIL=19970902T210000Z": "0900 1200 1500",
    "DAILY;BYHOUR=9,10,11,12,13,14,15,16;BYMINUTE=0,20,40": "0900 0920 0940 1000 +",
}
SET_AT = "2028-01-05T12:34:56Z"  # a Wednesday


def schedule_of(text, zone="Europe/Berlin"):
    return parse_schedule(text, zone, anchor_of(text, zone, parse_instant(SET_AT)))


def times_of(text, count=4):
    slots = schedule_of(text).slots(parse_instant(SET_AT))
    return " ".join(rfc3339(slot)[5:16] for slot in islice(slots, count))


def in_new_york(start, rule, form, expected):
    first = datetime.strptime(start, "%y%m%d")
    text = f"DTSTART;TZID=America/New_York:{first:%Y%m%d}T090000\nRRULE:FREQ={rule}"
    slots = islice(schedule_of(text).slots(0), len(expected.split()) + 1 - 2 * ("+" in expected))
    zone = zone_named("America/New_York").info
    return " ".join(datetime.fromtimestamp(slot // 1000, zone).strftime(form) for slot in slots)


def test_the_rules_of_the_rfc_give_its_dates():
    for start, rule, dates in RFC:
        expected = [f"{day}@09:00" for day in dates.removesuffix(" +").split()]
        assert in_new_york(start, rule, "%y%m%d@%H:%M", dates).split() == expected, rule
    for rule, times in RFC_WITHIN_A_DAY.items():
        assert in_new_york("970902", rule, "%H%M", times) == times.removesuffix(" +"), rule


CLEAN = "DTSTART:20280104T090000\nRRULE:FREQ=WEEKLY;INTERVAL=2;BYDAY=TU\nEXDATE:20280201T090000"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.lower(),
        f"\r\n{CLEAN.replace(chr(10), chr(13) + chr(10))}\r\n",
        CLEAN.replace("\n", " "),
        CLEAN.replace("\n", "\\n"),
        CLEAN.replace("\n", "\n    "),
        CLEAN.replace("\n", ";"),
        CLEAN.replace("TU\n", "TU;\n"),
        CLEAN.replace(";", "; ").replace(":", ": "),
        CLEAN.replace("INTERVAL", "INT\r\n ERVAL").replace("0201T", "02\r\n\t01T"),
        CLEAN.replace("RRULE:", ""),
        CLEAN.replace("RRULE:", "").replace("\n", " "),
        "\n".join(reversed(CLEAN.splitlines())),
        CLEAN.replace("DTSTART:", 'DTSTART;VALUE=DATE-TIME;TZID="Europe/Berlin":'),
        CLEAN.replace("20280104T090000", "2028-01-04T09:00"),
        CLEAN.replace("20280104T090000", "20280104T080000Z").replace("01T090000", "01T080000Z"),
        CLEAN.replace("EXDATE:20280201T090000", "EXDATE;VALUE=DATE:20280201,20280202"),
        CLEAN.replace("EXDATE:20280201T090000", "EXDATE;TZID=Asia/Tokyo:20280201T170000"),
        CLEAN.replace(":20280104T090000", ";VALUE=DATE:20280104").replace("TU", "TU;BYHOUR=09"),
        f"TZ=Europe/Berlin {CLEAN}",
        "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU;BYHOUR=9;WKST=SU EXDATE:20280201",
    ],
)
def test_a_rule_means_the_same_however_it_was_pasted(text):
    assert times_of(text, 3) == "01-18T08:00 02-15T08:00 02-29T08:00"


TIMES = {
    "FREQ=MONTHLY;BYDAY=MO,2TU;BYHOUR=9": "01-10T08:00 01-11T08:00 01-17T08:00 01-24T08:00",
    "FREQ=WEEKLY;BYHOUR=9;COUNT=2": "01-12T08:00 01-19T08:00",
    "FREQ=DAILY;BYHOUR=9,18;COUNT=3": "01-05T17:00 01-06T08:00 01-06T17:00",
    "FREQ=DAILY;BYHOUR=23;UNTIL=20280106": "01-05T22:00 01-06T22:00",
    "FREQ=DAILY;BYHOUR=23;UNTIL=20280106T220000Z": "01-05T22:00 01-06T22:00",
    "FREQ=DAILY;BYHOUR=23;UNTIL=20280106T220000": "01-05T22:00",
    "FREQ=HOURLY;INTERVAL=5;COUNT=2": "01-05T17:34 01-05T22:34",
    "FREQ=HOURLY;INTERVAL=12;COUNT=4 EXDATE:20280106": "01-07T00:34 01-07T12:34",
    "DTSTART;VALUE=DATE:20280301 RRULE:FREQ=MONTHLY;COUNT=2": "02-29T23:00 03-31T22:00",
    "DTSTART:20280301T090000Z RRULE:FREQ=MONTHLY;COUNT=2": "03-01T09:00 04-01T09:00",
    "DTSTART:16010101T020000 RRULE:FREQ=YEARLY;BYMONTH=5;BYDAY=-1SU;UNTIL=20290101": "05-28T00:00",
    "DTSTART:20280325T023000 RRULE:FREQ=DAILY;COUNT=3": "03-25T01:30 03-26T01:00 03-27T00:30",
    "DTSTART:20281028T023000 RRULE:FREQ=DAILY;UNTIL=20281029T011500Z": "10-28T00:30 10-29T00:30",
    "DTSTART:20281029T010000 RRULE:FREQ=HOURLY;COUNT=3": "10-28T23:00 10-29T00:00 10-29T01:00",
}
WORDS = {
    "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU;BYHOUR=9": "At 09:00, every 2 weeks on Tuesday",
    "FREQ=WEEKLY;BYHOUR=9;COUNT=5": "At 09:00, every week on Wednesday, 5 times",
    "FREQ=DAILY;INTERVAL=3;BYDAY=MO,TU,WE;BYHOUR=6,18;BYMINUTE=30": (
        "At 06:30 and 18:30, every 3 days if it falls on Monday to Wednesday"
    ),
    "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1;BYHOUR=9": (
        "At 09:00, every month on Monday to Friday, but only the last of those in each month"
    ),
    "FREQ=MONTHLY;BYDAY=MO,2TU,-1TU;BYHOUR=9": (
        "At 09:00, every month on Monday and the 2nd and last Tuesday"
    ),
    "FREQ=MONTHLY;BYDAY=FR;BYMONTHDAY=13;BYHOUR=0": (
        "At 00:00, every month on the 13th day, if that is Friday"
    ),
    "FREQ=YEARLY;BYDAY=20MO;BYHOUR=9": "At 09:00, every year on the 20th Monday of the year",
    "FREQ=YEARLY;BYWEEKNO=20;BYDAY=MO;WKST=SU;BYHOUR=9": (
        "At 09:00, every year on Monday, in the 20th week of the year, "
        "with weeks that start on Sunday"
    ),
    "DTSTART:20280229T093000 RRULE:FREQ=YEARLY;UNTIL=20400101T000000Z EXDATE:20320229": (
        "At 09:30, every year on the 29th day, in February, starting 2028-02-29 09:30, "
        "until 2040-01-01 01:00, except 2032-02-29"
    ),
    "FREQ=MINUTELY;INTERVAL=90;UNTIL=20280201": "Every 1 hour 30 minutes, until 2028-02-01",
}
REFUSALS = {
    "FREQ=DAILY": "add BYHOUR",
    "RRULE:BYHOUR=9": "needs FREQ",
    "BYHOUR=9": "needs FREQ",
    "RRULE FREQ=DAILY;BYHOUR=9": "RRULE needs a colon",
    "FREQ=FORTNIGHTLY": "not one of SECONDLY",
    "FREQ=DAILY;BYHOUR=9;INTERVAL=0": "in INTERVAL, '0' is not a number from 1",
    "FREQ=DAILY;BYHOUR=9;COUNT=-1": "in COUNT",
    "FREQ=YEARLY;BYHOUR=9;INTERVAL=101": "at most 100 years",
    "FREQ=DAILY;BYHOUR=24": "from 0 to 23",
    "FREQ=DAILY;BYHOUR=9-17": "list each number",
    "FREQ=DAILY;BYHOUR=": "BYHOUR has no value",
    "FREQ=DAILY,BYHOUR=9": "put a semicolon",
    "FREQ=DAILY BYHOUR=9": "put a semicolon",
    "FREQ=DAILY;BYHOURS=9": "BYHOUR",
    "FREQ=DAILY;BYHOUR=9;BYHOUR=10": "given twice",
    "FREQ=WEEKLY;BYHOUR=9;BYDAY=MON": "'MON' is not one of MO",
    "FREQ=WEEKLY;BYHOUR=9;BYDAY=2TU": "use INTERVAL",
    "FREQ=WEEKLY;BYHOUR=9;BYMONTHDAY=1": "use FREQ=MONTHLY",
    "FREQ=MONTHLY;BYHOUR=9;BYDAY=6MO": "no month has more than 5",
    "FREQ=MONTHLY;BYHOUR=9;BYMONTHDAY=0": "from the end",
    "FREQ=MONTHLY;BYHOUR=9;BYYEARDAY=1": "needs FREQ=YEARLY",
    "FREQ=YEARLY;BYHOUR=9;BYWEEKNO=1": "add BYDAY",
    "FREQ=DAILY;BYHOUR=9;COUNT=1;UNTIL=20300101": "COUNT or UNTIL",
    "FREQ=DAILY;BYHOUR=9;UNTIL=20300230": "not on the calendar",
    "FREQ=DAILY;BYHOUR=9;UNTIL=01/02/2030": "write YYYYMMDD",
    "FREQ=DAILY;DTSTART=20300101T090000": "give it a line",
    "DTSTART:20300101T090000": "no RRULE line",
    "DTSTART;TZID=Berlin:20300101T090000 RRULE:FREQ=DAILY": "did you mean 'Europe/Berlin'",
    "DTSTART;TZID=Eastern Standard Time:20300101T090000 FREQ=DAILY": "'America/New_York'",
    "DTSTART;TZID=Asia/Tokyo:20300101T090000Z RRULE:FREQ=DAILY": "both a TZID and a Z",
    "TZ=Asia/Tokyo DTSTART:20300101T090000Z RRULE:FREQ=DAILY": "keep one of them",
    "RRULE:FREQ=DAILY;BYHOUR=9\nRRULE:FREQ=WEEKLY": "one RRULE",
    "RRULE:FREQ=DAILY;BYHOUR=9\nRDATE:20300101": "RDATE is not supported",
    "BEGIN:VEVENT\nRRULE:FREQ=DAILY;BYHOUR=9\nEND:VEVENT": "keep only DTSTART, RRULE and EXDATE",
    '"FREQ=DAILY;BYHOUR=9"': "quotation marks",
    "FREQ=HOURLY;INTERVAL=5;BYDAY=MO": "no cron says the same",
    "FREQ=HOURLY;BYDAY=FR;BYMONTHDAY=13": "no cron says the same",
}
AS_CRON = {
    "FREQ=HOURLY;BYMINUTE=0,30": "0,30 * * * *",
    "FREQ=MINUTELY;INTERVAL=20;BYHOUR=9,10,11,12,13,14,15,16": "*/20 9-16 * * *",
    "FREQ=HOURLY;INTERVAL=2;BYDAY=SA,SU;BYMONTH=7": "0 */2 * 7 SAT,SUN",
    "FREQ=HOURLY;BYMONTHDAY=1,-1,-3": "0 * 1,L-2,L * *",
    "FREQ=SECONDLY;INTERVAL=10": "*/10 * * * * *",
    "DTSTART:20280101T011500Z FREQ=HOURLY;INTERVAL=8;BYDAY=MO": "TZ=UTC 15 1,9,17 * * MON",
}


def refusal_of(text):
    with pytest.raises(ScheduleError) as refusal:
        schedule_of(text)
    return str(refusal.value)


def test_rules_name_the_expected_instants():
    assert {text: times_of(text) for text in TIMES} == TIMES


def test_rules_are_described_in_words():
    expected = {text: f"{words} (Europe/Berlin)" for text, words in WORDS.items()}
    assert {text: schedule_of(text).description() for text in WORDS} == expected


def test_a_faulty_rule_is_refused_with_the_cause():
    for text, cause in REFUSALS.items():
        assert cause in refusal_of(text), text


def test_another_rule_under_a_day_is_refused_with_the_cron_that_says_the_same():
    for text, cron in AS_CRON.items():
        assert refusal_of(text).endswith(f"write '{cron}'")
        assert schedule_of(cron).next_after(0)


def test_what_is_often_a_mistake_in_a_rule_is_warned_of():
    assert "BYMONTHDAY=-1" in schedule_of("FREQ=MONTHLY;BYMONTHDAY=31;BYHOUR=9").warnings[0]
    assert "add BYMONTH" in schedule_of("FREQ=YEARLY;BYMONTHDAY=1;BYHOUR=9").warnings[0]
    assert schedule_of("FREQ=MONTHLY;BYMONTHDAY=-1;BYHOUR=9").warnings == ()

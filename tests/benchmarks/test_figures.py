"""The arithmetic that the published figures rest on."""

import pytest

from benchmarks import streams, throttled_backlog
from benchmarks.arrivals import Arrival, combined, delivery, most_in_a_span, most_open, summary
from benchmarks.targets import verdicts


def test_percentiles_are_of_each_runs_first_arrival():
    arrivals = [Arrival(f"/{number}", 0, number / 100) for number in range(1, 201)]
    figures = summary([Arrival("/1", 0, 60), *arrivals], 200)

    assert figures == {
        "earliest": 0.01,
        "p50": 1.01,
        "p99": 1.98,
        "last": 2,
        "lost": 0,
        "repeated": 1,
    }


def test_a_repeat_does_not_make_up_for_a_lost_run():
    figures = summary([Arrival("/a", 0, 1), Arrival("/a", 0, 2)], 2)

    assert (figures["lost"], figures["repeated"], figures["last"]) == (1, 1, float("inf"))


def test_one_bad_round_is_not_hidden_by_the_median():
    good = summary([Arrival("/a", 0, 1)], 1)
    early_and_twice = summary([Arrival("/a", 0, -1), Arrival("/a", 0, 1)], 1)
    figures = combined([good, early_and_twice, good])

    assert (figures["p99"], figures["earliest"], figures["repeated"]) == (1, -1, 1)


@pytest.mark.parametrize("part", ["idle", "one_thousand", "ten_thousand"])
@pytest.mark.parametrize(
    ("fault", "missed"),
    [({}, []), ({"lost": 1}, ["Runs lost or repeated"]), ({"earliest": -0.1}, ["Seconds early"])],
)
def test_a_run_that_is_lost_or_early_in_any_workload_fails(part, fault, missed):
    good = summary([Arrival("/a", 0, 0.005)], 1) | {"ratio": 9, "worker_mb": 90}
    figures = dict.fromkeys(["idle", "one_thousand", "ten_thousand"], good)
    judged = verdicts("alone", figures | {part: good | fault})

    assert [verdict.target.name for verdict in judged if not verdict.holds] == missed


def test_a_missed_limit_fails_and_a_missed_aim_is_only_said():
    cold, warm = verdicts("webhook", {"cold_start": {"ratio": 1.3}, "warm": {"ratio": 1.3}})

    assert (cold.holds, warm.holds) == (False, True)
    assert str(cold).split()[0] == "MISSED"
    assert str(warm).endswith("1.3 (at most 1.5; aim 1.2, missed)")


def test_a_request_is_open_from_its_arrival_to_its_answer():
    spans = [(0, 2), (1, 3), (2, 4), (2.5, float("inf"))]

    assert most_open([Arrival("/", 0, at, answered_at=end) for at, end in spans[:3]]) == 2
    assert most_open([Arrival("/", 0, at, answered_at=end) for at, end in spans]) == 3


def test_webhooks_of_one_millisecond_are_told_apart_by_their_runs():
    arrivals = [Arrival("/", 0, 1, run) for run in "abb"]

    assert delivery(arrivals, 3) == {"lost": 1, "repeated": 1}


@pytest.mark.parametrize(
    ("fault", "missed"),
    [
        ({}, []),
        ({"seconds": 100}, []),
        ({"repeated": 1}, ["Runs lost or repeated"]),
        ({"unsuccessful": 1}, ["Runs not recorded as successes"]),
        ({"most_open": 51}, ["Requests open at once, semaphore"]),
    ],
)
def test_a_streams_time_is_a_median_but_its_faults_count_in_any_round(fault, missed):
    good = {"seconds": 3, "most_open": 1, "lost": 0, "repeated": 0, "unsuccessful": 0}
    rounds = {name: [good] * 3 for name in (*streams.VARIANTS, "dbos")}
    judged = verdicts(
        "streams", streams.compared(rounds | {"semaphore": [good, good | fault, good]})
    )

    assert [verdict.target.name for verdict in judged if not verdict.holds] == missed


def test_a_span_may_begin_at_any_arrival():
    arrivals = [Arrival("/", 0, at) for at in (2.4, 0, 1.5, 1.9, 2.5)]

    assert [most_in_a_span(arrivals, seconds) for seconds in (0.05, 1, 1.1)] == [1, 3, 4]


@pytest.mark.parametrize(
    ("fault", "missed"),
    [
        ({}, []),
        ({"time / the limit's": 1.26}, ["A backlog's time / the limit's, at 1 a second"]),
        ({"most_in_a_span": 2}, ["The most requests in a span, at 1 a second"]),
    ],
)
def test_a_throttle_may_be_neither_slow_nor_exceeded(fault, missed):
    good = {"time / the limit's": 1.25, "most_in_a_span": 1}
    good |= {"lost": 0, "repeated": 0, "unsuccessful": 0}
    variants = dict.fromkeys(throttled_backlog.VARIANTS, good) | {"1 a second": good | fault}
    judged = verdicts("throttled_backlog", {"variants": variants})

    assert [verdict.target.name for verdict in judged if not verdict.holds] == missed

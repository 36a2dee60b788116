"""The arithmetic that the published figures rest on."""

import pytest

from benchmarks.receiver import Arrival, combined, summary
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


@pytest.mark.parametrize("part", ["idle", "one_thousand", "ten_thousand", "beside_a_backlog"])
@pytest.mark.parametrize(
    ("fault", "missed"),
    [({}, []), ({"lost": 1}, ["Runs lost or repeated"]), ({"earliest": -0.1}, ["Seconds early"])],
)
def test_a_run_that_is_lost_or_early_in_any_workload_fails(part, fault, missed):
    good = summary([Arrival("/a", 0, 0.005)], 1) | {"ratio": 9, "worker_mb": 90}
    figures = dict.fromkeys(["idle", "one_thousand", "ten_thousand", "beside_a_backlog"], good)
    judged = verdicts("alone", figures | {part: good | fault})

    assert [verdict.target.name for verdict in judged if not verdict.holds] == missed


def test_a_missed_limit_fails_and_a_missed_aim_is_only_said():
    cold, warm = verdicts("webhook", {"cold_start": {"ratio": 1.3}, "warm": {"ratio": 1.3}})

    assert (cold.holds, warm.holds) == (False, True)
    assert str(cold).split()[0] == "MISSED"
    assert str(warm).endswith("1.3 (at most 1.5; aim 1.2, missed)")

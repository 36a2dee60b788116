import pytest

from tests.support.callback import Callback
from tickwright.platform.clock import HOUR, MINUTE

JOB = "/v1/routines/job"


@pytest.fixture(autouse=True)
def _just_past_the_hour(world):
    world.clock.sleep(HOUR - world.clock.now() % HOUR + MINUTE)


def standing(acme):
    routine = acme.get(JOB)
    return routine["status"], routine["runs_left"]


def statuses(acme):
    return [run["status"] for run in acme.runs()]


def complete(world, request, status):
    assert Callback(world, request).complete(status).status == 200


def test_only_slots_count_and_changing_the_limit_starts_the_count_again(world, acme):
    assert acme.routine(schedule="@hourly", max_runs=2)["runs_left"] == 2
    acme.start()
    acme.post(f"{JOB}/backfill", {"from": world.time(-HOUR), "to": world.time()})
    world.advance(HOUR)
    assert acme.patch(JOB, {"name": "Other", "max_runs": 2})["runs_left"] == 1
    world.advance(3 * HOUR)
    assert (standing(acme), statuses(acme)) == (("finished", 0), ["succeeded"] * 4)

    for patch in ({"schedule": "30 * * * *"}, {"jitter": 5, "paused": True}, {"paused": False}):
        assert acme.patch(JOB, patch)["status"] == "finished"
    acme.patch(JOB, {"max_runs": 1})
    assert standing(acme) == ("active", 1)
    world.advance(2 * HOUR)
    assert (standing(acme), len(acme.runs())) == (("finished", 0), 5)
    assert acme.patch(JOB, {"max_runs": None})["next_run_at"] > world.time()
    assert standing(acme) == ("active", None)


def test_a_slot_that_is_skipped_for_overlap_or_by_its_target_is_given_back(world, acme, receiver):
    acme.routine(schedule="@hourly", max_runs=2, completion="callback", timeout="1d")
    world.advance(2 * HOUR)
    assert (standing(acme), statuses(acme)) == (("active", 1), ["running", "skipped"])
    complete(world, receiver.requests[0], "succeeded")
    world.advance(2 * HOUR)
    assert standing(acme) == ("finished", 0)

    complete(world, receiver.requests[1], "skipped")
    assert standing(acme) == ("active", 1)
    world.advance(HOUR)
    assert standing(acme) == ("finished", 0)
    acme.patch(JOB, {"max_runs": 3})
    complete(world, receiver.requests[2], "skipped")  # it belongs to the earlier count
    assert standing(acme) == ("active", 3)


def test_a_last_slot_that_is_skipped_keeps_its_routines_place_in_a_full_workspace(world, acme):
    world.admin.patch("/v1/workspaces/acme", {"limits": {"routines": 1}})
    acme.routine(schedule="@hourly", max_runs=2, completion="callback", timeout="1d")
    world.advance(2 * HOUR)

    assert standing(acme) == ("active", 1)


def test_a_finished_routine_does_not_start_again_in_a_full_workspace(world, acme, receiver):
    world.admin.patch("/v1/workspaces/acme", {"limits": {"routines": 1}})
    acme.routine(schedule="@hourly", max_runs=1, completion="callback", timeout="1d")
    world.advance(HOUR)
    acme.routine("newcomer")

    complete(world, receiver.requests[0], "skipped")

    assert standing(acme) == ("finished", 0)


@pytest.mark.parametrize(("missed", "left", "ran"), [("all", 0, 7), ("once", 6, 1), ("skip", 7, 0)])
def test_catching_up_stops_at_the_limit_and_missed_slots_do_not_count(
    world, acme, missed, left, ran
):
    acme.routine(schedule="@hourly", max_runs=7, missed=missed)
    world.outage(12 * HOUR + 10 * MINUTE)
    world.advance(20 * MINUTE)

    assert (standing(acme)[1], statuses(acme).count("succeeded")) == (left, ran)


def test_a_run_that_is_skipped_over_budget_is_given_back_even_after_waiting(world, acme, receiver):
    acme.routine(
        schedule="@hourly", max_runs=2, overlap="queue", completion="callback", timeout="1d"
    )
    world.advance(2 * HOUR)
    assert (standing(acme), statuses(acme)) == (("finished", 0), ["running", "queued"])

    world.admin.patch("/v1/workspaces/acme", {"limits": {"runs_per_day": 0}})
    complete(world, receiver.requests[0], "succeeded")
    world.advance(HOUR)
    assert (standing(acme), statuses(acme)) == (("active", 1), ["succeeded", "skipped", "skipped"])

import json
import re
from pathlib import Path

import pytest

from tests.mcp.agent import INBOX
from tests.support.watched_aws import apply_then_500
from tickwright.platform.clock import HOUR, MINUTE, SECOND

NOW = "2027-01-04T08:59:30+01:00"


def answering(output):
    return 200, {}, json.dumps(output).encode()


def test_a_created_routine_is_as_the_reference_shows_and_keeps_its_prompt_literal(
    world, acme, agent, receiver
):
    page = (Path(__file__).parents[2] / "docs" / "reference" / "tools.md").read_text()
    shown = json.loads(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1])
    created = agent.create()
    assert created == shown | {"routine_id": created["routine_id"]}

    prompt = ' Say {{run.nope}}, {{run.id}}\nand "é" '
    agent.call("update_routine", routine_id=created["routine_id"], prompt=prompt)
    receiver.answer(answering({"unread": 3}))
    world.advance(24 * HOUR + MINUTE)
    first, second = (request.data for request in receiver.requests)
    runs = agent.call("list_runs", routine_id=created["routine_id"])["runs"]

    assert (first["input"], first["owner"]) == ({"prompt": prompt}, "user:42")
    assert second["previous"]["output"] == {"unread": 3}
    assert [(run["scheduled_at"], run["output"]) for run in runs] == [
        (f"2027-01-0{day}T09:00:00+01:00", {"unread": 3}) for day in (5, 4)
    ]


def test_every_time_is_in_the_routines_zone(agent):
    once = agent.create(schedule="in 20m", timezone="Asia/Kolkata")
    prefixed = agent.create(schedule="TZ=Asia/Tokyo @every 1h", max_runs=2)
    listed = agent.call("list_routines")
    preview = agent.call("preview_schedule", schedule="2027-03-28 02:30")

    assert once["description"] == "Once, on Monday 4 January 2027 at 13:49 (Asia/Kolkata)"
    assert once["next_times"] == ["2027-01-04T13:49:30+05:30"]
    assert once["now"] == "2027-01-04T13:29:30+05:30"
    assert prefixed["next_times"] == [f"2027-01-04T{hour}:59:30+09:00" for hour in (17, 18)]
    assert listed["now"] == preview["now"] == NOW
    assert {routine["now"] for routine in listed["routines"]} == {once["now"], prefixed["now"]}
    assert preview["next_times"] == ["2027-03-28T03:00:00+02:00"]
    assert "skip that time" in preview["warnings"][0]
    for schedule, warning in {
        "@every 5s": "1 minute apart",
        "in 5s": "1 minute ahead",
        "2020-01-01 09:00": "no time in the future",
    }.items():
        assert warning in agent.call("preview_schedule", schedule=schedule)["warnings"][0]


def test_a_repeated_call_returns_the_unfinished_routine(world, acme, agent, mint):
    world.outage(250)
    weekdays, soon = agent.create()["routine_id"], agent.create(schedule="in 20m")["routine_id"]
    world.outage(5 * MINUTE)
    agent.call("update_routine", routine_id=weekdays, paused=True)
    agent.call("update_routine", routine_id=soon, max_runs=1)
    again = mint().create(timezone="Europe/Berlin", max_runs=3)

    assert (again["routine_id"], again["created"], again["status"]) == (weekdays, False, "paused")
    assert "max_runs differs" in again["note"]
    assert agent.create(schedule="in 20m")["routine_id"] == soon
    assert len(acme.all("/v1/routines")) == 2
    others = [{"name": "B"}, {"prompt": "B"}, {"timezone": "UTC"}, {"schedule": "in 21m"}]
    assert all(agent.create(**other)["created"] for other in others)
    assert mint(owner="user:43").create()["created"]
    world.advance(15 * MINUTE + SECOND)
    assert agent.create(schedule="in 20m")["created"]


@pytest.mark.parametrize("moment", ["before its commit", "before it counts the routines"])
def test_of_two_equal_calls_that_race_for_the_last_place_both_get_one_routine(
    world, acme, mint, moment
):
    agent, results = mint(max_routines=1), []

    def is_the_moment(call):
        return call.writes() if moment == "before its commit" else "'ROUTINES'" in str(call.request)

    def create():
        results.append(agent.create(schedule="in 20m"))
        world.outage(2 * SECOND)

    with world.aws.before(is_the_moment, create):
        create()

    (stored,) = acme.all("/v1/routines")
    assert [(each["routine_id"], each["created"]) for each in results] == [
        (stored["id"], True),
        (stored["id"], False),
    ]


def test_a_commit_whose_answer_was_lost_makes_one_routine(world, acme, agent):
    with world.aws.once(lambda call: call.writes(), apply_then_500):
        agent.ask("tools/call", name="create_routine", arguments=INBOX)

    assert [agent.create()["routine_id"]] == [each["id"] for each in acme.all("/v1/routines")]


def test_what_models_send_for_nothing_and_for_numbers_is_understood(agent):
    made = agent.create(name=2027, schedule=" @daily\n", timezone="", max_runs="3", extra=None)
    nothing = dict.fromkeys(["name", "max_runs"]) | {"prompt": "", "schedule": " ", "timezone": ""}

    def update(**changes):
        return agent.call("update_routine", routine_id=f" {made['routine_id']} ", **changes)

    assert (made["name"], made["timezone"], made["max_runs"]) == ("2027", "Europe/Berlin", 3)
    paused = update(paused="true", **nothing)
    assert (paused["status"], paused["next_times"], paused["max_runs"]) == ("paused", [], 3)
    assert update(paused=False, max_runs=1.0)["next_times"] == ["2027-01-05T00:00:00+01:00"]
    assert "max_runs" not in update(max_runs=0)
    assert update(timezone="utc")["next_times"][0] == "2027-01-05T00:00:00+00:00"
    assert not agent.ask("tools/call", name="list_routines", arguments=None)["isError"]


def test_a_refusal_says_what_to_send_instead_and_changes_nothing(world, mint):
    agent = mint(min_interval="15m", max_routines=2)
    its_id = {"routine_id": agent.create()["routine_id"]}
    before = world.items()
    for wrong, cure in [
        ({"schedule": "every weekday at nine"}, "'0 9 * * MON-FRI'"),
        ({"schedule": "H 9 * * *"}, "write a number."),
        ({"schedule": "@every 5m"}, "minimum of 15 minutes. Send a schedule that runs less often"),
        ({"schedule": "@every 5s"}, "runs less often"),
        ({"schedule": "in 5m"}, "15 minutes ahead. Send a later time"),
        ({"schedule": "2026-01-04 09:00"}, f"in the future. It is now {NOW}"),
        ({"schedule": {"hour": 9}}, "schedule: it must be a valid string"),
        ({"timezone": "Berlin"}, "Europe/Berlin"),
        ({"timezone": ["UTC"]}, "IANA name"),
        ({"name": "two\nlines"}, "one line"),
        ({"prompt": "x" * 70_000}, "prompt: it takes 70,013 bytes; shorten it"),
        ({"max_runs": -1}, "whole number"),
        ({"max_runs": True}, "whole number"),
        ({"max_runs": "a few"}, "whole number"),
        ({"time_zone": "UTC"}, "did you mean 'timezone'?"),
        ({"enabled": False}, "no argument 'enabled'. This tool takes"),
        ({"owner": "user:43"}, "name, prompt, schedule, timezone, max_runs"),
    ]:
        assert cure in agent.refusal("create_routine", **INBOX | {"name": "New"} | wrong)
        assert cure in agent.refusal("update_routine", **its_id | wrong)
    assert "prompt: is required" in agent.refusal("create_routine", **INBOX | {"prompt": " "})
    assert "one or more of name" in agent.refusal("update_routine", **its_id)
    assert "true or false" in agent.refusal("update_routine", **its_id, paused="later")
    assert "takes no arguments" in agent.refusal("list_routines", status="active")
    assert "list_routines" in agent.refusal("run_routine", routine_id="Inbox check")
    assert world.items() == before
    agent.create(name="Second")
    assert "delete_routine" in agent.refusal("create_routine", **INBOX | {"name": "Third"})


def test_the_tools_can_do_nothing_that_the_token_cannot(world, acme, agent, mint):
    its_id = {"routine_id": agent.create()["routine_id"]}
    other, reader, before = mint(owner="user:43"), mint(read_only=True), world.items()
    writes = {"update_routine": its_id | {"name": "Mine"}, "run_routine": its_id}
    writes["delete_routine"] = its_id
    for name, arguments in (writes | {"list_runs": its_id}).items():
        assert "has no routine" in other.refusal(name, **arguments)
    for name, arguments in (writes | {"create_routine": INBOX}).items():
        assert "only read" in reader.refusal(name, **arguments)
    assert other.call("list_routines")["routines"] == []
    assert reader.call("list_runs", **its_id)["runs"] == []
    assert world.items() == before

    assert agent.call("run_routine", **its_id)["run"]["scheduled_at"] == NOW
    assert "Try again in 60 s" in agent.refusal("run_routine", **its_id)
    for number in range(28):
        agent.call("update_routine", **its_id, name=f"Name {number}")
    assert "30 changes a minute" in agent.refusal("delete_routine", **its_id)
    world.outage(MINUTE)
    world.admin.patch("/v1/workspaces/acme", {"limits": {"runs_per_day": 0}})
    assert "allowance" in agent.refusal("run_routine", **other_routine(agent))
    assert agent.call("delete_routine", **its_id)["status"] == "deleted"
    assert acme.request("GET", f"/v1/routines/{its_id['routine_id']}").status == 404


def other_routine(agent):
    return {"routine_id": agent.create(name="Other")["routine_id"]}


def test_a_disabled_routine_says_so_without_its_address_and_can_be_resumed(world, agent, receiver):
    its_id = {"routine_id": agent.create()["routine_id"]}
    receiver.answer((410, {}, b"internal detail"))
    world.advance(MINUTE)
    shown = agent.call("list_runs", **its_id)

    assert (shown["status"], shown["runs"][0]["error"]) == ("disabled", "HTTP 410")
    assert "paused set to false" in shown["note"]
    assert not re.search(r"127\.0\.0\.1|internal detail", str(shown))
    resumed = agent.call("update_routine", **its_id, paused=False, name="Again")
    assert (resumed["status"], resumed["name"]) == ("active", "Again")


def test_routines_that_the_app_made_are_shown_and_keep_the_rest_of_their_input(acme, agent):
    owned = {"owner": "user:42", "target": {"ref": "agent"}}
    acme.routine("plain", input=[1], **owned)
    acme.routine("dated", input={"prompt": "Old", "day": "{{run.date}}"}, **owned)

    assert [each["next_times"] for each in agent.call("list_routines")["routines"]] == [[], []]
    for name in ("plain", "dated"):
        agent.call("update_routine", routine_id=name, prompt="New")
    assert [(each["input"], each["literal_input"]) for each in acme.all("/v1/routines")] == [
        ({"prompt": "New", "day": "{{run.date}}"}, False),
        ({"prompt": "New"}, True),
    ]


@pytest.mark.slow
def test_results_stay_small_and_the_newest_output_is_whole(world, agent, receiver):
    output = {"text": "y" * 16_000}
    receiver.answer(answering(output))
    made = agent.create(prompt="x" * 60_000, schedule="@every 1m")
    world.advance(11 * MINUTE + SECOND)
    shown = agent.call("list_runs", routine_id=made["routine_id"])

    assert made["prompt"].endswith("x… [56,000 more characters]")
    assert (len(shown["runs"]), shown["runs"][0]["output"]) == (10, output)
    assert all(run["output_begins"].startswith('{"text":"yy') for run in shown["runs"][1:])
    assert len(json.dumps(shown)) < 27_000
    for number in range(4):
        agent.create(name=f"Copy {number}", prompt="x" * 60_000)
    assert len(json.dumps(agent.call("list_routines"))) < 11_000


def test_finished_routines_do_not_hide_an_older_one_that_runs(world, agent, monkeypatch):
    monkeypatch.setattr("tickwright.mcp.tools._PAGE", 2)
    agent.create(name="Old")
    for number in range(3):
        world.advance(SECOND)
        agent.create(name=f"Over {number}", schedule="in 1m")
    world.advance(2 * MINUTE)

    listed = agent.call("list_routines")
    assert [each["name"] for each in listed["routines"]] == ["Old", "Over 2", "Over 1"]
    assert "finished routines may be left out" in listed["note"]

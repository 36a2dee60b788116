"""What a form needs, so that it shows the truth and overwrites nobody."""

from tickwright.platform.timetext import parse_instant

JOB = "/v1/routines/job"


def test_a_version_does_not_match_a_routine_that_was_made_again(acme):
    first = acme.routine()
    acme.delete(JOB, headers={"If-Match": first["version"]})
    second = acme.routine()

    assert first["revision"] == second["revision"]
    assert acme.request("DELETE", JOB, headers={"If-Match": first["version"]}).status == 412
    assert acme.patch(JOB, {"name": "Mine"}, headers={"If-Match": second["version"]})


def test_search_also_finds_ids_and_labels_which_q_does_not(acme):
    acme.routine("inv-42", name="Billing, monthly", labels={"team": "finance"})
    acme.routine("other", name="Billing")

    for text in ("INV-4", "team:fin", "billing, m"):
        assert [each["id"] for each in acme.all("/v1/routines", search=text)] == ["inv-42"]
    assert acme.all("/v1/routines", q="inv-4") == []


def test_a_preview_knows_the_jitter_and_the_min_interval(world):
    acme = world.workspace("acme", limits={"min_interval": 3600})
    given = {"schedule": "@daily", "jitter": "1h"}
    made = acme.routine(**given)

    def preview(**fields):
        return acme.request("POST", "/v1/schedules/preview", given | fields)

    assert preview(routine_id="job").json["times"][0] == made["next_run_at"]
    world.outage(parse_instant(made["next_run_at"]) - 1 - world.clock.now())  # past its slot
    assert preview(routine_id="job").json["times"][0] == made["next_run_at"]
    assert preview().json["jitter"] == 3600
    assert preview(schedule="*/5 * * * *").status == 200
    assert "min_interval" in preview(schedule="*/5 * * * *", check_min_interval=True).json["detail"]

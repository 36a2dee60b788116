import pytest

PERIOD = {"from": "2027-01-01T00:00:00Z", "to": "2027-01-02T00:00:00Z"}


@pytest.mark.parametrize(("action", "body"), [("run", {}), ("enqueue", {}), ("backfill", PERIOD)])
def test_no_run_is_made_of_a_routine_that_took_the_id_of_the_one_named(acme, action, body):
    old = acme.routine(schedule="0 9 * * *")
    acme.delete("/v1/routines/job")
    new = acme.routine(schedule="0 9 * * *")
    path = f"/v1/routines/job/{action}"

    assert acme.request("POST", path, body, headers={"If-Match": old["version"]}).status == 412
    assert acme.get("/v1/routines/job/runs")["items"] == []
    assert acme.request("POST", path, body, headers={"If-Match": new["version"]}).status == 202

"""What a support engineer does about a run: looks inside it, retries it and replays it."""

from tests.simulation.users.routines import replacing, target_for


def look_inside(account, run_id=None):
    path = f"/v1/runs/{run_id or account.some_run()}"
    run = account.ask("GET", path)
    account.send("GET", f"{path}/request")
    for number in range(len(run.get("attempts", ()))):
        account.send("GET", f"{path}/attempts/{number + 1}/response")


def mend_and_retry(account):
    for run in account.ask("GET", "/v1/runs?status=retrying&limit=2").get("items", ()):
        retry_run(account, run["id"], run["routine_id"])


def retry_run(account, run_id, routine_id):
    if account.random.random() < 0.6:
        routine = account.ask("GET", f"/v1/routines/{routine_id}")
        target = target_for(account, routine.get("completion", "response"))
        account.send("PATCH", f"/v1/routines/{routine_id}", {"target": replacing(target)})
    account.send("POST", f"/v1/runs/{run_id}/retry")


def replay_once(account):
    """Two people press the button at about the same time."""
    replay = "POST", f"/v1/runs/{account.some_run()}/replay", {"once": True}
    account.kernel.spawn(account.send, *replay, after=account.random.choice([0, 10, 2000]))
    account.send(*replay)


def replay_in_bulk_once(account):
    """A while later, since a run fails only when its retries are spent."""
    account.kernel.sleep(account.random.choice([0, 4, 8]) * account.theme.beat)
    wanted = {"status": account.random.choice(["failed", "failed", "cancelled", "succeeded"])}
    account.send("POST", "/v1/operations", {"action": "replay", "filter": wanted, "once": True})

"""What users do to routines and runs. Every repeating schedule is a grid that divides the hour."""

from tickwright.platform.clock import HOUR, MINUTE, SECOND, rfc3339
from tickwright.platform.timetext import parse_instant

ROUTINE_IDS = ("red", "green", "blue")
SEMAPHORES = ("db", "mail")
GRID_START = parse_instant("2027-01-03T00:00:00Z")
ZONED_SCHEDULE = "*/2 * * * *"
ZONED_RULE = "RRULE:FREQ=DAILY;BYHOUR={};BYMINUTE={}".format(  # the same slots
    *(",".join(map(str, numbers)) for numbers in (range(24), range(0, 60, 2)))
)
DAY_OFF = "2027-01-04"  # histories begin on it, and some go on past its end


def period_of(schedule):
    """None for a one-off."""
    if schedule in (ZONED_SCHEDULE, ZONED_RULE):
        return 2 * MINUTE
    return int(schedule[7:-1]) * SECOND if schedule.startswith("@every ") else None


def put_routine(account, routine_id=None, *, holds_webhooks=False, **settings):
    random, theme = account.random, account.theme
    routine_id = routine_id or random.choice(ROUTINE_IDS)
    completion = "callback" if random.random() < theme.callbacks else "response"
    body = {
        "name": account.private_word,
        "input": {"word": account.private_word},
        "target": target_for(account, completion),
        "completion": completion,
        "keep_responses": random.choice(["all", "all", "failed", "none"]),
        "remember": random.random() < theme.remembering,
        "overlap": random.choice(theme.overlaps),
        "missed": random.choice(["once", "all", "skip"]),
        "timeout": random.choice(theme.timeouts),
        "retry": {"attempts": random.randint(1, 4), "backoff": random.choice(theme.backoffs)},
        "on_crash": random.choice(["redeliver", "redeliver", "fail"]),
        "disable_after": random.choice([None, None, 2]),
        "concurrency": _concurrency(account),
        **settings,
    }
    if theme.throttled and random.random() < theme.throttled:
        body["throttle"] = throttle_for(account)
    if holds_webhooks or random.random() < theme.webhooks:
        body["webhook"] = {"secret": account.secret(), "when_paused": "hold"}
        if not holds_webhooks and random.random() < 0.5:
            del body["webhook"]["when_paused"]
        if theme.debounced and random.random() < theme.debounced:
            body["webhook"]["debounce"] = _debounce(account)
    elif random.random() < theme.scheduled:
        body |= timing(account)
        body["jitter"] = random.choice([None, None, None, 4])
    if random.random() < theme.surfaces:
        body["surface"] = "shop"
    made = account.ask("PUT", f"/v1/routines/{routine_id}", body)
    if made.get("webhook"):
        account.hooks[routine_id] = made["webhook"]["url"], body["webhook"]["secret"]
    elif made and settings:  # so that a crowd does not knock at a webhook that is gone
        account.hooks.pop(routine_id, None)


def target_for(account, completion):
    if account.random.random() < account.theme.platform:
        return {"ref": f"platform/{completion}"}
    url = account.url(f"{account.fresh('endpoint')}/{completion}")
    return {"type": "http", "url": url, "headers": {"X-Key": account.secret()}}


def replacing(target):
    """A patch is merged, so it must take away what the other sort of target had."""
    return dict.fromkeys(["ref", "type", "url", "method", "body", "headers"]) | target


def timing(account):
    random, theme = account.random, account.theme
    fields = {"schedule": _schedule(account), "starts_at": rfc3339(GRID_START)}
    if theme.calendars and random.random() < theme.calendars:
        fields["max_runs"] = random.choice([1, 2, 4])
    if theme.calendars and fields["schedule"] == ZONED_SCHEDULE and random.random() < 0.6:
        fields["schedule"] = random.choice([ZONED_SCHEDULE, ZONED_RULE])
        days_off = {"dates": [DAY_OFF], "then": random.choice(["skip", "next"])}
        fields |= random.choice([{}, {"days_off": days_off, "timezone": "UTC"}])
    return fields


def throttle_for(account):
    limit, per = account.random.choice([(1, 2), (1, 8), (2, 5), (2, 20), (3, 10), (5, 10)])
    return {"limit": limit, "per": per, "key": account.random.choice([None, "crm"])}


def edit_routine(account):
    random = account.random
    patch = random.choice(
        [
            timing(account),
            {"overlap": random.choice(account.theme.overlaps)},
            {"concurrency": _concurrency(account)},
            {"labels": {"edit": account.fresh("edit")}},
            {"paused": random.random() < 0.5},
        ]
    )
    account.send("PATCH", _some_routine(account), patch)


def pause_for_a_while(account):
    routine = _some_routine(account)
    account.send("POST", f"{routine}/pause")
    after = account.random.choice([0, 1, 4]) * account.theme.beat
    account.kernel.spawn(account.send, "POST", f"{routine}/resume", after=after)


def resume_routine(account):
    account.send("POST", f"{_some_routine(account)}/resume")


def delete_routine(account, routine_id=None):
    routine_id = routine_id or account.random.choice(ROUTINE_IDS)
    account.send("DELETE", f"/v1/routines/{routine_id}")
    if account.random.random() < 0.7:
        put_routine(account, routine_id)


def start_runs(account):
    routine = _some_routine(account)
    for _ in range(account.random.choice([1, 1, 3])):
        body = {"input": account.private_word} if account.random.random() < 0.3 else {}
        if run := account.ask("POST", f"{routine}/run", body):
            account.run_ids.append(run["id"])


def cancel_run(account, run_id=None):
    body = {"discard": account.random.random() < 0.2}
    account.send("POST", f"/v1/runs/{run_id or account.some_run()}/cancel", body)


def replay_run(account):
    account.send("POST", f"/v1/runs/{account.some_run()}/replay")


def backfill(account):
    """Each backfill has an hour of its own, so that no slot is rightly run twice."""
    start = GRID_START + int(account.fresh("backfill").rpartition("-")[2]) % 300 * HOUR // 10
    span = {"from": rfc3339(start), "to": rfc3339(start + 5 * account.theme.beat)}
    account.send("POST", f"{_some_routine(account)}/backfill", span)


def act_in_bulk(account):
    action, wanted = account.random.choice(
        [("replay", {"status": "failed"}), ("cancel", {"status": "queued"}), ("resume", {})]
    )
    account.send("POST", "/v1/operations", {"action": action, "filter": wanted})


def _some_routine(account):
    return f"/v1/routines/{account.random.choice(ROUTINE_IDS)}"


def _schedule(account):
    random, beat = account.random, account.theme.beat
    if beat == MINUTE and random.random() < 0.4:
        return ZONED_SCHEDULE
    if random.random() < 0.15:
        return rfc3339((account.kernel.now // beat + random.randint(1, 6)) * beat)
    return f"@every {beat * random.choice([2, 3, 6]) // SECOND}s"


def _debounce(account):
    return {
        "wait": account.random.choice([1, 5, 5, 10]),
        "max_wait": account.random.choice([None, 4, 12]),
        "key": account.random.choice([None, "about.key", "about.key"]),
    }


def _concurrency(account):
    if account.random.random() >= account.theme.limited:
        return None
    return {"key": account.random.choice(SEMAPHORES), "limit": account.random.randint(1, 2)}

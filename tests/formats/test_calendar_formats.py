from tickwright.platform.clock import DAY


def test_only_what_uses_a_calendar_is_stored_in_the_new_format(world, acme):
    period = {"from": world.time(-2 * DAY), "to": world.time()}
    for name, fields in {
        "cron": {"schedule": "TZ=UTC @daily"},
        "rule": {"schedule": "TZ=UTC freq=daily;byhour=0"},
        "off": {"schedule": "@daily", "days_off": {"weekends": True}},
        "max": {"schedule": "@daily", "max_runs": 1},
    }.items():
        acme.routine(name, **fields)
        acme.post(f"/v1/routines/{name}/backfill", period)

    def newer(kind):
        return sum(
            item["format"]["N"] == "3" for item in world.items() if item["kind"]["S"] == kind
        )

    assert [newer(kind) for kind in ("definition", "routine", "operation")] == [3, 1, 2]

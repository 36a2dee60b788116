"""Recurrence rules, days off and `max_runs`."""

from tickwright.platform.clock import DAY


def fill(world, acme, receiver):
    days_off = {"weekends": True, "holidays": ["DE-BY"], "dates": ["2030-12-24"], "then": "next"}
    acme.routine("fortnightly", schedule="FREQ=WEEKLY;INTERVAL=2;BYDAY=TU;BYHOUR=9", max_runs=5)
    acme.routine("month-end", schedule="0 9 L * *", days_off=days_off)
    period = {"from": world.time(-40 * DAY), "to": world.time(-DAY)}
    acme.post("/v1/routines/month-end/backfill", period)

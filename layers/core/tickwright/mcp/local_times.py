"""Times as the user's own clock shows them, so that a model has nothing to convert."""

from datetime import datetime

from tickwright.mcp.jsonrpc import Json
from tickwright.platform.clock import to_datetime
from tickwright.platform.web.call import Call
from tickwright.schedules.schedule import Once, Schedule
from tickwright.schedules.zones import zone_named
from tickwright.workspaces.workspace import own_workspace


def default_zone(call: Call) -> str:
    return call.grant.timezone or own_workspace(call).timezone


def local_time(instant: int, zone: str) -> str:
    return _on_the_clock(instant, zone).isoformat(timespec="seconds")


def the_present(call: Call, zone: str) -> Json:
    """With the weekday, which models get wrong when they work it out from a date."""
    weekday = f"{_on_the_clock(call.now, zone):%A}"
    return {"timezone": zone, "now": local_time(call.now, zone), "today": weekday}


def in_words(schedule: Schedule, zone: str) -> str:
    if not isinstance(schedule, Once):
        return schedule.description()
    moment = _on_the_clock(schedule.instant, zone)
    return f"Once, on {moment:%A} {moment.day} {moment:%B %Y at %H:%M} ({zone})"


def _on_the_clock(instant: int, zone: str) -> datetime:
    return to_datetime(instant).astimezone(zone_named(zone).info)

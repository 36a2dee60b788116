"""The routes that help to write a schedule, before a routine depends on it."""

from itertools import islice
from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import Field

from tickwright.platform.clock import SECOND
from tickwright.platform.errors import invalid
from tickwright.platform.field_docs import described_as
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import Body, GivenTime, Id, Time, View, seconds_between
from tickwright.platform.web.pages import Cursor, Page, open_cursor, seal_cursor
from tickwright.platform.web.routes import OPEN_TO_TOKENS, Routes, TokenUse
from tickwright.routines.calendar_schemas import DaysOffBody, MaxRuns
from tickwright.routines.schedule_position import check_gaps, jitter_offset
from tickwright.routines.schemas import RoutineBody
from tickwright.schedules.days_off import with_days_off
from tickwright.schedules.parse import anchor_of, parse_schedule
from tickwright.schedules.public_holidays import countries, subdivisions_of
from tickwright.schedules.schemas import ScheduleText, ZoneName
from tickwright.schedules.timeline import Timeline
from tickwright.workspaces.workspace import own_workspace

route = Routes("Routines")


@described_as(RoutineBody)
class PreviewBody(Body):
    schedule: ScheduleText
    """Cron, an interval, an RFC 5545 rule or a one-off time."""
    timezone: ZoneName | None = None
    """The IANA zone to read it in. By default the token's, the workspace's or else UTC."""
    after: GivenTime | None = None
    """Only later times are given. By default it is now."""
    count: Annotated[int, Field(ge=1, le=1000)] = 5
    """The most times to give."""
    days_off: DaysOffBody | None = None
    starts_at: GivenTime | None = None
    """No time is earlier. Intervals and rules count from it."""
    ends_at: GivenTime | None = None
    """No time is later."""
    max_runs: MaxRuns | None = None
    """The most times to give, counted from `after`."""
    jitter: Annotated[int, seconds_between(0, 86_400)] | None = None
    """Delays each time as it would for `routine_id`."""
    routine_id: Id | None = None
    """The id that the routine has or will have. It fixes the jitter."""
    check_min_interval: bool = False
    """Refuses times that are too close together to be saved."""


class PreviewView(View):
    times: list[Time]
    """The next times, earliest first. There are fewer than `count` if the schedule ends."""
    description: str
    """The schedule in English words."""
    warnings: list[str]
    """What is valid in the schedule, but is often a mistake."""
    jitter: int | None = Field(default=None, exclude_if=lambda jitter: jitter is None)
    """Without `routine_id`: runs start up to this many seconds after the times."""


class HolidaySubdivision(View):
    """A part of a country that has holidays of its own."""

    code: str
    """Its ISO 3166-2 code, such as `DE-BY`."""
    name: str
    """Its name."""


class HolidayCountry(View):
    """A country whose public holidays are known."""

    code: str
    """Its ISO 3166-1 code, such as `DE`."""
    name: str
    """Its name in English."""
    subdivisions: list[HolidaySubdivision]
    """Its parts that can be named."""


@route(
    "POST /v1/schedules/preview",
    "routines:read",
    remembered="never",
    for_tokens=TokenUse(fields=None),
)
def preview_schedule(call: Call, body: PreviewBody) -> PreviewView:
    """Show a schedule's next times, and what it means in words."""
    zone = body.timezone or (call.caller.grant and call.caller.grant.timezone)
    zone = zone or (own_workspace(call).timezone if call.caller.tenant else "UTC")
    after = call.now // SECOND * SECOND if body.after is None else body.after
    if body.starts_at is not None and body.ends_at is not None and body.ends_at < body.starts_at:
        raise invalid("ends_at", "it is before starts_at")
    named = parse_schedule(
        body.schedule, zone, anchor_of(body.schedule, zone, after, body.starts_at)
    )
    if fault := named.fault():
        raise invalid("schedule", fault)
    if body.days_off:
        body.days_off.check_against(body.schedule)
    schedule = with_days_off(named, body.days_off.stored() if body.days_off else None)
    timeline = Timeline(schedule, body.starts_at, body.ends_at)
    offset = jitter_offset(call.tenant, body.routine_id, body.jitter) if body.routine_id else 0
    times = list(
        islice(timeline.slots(after - offset), min(body.count, body.max_runs or body.count))
    )
    # One that has ended has no times; one that never had any is a mistake.
    if not times and named.next_after(0) is None:
        raise invalid("schedule", "it never fires: there is no such date")
    if not times and timeline.has_only_days_off(after):
        raise invalid("schedule", f"it never fires: {timeline.why_no_slot(after)}")
    if times and body.check_min_interval:
        least, grant = own_workspace(call).limits.min_interval, call.caller.grant
        check_gaps(schedule, times[0], grant.least_interval(least) if grant else least, "the")
    return PreviewView(
        times=[time + offset for time in times],
        description=schedule.description(),
        warnings=list(schedule.warnings),
        jitter=None if body.routine_id else body.jitter or None,
    )


@route("GET /v1/holidays", "routines:read", for_tokens=OPEN_TO_TOKENS)
def list_holidays(
    call: Call,
    limit: Annotated[
        int | None, Query(ge=1, le=200, description="The most items on a page. By default, all.")
    ] = None,
    cursor: Cursor = None,
) -> Page[HolidayCountry]:
    """List the countries and subdivisions that `days_off.holidays` can name."""
    after = open_cursor(call, cursor) or ""
    rest = [country for country in countries() if country.code > after]
    items = [
        HolidayCountry(
            code=code,
            name=name,
            subdivisions=[HolidaySubdivision(**part._asdict()) for part in subdivisions_of(code)],
        )
        for code, name in rest[:limit]
    ]
    last = items[-1].code if len(items) < len(rest) else None
    return Page(items=items, next_cursor=seal_cursor(call, last))

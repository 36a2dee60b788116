"""Commands for trying a schedule, and for finding a holiday calendar."""

from typing import TYPE_CHECKING, Annotated

import typer

from tickwright_cli.commands import calendar_options
from tickwright_cli.commands.shared import command, given, instant

if TYPE_CHECKING:
    from tickwright_cli.shell import Shell
    from tickwright_client.models import HolidayCountry, Subdivision

app = typer.Typer()

_PANEL = "Routines"


@command(app, "preview", _PANEL)
def preview(
    shell: "Shell",
    schedule: Annotated[str, typer.Argument(help="In quotes, such as '0 9 * * mon-fri'.")],
    timezone: Annotated[str | None, typer.Option(help="Default: the workspace's.")] = None,
    after: Annotated[str | None, typer.Option(help="Default: now.")] = None,
    count: Annotated[int, typer.Option(help="How many times to show.")] = 5,
    weekends_off: calendar_options.WeekendsOff = None,
    holidays: calendar_options.Holidays = None,
    dates_off: calendar_options.DatesOff = None,
    on_day_off: calendar_options.OnDayOff = None,
    starts_at: calendar_options.StartsAt = None,
    ends_at: calendar_options.EndsAt = None,
    max_runs: calendar_options.MaxRuns = None,
    jitter: Annotated[str | None, typer.Option(help="Such as 5m.")] = None,
    routine: Annotated[str | None, typer.Option(help="The id that fixes the jitter.")] = None,
    check_min_interval: Annotated[
        bool, typer.Option("--check-min-interval", help="Fail if it is too frequent to be saved.")
    ] = False,
) -> None:
    """Say what a schedule means, and when it would fire."""
    import re
    from zoneinfo import ZoneInfo, available_timezones

    from tickwright_cli.output import as_text

    fields = calendar_options.days_off_fields(weekends_off, holidays, dates_off, on_day_off)
    fields |= calendar_options.bound_fields(starts_at, ends_at, max_runs)
    fields |= given(jitter=jitter, routine_id=routine, check_min_interval=check_min_interval)
    found = shell.client.schedules.preview(
        schedule, timezone=timezone, after=instant(after), count=count, **fields
    )
    if shell.as_json:
        return shell.result(found)
    own_zone = re.search(
        r'(?:^\s*(?:CRON_)?TZ=|DTSTART[^:]*;TZID="?)([^\s:;"]+)', schedule, re.IGNORECASE
    )
    name = own_zone[1] if own_zone else timezone or _default_zone(shell)
    name = {known.lower(): known for known in available_timezones()}.get(name.lower(), "UTC")
    shell.say(found.description, "bold")
    if found.jitter:
        shell.say(f"Runs start up to {found.jitter:,} s later. --routine ID gives the exact times.")
    for warning in found.warnings:
        shell.warn(warning)
    return shell.table(
        found.times,
        {
            name: lambda time: f"{time.astimezone(ZoneInfo(name)):%a %Y-%m-%d %H:%M:%S %Z}",
            "instant": as_text,
        },
        empty="It will not fire again.",
    )


def _default_zone(shell: "Shell") -> str:
    client = shell.client
    return (client.tokens.get_own() if shell.holds_token else client.workspace.get()).timezone


@command(app, "holidays", _PANEL)
def list_holidays(
    shell: "Shell",
    search: Annotated[
        str | None, typer.Argument(help="A code or part of a name. It also finds subdivisions.")
    ] = None,
) -> None:
    """List the codes that --holidays and days_off.holidays take."""
    countries = list(shell.client.schedules.holidays())
    places: list[HolidayCountry | Subdivision] = [*countries]
    if wanted := (search or "").strip().casefold():
        places += [part for country in countries for part in country.subdivisions]
        by_code = [each for each in places if f"{each.code}-".casefold().startswith(f"{wanted}-")]
        places = by_code or [each for each in places if wanted in each.name.casefold()]
    shell.table(
        places,
        {"code": lambda place: place.code, "name": lambda place: place.name},
        empty="No country or subdivision matches.",
    )

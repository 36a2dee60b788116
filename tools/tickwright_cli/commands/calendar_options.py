"""Options that say which of a schedule's times count."""

from typing import Annotated, Any

import typer

from tickwright_cli.commands.shared import given, given_or_cleared, is_none, whole_number
from tickwright_cli.errors import CommandError

_PANEL = "Calendar (none removes a setting)"

WeekendsOff = Annotated[
    bool | None,
    typer.Option(
        "--weekends-off/--no-weekends-off",
        help="Saturdays and Sundays are days off.",
        rich_help_panel=_PANEL,
    ),
]
Holidays = Annotated[
    list[str] | None,
    typer.Option(
        help="Public holidays to take off, as US,DE-BY. See `tickwright holidays`.",
        rich_help_panel=_PANEL,
    ),
]
DatesOff = Annotated[
    list[str] | None,
    typer.Option(help="Other days off, as 2027-12-24,2027-12-31.", rich_help_panel=_PANEL),
]
OnDayOff = Annotated[
    str | None,
    typer.Option(
        help="skip (the default), or move to the next or previous day that is not off.",
        rich_help_panel=_PANEL,
    ),
]
StartsAt = Annotated[
    str | None,
    typer.Option(
        help="No slot before this time, such as 2027-05-06T00:00Z.", rich_help_panel=_PANEL
    ),
]
EndsAt = Annotated[
    str | None, typer.Option(help="No slot after this time.", rich_help_panel=_PANEL)
]
MaxRuns = Annotated[
    str | None,
    typer.Option(
        help="Finish after this many scheduled runs.", metavar="N", rich_help_panel=_PANEL
    ),
]


def days_off_fields(
    weekends: bool | None, holidays: list[str] | None, dates: list[str] | None, then: str | None
) -> dict[str, Any]:
    days_off = given(
        weekends=weekends,
        holidays=_listed("--holidays", holidays),
        dates=_listed("--dates-off", dates),
    ) | given_or_cleared(then=then)
    return {"days_off": days_off} if days_off else {}


def bound_fields(
    starts_at: str | None, ends_at: str | None, max_runs: str | None
) -> dict[str, Any]:
    fields: dict[str, Any] = given_or_cleared(
        starts_at=starts_at, ends_at=ends_at, max_runs=max_runs
    )
    if fields.get("max_runs") is not None:
        fields["max_runs"] = whole_number(
            fields["max_runs"], "write --max-runs as a whole number, or none"
        )
    return fields


def _listed(option: str, texts: list[str] | None) -> list[str] | None:
    if not texts:
        return None
    items = " ".join(texts).replace(",", " ").split()
    # An empty value is usually an unset variable, and must not remove the days off.
    if not items:
        raise CommandError(f"{option} is empty; to remove them all, write {option} none")
    return [] if all(map(is_none, items)) else items

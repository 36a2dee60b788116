"""Options that thin out or slow down a routine's runs."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from tickwright_cli.commands.shared import given_or_cleared, is_none, json_option, whole_number
from tickwright_cli.errors import CommandError

if TYPE_CHECKING:
    from tickwright_client.models import Routine

_PANEL = "Throttle, debounce and filter (none removes a setting)"
_RATE = "write --throttle as attempts/span, such as 10/1m or 500/2h, or as none"
# 10/m and 10/minute are 10/1m.
_ONE_OF = {
    unit: f"1{unit[0]}"
    for unit in ("s", "sec", "second", "m", "min", "minute", "h", "hour", "d", "day")
}

Throttle = Annotated[
    str | None,
    typer.Option(help="The most attempts in any span, as 10/1m.", rich_help_panel=_PANEL),
]
ThrottleKey = Annotated[
    str | None,
    typer.Option(help="Routines that name one key share a throttle.", rich_help_panel=_PANEL),
]
Debounce = Annotated[
    str | None,
    typer.Option(
        help="Run a webhook's last delivery, after this much quiet, such as 30s.",
        rich_help_panel=_PANEL,
    ),
]
DebounceMaxWait = Annotated[
    str | None,
    typer.Option(help="Run at most this long after the first delivery.", rich_help_panel=_PANEL),
]
DebounceKey = Annotated[
    str | None,
    typer.Option(
        help="Debounce each value of this path in the body apart, such as issue.id.",
        rich_help_panel=_PANEL,
    ),
]
Filter = Annotated[
    str | None,
    typer.Option(
        help="An EventBridge pattern that a webhook's body must match: JSON, or @file.",
        rich_help_panel=_PANEL,
    ),
]


def throttle_fields(rate: str | None, key: str | None) -> dict[str, Any]:
    fields = given_or_cleared(key=key)
    if is_none(rate):
        return _removed("throttle", fields)
    if rate is not None:
        limit, _, per = (part.strip() for part in rate.partition("/"))
        if not per:
            raise CommandError(_RATE)
        fields |= {"limit": whole_number(limit, _RATE), "per": _ONE_OF.get(per, per)}
    return {"throttle": fields} if fields else {}


def webhook_fields(
    wait: str | None, max_wait: str | None, key: str | None, pattern: str | None
) -> dict[str, Any]:
    debounce = given_or_cleared(max_wait=max_wait, key=key)
    if is_none(wait):
        fields = _removed("debounce", debounce)
    else:
        debounce |= given_or_cleared(wait=wait)
        fields = {"debounce": debounce} if debounce else {}
    if pattern is not None:
        fields["filter"] = None if is_none(pattern) else json_option("--filter", pattern)
    return fields


def as_patch(
    fields: dict[str, Any], before: "Routine | None", *, adds_webhook: bool
) -> dict[str, Any]:
    """What to send, so that the routine gets these webhook fields and no surprise."""
    if before and before.webhook:
        old = before.webhook.filter
        return {
            name: _replacing(old, new) if name == "filter" else new for name, new in fields.items()
        }
    if not adds_webhook:  # naming a webhook would add one, and remove the schedule
        raise CommandError(
            "--debounce and --filter are for a webhook, and this routine has none; "
            "add --webhook token, or debounce with `tickwright routines enqueue --key`"
        )
    return fields


def _replacing(old: Any, new: Any) -> Any:
    """The merge patch that leaves nothing of `old`."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return dict.fromkeys(old) | {name: _replacing(old.get(name), new[name]) for name in new}


def _removed(name: str, settings: dict[str, Any]) -> dict[str, Any]:
    if any(settings.values()):
        raise CommandError(f"--{name} none removes it, so leave out the other --{name}-… options")
    return {name: None}

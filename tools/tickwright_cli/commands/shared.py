"""Options that commands share. Nothing slow is imported until a command runs."""

import inspect
import json
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from tickwright_cli.errors import CommandError

F = TypeVar("F", bound=Callable[..., None])

_PANEL = "Service"
# Commands that do not call the API, and which of the common options they take.
_ONLY = {"dev": {"state"}, "demo": set(), "admin": {"state", "as_json"}}

Json = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
Url = Annotated[str | None, typer.Option(help="The API's address.", rich_help_panel=_PANEL)]
State = Annotated[
    Path | None, typer.Option(help="A local stack's state folder.", rich_help_panel=_PANEL)
]
Workspace = Annotated[
    str | None, typer.Option(help="Where the admin key acts.", rich_help_panel=_PANEL)
]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]
Limit = Annotated[int, typer.Option(min=0, help="The most to show; 0 for all.")]
Label = Annotated[str | None, typer.Option(help="Only those with this label, as name:value.")]
Owner = Annotated[str | None, typer.Option(help="Only this owner's, such as user:42.")]
Grace = Annotated[str | None, typer.Option(help="How long the old one still works, such as 2h.")]


def common_options(
    context: typer.Context,
    as_json: Json = False,
    url: Url = None,
    state: State = None,
    workspace: Workspace = None,
) -> None:
    # They may stand anywhere: those before a word become the defaults of what follows it.
    chosen = given(as_json=as_json or None, url=url, state=state, workspace=workspace)
    for name, taken in _ONLY.items():
        if name in (context.info_name, context.invoked_subcommand) and set(chosen) - taken:
            raise CommandError(f"`{name}` has options of its own, after its name; see its --help")
    context.default_map = {str(context.invoked_subcommand): chosen}


def command(app: typer.Typer, name: str, panel: str | None = None) -> Callable[[F], F]:
    """Registers a function that takes a `Shell` first, and adds the common options to it."""

    def register(function: F) -> F:
        common = list(inspect.signature(common_options).parameters.values())[1:]
        own = list(inspect.signature(function).parameters.values())[1:]

        def run(**arguments: Any) -> None:
            from tickwright_cli.shell import Shell

            shell = Shell(**{each.name: arguments.pop(each.name) for each in common})
            with shell.explaining_failures():
                function(shell, **arguments)

        parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in (*own, *common)]
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {each.name: each.annotation for each in parameters}
        app.command(name, help=inspect.getdoc(function), rich_help_panel=panel)(run)
        return function

    return register


def group(help: str) -> typer.Typer:
    return typer.Typer(no_args_is_help=True, help=help)


def given(**fields: Any) -> Any:
    return {name: value for name, value in fields.items() if value is not None}


def given_or_cleared(**texts: Any) -> Any:
    """As `given`, but the word `none` becomes the null that removes a field."""
    return {name: None if is_none(text) else text for name, text in given(**texts).items()}


def is_none(text: object) -> bool:
    return isinstance(text, str) and text.strip().lower() in ("none", "null")


def whole_number(text: str, refusal: str) -> int:
    if not text.strip().isdecimal():
        raise CommandError(refusal)
    return int(text)


def json_option(name: str, text: str) -> Any:
    """JSON, or `@file`, or `@-` for standard input."""
    from tickwright_cli.text_files import decoded, read_bounded

    if text.startswith("@"):
        text = decoded(read_bounded(Path(text[1:])), text[1:])
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise CommandError(
            f'{name} is not JSON ({error}); write it as \'{{"to": "ops"}}\', or give @file'
        ) from None


def pairs(name: str, texts: Iterable[str] | None) -> dict[str, str] | None:
    found = {}
    for text in texts or ():
        cut = min((text.index(mark) for mark in ":=" if mark in text), default=0)
        if not cut:
            raise CommandError(f"write each {name} as name:value")
        found[text[:cut].strip()] = text[cut + 1 :].strip()
    return found or None


def instant(text: str | None) -> str | None:
    """A date means its midnight in UTC, and `90m`, `2h` or `7d` means that long ago."""
    import re
    from datetime import UTC, datetime, timedelta

    if text and (ago := re.fullmatch(r"(\d{1,5})([smhd])", text)):
        unit = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}[ago[2]]
        return (datetime.now(UTC) - timedelta(**{unit: int(ago[1])})).isoformat()
    return f"{text}T00:00:00Z" if text and re.fullmatch(r"\d{4}-\d\d-\d\d", text) else text


def secret_input(prompt: str) -> str:
    """Secrets are never arguments, which other users and the shell's history can see."""
    if sys.stdin.isatty():
        return str(typer.prompt(prompt, hide_input=True, err=True)).strip()
    return sys.stdin.readline().strip()

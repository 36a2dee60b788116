"""The command's entry point. Commands import what they need late, so that --help is quick."""

import io
import sys
from typing import Annotated

import typer

from tickwright_cli.commands import (
    admin,
    audit,
    catalog,
    doctor,
    enqueueing,
    files,
    local,
    login,
    platform_targets,
    releases,
    routine_editing,
    routines,
    run_payloads,
    runs,
    schedules,
    semaphores,
    targets,
    tokens,
    usage,
    workspaces,
)
from tickwright_cli.commands.shared import Json, State, Url, Workspace, common_options
from tickwright_cli.errors import CommandError
from tickwright_cli.terminal import printable

app = typer.Typer(
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command(rich_help_panel="Get started")(local.dev)
app.command(rich_help_panel="Get started")(local.demo)
for commands in (
    login.app,
    doctor.app,
    files.app,
    schedules.app,
    releases.app,
    usage.app,
    workspaces.feed,
):
    app.add_typer(commands)
routines.app.add_typer(routine_editing.app)
routines.app.add_typer(enqueueing.app)
runs.app.add_typer(run_payloads.app)
for panel, groups in {
    "Routines": {
        "routines": routines.app,
        "runs": runs.app,
        "operations": runs.operations,
        "targets": targets.app,
        "semaphores": semaphores.app,
    },
    "Releases": {"releases": catalog.releases, "surfaces": catalog.surfaces},
    "Workspaces": {
        "workspace": workspaces.own,
        "keys": workspaces.keys,
        "tokens": tokens.app,
        "audit": audit.app,
        "workspaces": workspaces.app,
        "platform-targets": platform_targets.app,
        "admin": admin.app,
    },
}.items():
    for name, commands in groups.items():
        app.add_typer(commands, name=name, callback=common_options, rich_help_panel=panel)


def _show_version(wanted: bool) -> None:
    if wanted:
        from tickwright import __version__

        print(f"tickwright {__version__}")
        raise typer.Exit


@app.callback()
def tickwright(
    context: typer.Context,
    as_json: Json = False,
    url: Url = None,
    state: State = None,
    workspace: Workspace = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Per-customer automations on AWS, with no servers."""
    common_options(context, as_json, url, state, workspace)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="tickwright")
    except CommandError as error:
        print("error:", "\n".join(map(printable, str(error).split("\n"))), file=sys.stderr)
        sys.exit(1)

"""Commands for routines kept in a file."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tickwright_cli.commands.shared import (
    Yes,
    command,
)
from tickwright_cli.errors import CommandError
from tickwright_cli.terminal import counted

if TYPE_CHECKING:
    from tickwright_cli.shell import Shell

app = typer.Typer()

_PANEL = "Routines"


@command(app, "apply", _PANEL)
def apply(
    shell: "Shell",
    file: Annotated[Path, typer.Argument(help="YAML or JSON; - for standard input.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show the changes.")] = False,
    prune: Annotated[
        bool, typer.Option("--prune", help="Delete routines that have left this file.")
    ] = False,
    yes: Yes = False,
) -> None:
    """Make the workspace's routines match a file."""
    from tickwright_cli.apply.command import apply_file

    apply_file(shell, file, dry_run=dry_run, prune=prune, yes=yes)


@command(app, "export", _PANEL)
def export(
    shell: "Shell",
    name: Annotated[
        str | None, typer.Option(help="Only routines applied from the file with this name.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The file to write.")
    ] = None,
) -> None:
    """Write routines as a file for `apply`. Headers and secrets are left out."""
    import json

    from tickwright_cli.apply.export import as_yaml, document
    from tickwright_cli.apply.routines_file import OWNER_LABEL
    from tickwright_cli.text_files import written

    label = f"{OWNER_LABEL}:{name}" if name else None
    found = shell.client.routines.list(label=label, sort="created_at")
    routines = sorted(found, key=lambda routine: routine.id)
    if name and not routines:
        raise CommandError(f"no routine was applied from '{name}'; without --name, all are written")
    content = document(routines, name)
    as_json = shell.as_json or (output is not None and output.suffix.lower() == ".json")
    with written(output) as file:
        file.write(json.dumps(content, indent=2) + "\n" if as_json else as_yaml(content))
    if held_back := sum(bool(each.target.header_names or each.webhook) for each in routines):
        shell.warn(
            f"The headers and secrets of {counted(held_back, 'routine')} are left out. "
            "Applying this file to the same workspace keeps them."
        )


@command(app, "schema", _PANEL)
def schema(shell: "Shell") -> None:
    """Print the JSON Schema of `apply` files, for editors."""
    from importlib.resources import files

    print(files("tickwright_cli.apply").joinpath("routines.schema.json").read_text(), end="")

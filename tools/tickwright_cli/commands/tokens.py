"""The command that mints a token for one owner's routines."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from tickwright_cli.commands.shared import command, group, pairs
from tickwright_cli.errors import CommandError

if TYPE_CHECKING:
    from tickwright_cli.shell import Shell

app = group("Let an agent or an end user manage only their own routines.")


@command(app, "create")
def create(
    shell: "Shell",
    owner: Annotated[str, typer.Option(help="Whose routines it opens, such as user:42.")],
    target: Annotated[str, typer.Option(help="A saved target's id, or platform/ID.")],
    expires_in: Annotated[
        str | None, typer.Option(help="Such as 8h, and at most 30d. Default: 1h.")
    ] = None,
    read_only: Annotated[bool, typer.Option("--read-only", help="It may change nothing.")] = False,
    timezone: Annotated[
        str | None, typer.Option(help="For its new routines. Default: the workspace's.")
    ] = None,
    max_routines: Annotated[
        int | None, typer.Option(help="The most unfinished routines. Default: 50.")
    ] = None,
    min_interval: Annotated[
        str | None, typer.Option(help="The least time between two runs, such as 15m.")
    ] = None,
    actor: Annotated[
        str | None, typer.Option(help="Who its writes are recorded under. Default: the owner.")
    ] = None,
    context: Annotated[
        list[str] | None,
        typer.Option(help="Recorded with its writes, as name:value. May be repeated."),
    ] = None,
) -> None:
    """Mint a token, and show the portal's link and an MCP client's settings."""
    from tickwright_cli.output import as_text

    if ":" in target:
        raise CommandError("a token's target is a saved one; see `tickwright targets save --help`")
    minted = shell.client.tokens.create(
        owner=owner,
        target=target,
        actor=actor,
        context=pairs("--context", context),
        timezone=timezone,
        expires_in=expires_in,
        read_only=read_only,
        max_routines=max_routines,
        min_interval=min_interval,
    )
    portal_url = shell.client.tokens.portal_url(minted.token)
    headers = {"Authorization": f"Bearer {minted.token}"}
    server = {"type": "http", "url": f"{shell.client.url}/mcp", "headers": headers}
    settings = {"mcpServers": {"tickwright": server}}
    shell.result(minted.model_dump(mode="json") | {"portal_url": portal_url, "mcp": settings})
    kind = "A read-only token" if read_only else "A token"
    shell.say(f"{kind} for {owner}, which lasts until {as_text(minted.expires_at)}:", "bold")
    shell.say_lines([minted.token, ""])
    shell.say("The portal:", "bold")
    shell.say_lines([portal_url, ""])
    shell.say("An MCP client's settings:", "bold")
    shell.say_lines(json.dumps(settings, indent=2).splitlines())

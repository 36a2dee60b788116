"""Saving, showing and forgetting how the service is reached."""

from typing import TYPE_CHECKING, Annotated

import typer

from tickwright_cli.commands.shared import (
    command,
    secret_input,
)
from tickwright_cli.errors import CommandError

if TYPE_CHECKING:
    from tickwright_cli.shell import Shell

app = typer.Typer()

_PANEL = "Get started"


@command(app, "login", _PANEL)
def login(
    shell: "Shell",
    stack: Annotated[
        str | None, typer.Option(help="Take the URL and admin key from this stack's outputs.")
    ] = None,
    region: Annotated[str | None, typer.Option(help="The stack's AWS region.")] = None,
    profile: Annotated[str | None, typer.Option(help="The AWS profile to use.")] = None,
) -> None:
    """Save a URL and a key. The key is asked for, or read from standard input."""
    from tickwright_cli.discovery import Service, is_loopback, login_file, save_login
    from tickwright_cli.stack_outputs import read_stack
    from tickwright_client.client import base_url

    if (stack is None) == (shell.url is None) or (stack is None and (region or profile)):
        raise CommandError("give either --url, or --stack with its --region and --profile")
    if stack is None:
        url = base_url(str(shell.url))
        if url.startswith("http:") and not is_loopback(url):
            raise CommandError("over http:// anyone on the way could read the key; use https://")
        if not (key := secret_input("API key")):
            raise CommandError("no key was given; type it, or send it on standard input")
    else:
        url, key = read_stack(stack, region, profile)
    workspace = _workspace_of(shell, url, key)
    save_login(Service("the saved login", url, key, workspace=shell.workspace))
    shell.result(
        {"url": url, "workspace": workspace, "saved_in": str(login_file())},
        f"Logged in to {url}, {f'workspace {workspace}' if workspace else 'as the admin'}.",
        f"The key is saved in {login_file()}.",
    )
    if workspace is None:
        shell.say("Next: `tickwright workspaces create ID`, then add --workspace ID to commands.")


def _workspace_of(shell: "Shell", url: str, key: str) -> str | None:
    """Proves the key, too. None for the admin key on its own."""
    from tickwright_client import ApiError

    client = shell.connect(url, key, shell.workspace)
    try:
        return client.workspace.get().id
    except ApiError as refusal:
        if refusal.code == "not_for_tokens":
            return client.tokens.get_own().workspace_id
        if refusal.code != "workspace_required":
            raise
        return None


@command(app, "logout", _PANEL)
def logout(shell: "Shell") -> None:
    """Forget the saved login. Its key stays valid."""
    from tickwright_cli.discovery import login_file

    existed = login_file().exists()
    login_file().unlink(missing_ok=True)
    shell.result({"removed": existed}, "Logged out." if existed else "There was no saved login.")


@command(app, "status", _PANEL)
def status(shell: "Shell") -> None:
    """Show which service and workspace commands will use, and why."""
    service = shell.service
    version = shell.client.health().version
    if shell.workspace is None and service.workspace is None:
        workspace = _workspace_of(shell, service.url, service.api_key)
    else:
        workspace = shell.client.workspace.get().id
    shell.result(
        {"url": service.url, "source": service.source, "workspace": workspace, "version": version},
        f"Tickwright {version} at {service.url}, found through {service.source}.",
        f"Workspace: {workspace or 'none; this is the admin key, so add --workspace ID'}",
    )

"""Commands that publish, select and recall releases."""

import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tickwright_cli.commands.shared import Yes, command
from tickwright_cli.errors import CommandError
from tickwright_cli.terminal import counted

if TYPE_CHECKING:
    from tickwright_cli.shell import Shell
    from tickwright_client.catalog_models import Impact, SelectingSurface, Transition

app = typer.Typer()

_PANEL = "Releases"
_POLL_SECONDS = 1

Visibility = Annotated[
    Literal["private", "shared", "public"] | None,
    typer.Option(help="shared: any workspace may bind it. public: also served as a site."),
]
HideEarlier = Annotated[
    bool,
    typer.Option("--hide-earlier", help="Stop serving the releases that were selected before."),
]
Expected = Annotated[
    int | None, typer.Option(help="Refuse unless the surface is at this sequence.")
]


@command(app, "publish", _PANEL)
def publish(
    shell: "Shell",
    path: Annotated[Path, typer.Argument(help="A file or a folder.")],
    app_id: Annotated[str, typer.Option("--app", help="Created if need be.")],
    id: Annotated[
        str | None, typer.Option(help="Default: from the commit and the content.")
    ] = None,
    route: Annotated[
        str | None,
        typer.Option("--promote", metavar="ROUTE", help="The surface that is to select it."),
    ] = None,
    visibility: Visibility = None,
    hide_earlier: HideEarlier = False,
    spa: Annotated[bool, typer.Option("--spa", help="Serve index.html for unknown pages.")] = False,
    description: Annotated[str | None, typer.Option(help="What is new in it.")] = None,
    recipe: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="How it was built. Only its digest is recorded."),
    ] = None,
    source: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Its git repository. Default: the one that holds it."),
    ] = None,
) -> None:
    """Publish a file or a folder as a verified release."""
    from tickwright_cli.publish import command
    from tickwright_cli.publish.build import read_build
    from tickwright_cli.publish.provenance import read_provenance

    if (visibility or hide_earlier) and not route:
        option = "--visibility" if visibility else "--hide-earlier"
        raise CommandError(f"{option} is a surface's; name the surface with --promote ROUTE")
    if "" in (id, route):
        raise CommandError("--id and --promote cannot be empty")

    def leave_out(name: str, why: str) -> None:
        shell.warn(f"Left out {name}: {why}.")

    with shell.working("Reading"):
        build = read_build(path, spa=spa, description=description, leave_out=leave_out)
        provenance = read_provenance(source or path, recipe)
    id = id or build.usual_id(provenance)
    command.publish(shell, build, provenance, app_id, id, route, visibility, hide_earlier)


@command(app, "promote", _PANEL)
def promote(shell: "Shell", route: str, release: str, expected_sequence: Expected = None) -> None:
    """Make a surface select a release."""
    with shell.working("Promoting"):
        done = shell.client.surfaces.promote(route, release, expected_sequence=expected_sequence)
    _report(shell, done)


@command(app, "rollback", _PANEL)
def rollback(
    shell: "Shell",
    route: str,
    release: Annotated[str | None, typer.Argument(help="Default: the one before.")] = None,
    expected_sequence: Expected = None,
) -> None:
    """Make a surface select an earlier release."""
    from tickwright_cli.publish.exposure import warn_if_it_was_hidden

    with shell.working("Rolling back"):
        done = shell.client.surfaces.rollback(route, release, expected_sequence=expected_sequence)
    _report(shell, done)
    warn_if_it_was_hidden(shell, route, done)


@command(app, "revoke", _PANEL)
def revoke(
    shell: "Shell",
    app_id: Annotated[str, typer.Argument(metavar="APP")],
    release: str,
    reason: Annotated[str, typer.Option(help="Every follower is told this.")],
    wait: Annotated[bool, typer.Option("--wait", help="Wait until the recall has ended.")] = False,
    yes: Yes = False,
) -> None:
    """Withdraw a release for good, from every workspace that uses it."""
    from tickwright_cli.publish.command import if_known

    client, name = shell.client, f"{app_id} {release}"
    impact = if_known(lambda: client.releases.impact(app_id, release))
    is_repeat = impact is not None and impact.revoked
    if not is_repeat:
        question = f"Revoke {name} for good, and cancel its open runs?"
        shell.confirm(f"{_consequences(impact)} {question}" if impact else question, yes=yes)
    done = client.releases.revoke(app_id, release, reason=reason)
    said = f"{name} was revoked before, and keeps that reason." if is_repeat else f"Revoked {name}."
    shell.result(done, f"{said} Follow its recall with `tickwright releases recalls`.")
    for surface in impact.surfaces if impact else ():
        shell.warn(f"{surface.route} has nothing to serve until {_way_back(surface)}.")
    if wait:
        with shell.progress() as bar:
            task = bar.add_task("Recalling", total=None)
            while (recall := client.obligations.get(done.sequence)).state == "pending":
                total = recall.counts.recipients
                bar.update(task, total=total or None, completed=total - recall.counts.pending)
                time.sleep(_POLL_SECONDS)
        followers = counted(recall.counts.recipients, "follower")
        shell.say(f"The recall has ended: {followers}, {recall.counts.expired:,} expired.")


def _consequences(impact: "Impact") -> str:
    routes = ", ".join(surface.route for surface in impact.surfaces)
    followers = "at least " * impact.more_followers + counted(impact.followers, "follower")
    return f"This takes down {routes or 'no surface'}, and tells {followers}."


def _way_back(surface: "SelectingSurface") -> str:
    if surface.rollback.default:
        return f"`tickwright rollback {surface.route}`"
    if good := surface.rollback.last_good:
        return f"`tickwright rollback {surface.route} {good.release}`"
    return "you promote another release"


def _report(shell: "Shell", done: "Transition") -> None:
    before = f", in place of {done.previous_release}" if done.previous_release else ""
    shell.result(done, f"{done.route} now selects {done.release}{before}.")

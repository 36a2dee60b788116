"""Commands that look at releases and surfaces."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tickwright_cli.commands.shared import Limit, command, group

if TYPE_CHECKING:
    from tickwright_cli.shell import Shell

from tickwright_cli.commands.releases import HideEarlier, Visibility

releases = group("List apps, their releases and recalls.")
surfaces = group("List, set up and follow surfaces.")

AppId = Annotated[str, typer.Argument(metavar="APP")]


@command(releases, "apps")
def list_apps(shell: "Shell", limit: Limit = 50) -> None:
    """List apps."""
    shell.table(
        shell.client.apps.list(),
        {"id": lambda app: app.id, "created": lambda app: app.created_at},
        empty="No apps yet. Try `tickwright publish`.",
        limit=limit,
    )


@command(releases, "list")
def list_releases(shell: "Shell", app: AppId, limit: Limit = 50) -> None:
    """List an app's releases, newest first."""
    shell.table(
        shell.client.releases.list(app),
        {
            "id": lambda release: release.id,
            "status": lambda release: release.status,
            "created": lambda release: release.created_at,
            "description": lambda release: release.description,
        },
        empty="No releases.",
        limit=limit,
    )


@command(releases, "show")
def show_release(shell: "Shell", app: AppId, release: str) -> None:
    """Show a release."""
    shell.record(shell.client.releases.get(app, release))


@command(releases, "recalls")
def list_recalls(
    shell: "Shell",
    following: Annotated[
        bool, typer.Option("--following", help="Those that reach this workspace, and not its own.")
    ] = False,
    pending: Annotated[bool, typer.Option("--pending", help="Only those that are open.")] = False,
    limit: Limit = 0,
) -> None:
    """Show how far each recall has come."""
    state = "pending" if pending else None
    if following:
        return _list_received(shell, state, limit)
    return shell.table(
        shell.client.obligations.list(state=state),
        {
            "sequence": lambda recall: recall.sequence,
            "release": lambda recall: f"{recall.app} {recall.release}",
            "state": lambda recall: recall.state,
            "followers": lambda recall: recall.counts.recipients,
            "pending": lambda recall: recall.counts.pending,
            "expired": lambda recall: recall.counts.expired,
            "reason": lambda recall: recall.reason,
        },
        empty="No recall is pending." if pending else "No release has been revoked.",
        limit=limit,
    )


def _list_received(shell: "Shell", state: str | None, limit: int) -> None:
    shell.table(
        shell.client.obligations.list(role="follower", state=state),
        {
            "sequence": lambda recall: recall.sequence,
            "release": lambda recall: f"{recall.app} {recall.release}",
            "routes": lambda recall: " ".join(recall.routes),
            "outcome": lambda recall: recall.outcome or "pending",
            "confirm by": lambda recall: None if recall.outcome else recall.acknowledge_by,
            "reason": lambda recall: recall.reason,
        },
        empty="No recall is pending." if state else "No recall has reached this workspace.",
        limit=limit,
    )


@command(releases, "acknowledge")
def acknowledge(
    shell: "Shell",
    sequence: Annotated[int, typer.Argument(help="From `releases recalls --following`.")],
    outcome: Annotated[
        Literal["applied", "no-op"],
        typer.Option(help="applied: you stopped using the release. no-op: you did not use it."),
    ],
) -> None:
    """Confirm this workspace's part of a recall."""
    recall = shell.client.obligations.acknowledge(sequence, outcome)
    shell.result(recall, f"Confirmed the recall of {recall.app} {recall.release} as {outcome}.")


@command(surfaces, "list")
def list_surfaces(
    shell: "Shell",
    following: Annotated[
        bool, typer.Option("--following", help="Those that it follows, and not its own.")
    ] = False,
    limit: Limit = 50,
) -> None:
    """List surfaces."""
    shell.table(
        shell.client.surfaces.list(role="follower" if following else None),
        {
            "route": lambda surface: surface.route,
            "app": lambda surface: surface.app,
            "release": lambda surface: surface.release,
            "eligible": lambda surface: "yes" if surface.eligible else "no",
            "visibility": lambda surface: surface.visibility,
            "url": lambda surface: surface.url,
        },
        empty="This workspace follows no surface."
        if following
        else "No surfaces yet. Try `tickwright publish` with --promote.",
        limit=limit,
    )


@command(surfaces, "show")
def show_surface(shell: "Shell", route: str) -> None:
    """Show what a surface selects."""
    shell.record(shell.client.surfaces.get(route))


@command(surfaces, "save")
def save_surface(
    shell: "Shell",
    route: str,
    app: Annotated[str, typer.Option(help="Whose releases it selects.")],
    visibility: Visibility = None,
    hide_earlier: HideEarlier = False,
) -> None:
    """Create a surface, or change who may use it."""
    from tickwright_cli.publish.command import if_known
    from tickwright_cli.publish.exposure import warn_of_earlier_releases

    client = shell.client
    before = if_known(lambda: client.surfaces.get(route)) if visibility == "public" else None
    surface = client.surfaces.put(route, app=app, visibility=visibility, hide_earlier=hide_earlier)
    shell.record(surface)
    if visibility == "public":
        warn_of_earlier_releases(shell, before, surface)


@command(surfaces, "history")
def history(
    shell: "Shell",
    route: str,
    revocations: Annotated[
        bool, typer.Option("--revocations", help="Also those of the releases that it selected.")
    ] = False,
    limit: Limit = 50,
) -> None:
    """List a surface's transitions, newest first."""
    shell.table(
        shell.client.surfaces.history(route, revocations=revocations),
        {
            "sequence": lambda transition: transition.sequence,
            "time": lambda transition: transition.created_at,
            "kind": lambda transition: transition.kind,
            "release": lambda transition: transition.release,
            "by": lambda transition: transition.created_by.actor,
        },
        empty="Nothing has been promoted here.",
        limit=limit,
    )


@command(surfaces, "follow")
def follow(
    shell: "Shell",
    route: str,
    acknowledge: Annotated[
        bool | None, typer.Option(help="Make each recall wait for `releases acknowledge`.")
    ] = None,
) -> None:
    """Get a notice when one of a surface's releases is revoked."""
    surface = shell.client.surfaces.follow(route, acknowledge=acknowledge)
    duty = " Confirm each recall within 72 hours." * surface.acknowledge
    shell.result(surface, f"Following {route}.{duty}")


@command(surfaces, "unfollow")
def unfollow(shell: "Shell", route: str) -> None:
    """Stop following a surface."""
    shell.client.surfaces.unfollow(route)
    shell.result({"route": route, "following": False}, f"No longer following {route}.")

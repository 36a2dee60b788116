"""Commands for workspaces, their keys and their notices."""

from typing import TYPE_CHECKING, Annotated

import typer

from tickwright_cli.commands.shared import (
    Grace,
    Label,
    Limit,
    Yes,
    command,
    given,
    group,
    pairs,
)
from tickwright_cli.errors import CommandError

if TYPE_CHECKING:
    from tickwright_cli.shell import Shell

app = group("Create and manage workspaces, with the admin key.")
own = group("Show and change this workspace.")
keys = group("Mint and revoke this workspace's API keys.")
feed = typer.Typer()

Zone = Annotated[str | None, typer.Option(help="For routines that name none.")]
Routines = Annotated[int | None, typer.Option(help="The most routines that it may have.")]
MinInterval = Annotated[str | None, typer.Option(help="The shortest time between slots.")]
Concurrency = Annotated[int | None, typer.Option(help="The most runs at once; 0 for no limit.")]
ArtifactBytes = Annotated[int | None, typer.Option(help="Its room for releases.")]
ArtifactSize = Annotated[int | None, typer.Option(help="The most bytes in one file.")]
ReleaseAssets = Annotated[int | None, typer.Option(help="The most files in one release.")]
ReleaseBytes = Annotated[int | None, typer.Option(help="The most bytes in one release.")]
RequireProvenance = Annotated[
    bool | None, typer.Option(help="Whether a release must name its source and its recipe.")
]
RunsPerDay = Annotated[
    str | None,
    typer.Option(
        metavar="N|none", help="The most runs that may begin in a UTC day. 0 suspends it."
    ),
]
Labels = Annotated[
    list[str] | None, typer.Option("--label", help="As name:value. May be repeated.")
]
RemovedLabels = Annotated[
    list[str] | None, typer.Option("--remove-label", help="A label's name. May be repeated.")
]
Allowed = Annotated[
    list[str] | None,
    typer.Option("--allow-target", help="An ARN pattern. May be repeated; '' for none."),
]


@command(app, "list")
def list_workspaces(shell: "Shell", label: Label = None, limit: Limit = 50) -> None:
    """List workspaces."""
    shell.table(
        shell.admin.workspaces.list(label=label),
        {
            "id": lambda workspace: workspace.id,
            "timezone": lambda workspace: workspace.timezone,
            "routine limit": lambda workspace: workspace.limits.routines,
            "created": lambda workspace: workspace.created_at,
            "runs per day": lambda workspace: workspace.limits.runs_per_day,
            "labels": lambda workspace: workspace.labels or None,
        },
        empty="No workspace has that label."
        if label
        else "No workspaces yet. Try `tickwright workspaces create`.",
        limit=limit,
    )


@command(app, "show")
def show(shell: "Shell", id: str) -> None:
    """Show a workspace."""
    shell.record(shell.admin.workspaces.get(id))


def _editing_command(name: str, help: str) -> None:
    def edit(
        shell: "Shell",
        id: str,
        timezone: Zone = None,
        routines: Routines = None,
        min_interval: MinInterval = None,
        concurrency: Concurrency = None,
        artifact_bytes: ArtifactBytes = None,
        allowed: Allowed = None,
        runs_per_day: RunsPerDay = None,
        labels: Labels = None,
        removed_labels: RemovedLabels = None,
        artifact_size: ArtifactSize = None,
        release_assets: ReleaseAssets = None,
        release_bytes: ReleaseBytes = None,
        require_provenance: RequireProvenance = None,
    ) -> None:
        limits = given(
            routines=routines,
            min_interval=min_interval,
            artifact_bytes=artifact_bytes,
            artifact_size=artifact_size,
            release_assets=release_assets,
            release_bytes=release_bytes,
        )
        if concurrency is not None:
            limits["concurrency"] = concurrency or None
        if runs_per_day is not None:
            limits["runs_per_day"] = _budget(runs_per_day)
        if removed_labels and name == "create":
            raise CommandError("--remove-label is for `workspaces update`")
        changed_labels = dict.fromkeys(removed_labels or ()) | (pairs("--label", labels) or {})
        patterns = [pattern for pattern in allowed if pattern] if allowed else None
        fields = given(
            timezone=timezone,
            limits=limits or None,
            allowed_targets=patterns,
            labels=changed_labels or None,
            require_provenance=require_provenance,
        )
        if name == "update":
            return shell.record(shell.admin.workspaces.update(id, **fields))
        made = shell.admin.workspaces.create(id, **fields)
        shell.result(made, f"Created {made.id}.")
        shell.show_once("API key", made.api_key)
        return shell.show_once("Signing secret", made.signing_secret)

    edit.__doc__ = help
    command(app, name)(edit)


_editing_command("create", "Create a workspace, and show its first key.")
_editing_command(
    "update", "Change a workspace's zone, limits, labels, allowed targets or provenance."
)


@command(app, "delete")
def delete(shell: "Shell", id: str, yes: Yes = False) -> None:
    """Delete a workspace, with its keys, routines and runs."""
    shell.admin.workspaces.get(id)
    shell.confirm(
        f"Delete the workspace {id} at {shell.service.url}, and all that is in it?", yes=yes
    )
    shell.admin.workspaces.delete(id)
    shell.result({"deleted": id}, f"Deleted {id}.")


@command(app, "deleted")
def list_deleted(shell: "Shell", limit: Limit = 50) -> None:
    """List deleted workspaces, with the archives that hold their audit chains."""
    shell.table(
        shell.admin.workspaces.list_deleted(),
        {
            "id": lambda workspace: workspace.id,
            "archive": lambda workspace: workspace.archive,
            "deleted": lambda workspace: workspace.deleted_at,
            "chain erased": lambda workspace: workspace.audit_erased_at,
        },
        empty="No workspace has been deleted.",
        limit=limit,
    )


@command(own, "show")
def show_own(shell: "Shell") -> None:
    """Show this workspace."""
    shell.record(shell.client.workspace.get())


@command(own, "update")
def update_own(
    shell: "Shell",
    timezone: Zone = None,
    notify_url: Annotated[
        str | None, typer.Option(help="Where notices go; '' for nowhere.")
    ] = None,
) -> None:
    """Change this workspace's zone, or where its notices are sent."""
    fields = given(timezone=timezone)
    if notify_url is not None:
        fields["notify_url"] = notify_url or None
    shell.record(shell.client.workspace.update(**fields))


@command(own, "rotate-secret")
def rotate_secret(shell: "Shell", grace: Grace = None, yes: Yes = False) -> None:
    """Replace the secret that signs deliveries."""
    shell.confirm(f"Receivers must have the new secret within {grace or '24h'}. Go on?", yes=yes)
    rotated = shell.client.workspace.rotate_secret(grace=grace)
    shell.result(
        rotated, f"The old secret signs until {rotated.previous_secret_expires_at:%F %T} UTC."
    )
    shell.show_once("Signing secret", rotated.signing_secret)


@command(keys, "list")
def list_keys(shell: "Shell", limit: Limit = 50) -> None:
    """List keys."""
    shell.table(
        shell.client.keys.list(),
        {
            "id": lambda key: key.id,
            "name": lambda key: key.name,
            "created": lambda key: key.created_at,
            "scopes": lambda key: " ".join(key.scopes),
        },
        empty="No keys.",
        limit=limit,
    )


@command(keys, "create")
def create_key(
    shell: "Shell",
    name: str,
    scopes: Annotated[
        list[str], typer.Option("--scope", help="Such as routines:read. May be repeated.")
    ],
) -> None:
    """Mint a key."""
    key = shell.client.keys.create(name, " ".join(scopes).replace(",", " ").split())
    shell.result(key, f"Created {key.id}.")
    shell.show_once("API key", key.api_key)


@command(keys, "revoke")
def revoke_key(shell: "Shell", id: str, yes: Yes = False) -> None:
    """Revoke a key."""
    shell.confirm(f"Revoke the key {id} for good?", yes=yes)
    shell.client.keys.revoke(id)
    shell.result({"revoked": id}, f"Revoked {id}.")


def _budget(text: str) -> int | None:
    if text.lower() == "none":
        return None
    if not text.isdecimal():
        raise CommandError(
            "--runs-per-day takes digits, such as 5000; 0 to suspend; or none for no limit"
        )
    return int(text)


@command(feed, "notices", "Workspaces")
def notices(
    shell: "Shell",
    after: Annotated[int | None, typer.Option(help="Only those after this sequence.")] = None,
    limit: Limit = 0,
) -> None:
    """List notices of failing routines, spent budgets and revoked releases, oldest first."""
    shell.table(
        shell.client.notices.list(after=after),
        {
            "sequence": lambda notice: notice.sequence,
            "time": lambda notice: notice.timestamp,
            "type": lambda notice: notice.type,
            "data": lambda notice: notice.data,
        },
        empty="No notices.",
        limit=limit,
    )

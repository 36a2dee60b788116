"""Commands for the audit chain."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tickwright_cli.commands.shared import (
    Limit,
    Yes,
    command,
    group,
    instant,
)
from tickwright_cli.errors import CommandError
from tickwright_cli.terminal import counted, printable

if TYPE_CHECKING:
    from tickwright_cli.shell import Shell
    from tickwright_client import Tickwright

from tickwright_cli.commands.runs import Since, Until

app = group("Read, export and verify the audit chain.")

Archive = Annotated[
    str | None,
    typer.Option(help="With the admin key: a deleted workspace's archive, or DEPLOYMENT."),
]


def _client(shell: "Shell", archive: str | None) -> "Tickwright":
    return shell.client if archive is None else shell.admin


@command(app, "list")
def list_events(
    shell: "Shell",
    actor: Annotated[str | None, typer.Option(help="Such as user:42.")] = None,
    action: Annotated[str | None, typer.Option(help="Such as routine.paused.")] = None,
    subject: Annotated[str | None, typer.Option(help="The id of what was changed.")] = None,
    since: Since = None,
    until: Until = None,
    archive: Archive = None,
    limit: Limit = 50,
) -> None:
    """List events, newest first."""
    shell.table(
        _client(shell, archive).audit.list(
            actor=actor,
            action=action,
            subject_id=subject,
            since=instant(since),
            until=instant(until),
            archive=archive,
        ),
        {
            "sequence": lambda event: event.sequence,
            "time": lambda event: event.occurred_at,
            "actor": lambda event: event.actor,
            "action": lambda event: event.action,
            "subject": lambda event: event.subject_id,
        },
        empty="No event matches.",
        limit=limit,
    )


@command(app, "export")
def export(
    shell: "Shell",
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The file to write.")
    ] = None,
    archive: Archive = None,
) -> None:
    """Write the whole chain as JSON Lines, oldest first."""
    import json

    from tickwright_cli.text_files import written

    head, events = None, _client(shell, archive).audit.export(archive=archive)
    with written(output) as file, shell.progress(shown=output is not None) as bar:
        for event in bar.track(events, description="Exporting"):
            file.write(json.dumps(event.model_dump()) + "\n")
            head = f"{event.sequence}:{event.hash}"
    if output and str(output) != "-":
        shell.result({"file": str(output), "head": head}, f"Wrote {output}. Its head is {head}")


@command(app, "verify")
def verify(
    shell: "Shell",
    file: Annotated[Path | None, typer.Argument(help="An export, checked offline.")] = None,
    head: Annotated[
        str | None, typer.Option(help="A head noted earlier, as sequence:hash.")
    ] = None,
    archive: Archive = None,
) -> None:
    """Check that no event was edited, removed or reordered."""
    from tickwright_cli.audit_file import read_events
    from tickwright_client.chain import ChainCheck, verify_chain

    if file and archive:
        raise CommandError("give a file or --archive, and not both")
    if file:
        check = verify_chain(read_events(file), head)
    else:
        found = _client(shell, archive).audit.verify(head=head, archive=archive)
        last = f"{found.head.sequence}:{found.head.hash}" if found.head else None
        problem = None if found.ok else found.problem or f"event {found.broken_at} is wrong"
        check = ChainCheck(found.events, last, found.broken_at, problem)
    shell.result({"ok": check.ok, **check._asdict()})
    if not check.ok:
        raise CommandError(printable(f"the chain is broken: {check.problem}"))
    shell.say(f"{counted(check.events, 'event')}, unbroken. The head is {check.head}", "green")
    if file and not head:
        shell.say("A file alone cannot show a cut tail or a full rewrite; for that, add --head.")


@command(app, "erase")
def erase(
    shell: "Shell",
    archive: Annotated[str, typer.Argument(help="From `tickwright workspaces deleted`.")],
    yes: Yes = False,
) -> None:
    """Erase a deleted workspace's chain for good, with the admin key."""
    shell.confirm(f"Erase the audit chain of {archive} at {shell.service.url}, for good?", yes=yes)
    done = shell.admin.audit.erase(archive)
    head = f" Its last head was {done.head.sequence}:{done.head.hash}" if done.head else ""
    shell.result(done, f"The chain is closed, and its events are erased in the background.{head}")

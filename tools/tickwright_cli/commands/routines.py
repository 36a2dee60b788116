"""Commands for routines."""

from typing import TYPE_CHECKING, Annotated

import typer

from tickwright_cli.commands.routine_editing import Input, report_routine
from tickwright_cli.commands.shared import (
    Grace,
    Label,
    Limit,
    Owner,
    Yes,
    command,
    given,
    group,
    instant,
    json_option,
    secret_input,
)
from tickwright_cli.errors import CommandError

if TYPE_CHECKING:
    from tickwright_cli.shell import Shell

from tickwright_cli.commands.runs import NoWait, PerMinute, Wait, follow_operation, follow_run

app = group("Create, change, run and pause routines.")

OneOrMany = Annotated[str | None, typer.Argument(help="Leave it out to use --label or --owner.")]


@command(app, "list")
def list_routines(
    shell: "Shell",
    status: Annotated[
        str | None, typer.Option(help="active, paused, disabled or finished.")
    ] = None,
    kind: Annotated[str | None, typer.Option(help="schedule, webhook or manual.")] = None,
    label: Label = None,
    owner: Owner = None,
    search: Annotated[
        str | None, typer.Option(help="Text in the id, the name, the target or a label.")
    ] = None,
    failing: Annotated[
        bool, typer.Option("--failing", help="Only those that are failing or disabled.")
    ] = False,
    limit: Limit = 50,
) -> None:
    """List routines by name."""
    from tickwright_cli import routine_text

    filters = given(
        status=status, kind=kind, label=label, owner=owner, search=search, failing=failing or None
    )
    shell.table(
        shell.client.routines.list(**filters),
        {
            "id": lambda routine: routine.id,
            "name": lambda routine: None if routine.name == routine.id else routine.name,
            "owner": lambda routine: routine.owner,
            "status": lambda routine: routine.status,
            "when": routine_text.when,
            "next run": lambda routine: routine.next_run_at,
            "last run": lambda routine: routine.last_run and routine.last_run.status,
            "last started": routine_text.last_started,
            "last delivery": routine_text.last_delivery,
            "runs left": routine_text.runs_left,
            "days off": routine_text.days_off,
        },
        unless_empty=("owner", "last started", "last delivery", "runs left", "days off"),
        empty="No routine matches."
        if filters
        else "No routines yet. Try `tickwright routines create`.",
        limit=limit,
    )


@command(app, "show")
def show(shell: "Shell", id: str) -> None:
    """Show a routine."""
    from tickwright_cli.routine_text import in_words

    routine = shell.client.routines.get(id)
    shell.record(routine, in_words=in_words(routine), without=["max_runs"])


@command(app, "run")
def run(
    shell: "Shell",
    id: str,
    input: Input = None,
    as_of: Annotated[
        str | None, typer.Option(help="The run's scheduled_at: a past time, a date, or 2h.")
    ] = None,
    wait: Wait = False,
) -> None:
    """Run a routine now, even if it is paused."""
    options = {} if input is None else {"input": json_option("--input", input)}
    follow_run(shell, shell.client.routines.run(id, as_of=instant(as_of), **options), wait=wait)


@command(app, "pause")
def pause(shell: "Shell", id: OneOrMany = None, label: Label = None, owner: Owner = None) -> None:
    """Pause a routine, or all that have a label or an owner."""
    wanted = given(label=label, owner=owner)
    if one := _one(id, wanted):
        report_routine(shell, "Paused", shell.client.routines.pause(one))
    else:
        follow_operation(shell, shell.client.operations.start("pause", wanted))


@command(app, "resume")
def resume(shell: "Shell", id: OneOrMany = None, label: Label = None, owner: Owner = None) -> None:
    """Resume a paused or disabled routine, or all that have a label or an owner."""
    wanted = given(label=label, owner=owner)
    if one := _one(id, wanted):
        report_routine(shell, "Resumed", shell.client.routines.resume(one))
    else:
        follow_operation(shell, shell.client.operations.start("resume", wanted))


@command(app, "backfill")
def backfill(
    shell: "Shell",
    id: str,
    since: Annotated[str, typer.Option("--from", help="A time, a date, or 2h for two hours ago.")],
    until: Annotated[str, typer.Option("--to", help="The same. Default: now.")] = "0s",
    per_minute: PerMinute = None,
    no_wait: NoWait = False,
) -> None:
    """Start one run for each past slot in a stretch of time."""
    span = given(since=instant(since), until=instant(until), per_minute=per_minute)
    follow_operation(shell, shell.client.routines.backfill(id, **span), wait=not no_wait)


@command(app, "rotate-key")
def rotate_key(
    shell: "Shell",
    id: str,
    grace: Grace = None,
    own_secret: Annotated[
        bool, typer.Option("--secret-stdin", help="Use a secret that the sender gave you.")
    ] = False,
    yes: Yes = False,
) -> None:
    """Give a routine's webhook a new secret."""
    secret = secret_input("Secret") if own_secret else None
    shell.confirm(f"The old secret of {id} stops working at once. Go on?", yes=yes or bool(grace))
    report_routine(
        shell,
        "Rotated the key of",
        shell.client.routines.rotate_key(id, secret=secret, grace=grace),
    )


@command(app, "revoke-key")
def revoke_key(shell: "Shell", id: str, yes: Yes = False) -> None:
    """Refuse every request to a routine's webhook, until its key is rotated."""
    shell.confirm(f"Revoke the webhook key of {id} for good?", yes=yes)
    shell.result(shell.client.routines.revoke_key(id), f"Revoked the key of {id}.")


@command(app, "delete")
def delete(shell: "Shell", id: str, yes: Yes = False) -> None:
    """Delete a routine, cancel its open runs and erase its history."""
    routine = shell.client.routines.get(id)
    shell.confirm(f"Delete {id} and its history?", yes=yes)
    shell.client.routines.delete(id, if_match=routine.version or routine.revision)
    shell.result({"deleted": id}, f"Deleted {id}.")


def _one(id: str | None, wanted: dict[str, str]) -> str | None:
    if bool(id) == bool(wanted) or "" in (id, *wanted.values()):
        raise CommandError("give either a routine's id or --label or --owner")
    return id

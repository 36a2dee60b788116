"""Commands for runs that are to start later."""

from typing import TYPE_CHECKING, Annotated

import typer

from tickwright_cli.commands.runs import Wait, follow_run
from tickwright_cli.commands.shared import command, json_option

if TYPE_CHECKING:
    from tickwright_cli.shell import Shell

app = typer.Typer()


@command(app, "enqueue")
def enqueue(
    shell: "Shell",
    id: str,
    input: Annotated[
        str | None, typer.Option(help="JSON, or @file. Nothing in it is expanded.")
    ] = None,
    at: Annotated[
        str | None, typer.Option(help="When it is due, such as 2027-05-06T10:00Z.")
    ] = None,
    delay: Annotated[str | None, typer.Option(help="How long from now, such as 20m.")] = None,
    key: Annotated[
        str | None, typer.Option(help="Replace an earlier run with this key that is not yet due.")
    ] = None,
    max_wait: Annotated[
        str | None, typer.Option(help="With --key: be due at most this long after the first.")
    ] = None,
    wait: Wait = False,
) -> None:
    """Queue a run for now or for later. It waits while the routine is paused."""
    options = {} if input is None else {"input": json_option("--input", input)}
    run = shell.client.routines.enqueue(
        id, at=at, delay=delay, key=key, max_wait=max_wait, **options
    )
    follow_run(shell, run, wait=wait, verb="Enqueued")


@command(app, "cancel-enqueued")
def cancel_enqueued(
    shell: "Shell",
    id: str,
    key: Annotated[str, typer.Option(help="The key that it was enqueued or debounced with.")],
) -> None:
    """Cancel the run with a key, if it is not yet due."""
    from tickwright_cli.output import as_text

    answer = shell.client.routines.cancel_enqueued(id, key=key)
    if run := answer.cancelled:
        shell.result(answer, f"Cancelled {run.id}, which was due at {as_text(run.scheduled_at)}.")
    else:
        shell.result(
            answer, f"Nothing was cancelled: no run of {id} with that key is waiting for its time."
        )

"""Commands that show what a run sent and what its target answered."""

from typing import TYPE_CHECKING, Annotated

import typer

from tickwright_cli.commands.shared import command
from tickwright_cli.errors import CommandError
from tickwright_cli.terminal import counted, printable

if TYPE_CHECKING:
    from tickwright_cli.shell import Shell
    from tickwright_client.models import Attempt, AttemptResponse, Run

app = typer.Typer()


@command(app, "inspect")
def inspect(shell: "Shell", id: str) -> None:
    """Show a run, what it sent, and the answer to each attempt."""
    from tickwright_cli.payload_text import show_attempt, show_json, show_request, show_response
    from tickwright_cli.run_text import in_words

    run, sent = shell.client.runs.get(id), shell.client.runs.get_request(id)
    responses = [_response_if_allowed(shell, run, attempt) for attempt in run.attempts]
    if shell.as_json:
        shell.result({"run": run, "request": sent, "responses": responses})
        return
    shell.record(run, without=["attempts", "delivery", "output"], in_words=in_words(run))
    shell.say("")
    show_request(shell, sent)
    for attempt, response in zip(run.attempts, responses, strict=True):
        shell.say("")
        show_attempt(shell, attempt)
        if response:
            show_response(shell, attempt, response)
        else:
            shell.say("  Only the admin key reads a platform target's answers.", "dim")
    if not run.attempts:
        shell.say_lines(["", "No attempt was made."])
    if run.output is not None:
        shell.say("")
        shell.say("Output", "bold")
        show_json(shell, run.output)


@command(app, "request")
def request(
    shell: "Shell",
    id: str,
    raw: Annotated[
        bool, typer.Option("--raw", help="Print only the webhook's own bytes, for a file.")
    ] = False,
) -> None:
    """Show a run's input and webhook delivery, as they were sent."""
    from tickwright_cli.payload_text import show_request, write_raw

    if _is_raw(shell, raw):
        write_raw(shell.client.runs.read_delivery(id))
    else:
        shell.result(sent := shell.client.runs.get_request(id))
        show_request(shell, sent)


@command(app, "response")
def response(
    shell: "Shell",
    id: str,
    number: Annotated[
        int | None, typer.Option("--attempt", min=1, help="Its number. Default: the latest.")
    ] = None,
    raw: Annotated[bool, typer.Option("--raw", help="Print only the body, for a pipe.")] = False,
) -> None:
    """Show what the target answered to one attempt."""
    from tickwright_cli.payload_text import show_attempt, show_response, why_no_body, write_raw

    raw = _is_raw(shell, raw)
    attempt = _attempt(shell.client.runs.get(id), number)
    answer = shell.client.runs.get_response(id, attempt.number)
    if not raw:
        shell.result(answer)
        show_attempt(shell, attempt)
        show_response(shell, attempt, answer)
    elif answer.body is None:
        raise CommandError(why_no_body(attempt))
    else:
        write_raw(answer.body.encode(errors="backslashreplace"))
        if answer.truncated:
            shell.warn("Only the first 4,096 bytes were kept.")


def _is_raw(shell: "Shell", raw: bool) -> bool:
    if raw and shell.as_json:
        raise CommandError("give either --raw or --json")
    return raw


def _attempt(run: "Run", number: int | None) -> "Attempt":
    for attempt in reversed(run.attempts):
        if number in (None, attempt.number):
            return attempt
    made = counted(len(run.attempts), "attempt") if run.attempts else "no attempt"
    raise CommandError(printable(f"this run has made {made}, and its status is {run.status}"))


def _response_if_allowed(
    shell: "Shell", run: "Run", attempt: "Attempt"
) -> "AttemptResponse | None":
    from tickwright_client import Forbidden

    try:
        return shell.client.runs.get_response(run.id, attempt.number)
    except Forbidden as refusal:
        if refusal.code != "admin_required":
            raise
        return None

"""Commands for runs, and for operations on many of them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tickwright_cli.commands.shared import (
    Label,
    Limit,
    Owner,
    Yes,
    command,
    given,
    group,
    instant,
    json_option,
)
from tickwright_cli.errors import CommandError
from tickwright_cli.terminal import counted, printable

if TYPE_CHECKING:
    from tickwright_cli.shell import Shell
    from tickwright_client.models import Operation, OperationPreview, Run

import time

app = group("Find, inspect, retry, signal, cancel and replay runs.")
operations = group("Follow and stop backfills and bulk changes.")

Wait = Annotated[bool, typer.Option("--wait", help="Wait for the end; fail unless it succeeds.")]
NoWait = Annotated[bool, typer.Option("--no-wait", help="Leave it to go on in the background.")]
PerMinute = Annotated[int | None, typer.Option(help="The most to do each minute.")]
RoutineId = Annotated[str | None, typer.Option("--routine", help="Only this routine's.")]
Status = Annotated[str | None, typer.Option(help="Such as failed, retrying or succeeded.")]
Reason = Annotated[str | None, typer.Option(help="Only those that ended for this reason.")]
Release = Annotated[str | None, typer.Option(help="Only those pinned to this release.")]
Since = Annotated[
    str | None, typer.Option("--from", help="A time, a date, or 2h for two hours ago.")
]
Until = Annotated[str | None, typer.Option("--to", help="The same.")]
FinishedFrom = Annotated[str | None, typer.Option(help="Only those that ended since then.")]
FinishedTo = Annotated[str | None, typer.Option(help="Only those that had ended by then.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Only count those that match.")]
OneOrMany = Annotated[str | None, typer.Argument(help="Leave it out for all that match.")]

_POLL_SECONDS = 0.5


@command(app, "list")
def list_runs(
    shell: "Shell",
    routine: RoutineId = None,
    status: Status = None,
    reason: Reason = None,
    label: Label = None,
    owner: Owner = None,
    release: Release = None,
    since: Since = None,
    until: Until = None,
    finished_from: FinishedFrom = None,
    finished_to: FinishedTo = None,
    sort: Annotated[
        str | None,
        typer.Option(help="With --status failed: finished, for the latest ending first."),
    ] = None,
    delivery_id: Annotated[
        str | None, typer.Option(help="The run that a webhook with this delivery id made.")
    ] = None,
    replayed: Annotated[
        bool | None,
        typer.Option("--replayed/--not-replayed", help="Only those that were, or were not."),
    ] = None,
    limit: Limit = 50,
) -> None:
    """List runs, newest first."""
    from tickwright_cli.run_text import outcome

    wanted = _filter(routine, status, reason, label, owner, release, since, until)
    wanted |= given(finished_from=instant(finished_from), finished_to=instant(finished_to))
    wanted |= given(replayed=replayed, sort=sort)
    shell.table(
        shell.client.runs.list(**wanted)
        if delivery_id is None
        else _made_by_delivery(shell, delivery_id, wanted),
        {
            "id": lambda run: run.id,
            "routine": lambda run: run.routine_id,
            "status": lambda run: run.status,
            "scheduled": lambda run: run.scheduled_at,
            "attempts": lambda run: len(run.attempts),
            "outcome": outcome,
            "key": lambda run: run.key,
        },
        unless_empty=["key"],
        empty="No runs.",
        limit=limit,
    )


@command(app, "show")
def show(shell: "Shell", id: str) -> None:
    """Show a run and its attempts."""
    from tickwright_cli.payload_text import duration_of
    from tickwright_cli.run_text import in_words

    run = shell.client.runs.get(id)
    shell.record(run, without=["attempts"], in_words=in_words(run))
    if not shell.as_json:
        shell.say("")
        shell.table(
            run.attempts,
            {
                "attempt": lambda attempt: attempt.number,
                "started": lambda attempt: attempt.started_at,
                "finished": lambda attempt: attempt.finished_at,
                "answer": lambda attempt: attempt.status_code,
                "error": lambda attempt: attempt.error,
                "took": duration_of,
                "target": lambda attempt: attempt.target,
                "ending": lambda attempt: "suspended" if attempt.suspended else None,
            },
            unless_empty=["ending"],
            empty="No attempt was made.",
        )


@command(app, "tail")
def tail(
    shell: "Shell",
    routine: RoutineId = None,
    label: Label = None,
    owner: Owner = None,
    last: Annotated[int, typer.Option(min=0, help="How many earlier runs to show first.")] = 10,
    count: Annotated[int | None, typer.Option(min=1, help="Stop after so many lines.")] = None,
) -> None:
    """Show each run as it starts, retries and ends, until interrupted."""
    from itertools import islice

    from tickwright_cli.run_tail import changes
    from tickwright_cli.run_text import run_line

    wanted = given(routine_id=routine, label=label, owner=owner)
    for run in islice(changes(shell.client, wanted, last), count):
        shell.event(run, run_line(run), run.status)


@command(app, "cancel")
def cancel(
    shell: "Shell",
    id: OneOrMany = None,
    routine: RoutineId = None,
    status: Status = None,
    label: Label = None,
    owner: Owner = None,
    release: Release = None,
    since: Since = None,
    until: Until = None,
    discard: Annotated[bool, typer.Option("--discard", help="Even if it succeeded.")] = False,
    dry_run: DryRun = False,
    yes: Yes = False,
) -> None:
    """Cancel a run, or every open run that matches."""
    wanted = _filter(routine, status, None, label, owner, release, since, until)
    if one := _one(id, wanted, dry_run):
        shell.result(shell.client.runs.cancel(one, discard=discard), f"Cancelled {one}.")
    elif discard:
        raise CommandError("--discard is for one run; give its id")
    elif dry_run:
        _report_count(shell, "cancel", shell.client.operations.preview("cancel", wanted))
    else:
        shell.confirm(f"Cancel every open run with {_in_words(wanted)}?", yes=yes)
        follow_operation(shell, shell.client.operations.start("cancel", wanted))


@command(app, "retry")
def retry(shell: "Shell", id: str, wait: Wait = False) -> None:
    """Make a retrying run's next attempt now, to the routine's present target."""
    follow_run(shell, shell.client.runs.retry(id), wait=wait, verb="Retrying")


@command(app, "signal")
def signal(
    shell: "Shell",
    id: str,
    input: Annotated[
        str | None, typer.Option(help="JSON, or @file. Nothing in it is expanded.")
    ] = None,
    wait: Wait = False,
) -> None:
    """Wake a suspended run, and give it an input such as an approval."""
    answer = None if input is None else json_option("--input", input)
    follow_run(shell, shell.client.runs.signal(id, input=answer), wait=wait, verb="Signalled")


@command(app, "replay")
def replay(
    shell: "Shell",
    id: OneOrMany = None,
    routine: RoutineId = None,
    status: Status = None,
    reason: Reason = None,
    label: Label = None,
    owner: Owner = None,
    release: Release = None,
    since: Since = None,
    until: Until = None,
    finished_from: FinishedFrom = None,
    finished_to: FinishedTo = None,
    per_minute: PerMinute = None,
    once: Annotated[
        bool,
        typer.Option(
            "--once",
            help="Never one that was replayed, nor, of many, work that is done or under way.",
        ),
    ] = False,
    replace: Annotated[
        bool,
        typer.Option(help="Whether one replay may cancel an open run, under overlap: replace."),
    ] = True,
    wait: Wait = False,
    dry_run: DryRun = False,
    yes: Yes = False,
) -> None:
    """Replay a run, or every run that matches and has not been replayed."""
    wanted = _filter(routine, status, reason, label, owner, release, since, until)
    wanted |= given(finished_from=instant(finished_from), finished_to=instant(finished_to))
    if one := _one(id, wanted, dry_run):
        follow_run(shell, shell.client.runs.replay(one, once=once, replaces=replace), wait=wait)
    elif wait:
        raise CommandError("--wait is for one run; watch many with `tickwright runs tail`")
    elif dry_run:
        _report_count(shell, "replay", shell.client.operations.preview("replay", wanted, once=once))
    else:
        shell.confirm(f"Replay every run with {_in_words(wanted)}?", yes=yes)
        follow_operation(
            shell, shell.client.operations.start("replay", wanted, per_minute=per_minute, once=once)
        )


@command(operations, "list")
def list_operations(shell: "Shell", limit: Limit = 50) -> None:
    """List operations."""
    shell.table(
        shell.client.operations.list(),
        {
            "id": lambda operation: operation.id,
            "action": lambda operation: operation.action,
            "status": lambda operation: operation.status,
            "done": lambda operation: operation.done,
            "filter": lambda operation: operation.filter,
            "total": lambda operation: operation.total,
        },
        empty="No operations.",
        limit=limit,
    )


@command(operations, "wait")
def wait_for_operation(shell: "Shell", id: str) -> None:
    """Show an operation's progress until it ends."""
    follow_operation(shell, shell.client.operations.get(id))


@command(operations, "outcomes")
def show_outcomes(shell: "Shell", id: str) -> None:
    """Count the runs that a bulk replay has made, by how they ended."""
    outcomes = shell.client.operations.outcomes(id)
    shell.record(outcomes, without=["complete"])
    if not outcomes.complete:
        shell.warn("Counting stopped early, so there may be more.")


@command(operations, "stop")
def stop_operation(shell: "Shell", id: str) -> None:
    """Stop an operation. What it has done stays done."""
    operation = shell.client.operations.stop(id)
    shell.result(operation, f"Stopped {id} after {operation.done:,}.")


def follow_run(shell: "Shell", run: "Run", *, wait: bool, verb: str = "Started") -> None:
    from tickwright_cli.output import as_text
    from tickwright_cli.run_tail import stage
    from tickwright_cli.run_text import run_line

    due = f", due at {as_text(run.scheduled_at)}" if run.waiting_for == "time" else ""
    shell.say(f"{verb} {run.id}{due}.")
    while wait and not run.finished_at:
        time.sleep(_POLL_SECONDS)
        before, run = run, shell.client.runs.get(run.id)
        if stage(run) != stage(before):
            shell.say(run_line(run))
    shell.result(run)
    if wait and run.status != "succeeded":
        raise CommandError(f"the run ended as {run.status}; see `tickwright runs show {run.id}`")


def follow_operation(shell: "Shell", operation: "Operation", *, wait: bool = True) -> None:
    shell.say(
        f"Following {operation.id}. It goes on if you leave."
        if wait
        else f"Started {operation.id}."
    )
    with shell.progress() as bar:
        task = bar.add_task(printable(operation.action), total=operation.total)
        while wait and not operation.finished_at:
            time.sleep(_POLL_SECONDS)
            operation = shell.client.operations.get(operation.id)
            bar.update(
                task, completed=operation.done + operation.passed_over, total=operation.total
            )
    shell.result(operation)
    if operation.finished_at:
        ending = "Stopped" if operation.stopped_by else "Finished"
        shell.say(f"{ending}: {operation.done:,} done, {operation.passed_over:,} passed over.")
    if operation.finished_at and operation.action == "replay" and operation.done:
        shell.say(f"See how they end with `tickwright operations outcomes {operation.id}`.")
    if operation.unreadable:
        shell.warn(f"Damaged, and left alone: {', '.join(operation.unreadable)}")


def _filter(*values: str | None) -> Any:
    routine, status, reason, label, owner, release, since, until = values
    about = given(routine_id=routine, status=status, reason=reason, label=label, release=release)
    return about | given(owner=owner, since=instant(since), until=instant(until))


def _made_by_delivery(shell: "Shell", delivery_id: str, wanted: Any) -> "Iterator[Run]":
    """An id is unique only within a routine, so without one, every webhook is asked."""
    from tickwright_client import NotFound

    if not delivery_id:
        raise CommandError("--delivery-id is empty; give the id that the sender shows")
    if "owner" in wanted:
        raise CommandError("--delivery-id finds one run, so leave out --owner")
    if "routine_id" in wanted:
        yield from shell.client.runs.list(delivery_id=delivery_id, **wanted)
        return
    for routine in shell.client.routines.list(kind="webhook", sort="created_at"):
        try:
            yield from shell.client.runs.list(
                routine_id=routine.id, delivery_id=delivery_id, **wanted
            )
        except NotFound:  # it was deleted meanwhile
            continue


def _report_count(shell: "Shell", verb: str, found: "OperationPreview") -> None:
    at_least = "" if found.complete else "at least "
    shell.result(found, f"This would {verb} {at_least}{counted(found.count, 'run')}.")


def _one(id: str | None, wanted: dict[str, str], dry_run: bool) -> str | None:
    # An empty value is usually an unset variable, and must not come to mean every run.
    if bool(id) == bool(wanted) or "" in (id, *wanted.values()):
        raise CommandError("give either a run's id, or filters such as --status failed --from 2h")
    if id and dry_run:
        raise CommandError("--dry-run counts what filters match; leave out the run's id")
    return id


def _in_words(wanted: dict[str, str]) -> str:
    return ", ".join(f"{name} {value}" for name, value in wanted.items())

"""Commands that create and change a routine."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from tickwright_cli.commands import calendar_options, traffic_options
from tickwright_cli.commands.shared import (
    command,
    given,
    json_option,
    pairs,
    secret_input,
)
from tickwright_cli.errors import CommandError

if TYPE_CHECKING:
    from tickwright_cli.shell import Shell
    from tickwright_client.models import Routine

from tickwright_cli.commands.targets import BodyKind, Headers, Method, TargetText, target_fields

app = typer.Typer()

Schedule = Annotated[
    str | None, typer.Option(help="Such as '0 9 * * mon-fri', '@every 2h', 'in 20m' or an RRULE.")
]
Webhook = Annotated[
    str | None, typer.Option(help="Run on a webhook, verified as token, hmac, github, stripe…")
]
SignatureHeader = Annotated[
    str | None, typer.Option(help="For --webhook hmac: the header that holds the signature.")
]
IdHeader = Annotated[str | None, typer.Option(help="The header that holds a delivery's id.")]
EventHeader = Annotated[str | None, typer.Option(help="The header that names a delivery's event.")]
VerifyToken = Annotated[
    bool, typer.Option("--verify-token-stdin", help="Read a token for the hub.challenge handshake.")
]
Zone = Annotated[str | None, typer.Option(help="Such as Europe/Berlin.")]
Input = Annotated[str | None, typer.Option(help="JSON, or @file.")]
Labels = Annotated[
    list[str] | None, typer.Option("--label", help="As name:value. May be repeated.")
]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", help="Any other field, as retry.attempts=5. null clears it."),
]
KeepResponses = Annotated[
    str | None, typer.Option(help="Which answers to keep: all (the default), failed or none.")
]
Remember = Annotated[
    bool | None,
    typer.Option("--remember/--no-remember", help="Give each run the last success's output."),
]
LiteralInput = Annotated[
    bool | None,
    typer.Option("--literal-input/--no-literal-input", help="Leave {{ }} in the input as it is."),
]


def _editing_command(name: str, help: str) -> None:
    def edit(
        shell: "Shell",
        id: Annotated[
            str | None, typer.Argument(help="Left out only to create one with an owner's token.")
        ] = None,
        target: TargetText = None,
        schedule: Schedule = None,
        webhook: Webhook = None,
        timezone: Zone = None,
        title: Annotated[str | None, typer.Option("--name", help="A name for people.")] = None,
        owner: Annotated[
            str | None, typer.Option(help="Whose it is, such as user:42. It never changes.")
        ] = None,
        input: Input = None,
        labels: Labels = None,
        method: Method = None,
        headers: Headers = None,
        body: BodyKind = None,
        settings: Settings = None,
        signature_header: SignatureHeader = None,
        id_header: IdHeader = None,
        event_header: EventHeader = None,
        verify_token: VerifyToken = False,
        keep_responses: KeepResponses = None,
        remember: Remember = None,
        literal_input: LiteralInput = None,
        weekends_off: calendar_options.WeekendsOff = None,
        holidays: calendar_options.Holidays = None,
        dates_off: calendar_options.DatesOff = None,
        on_day_off: calendar_options.OnDayOff = None,
        starts_at: calendar_options.StartsAt = None,
        ends_at: calendar_options.EndsAt = None,
        max_runs: calendar_options.MaxRuns = None,
        throttle: traffic_options.Throttle = None,
        throttle_key: traffic_options.ThrottleKey = None,
        debounce: traffic_options.Debounce = None,
        debounce_max_wait: traffic_options.DebounceMaxWait = None,
        debounce_key: traffic_options.DebounceKey = None,
        filter: traffic_options.Filter = None,
    ) -> None:
        is_new = name == "create"
        if id is None and not (is_new and shell.holds_token):
            raise CommandError(f"give the routine's id, as in `tickwright routines {name} ID`")
        sifting = traffic_options.webhook_fields(debounce, debounce_max_wait, debounce_key, filter)
        before = shell.client.routines.get(id) if id and sifting and not is_new else None
        if sifting:
            sifting = traffic_options.as_patch(sifting, before, adds_webhook=bool(webhook))
        webhook_fields = sifting | given(
            verify=webhook,
            signature=given(header=signature_header) or None,
            id_header=id_header,
            event_header=event_header,
            verify_token=secret_input("Verify token") if verify_token else None,
        )
        fields = given(
            target=target_fields(target, method, headers, body),
            schedule=schedule,
            webhook=webhook_fields or None,
            timezone=timezone,
            name=title,
            owner=owner,
            labels=pairs("--label", labels),
            keep_responses=keep_responses,
            remember=remember,
            literal_input=literal_input,
        )
        fields |= calendar_options.days_off_fields(weekends_off, holidays, dates_off, on_day_off)
        fields |= calendar_options.bound_fields(starts_at, ends_at, max_runs)
        fields |= traffic_options.throttle_fields(throttle, throttle_key)
        if input is not None:
            fields["input"] = json_option("--input", input)
        for path, text in (pairs("--set", settings) or {}).items():
            _set(fields, path, text)
        if is_new or id is None:
            if "target" not in fields and not shell.holds_token:
                raise CommandError("say what it calls, with --target URL")
            report_routine(shell, "Created", shell.client.routines.create(**fields | given(id=id)))
        elif not fields:
            raise CommandError("say what to change; see `tickwright routines update --help`")
        else:
            version = (before.version or before.revision) if before else None
            report_routine(
                shell, "Updated", shell.client.routines.update(id, if_match=version, **fields)
            )

    edit.__doc__ = help
    command(app, name)(edit)


_editing_command("create", "Create a routine.")
_editing_command(
    "update", "Change some of a routine's fields. Objects, --input too, are merged; null removes."
)


def _set(fields: dict[str, Any], path: str, text: str) -> None:
    from tickwright_cli.apply.tree import Node
    from tickwright_cli.apply.values import Values

    *parents, last = path.split(".", 1 if path.startswith("labels.") else -1)
    for parent in parents:
        if not isinstance(fields := fields.setdefault(parent, {}), dict):
            raise CommandError(f"--set {path} conflicts with another option")
    is_json = text.startswith(("{", "[", '"'))
    fields[last] = (
        json_option(f"--set {path}", text) if is_json else Values(None).of(Node(0, text), path)
    )


def report_routine(shell: "Shell", verb: str, routine: "Routine") -> None:
    from tickwright_cli.output import as_text
    from tickwright_cli.routine_text import settings_lines

    shell.result(routine, f"{verb} {routine.id}.")
    if routine.next_run_at:
        shell.say(f"  {routine.schedule_description}")
        shell.say(f"  Next run: {as_text(routine.next_run_at)}")
    for line in settings_lines(routine):
        shell.say(f"  {line}")
    for warning in routine.warnings:
        shell.warn(warning)
    if routine.webhook:
        shell.say(f"  It listens at {routine.webhook.url}")
        if routine.webhook.secret:
            shell.say(f"  Its secret, shown only now: {routine.webhook.secret}")

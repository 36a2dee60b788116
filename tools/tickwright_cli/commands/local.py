"""Commands that run the local stack."""

from pathlib import Path
from typing import Annotated

import typer

from tickwright_cli.errors import CommandError


def dev(
    port: Annotated[
        int, typer.Option(min=0, max=65534, help="For the API; sites get the next. 0 picks both.")
    ] = 8750,
    state: Annotated[Path, typer.Option(help="The folder that keeps its data.")] = Path(
        ".tickwright"
    ),
    tick: Annotated[float, typer.Option(min=0.1, max=60, help="Seconds between ticks.")] = 60,
    private_targets: Annotated[
        bool, typer.Option(help="Whether targets may be on this machine or its network.")
    ] = True,
    parameter: Annotated[
        list[str] | None, typer.Option(help="One of the template's parameters, as Name=value.")
    ] = None,
    account_concurrency: Annotated[
        int | None,
        typer.Option(min=1, help="Throttle invocations beyond this many. A new account allows 10."),
    ] = None,
    portal_origin: Annotated[
        list[str] | None,
        typer.Option(help="A site that may frame the portal, such as http://localhost:3000."),
    ] = None,
) -> None:
    """Run Tickwright on this machine, for development, until interrupted."""
    from tickwright_cli.local.serve import serve
    from tickwright_cli.local.stack import Options

    parameters = dict(map(_name_and_value, parameter or ()))
    if portal_origin:
        origins = (parameters.get("PortalOrigins"), *portal_origin)
        parameters["PortalOrigins"] = ",".join(filter(None, origins))
    serve(Options(state, port, tick, private_targets, parameters, account_concurrency))


def _name_and_value(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise CommandError("write each --parameter as Name=value, such as DispatchMaxConcurrency=2")
    return name, value


def demo() -> None:
    """Watch routines run on a throw-away local stack."""
    from tickwright_cli.demo.show import run_demo

    run_demo()

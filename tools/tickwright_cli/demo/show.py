"""Runs the demo's scenes in turn."""

import signal
import tempfile
from pathlib import Path

from rich.console import Console

from tickwright_cli.demo import agents, releases, schedules, webhooks
from tickwright_cli.demo.stage import Stage
from tickwright_cli.local.stack import Options, local_stack

SCENES = [
    schedules.on_a_schedule,
    schedules.retried_until_a_receipt,
    webhooks.started_by_a_webhook,
    agents.scheduled_by_an_agent,
    releases.published_pinned_and_recalled,
]


def run_demo() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    console = Console(highlight=False, soft_wrap=True)
    console.print("Starting Tickwright on this machine. No AWS account is used.")
    with (
        tempfile.TemporaryDirectory(prefix="tickwright-demo-") as folder,
        local_stack(Options(state=Path(folder), port=0)) as stack,
        Stage(stack.info, console) as stage,
    ):
        for scene in SCENES:
            scene(stage)
        stage.shutdown()
    console.print(
        "\nDone. For a stack that stays, run `tickwright dev` (`make dev` in a checkout)."
    )

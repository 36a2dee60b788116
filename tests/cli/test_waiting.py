"""Signals, last activity, and counting a bulk action before and after."""

from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import httpx

from tests.client.wire import answer_from
from tests.webhooks.senders import connect
from tickwright_client import ReceivedRun


def test_a_suspended_run_is_shown_and_signalled(cli, world, acme, receiver):
    Path("routines.yaml").write_text(
        "routines:\n  - id: job\n    schedule: '@hourly'\n    overlap: signal\n"
        f"    completion: callback\n    target: {{type: http, url: '{receiver.url()}'}}\n"
    )
    cli("apply", "routines.yaml")
    assert "overlap: signal" in cli("export")
    run = cli.json("routines", "run", "job")["id"]
    assert "waits for no signal" in cli.fails("runs", "signal", run)
    http = httpx.Client(transport=httpx.MockTransport(answer_from(world)))
    ReceivedRun.from_envelope(receiver.requests[-1].json, http).suspend("2027-02-01T00:00:00Z")

    assert "waiting for a signal, until 2027-02-01T00:00:00Z" in cli("runs", "list")
    assert "send one with `tickwright runs signal`" in cli("runs", "show", run)
    assert "is not JSON" in cli.fails("runs", "signal", run, "--input", "yes")
    assert cli("runs", "signal", run, "--input", '"{{ run.id }}"') == f"Signalled {run}.\n"
    assert receiver.requests[-1].data["signal"] == {"cause": "caller", "input": "{{ run.id }}"}
    shown = cli("runs", "inspect", run)
    assert 'Signal from a caller\n  | "{{ run.id }}"' in shown
    assert "It suspended the run." in shown


def test_a_silent_sender_shows_in_the_list(cli, world, acme, monkeypatch):
    sender = connect(acme)
    assert cli("routines", "list").endswith("never\n")
    sender.send(b"{}")
    world.drain()
    later = datetime.fromtimestamp(world.clock.now() / 1000 + 3 * 86_400 + 60, UTC)
    monkeypatch.setattr(
        "tickwright_cli.routine_text.datetime", SimpleNamespace(now=lambda _: later)
    )

    assert cli("routines", "list").count("3 days ago") == 2
    assert cli("routines", "show", "job").count("3 days ago") == 2


def test_a_bulk_replay_is_counted_before_and_after(cli, world, acme, receiver):
    receiver.answer(500, 500, 200)
    acme.routine(retry={"attempts": 1})
    runs = [cli.json("routines", "run", "job")["id"] for _ in range(2)]

    failed = ("runs", "replay", "--status", "failed")
    assert cli(*failed, "--dry-run") == "This would replay 2 runs.\n"
    assert cli("runs", "cancel", "--routine", "job", "--dry-run") == "This would cancel 0 runs.\n"
    assert "leave out the run's id" in cli.fails("runs", "replay", runs[0], "--dry-run")
    assert len(acme.runs()) == 2
    operation = cli.json(*failed, "--yes")["id"]
    assert cli.json("operations", "outcomes", operation)["succeeded"] == 2


def test_failures_are_listed_by_their_ending_and_replayed_with_care(cli, world, acme, receiver):
    receiver.answer(500, 202)
    acme.routine(retry={"attempts": 1}, completion="callback", overlap="replace")
    failed, _ = (cli.json("routines", "run", "job")["id"] for _ in range(2))

    by_ending = ("runs", "list", "--status", "failed", "--sort", "finished")
    assert [run["id"] for run in cli.json(*by_ending, "--finished-from", "2020-01-01")] == [failed]
    assert cli.json(*by_ending, "--finished-to", "2020-01-01") == []
    assert "would_replace" in cli.fails("runs", "replay", failed, "--no-replace")
    assert [each["id"] for each in cli.json("routines", "list", "--search", "JOB")] == ["job"]
    assert "up to 300 s later" in cli("preview", "@daily", "--jitter", "5m")

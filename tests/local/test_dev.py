"""`tickwright dev` and `tickwright demo`, as processes."""

import os
import signal
import socket
import stat
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from standardwebhooks import Webhook

from tests.support.dev_stack import TICKWRIGHT, DevStack, eventually


def is_alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


def create(stack, receiver, routine_id, **fields):
    target = {"type": "http", "url": receiver.url(f"/{routine_id}")}
    return stack.api("POST", "/v1/routines", {"id": routine_id, "target": target, **fields})


def refusal(folder, *flags):
    ended = subprocess.run([*TICKWRIGHT, "dev", *flags], cwd=folder, capture_output=True, text=True)
    assert ended.returncode == 1
    return ended.stderr


@pytest.mark.slow
def test_it_delivers_stops_cleanly_and_carries_on_after_a_restart(tmp_path, receiver):
    with socket.create_server(("127.0.0.1", 0)) as trap:
        elsewhere = f"http://127.0.0.1:{trap.getsockname()[1]}"
        hostile = os.environ | {"AWS_PROFILE": "absent", "AWS_ACCESS_KEY_ID": "123456789012"}
        hostile |= dict.fromkeys(
            ["AWS_ENDPOINT_URL", "AWS_ENDPOINT_URL_DYNAMODB", "HTTP_PROXY"], elsewhere
        )
        with DevStack(tmp_path, env=hostile) as stack:
            assert stat.S_IMODE((stack.state / "dev.json").stat().st_mode) == 0o600
            create(stack, receiver, "beat", schedule="@every 1s")
            receiver.wait_for(2)
            first, processes = stack.info, stack.processes()
            assert stack.stop(signal.SIGINT) == 0
        trap.setblocking(False)
        with suppress(BlockingIOError):
            assert trap.accept() is None, "the user's endpoint was called"
    assert [pid for pid in processes if is_alive(pid)] == []
    assert not (stack.state / "dev.json").exists()

    before = len(receiver.requests)
    with DevStack(tmp_path) as stack:
        receiver.wait_for(before + 2)
        keys = ("admin_key", "workspace", "api_key", "signing_secret")
        assert [stack.info[name] for name in keys] == [first[name] for name in keys]
    slots = [
        Webhook(first["signing_secret"]).verify(r.body, r.headers)["timestamp"]
        for r in receiver.requests
    ]
    assert slots == sorted(set(slots))


@pytest.mark.slow
def test_after_kill_9_of_every_process_the_last_snapshot_is_there(tmp_path, receiver):
    with DevStack(tmp_path) as stack:
        create(stack, receiver, "survivor")
        saved = stack.state / "aws" / "dynamodb.json"
        eventually(lambda: saved.exists() and "survivor" in saved.read_text())
        for pid in (*stack.processes(), stack.process.pid):
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)

    with DevStack(tmp_path) as stack:
        assert stack.api("GET", "/v1/routines/survivor")["revision"] == 1
        create(stack, receiver, "latest")
        orphans = stack.processes()
        stack.stop(signal.SIGKILL)
    with DevStack(tmp_path) as stack:
        assert stack.api("GET", "/v1/routines/latest")["revision"] == 1
        assert [pid for pid in orphans if is_alive(pid)] == []


def test_a_busy_port_or_state_folder_gets_a_plain_message(dev, tmp_path):
    port = dev.info["url"].rpartition(":")[2]

    assert (
        refusal(tmp_path, "--port", port)
        == f"error: port {port} is in use; choose another with --port\n"
    )
    assert "is in use by another `tickwright dev`" in refusal(dev.folder, "--port", "0")
    assert (dev.state / "dev.json").exists()


@pytest.mark.slow
def test_a_damaged_snapshot_is_reported_and_left_alone(tmp_path):
    snapshot = tmp_path / ".tickwright" / "aws" / "dynamodb.json"
    snapshot.parent.mkdir(parents=True)
    snapshot.write_text('{"half":')

    assert "dynamodb.json is damaged" in refusal(tmp_path, "--port", "0")
    assert snapshot.read_text() == '{"half":'


@pytest.mark.slow
def test_the_demo_runs_from_a_wheel_outside_the_checkout(tmp_path):
    root = Path(__file__).parents[2]
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(tmp_path)]
    subprocess.run(build, cwd=root, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    shown = subprocess.check_output([*TICKWRIGHT, "demo"], cwd=tmp_path, env=environment, text=True)

    assert shown.count("heartbeat, attempt 1, signature ok") >= 3
    assert "succeeded: 503 then 204" in shown
    assert """given 'Check my inbox' and the first's {"checks": 1}""" in shown
    assert list((tmp_path / "site" / "tickwright_cli" / "bundled").rglob("app.*.pyc"))

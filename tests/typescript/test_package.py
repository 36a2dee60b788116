"""Packs the TypeScript client, installs it in a project elsewhere, and uses it from there."""

import json
import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from tests.support.dev_stack import eventually
from tests.support.node import ROOT, install_packages, run

CLIENT = ROOT / "clients" / "typescript"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """It has the tarball installed, and the client's tests compiled against that."""
    tools, folder = install_packages("clients/typescript"), tmp_path_factory.mktemp("project")
    packed = run("npm", "pack", "--silent", "--pack-destination", folder, cwd=CLIENT).strip()
    (folder / "package.json").write_text('{"type": "module"}')
    run("npm", "install", "--offline", "--no-audit", f"./{packed}", cwd=folder)
    link(folder, tools, "typescript", "@types/node")
    shutil.copytree(CLIENT / "test", folder / "test")
    compile_in(folder / "test")
    return folder


def link(project, installed, *packages):
    for package in packages:
        (project / "node_modules" / package).parent.mkdir(exist_ok=True)
        (project / "node_modules" / package).symlink_to(installed / package)


def compile_in(folder, *flags):
    run("node", CLIENT / "node_modules" / "typescript" / "bin" / "tsc", *flags, cwd=folder)


def passes(folder, *files, **environment):
    printed = run("node", "--test", "--test-reporter=tap", *files, cwd=folder, **environment)
    return int(re.search(r"^# pass (\d+)", printed, re.M)[1])


def test_the_client_without_a_stack(project):
    files = {path.name for path in project.glob("test/*.test.js")} - {"local-stack.test.js"}
    assert passes(project / "test", *files) > 20


def test_the_client_against_the_local_stack(project, dev):
    service = {"TICKWRIGHT_URL": dev.info["url"], "TICKWRIGHT_API_KEY": dev.info["admin_key"]}
    assert passes(project / "test", "local-stack.test.js", **service) >= 10


@pytest.fixture(scope="module")
def examples(project):
    """The manual's TypeScript, compiled strictly. Each block is saved as its `file=` says."""
    installed = install_packages()
    link(project, installed, "express", "next", "react", "react-dom")
    link(project, installed, "@types/express", "@types/react")
    (folder := project / "examples").mkdir()
    for page in ("how-to/receive-runs.md", "reference/typescript-client.md"):
        blocks = re.findall(
            r"^```ts ?(\S*)\n(.*?)^```", (ROOT / "docs" / page).read_text(), re.M | re.S
        )
        for how, code in blocks:
            assert how.startswith("file="), f"name a file for this block:\n{code}"
            (folder / how.removeprefix("file=")).write_text(code)
    shutil.copy(CLIENT / "test" / "tsconfig.json", folder)
    # As a bundler resolves them, since Next.js' own modules name no file extension.
    compile_in(folder, "--skipLibCheck", "--module", "es2022", "--moduleResolution", "bundler")
    return folder


@pytest.fixture
def settings(dev):
    return {
        "TICKWRIGHT_URL": dev.info["url"],
        "TICKWRIGHT_SIGNING_SECRET": dev.info["signing_secret"],
        "NEXT_TELEMETRY_DISABLED": "1",
    }


@contextmanager
def serving(*command, cwd, **environment):
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]

    def is_listening():
        assert server.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    environment = os.environ | environment | {"PORT": str(port)}
    with subprocess.Popen(command, cwd=cwd, env=environment) as server:
        try:
            eventually(is_listening)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def outcome(dev, url, **fields):
    """Of a run that is sent to the URL, which must also refuse a request that is not signed."""
    assert httpx.post(url, trust_env=False, timeout=60).status_code == 401
    body = {"target": {"type": "http", "url": url}, "retry": {"attempts": 1}, **fields}
    routine = dev.api("POST", "/v1/routines", body)
    started = dev.api("POST", f"/v1/routines/{routine['id']}/run")
    path = f"/v1/runs/{started['id']}"
    eventually(lambda: dev.api("GET", path)["finished_at"])
    ended = dev.api("GET", path)
    return ended["status"], ended["summary"] or ended["attempts"][-1]["error"]


REPORT = {"completion": "callback", "input": {"chapters": ["sales", "costs"]}}


def test_the_references_examples(examples, dev, receiver):
    (examples / ".tickwright").symlink_to(dev.state)
    shown = ""
    for script in (examples / name for name in ("start.js", "lists.js", "export.js")):
        script.write_text(script.read_text().replace("8000", str(receiver.server_port)))
        shown += run("node", script, cwd=examples)

    for line in ("on Monday to Friday", "succeeded", "Europe/Berlin'?", "part 2 with fence"):
        assert line in shown
    assert dev.api("GET", "/v1/routines/digest")["paused"]


def test_the_receiver_in_express(examples, dev, settings):
    with serving("node", "server.js", cwd=examples, **settings) as url:
        assert outcome(dev, f"{url}/digest", input={"to": "ops"}) == ("succeeded", None)
        assert outcome(dev, f"{url}/report", **REPORT) == ("succeeded", "2 chapters")


def test_the_receiver_in_next_on_both_of_its_runtimes(project, examples, dev, settings):
    route = (examples / "route.ts").read_text()
    for runtime in ("nodejs", "edge"):
        (folder := project / "site" / "app" / runtime).mkdir(parents=True)
        (folder / "route.ts").write_text(f'{route}\nexport const runtime = "{runtime}";\n')
    # Turbopack follows no link out of its root. The example's types have been checked already.
    config = {
        "turbopack": {"root": os.path.commonpath([project, ROOT])},
        "typescript": {"ignoreBuildErrors": True},
    }
    (project / "site" / "next.config.js").write_text(f"export default {json.dumps(config)};")
    next_ = ("node", Path(project, "node_modules", "next", "dist", "bin", "next"))

    assert "arning" not in run(*next_, "build", cwd=project / "site", **settings)
    with serving(*next_, "start", "-H", "127.0.0.1", cwd=project / "site", **settings) as url:
        for runtime in ("nodejs", "edge"):
            assert outcome(dev, f"{url}/{runtime}", **REPORT) == ("succeeded", "2 chapters")


def test_the_example_of_a_handlers_own_test(examples, settings):
    assert passes(examples, "handler.test.js", **settings) == 2

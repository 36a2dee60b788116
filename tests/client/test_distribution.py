"""The client as a distribution of its own."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import tickwright
import tickwright_client

ROOT = Path(__file__).parents[2]
CLIENT = ROOT / "clients/python"
UV = Path(sys.executable).with_name("uv")
OTHER_BOTO3 = "1.34.0"
PROGRAM = """
import importlib.util, boto3
from tickwright_client import Receiver
from tickwright_client.testing import SECRET, FakeTickwright

with FakeTickwright() as fake:
    run = fake.deliver()
    received = Receiver(SECRET).verify(run.body, run.headers)
    with received.exclusively():
        received.complete()
print(run.status, boto3.__version__, importlib.util.find_spec("tickwright"))
"""


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_it_has_the_services_version_and_licence_and_nothing_depends_on_its_name():
    assert tickwright_client.__version__ == tickwright.__version__
    assert (CLIENT / "LICENSE").read_bytes() == (ROOT / "LICENSE").read_bytes()
    root = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wanted = [root["project"]["dependencies"], root["dependency-groups"]]
    wanted += [file.read_text() for file in (ROOT / "requirements").glob("*.txt")]
    assert "tickwright-client" not in str(wanted).lower().replace("_", "-")


@pytest.mark.slow
@pytest.mark.parametrize(("source", "versions"), [("wheel", "oldest"), ("git", "newest")])
def test_it_installs_beside_another_boto3(tmp_path, source, versions):
    folder = shutil.copytree(CLIENT, tmp_path / "repository/clients/python")
    if source == "wheel":
        run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=folder)
        (wanted,) = folder.glob("dist/tickwright_client-*.whl")
    else:
        git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.com")
        for step in (("init",), ("add", "."), ("commit", "-m", "Add the client")):
            run(*git, *step, cwd=tmp_path / "repository")
        wanted = f"git+{(tmp_path / 'repository').as_uri()}#subdirectory=clients/python"
    needs = tomllib.loads((CLIENT / "pyproject.toml").read_text())["project"]["dependencies"]
    pins = [need.replace(">=", "==") for need in needs if versions == "oldest"]
    python = tmp_path / "env/bin/python"
    run(UV, "venv", "--python", sys.executable, "env", cwd=tmp_path)
    run(UV, "pip", "install", "-p", python, wanted, f"boto3=={OTHER_BOTO3}", *pins, cwd=tmp_path)

    assert run(python, "-I", "-c", PROGRAM, cwd=tmp_path) == f"succeeded {OTHER_BOTO3} None\n"

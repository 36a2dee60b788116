"""Node and its packages, for the tests that run JavaScript."""

import fcntl
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def install_packages(folder="tests"):
    """Installs what the folder's package.json names, unless that is done. Skips without Node."""
    if subprocess.run([ROOT / ".ci" / "has-node"], check=False).returncode:
        pytest.skip("Node 20.9 or later is not installed")
    with (ROOT / folder / "package.json").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # another worker may be installing the same
        run("make", f"{folder}/node_modules/.installed", cwd=ROOT)
    return ROOT / folder / "node_modules"


def run(*command, cwd, **environment):
    """What the command printed. If it fails, so does the test, with all that it printed."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout

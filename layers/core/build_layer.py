"""Builds the Lambda layer: the service and its libraries, trimmed and precompiled.

One layer serves both architectures. `sam build` runs before `sam deploy --guided` asks for one, so
a layer built for a single architecture could be deployed to the other.
"""

import compileall
import filecmp
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from py_compile import PycInvalidationMode

SOURCE = Path(__file__).resolve().parent
PYTHON = (3, 13)
MACHINES = ("aarch64", "x86_64")
# botocore describes over 400 services. These are the ones that the functions call.
AWS_SERVICES = {"dynamodb", "events", "lambda", "s3", "secretsmanager", "sqs", "stepfunctions"}

_LAMBDA_GLIBC_MINOR = 34  # Amazon Linux 2023
_NEVER_LOADED = (
    *("bin", "boto3/data", "boto3/examples", "botocore/data/*/*/examples-1.json"),
    *("*.dist-info/RECORD", "*.dist-info/WHEEL", "*.dist-info/sboms"),
    *("holidays/locale", "holidays/financial"),  # holidays' names in other languages; markets
    *("**/__pycache__", "**/*.pyi", "**/*.h", "**/py.typed"),
)


def build(layer: Path) -> None:
    for machine in MACHINES:
        with tempfile.TemporaryDirectory() as folder:
            libraries = Path(folder)
            _install(libraries, machine)
            trim(libraries)
            merge(libraries, layer, machine)
    shutil.copytree(SOURCE / "tickwright", layer / "tickwright", dirs_exist_ok=True)
    trim(layer)
    _precompile(layer)


def _install(folder: Path, machine: str) -> None:
    tags = [f"manylinux_2_{minor}" for minor in range(_LAMBDA_GLIBC_MINOR, 16, -1)]
    platforms = [f"--platform={tag}_{machine}" for tag in (*tags, "manylinux2014")]
    options = ["--quiet", "--no-compile", "--no-deps", "--only-binary=:all:", f"--target={folder}"]
    requirements = f"--requirement={SOURCE / 'requirements.txt'}"
    pip = subprocess.run(
        [sys.executable, "-m", "pip", "install", *options, *platforms, requirements]
    )
    if pip.returncode:
        sys.exit(f"pip could not install the layer's libraries for {machine}; see its error above.")


def trim(folder: Path) -> None:
    services = folder.glob("botocore/data/*/")
    unused = [path for path in services if path.is_dir() and path.name not in AWS_SERVICES]
    for path in unused + [path for pattern in _NEVER_LOADED for path in folder.glob(pattern)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def merge(libraries: Path, layer: Path, machine: str) -> None:
    """Python looks for an extension under its own machine's suffix, so both can lie together."""
    suffix = f".cpython-{PYTHON[0]}{PYTHON[1]}-{machine}-linux-gnu.so"
    for source in sorted(path for path in libraries.rglob("*") if path.is_file()):
        name = source.relative_to(libraries)
        target = layer / name.with_name(name.name.replace(".abi3.so", suffix))
        if not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, target)
        elif not (name.parts[0].endswith(".dist-info") or filecmp.cmp(source, target, False)):
            sys.exit(f"{name} differs between architectures, so one layer cannot serve both.")


def _precompile(layer: Path) -> None:
    # Lambda cannot write bytecode, and SAM's zip drops the times that ordinary bytecode checks.
    compiled = compileall.compile_dir(
        layer,
        quiet=1,
        stripdir=str(layer),
        prependdir="/opt/python",
        invalidation_mode=PycInvalidationMode.UNCHECKED_HASH,
    )
    if not compiled:
        sys.exit("The layer does not compile; see the error above.")


if __name__ == "__main__":
    if sys.version_info[:2] != PYTHON:
        sys.exit(f"{sys.executable} is not Python 3.13, so Lambda could not use its bytecode.")
    build(Path(sys.argv[1]))

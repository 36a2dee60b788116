"""Holds a build to its workspace's rules before anything is uploaded. The service does so again."""

from tickwright_cli.errors import CommandError
from tickwright_cli.publish.build import Build
from tickwright_cli.publish.provenance import Provenance
from tickwright_cli.terminal import printable
from tickwright_client.models import Limits


def require_traceable(provenance: Provenance) -> None:
    faults = [provenance.untraceable] if provenance.untraceable else []
    if provenance.recipe_digest is None:
        faults.append("no recipe was given; add --recipe FILE, such as your build script")
    if faults:
        said = ". Also, ".join(faults)
        raise CommandError(printable(f"this workspace requires provenance, but {said}"))


def require_within(limits: Limits, build: Build) -> None:
    largest = max([build.artifact, *build.assets], key=lambda blob: blob.size)
    total = sum(blob.size for blob in build.assets or [build.artifact])
    count = len(build.assets)
    for name, found, fault in [
        ("release_assets", count, f"there are {count:,} files"),
        ("artifact_size", largest.size, f"{largest.name} has {largest.size:,} bytes"),
        ("release_bytes", total, f"the release has {total:,} bytes"),
    ]:
        if found > (most := getattr(limits, name)):
            raise CommandError(
                printable(
                    f"{fault}, and this workspace's limits.{name} is {most:,}; "
                    "publish less, or ask the admin to raise it"
                )
            )

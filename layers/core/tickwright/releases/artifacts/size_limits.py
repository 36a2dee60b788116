"""A workspace's limits on one artifact and on one release. They never apply to a verified one."""

from tickwright.platform.errors import invalid, quoted
from tickwright.releases.artifacts.manifests import Manifest, manifest_invalid
from tickwright.workspaces.workspace import Limits


def check_artifact(limits: Limits, size: int, field: str) -> None:
    if size > limits.artifact_size:
        raise invalid(field, _over(f"it has {size:,} bytes", limits, "artifact_size"))


def check_single_file(limits: Limits, size: int) -> None:
    if size > limits.release_bytes:
        raise invalid("artifact", _over(f"it has {size:,} bytes", limits, "release_bytes"))


def check_manifest(limits: Limits, manifest: Manifest) -> None:
    if (count := len(manifest.assets)) > limits.release_assets:
        raise manifest_invalid(_over(f"there are {count:,}", limits, "release_assets"), "assets")
    for number, asset in enumerate(manifest.assets.values()):
        if asset.size > limits.artifact_size:
            found = f"{quoted(asset.path)} has {asset.size:,} bytes"
            raise manifest_invalid(_over(found, limits, "artifact_size"), f"assets.{number}.size")
    if manifest.size > limits.release_bytes:
        found = f"they add up to {manifest.size:,} bytes"
        raise manifest_invalid(_over(found, limits, "release_bytes"), "assets")


def _over(found: str, limits: Limits, name: str) -> str:
    most = getattr(limits, name)
    return f"{found}, and limits.{name} is {most:,}; publish less, or ask the admin to raise it"

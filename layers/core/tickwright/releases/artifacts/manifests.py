"""The manifest: an artifact that names other artifacts by path."""

import re
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, Field

from tickwright.platform.errors import Problem, invalid, quoted
from tickwright.platform.web import strict_json
from tickwright.platform.web.fields import Body, validated
from tickwright.releases.formats import Digest, MediaType, Size
from tickwright.workspaces.workspace import MAX_ASSETS, MAX_TOTAL_BYTES

MAX_MANIFEST_BYTES = 2 * 2**20

_FORBIDDEN = re.compile(r"[\\\x00-\x1f\x7f-\x9f]")


def fault_in_path(path: str) -> str | None:
    if not path.startswith("/"):
        return "a path must start with '/'"
    if _FORBIDDEN.search(path):
        return "a path may hold no backslash or control character"
    if not {"", ".", ".."}.isdisjoint(path[1:].split("/")):
        return "a path may hold no empty, '.' or '..' segment"
    return None


def _path(path: str) -> str:
    if fault := fault_in_path(path):
        raise ValueError(fault)
    return path


class _AssetEntry(Body):
    path: Annotated[str, AfterValidator(_path)]
    digest: Digest
    size: Size
    content_type: MediaType


class _Document(Body):
    assets: Annotated[list[_AssetEntry], Field(max_length=MAX_ASSETS)]
    spa: bool = False
    description: Annotated[str, Field(max_length=4096)] | None = None


class Asset(NamedTuple):
    path: str
    digest: str
    size: int
    content_type: str
    position: int  # in `Manifest.distinct`


class Manifest(NamedTuple):
    assets: dict[str, Asset]
    distinct: list[Asset]  # the first asset with each content
    spa: bool
    description: str | None

    @property
    def size(self) -> int:
        return sum(asset.size for asset in self.assets.values())


def manifest_invalid(message: str, field: str = "manifest") -> Problem:
    return invalid(field, message, code="manifest_invalid")


def parse_manifest(content: bytes) -> Manifest:
    document = _document(content)
    assets: dict[str, Asset] = {}
    distinct: dict[tuple[str, int], Asset] = {}
    for number, entry in enumerate(document.assets):
        if entry.path in assets:
            message = f"{quoted(entry.path)} is listed twice; keep one"
            raise manifest_invalid(message, f"assets.{number}.path")
        asset = Asset(**dict(entry), position=len(distinct))
        first = distinct.setdefault((entry.digest, entry.size), asset)
        assets[entry.path] = asset._replace(position=first.position)
    manifest = Manifest(assets, list(distinct.values()), document.spa, document.description)
    if manifest.size > MAX_TOTAL_BYTES:
        message = f"they add up to {manifest.size:,} bytes; the most is {MAX_TOTAL_BYTES:,}"
        raise manifest_invalid(message, "assets")
    return manifest


def require_reachable_paths(manifest: Manifest) -> None:
    """Not part of parsing, because releases that were verified with such a path must still open."""
    for number, path in enumerate(manifest.assets):
        if "?" in path:
            message = (
                f"{quoted(path)} has a '?', where API Gateway cuts a path, so it could not be "
                "served; rename the file"
            )
            raise manifest_invalid(message, f"assets.{number}.path")


def _document(content: bytes) -> _Document:
    try:
        given = strict_json.parse(content)
    except ValueError as error:
        raise manifest_invalid(f"it is not acceptable JSON: {error}") from None
    if not isinstance(given, dict):
        raise manifest_invalid("it must be a JSON object with `assets`")
    try:
        return validated(_Document, given)
    except Problem as problem:
        errors = [
            {**error, "message": error["message"] + _which_asset(given, error["field"])}
            for error in problem.errors
        ]
        detail = "; ".join(f"{error['field']}: {error['message']}" for error in errors)
        raise Problem(422, "manifest_invalid", detail, errors=errors) from None


def _which_asset(given: dict[str, Any], field: str) -> str:
    try:
        path = given["assets"][int(field.split(".")[1])]["path"]
    except (LookupError, TypeError, ValueError):
        return ""
    return f" (the asset {quoted(path)})" if isinstance(path, str) else ""

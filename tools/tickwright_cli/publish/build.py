"""What a file or a folder comes to as a release. Files are only ever read a piece at a time."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from tickwright_cli.errors import CommandError
from tickwright_cli.publish.folder import files_in, is_private
from tickwright_cli.publish.media_types import media_type_of
from tickwright_cli.publish.provenance import Provenance
from tickwright_cli.terminal import printable
from tickwright_client.catalog_models import MANIFEST_TYPE

_PIECE = 2**18
_MAX_ASSETS = 5000
_MAX_FILE_BYTES = 2**30
_MAX_TOTAL_BYTES = 2**31
_MAX_MANIFEST_BYTES = 2**21
_ROOT_URL = re.compile(
    rb"""(?:\b(?:src|href|srcset|poster)\s*=\s*|\burl\(\s*|@import\s+)["']?(/(?!/)[^\s"')>]*)""",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Blob:
    name: str
    source: Path | bytes
    media_type: str
    digest: str
    size: int

    @classmethod
    def of(cls, name: str, source: Path | bytes, media_type: str) -> "Blob":
        hashed, size = hashlib.sha256(), 0
        for piece in pieces(source):
            hashed.update(piece)
            size += len(piece)
        return cls(name, source, media_type, f"sha256:{hashed.hexdigest()}", size)


@dataclass(frozen=True)
class Build:
    artifact: Blob
    assets: list[Blob]

    def usual_id(self, provenance: Provenance) -> str:
        """The same build of the same commit gets the same id, so publishing twice is harmless."""
        named = f"{self.artifact.digest} {self.artifact.media_type}"
        if provenance.recipe_digest:  # a release cannot gain provenance, so it needs another id
            named += f" {provenance.tree_digest} {provenance.recipe_digest}"
        content = hashlib.sha256(named.encode()).hexdigest()
        return "-".join(filter(None, [(provenance.revision or "")[:7], content[:10]]))

    def first_root_url(self) -> str | None:
        for asset in self.assets:
            if asset.media_type.startswith(("text/html", "text/css")) and (
                found := _ROOT_URL.search(next(pieces(asset.source), b""))
            ):
                return f"{asset.name} refers to {found[1][:100].decode(errors='replace')}"
        return None


def pieces(source: Path | bytes) -> Iterator[bytes]:
    if isinstance(source, bytes):
        yield source
    else:
        with source.open("rb") as file:
            yield from iter(lambda: file.read(_PIECE), b"")


def read_build(
    path: Path, *, spa: bool, description: str | None, leave_out: Callable[[str, str], object]
) -> Build:
    shown, real = printable(path), path.resolve(strict=True)
    if is_private(path.name) or is_private(real.name):
        raise CommandError(f"{shown} may hold secrets, so it is never published")
    if not real.is_dir():
        if not real.is_file():
            raise CommandError(f"{shown} is neither a regular file nor a folder")
        if spa or description:
            raise CommandError("--spa and --description are for a folder")
        _check_sizes([(path.name, real)])
        return Build(Blob.of(path.name, real, media_type_of(path.name)), [])
    files = list(islice(files_in(real, leave_out), _MAX_ASSETS + 1))
    if not files:
        raise CommandError(f"{shown} has no file to publish; build it first")
    if len(files) > _MAX_ASSETS:
        raise CommandError(
            f"{shown} has over {_MAX_ASSETS:,} files; publish only the build's output"
        )
    if spa and "/index.html" not in dict(files):
        raise CommandError(f"--spa falls back to index.html, and {shown} has none")
    _check_sizes(files)
    assets = [Blob.of(name, file, media_type_of(name)) for name, file in files]
    manifest = Blob.of("the manifest", _manifest(assets, spa, description), MANIFEST_TYPE)
    if manifest.size > _MAX_MANIFEST_BYTES:
        raise CommandError("the list of files is over 2 MiB; use fewer files or shorter names")
    return Build(manifest, assets)


def _manifest(assets: list[Blob], spa: bool, description: str | None) -> bytes:
    listed = [
        {"path": a.name, "digest": a.digest, "size": a.size, "content_type": a.media_type}
        for a in assets
    ]
    extras = {name: value for name, value in [("spa", spa), ("description", description)] if value}
    return json.dumps(
        {"assets": listed, **extras}, ensure_ascii=False, separators=(",", ":")
    ).encode()


def _check_sizes(files: list[tuple[str, Path]]) -> None:
    sizes = {name: file.stat().st_size for name, file in files}
    for name, size in sizes.items():
        if size > _MAX_FILE_BYTES:
            raise CommandError(f"{printable(name)} is over 1 GiB; split it or leave it out")
    if sum(sizes.values()) > _MAX_TOTAL_BYTES:
        raise CommandError("the files come to over 2 GiB; leave some out")

"""Checks every object of a release, a page at a time, so that a repeated request goes on."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tickwright.platform.clock import MINUTE, SECOND
from tickwright.platform.errors import Problem, invalid
from tickwright.platform.store.commit import transact
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.records import ItemKey, Record
from tickwright.platform.web.call import Call
from tickwright.platform.web.request import HttpRequest
from tickwright.releases.artifacts.manifests import (
    MAX_MANIFEST_BYTES,
    Manifest,
    manifest_invalid,
    parse_manifest,
    require_reachable_paths,
)
from tickwright.releases.artifacts.objects import Objects, StoredObject
from tickwright.releases.artifacts.size_limits import (
    check_artifact,
    check_manifest,
    check_single_file,
)
from tickwright.releases.catalog.object_versions import PAGE_SIZE, Versions, versions_key
from tickwright.releases.catalog.records import Release, ReleaseName, Verification
from tickwright.releases.formats import is_manifest
from tickwright.workspaces.workspace import own_workspace

# Half of what the API allows: the page under way and the commit need the rest.
TIME_TO_CHECK = 15 * SECOND
PROGRESS_LASTS = 5 * MINUTE


class VerificationProgress(Record):
    kind = "check_progress"
    partition = Release.partition

    release: ReleaseName
    pages_done: int
    expires_at: int

    @property
    def key(self) -> ItemKey:
        return _progress_key(self.release)

    def expiry(self) -> int:
        return self.expires_at


class CheckResult(NamedTuple):
    size: int
    manifest: Manifest | None


class _Expected(NamedTuple):
    path: str
    digest: str
    size: int | None


# A route runs again when its commit loses a race, and has no time to check twice.
_checked: WeakKeyDictionary[HttpRequest, dict[ReleaseName, CheckResult]] = WeakKeyDictionary()


def check_objects(call: Call, release: Release, *, pinning: bool) -> CheckResult:
    """With `pinning`, an object that has no pinned version, or has lost it, gets its newest."""
    done = _checked.setdefault(call.request, {})
    if release.name not in done:
        done[release.name] = _Check(call, release, pinning).run()
    return done[release.name]


def _progress_key(release: ReleaseName) -> ItemKey:
    return release.key("CHECKING")


class _Check:
    def __init__(self, call: Call, release: Release, pinning: bool) -> None:
        self._call = call
        self._runtime = call.runtime
        self._name = release.name
        self._artifact = release.artifact
        self._pinning = pinning
        self._objects = Objects(call.runtime, release.name.publisher)

    def run(self) -> CheckResult:
        digest = self._artifact.digest
        (stored,) = self._check_page(0, [_Expected("artifact", digest, None)])
        is_new = self._call.draft.get(Verification, self._name.verification_key) is None
        limits = own_workspace(self._call).limits
        if is_new:
            check_artifact(limits, stored.size, "artifact")
        if not is_manifest(self._artifact.media_type):
            if is_new:
                check_single_file(limits, stored.size)
            return CheckResult(stored.size, None)
        if stored.size > MAX_MANIFEST_BYTES:
            message = f"it has {stored.size:,} bytes; the most is {MAX_MANIFEST_BYTES:,}"
            raise manifest_invalid(message)
        content = self._objects.read(digest, stored.version, at_most=MAX_MANIFEST_BYTES)
        if content is None:
            raise _mismatch("artifact", f"its stored bytes do not hash to {digest}")
        manifest = parse_manifest(content)
        if is_new:
            require_reachable_paths(manifest)
            check_manifest(limits, manifest)
        self._check_assets([_Expected(a.path, a.digest, a.size) for a in manifest.distinct])
        return CheckResult(manifest.size, manifest)

    def _check_assets(self, assets: list[_Expected]) -> None:
        pages = [assets[start : start + PAGE_SIZE] for start in range(0, len(assets), PAGE_SIZE)]
        progress = self._call.draft.get(VerificationProgress, _progress_key(self._name))
        done = progress.pages_done if progress and progress.expires_at > self._call.now else 0
        self._call.draft.load(versions_key(self._name, n + 1) for n in range(done, len(pages)))
        for page in pages[done:]:
            done += 1
            try:
                self._check_page(done, page)
            except Problem:
                self._note_progress(None)
                raise
            if len(pages) > 1:
                self._note_progress(done if done < len(pages) else None)
            if done < len(pages) and self._runtime.clock.now() > self._call.now + TIME_TO_CHECK:
                detail = (
                    f"{done * PAGE_SIZE:,} of {len(assets):,} objects are checked. "
                    "Send the request again, and the check goes on from there."
                )
                raise Problem(503, "check_unfinished", detail, retry_after=1)

    def _check_page(self, page: int, expected: Sequence[_Expected]) -> list[StoredObject]:
        pinned = self._call.draft.get(Versions, versions_key(self._name, page))
        versions = pinned.ids if pinned else [None] * len(expected)
        pairs = list(zip(expected, versions, strict=True))
        found = self._objects.in_parallel(lambda pair: self._check_one(*pair), pairs)
        checked = Versions(release=self._name, page=page, ids=tuple(o.version for o in found))
        if pinned is None or checked.ids != pinned.ids:
            transact(self._runtime, lambda draft: draft.put(checked))
        return found

    def _check_one(self, expected: _Expected, version: str | None) -> StoredObject:
        path, digest, size = expected
        stored = self._objects.look(digest, version) if version else None
        if self._pinning and not (stored and stored.matches):
            stored = self._objects.look(digest)
        if stored is None:
            message = f"{digest} is not stored; upload it, then verify the release"
            raise invalid(path, message, code="artifact_missing")
        if not stored.matches:
            raise _mismatch(path, f"S3's checksum of it is not {digest}; upload it again")
        if size is not None and stored.size != size:
            raise _mismatch(path, f"it has {stored.size:,} bytes, but the manifest says {size:,}")
        return stored

    def _note_progress(self, pages_done: int | None) -> None:
        transact(self._runtime, partial(_write_progress, self._name, pages_done))


def _write_progress(release: ReleaseName, pages_done: int | None, draft: Draft) -> None:
    if pages_done is None:
        draft.delete(_progress_key(release))
    else:
        expires_at = draft.now + PROGRESS_LASTS
        draft.put(
            VerificationProgress(release=release, pages_done=pages_done, expires_at=expires_at)
        )


def _mismatch(path: str, message: str) -> Problem:
    return invalid(path, message, code="digest_mismatch")

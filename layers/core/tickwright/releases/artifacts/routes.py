"""Uploads go straight to S3, which refuses bytes that do not match their digest."""

from typing import Annotated
from weakref import WeakKeyDictionary

from pydantic import Field

from tickwright.platform.errors import invalid
from tickwright.platform.field_docs import described_as
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import Body, View
from tickwright.platform.web.request import HttpRequest
from tickwright.platform.web.routes import Routes
from tickwright.releases.artifacts.objects import Objects
from tickwright.releases.artifacts.quota import reserve
from tickwright.releases.artifacts.size_limits import check_artifact
from tickwright.releases.formats import Digest, Size
from tickwright.workspaces.workspace import own_workspace

route = Routes("Artifacts")


class WantedArtifact(Body):
    digest: Digest
    """`sha256:` and the SHA-256 of the file's bytes in lower-case hex."""
    size: Size
    """The file's length in bytes."""


class UploadsBody(Body):
    artifacts: Annotated[list[WantedArtifact], Field(max_length=1000)]
    """The files that a release needs, its manifest included."""


@described_as(WantedArtifact)
class UploadView(View):
    digest: str
    url: str
    """Where to PUT the bytes, within an hour and without a key."""
    headers: dict[str, str]
    """The PUT must have exactly these headers."""


class UploadsView(View):
    missing: list[UploadView]
    """One upload for each artifact that the workspace lacks. The others need none."""


# A route runs again when its commit loses a race, and need not ask S3 again.
_missing: WeakKeyDictionary[HttpRequest, list[UploadView]] = WeakKeyDictionary()


@route("POST /v1/artifacts/uploads", "releases:write", remembered="never")
def request_uploads(call: Call, body: UploadsBody) -> UploadsView:
    """Get an upload URL for each artifact that the workspace lacks.

    PUT the bytes with exactly the given headers, within an hour. A 412 means that they are there.
    """
    workspace = own_workspace(call)
    sizes: dict[str, int] = {}
    for number, wanted in enumerate(body.artifacts):
        if sizes.setdefault(wanted.digest, wanted.size) != wanted.size:
            raise invalid(f"artifacts.{number}.size", "this digest is listed with another size")
    if call.request not in _missing:
        _missing[call.request] = _uploads(Objects(call.runtime, workspace.tenant), sizes)
    if missing := _missing[call.request]:
        new = {upload.digest: sizes[upload.digest] for upload in missing}
        for number, wanted in enumerate(body.artifacts):
            if wanted.digest in new:
                check_artifact(workspace.limits, wanted.size, f"artifacts.{number}.size")
        reserve(call.draft, workspace, new)
    return UploadsView(missing=missing)


def _uploads(objects: Objects, sizes: dict[str, int]) -> list[UploadView]:
    uploads = []
    found = objects.in_parallel(objects.look, list(sizes))
    for (digest, size), stored in zip(sizes.items(), found, strict=True):
        if stored is None or not stored.matches:
            url, headers = objects.upload(digest, size, replacing=stored is not None)
            uploads.append(UploadView(digest=digest, url=url, headers=headers))
    return uploads

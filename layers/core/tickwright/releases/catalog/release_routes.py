"""Routes for a release: record it, verify it, revoke it."""

from functools import partial
from typing import Annotated

from pydantic import Field

from tickwright.audit.chain import audit
from tickwright.platform.errors import Problem, quoted
from tickwright.platform.field_docs import described_as
from tickwright.platform.store.table import Span
from tickwright.platform.web.call import Call, Reply
from tickwright.platform.web.fields import Body, Name
from tickwright.platform.web.pages import DEFAULT_LIMIT, Cursor, Limit, Page, page_of
from tickwright.platform.web.routes import Routes
from tickwright.releases.catalog.obligations import Obligation, ObligationEntry
from tickwright.releases.catalog.records import (
    Artifact,
    Release,
    ReleaseName,
    Revocation,
    Verification,
    own_app,
    own_release,
    releases_by_age,
    require_unrevoked,
)
from tickwright.releases.catalog.schemas import (
    ReleaseView,
    TransitionView,
    release_view,
    revocation_view,
    transition_view,
)
from tickwright.releases.catalog.transitions import log_transition
from tickwright.releases.catalog.verification import check_objects
from tickwright.releases.formats import Digest, MediaType, require_ids
from tickwright.releases.provenance.policy import require_provenance_to_record
from tickwright.releases.write_once import write_once

route = Routes("Releases")


@described_as(Artifact)
class ArtifactBody(Body):
    digest: Digest
    media_type: MediaType


@described_as(ReleaseView)
class ReleaseBody(Body):
    artifact: ArtifactBody
    source_revision: Name | None = None
    source_tree_digest: Digest | None = None
    build_recipe_digest: Digest | None = None


class RevocationBody(Body):
    reason: Annotated[str, Field(min_length=1, max_length=1000)]
    """It goes to every follower and is kept for ever, so keep personal data out of it."""
    once: bool = False
    """If true, a release that is revoked is 409 `already_revoked`."""


@route(
    "PUT /v1/apps/<app>/releases/<release_id>", "releases:write", status=201, other_statuses=[200]
)
def put_release(call: Call, app: str, release_id: str, body: ReleaseBody) -> Reply[ReleaseView]:
    """Record a release. It never changes."""
    own_app(call, app)
    require_ids(id=release_id)
    given = Release(
        **body.model_dump(),
        name=ReleaseName(call.tenant, app, release_id),
        created_by=call.caller.writer,
        created_at=call.now,
    )
    if not call.draft.exists(given.key):
        require_provenance_to_record(call, given)
    release, status = write_once(call, given, release_id, app=app, digest=body.artifact.digest)
    return Reply(release_view(call.draft, release), status)


@route("GET /v1/apps/<app>/releases", "releases:read")
def list_releases(
    call: Call, app: str, limit: Limit = DEFAULT_LIMIT, cursor: Cursor = None
) -> Page[ReleaseView]:
    """List an app's releases, newest first."""
    own_app(call, app)
    span = Span(releases_by_age(call.tenant, app), index="A", descending=True)
    return page_of(call, Release, span, partial(release_view, call.draft), limit, cursor)


@route("GET /v1/apps/<app>/releases/<release_id>", "releases:read")
def get_release(call: Call, app: str, release_id: str) -> ReleaseView:
    """Read a release, with its verification and its revocation."""
    return release_view(call.draft, own_release(call, app, release_id))


@route("POST /v1/apps/<app>/releases/<release_id>/verify", "releases:write")
def verify_release(call: Call, app: str, release_id: str) -> ReleaseView:
    """Check the size and S3's own SHA-256 of every object, and pin their versions.

    After a 503, send the request again: the check goes on where it stopped.
    """
    release = own_release(call, app, release_id)
    require_unrevoked(call.draft, release.name)
    size, manifest = check_objects(call, release, pinning=True)
    if call.draft.get(Verification, release.name.verification_key) is None:
        call.draft.create(
            Verification(
                release=release.name,
                assets=len(manifest.assets) if manifest else None,
                size=size,
                spa=manifest.spa if manifest else False,
                description=manifest.description if manifest else None,
                verified_by=call.caller.writer,
                verified_at=call.now,
            )
        )
        audit(call, "release.verified", release_id, app=app, digest=release.artifact.digest)
    return release_view(call.draft, release)


@route("POST /v1/apps/<app>/releases/<release_id>/revoke", "releases:write", remembered="for ever")
def revoke_release(call: Call, app: str, release_id: str, body: RevocationBody) -> TransitionView:
    """Revoke a release for good, and recall it from every follower.

    The recall's obligation has the same `sequence`. A second revocation answers with the first,
    unless it has `once`.
    """
    release = own_release(call, app, release_id)
    if earlier := revocation_view(call.draft, release):
        if body.once:
            detail = f"{quoted(release_id)} was revoked before. Its recall is {earlier.sequence}."
            raise Problem(409, "already_revoked", detail)
        return earlier
    transition = log_transition(call, "revoke", release.name, reason=body.reason)
    sequence = transition.sequence
    call.draft.create(Revocation(release=release.name, sequence=sequence))
    call.draft.create(
        Obligation(
            release=release.name,
            sequence=sequence,
            transition=transition.id,
            reason=body.reason,
            created_at=call.now,
        )
    )
    call.draft.create(ObligationEntry(publisher=call.tenant, sequence=sequence))
    audit(call, "release.revoked", release_id, app=app, sequence=sequence, reason=body.reason)
    return transition_view(transition)

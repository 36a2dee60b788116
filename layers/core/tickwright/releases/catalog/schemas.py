"""Releases and transitions as the API shows them."""

from typing import Literal

from pydantic import ConfigDict

from tickwright.platform.caller import Writer
from tickwright.platform.field_docs import described_as
from tickwright.platform.store.draft import Draft
from tickwright.platform.web.fields import Time, View
from tickwright.releases.catalog.records import Artifact, Release, Revocation, Verification
from tickwright.releases.catalog.transitions import Transition, TransitionKind, read_transition


class TransitionView(View):
    """A promotion, a rollback or a revocation."""

    id: str
    """Names it in recalls and notices. It begins with `tr_`."""
    sequence: int
    """Its place among the transitions of the whole deployment, so a workspace sees gaps."""
    kind: TransitionKind
    """`promote` and `rollback` select a release on a surface. `revoke` recalls one for good."""
    app: str
    """The id of the release's app."""
    release: str
    """The id of the release that was selected or revoked."""
    route: str | None
    """The surface that selected it. Null for a revocation."""
    previous_release: str | None
    """What that surface selected before. Null if nothing, and for a revocation."""
    reason: str | None
    """Why the release was revoked. Null for other kinds."""
    created_by: Writer
    """Who made it."""
    created_at: Time
    """When it was made."""


class VerificationView(View):
    published_as = "tickwright__releases__views__VerificationView"
    model_config = ConfigDict(title="ReleaseVerificationView")

    assets: int | None
    """How many files its manifest lists. Null for a release of one file."""
    size: int
    """Bytes in its assets together, or in its one file."""
    spa: bool
    """Whether its manifest has `/index.html` served for a navigation that finds no file."""
    description: str | None
    """The text in its manifest, or null."""
    verified_by: Writer
    """Who had it verified."""
    verified_at: Time
    """When its objects were found to match their digests."""


@described_as(VerificationView)
class ReleaseView(View):
    """One build of an app, which never changes."""

    published_as = "tickwright__releases__views__ReleaseView"

    app: str
    """The id of the app that it is a build of."""
    id: str
    """Unique in its app."""
    artifact: Artifact
    """Its one file, or the manifest that lists its assets."""
    source_revision: str | None
    """The commit that it was built from, as its publisher says. Null if none is given."""
    source_tree_digest: str | None
    """The `sha256:` digest of that commit's tree. Null if none is given."""
    build_recipe_digest: str | None
    """The `sha256:` digest of the recipe that built it. Null if none is given."""
    status: Literal["unverified", "verified", "revoked"]
    """Only a `verified` release can be selected. `revoked` is for good."""
    description: str | None
    verification: VerificationView | None
    """What the check of its objects found. Null until it has been verified."""
    revocation: TransitionView | None
    """The transition that revoked it, or null."""
    created_by: Writer
    """Who recorded it."""
    created_at: Time
    """When it was recorded."""


def transition_view(transition: Transition) -> TransitionView:
    names = {"app": transition.release.app, "release": transition.release.id}
    return TransitionView(**dict(transition) | names, kind=transition.action)


def revocation_view(draft: Draft, release: Release) -> TransitionView | None:
    publisher, app, _ = release.name
    if revocation := draft.get(Revocation, release.name.revocation_key):
        return transition_view(read_transition(draft, publisher, app, revocation.sequence))
    return None


def release_view(draft: Draft, release: Release) -> ReleaseView:
    draft.load([release.name.verification_key, release.name.revocation_key])
    verification = draft.get(Verification, release.name.verification_key)
    revocation = revocation_view(draft, release)
    return ReleaseView(
        **dict(release),
        app=release.name.app,
        id=release.name.id,
        status="revoked" if revocation else "verified" if verification else "unverified",
        description=verification.description if verification else None,
        verification=VerificationView(**dict(verification)) if verification else None,
        revocation=revocation,
    )

"""A surface as the API shows it: one selection, whether it is eligible now, and its addresses."""

from urllib.parse import urlsplit

from tickwright.platform.settings import Settings
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import Time, View
from tickwright.releases.catalog.records import is_revoked
from tickwright.releases.surfaces.followers import follower_of
from tickwright.releases.surfaces.rollback_targets import last_good, step_back
from tickwright.releases.surfaces.surface import (
    SelectedRelease,
    Selection,
    Surface,
    Visibility,
    find_unhidden,
)


class SurfaceView(View):
    """A route that selects one release of an app."""

    route: str
    """Its name: a DNS label that is unique in the deployment."""
    app: str
    """The id of the app whose releases it selects."""
    release: str | None
    """The id of the release that it selects, or that was asked for. Null before any promotion."""
    sequence: int | None
    """The `sequence` of the transition that selected `release`. Null before any promotion."""
    digest: str | None
    """The `sha256:` digest of that release's artifact. Null before any promotion."""
    media_type: str | None
    """The media type of that release's artifact. Null before any promotion."""
    eligible: bool
    """Whether `release` may be used. It is false if it is revoked, or there is none."""
    checked_at: Time
    """When `eligible` was found."""
    visibility: Visibility
    """Other workspaces can use it if it is `shared` or `public`. `public` is also a site."""
    hidden_before: int | None
    """The site serves no release that was last selected before this `sequence`. Null until
    `hide_earlier` is used."""
    following: bool
    """Whether this workspace is told when a release that it has selected is revoked."""
    acknowledge: bool
    """Whether this workspace follows it, and confirms recalls itself."""
    has_sites_domain: bool
    """Whether the stack has a `SitesDomain`, which gives each site its own origin."""
    url: str | None
    """The site's best address: `host_url`, or else `path_url`. Null if it is not served."""
    host_url: str | None
    """The site at an origin of its own. Null if it is not served, or without `SitesDomain`."""
    path_url: str | None
    """The site under the origin that all sites share. Null if it is not served."""


class RollbackTargetView(View):
    release: str
    """The release's id."""
    hidden: bool
    """Whether `hide_earlier` hid it, which selecting it would undo."""


class RollbackPreviewView(View):
    sequence: int
    """The surface's `sequence`, or 0. Send it as `expected_sequence`."""
    default: RollbackTargetView | None
    """What a rollback that names no release selects. Null if it is refused."""
    last_good: RollbackTargetView | None
    """The unrevoked release that was selected last, other than the present one. It may have been
    rolled back from, and a rollback must then name it."""


def rollback_preview(call: Call, surface: Surface) -> RollbackPreviewView:
    def view(target: Selection | None) -> RollbackTargetView | None:
        if target is None:
            return None
        hidden = find_unhidden(call.draft.reads, surface, target.release) is None
        return RollbackTargetView(release=target.release, hidden=hidden)

    return RollbackPreviewView(
        sequence=surface.sequence,
        default=view(step_back(call.draft, surface)),
        last_good=view(last_good(call.draft, surface)),
    )


def surface_view(
    call: Call, surface: Surface, pinned: SelectedRelease | None = None
) -> SurfaceView:
    selected, settings = pinned or surface.current, call.runtime.settings
    release = surface.release_named(selected.release) if selected else None
    follower = follower_of(call.draft, surface, call.tenant)
    host_url = path_url = None
    if surface.visibility == "public" and not (pinned and surface.hides(pinned)):
        tail = f"_releases/{pinned.release}/" if pinned else ""
        path_url = f"{settings.sites_url}/{surface.route}/{tail}"
        host_url = (
            f"{_own_origin(settings, surface.route)}/{tail}" if settings.sites_domain else None
        )
    return SurfaceView(
        route=surface.route,
        app=surface.app,
        release=selected.release if selected else None,
        sequence=selected.sequence if selected else None,
        digest=selected.artifact.digest if selected else None,
        media_type=selected.artifact.media_type if selected else None,
        eligible=release is not None and not is_revoked(call.draft, release),
        checked_at=call.now,
        visibility=surface.visibility,
        hidden_before=surface.hidden_before or None,
        following=follower.following,
        acknowledge=follower.acknowledges,
        has_sites_domain=bool(settings.sites_domain),
        url=host_url or path_url,
        host_url=host_url,
        path_url=path_url,
    )


def _own_origin(settings: Settings, route: str) -> str:
    shared = urlsplit(settings.sites_url)
    port = f":{shared.port}" if shared.port else ""
    return f"{shared.scheme or 'https'}://{route}.{settings.sites_domain}{port}"

"""A surface as the API shows it: one selection, whether it is eligible now, and its addresses."""

from typing import Annotated
from urllib.parse import urlsplit

from pydantic import Field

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
    route: str
    app: str
    release: str | None
    sequence: int | None
    digest: str | None
    media_type: str | None
    eligible: bool
    checked_at: Time
    visibility: Visibility
    hidden_before: Annotated[
        int | None,
        Field(
            description="The site serves no release that was last selected before this `sequence`. "
            "Null until `hide_earlier` is used."
        ),
    ]
    following: bool
    acknowledge: Annotated[
        bool, Field(description="Whether this workspace follows it, and confirms recalls itself.")
    ]
    has_sites_domain: bool
    url: str | None
    host_url: str | None
    path_url: str | None


class RollbackTargetView(View):
    release: Annotated[str, Field(description="The release's id.")]
    hidden: Annotated[
        bool, Field(description="Whether `hide_earlier` hid it, which selecting it would undo.")
    ]


class RollbackPreviewView(View):
    sequence: Annotated[
        int, Field(description="The surface's `sequence`, or 0. Send it as `expected_sequence`.")
    ]
    default: Annotated[
        RollbackTargetView | None,
        Field(description="What a rollback that names no release selects. Null if it is refused."),
    ]
    last_good: Annotated[
        RollbackTargetView | None,
        Field(
            description="The unrevoked release that was selected last, other than the present "
            "one. It may have been rolled back from, and a rollback must then name it."
        ),
    ]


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

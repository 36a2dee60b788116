"""Routes for surfaces: create, promote, roll back, read and follow."""

from functools import partial
from typing import Annotated, Any, Literal

from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import Field

from tickwright.audit.chain import audit
from tickwright.platform.errors import Problem, invalid, not_found, quoted
from tickwright.platform.field_docs import described_as
from tickwright.platform.store.table import Span
from tickwright.platform.web.call import Call, Reply
from tickwright.platform.web.fields import Body, Id
from tickwright.platform.web.filtered_pages import filtered_page
from tickwright.platform.web.pages import DEFAULT_LIMIT, Cursor, Limit, Page, page_of
from tickwright.platform.web.routes import Routes
from tickwright.releases.catalog.records import own_app
from tickwright.releases.catalog.schemas import TransitionView, transition_view
from tickwright.releases.catalog.transitions import Transition, read_transition, transition_key
from tickwright.releases.formats import LAST_SEQUENCE, is_route
from tickwright.releases.surfaces.followers import (
    Follower,
    follow,
    follows_of,
    unfollow,
)
from tickwright.releases.surfaces.promotion import promote, roll_back
from tickwright.releases.surfaces.schemas import (
    RollbackPreviewView,
    SurfaceView,
    rollback_preview,
    surface_view,
)
from tickwright.releases.surfaces.surface import (
    Selection,
    Surface,
    Visibility,
    find_shown,
    find_surface,
    history_span,
    own_surface,
    surface_key,
    surfaces_of,
    visible_surface,
)

# `route` is taken here: it is what a surface's name is called.
routes = Routes("Surfaces")

ExpectedSequence = Annotated[int, Field(ge=0, le=LAST_SEQUENCE)]


class SurfaceBody(Body):
    app: Id
    """The id of the app whose releases it selects. It never changes."""
    visibility: Visibility | None = None
    """Other workspaces can use it if it is `shared` or `public`, and `public` is also a site. Left
    out, it stays as it is, which at first is `private`."""
    hide_earlier: bool | None = None
    """If true, the site stops serving every release that was selected only before the present one,
    until it is selected again. False changes nothing."""


class PromotionBody(Body):
    release: Id
    """The id of a verified release of the surface's app."""
    expected_sequence: ExpectedSequence | None = None
    """Refuses the change unless this is the surface's `sequence`, or 0 if it has none yet."""


@described_as(PromotionBody)
class RollbackBody(Body):
    release: Id | None = None
    """An unrevoked release that it selected before. By default it steps back one promotion."""
    expected_sequence: ExpectedSequence | None = None


class FollowBody(Body):
    acknowledge: bool | None = None
    """If true, this workspace's part of a recall stays `pending` until it confirms, for at most 72
    hours. Left out, it stays as it is, which at first is false."""


@routes("PUT /v1/surfaces/<route>", "releases:write", status=201, other_statuses=[200])
def put_surface(call: Call, route: str, body: SurfaceBody) -> Reply[SurfaceView]:
    """Create a surface, or change its visibility.

    Without `visibility`, a new surface is private and an existing one stays as it is. A public
    surface serves every unrevoked release that it ever selected, except those that `hide_earlier`
    has hidden.
    """
    if not is_route(route):
        advice = "use 1 to 63 lower-case letters, digits or '-', with no '-' at either end"
        raise invalid("route", advice)
    before = call.draft.get(Surface, surface_key(route))
    if before and (before.publisher, before.app) != (call.tenant, body.app):
        ours = before.publisher == call.tenant
        cause = f"belongs to the app {quoted(before.app)} for good" if ours else "is taken"
        raise Problem(409, "route_taken", f"The route {quoted(route)} {cause}. Choose another.")
    own_app(call, body.app)
    surface = before or Surface(route=route, publisher=call.tenant, app=body.app)
    if body.visibility and body.visibility != surface.visibility:
        surface = surface.changed(visibility=body.visibility, shared_until=surface.sequence)
    hiding: dict[str, Any] = {}
    if body.hide_earlier and surface.hidden_before != surface.sequence:
        surface = surface.changed(hidden_before=surface.sequence)
        hiding = {"hide_earlier": True, "hidden_before": surface.sequence}
    if surface is not before:
        call.draft.put(surface)
        action = "surface.updated" if before else "surface.created"
        audit(call, action, route, app=body.app, visibility=surface.visibility, **hiding)
    return Reply(surface_view(call, surface), 200 if before else 201)


@routes("GET /v1/surfaces", "releases:read")
def list_surfaces(
    call: Call,
    role: Annotated[
        Literal["publisher", "follower"],
        Query(description="`follower` lists those that the workspace follows and may still read."),
    ] = "publisher",
    limit: Limit = DEFAULT_LIMIT,
    cursor: Cursor = None,
) -> Page[SurfaceView]:
    """List the workspace's own surfaces, or those that it follows, by route."""

    def show_followed(follower: Follower) -> SurfaceView | None:
        surface = find_surface(call.draft, follower.route, call.tenant)
        return surface_view(call, surface) if surface and follower.following else None

    if role == "follower":
        follows = Span(follows_of(call.tenant), index="A")
        return page_of(call, Follower, follows, show_followed, limit, cursor)
    span = Span(surfaces_of(call.tenant), index="A")
    return page_of(call, Surface, span, partial(surface_view, call), limit, cursor)


@routes("GET /v1/surfaces/<route>", "releases:read")
def get_surface(call: Call, route: str) -> SurfaceView:
    """Read what a surface selects now."""
    return surface_view(call, visible_surface(call, route))


@routes("GET /v1/surfaces/<route>/releases/<release_id>", "releases:read")
def get_surface_release(call: Call, route: str, release_id: str) -> SurfaceView:
    """Read whether a release that the surface once selected is still eligible."""
    surface = visible_surface(call, route)
    if (shown := find_shown(call.draft, surface, release_id)) is None:
        raise not_found(f"selection at {quoted(route)} of a release", release_id)
    return surface_view(call, surface, shown.latest)


@routes("GET /v1/surfaces/<route>/history", "releases:read")
def list_surface_history(
    call: Call,
    route: str,
    revocations: Annotated[
        bool, Query(description="Also list the revocations of releases that it has selected.")
    ] = False,
    limit: Limit = DEFAULT_LIMIT,
    cursor: Cursor = None,
) -> Page[TransitionView]:
    """List a surface's promotions and rollbacks, newest first."""
    surface = own_surface(call, route)

    def show(selection: Selection) -> TransitionView:
        found = read_transition(call.draft, call.tenant, surface.app, selection.sequence)
        return transition_view(found)

    def show_if_ours(transition: Transition) -> TransitionView | None:
        is_ours = transition.route == route or (
            transition.action == "revoke" and find_shown(call.draft, surface, transition.release.id)
        )
        return transition_view(transition) if is_ours else None

    if not revocations:
        return page_of(call, Selection, history_span(route), show, limit, cursor)
    first, last = (transition_key(call.tenant, surface.app, n) for n in (0, LAST_SEQUENCE))
    of_the_app = Span(first.pk, first.sk, last.sk, descending=True)
    return filtered_page(call, Transition, of_the_app, show_if_ours, limit, cursor)


@routes("POST /v1/surfaces/<route>/promote", "releases:write", remembered="for ever")
def promote_release(call: Call, route: str, body: PromotionBody) -> TransitionView:
    """Select a verified release.

    Its objects are checked again. After a 503, send the request again: the check goes on.
    """
    surface = _as_expected(call, route, body.expected_sequence)
    return transition_view(promote(call, surface, body.release))


@routes("GET /v1/surfaces/<route>/rollback", "releases:read")
def preview_rollback(call: Call, route: str) -> RollbackPreviewView:
    """Read where a rollback would go, and the last good release."""
    return rollback_preview(call, own_surface(call, route))


@routes("POST /v1/surfaces/<route>/rollback", "releases:write", remembered="for ever")
def roll_back_surface(call: Call, route: str, body: RollbackBody) -> TransitionView:
    """Select a release that the surface selected before.

    Without `release`, it steps back through the promotions, past releases that are revoked or
    were rolled back from.
    """
    surface = _as_expected(call, route, body.expected_sequence)
    return transition_view(roll_back(call, surface, body.release))


@routes("PUT /v1/surfaces/<route>/follow", "releases:write")
def follow_surface(call: Call, route: str, body: FollowBody) -> SurfaceView:
    """Be told when a release that the surface has selected is revoked."""
    surface = visible_surface(call, route)
    if follow(call.draft, surface, call.tenant, body.acknowledge):
        audit(call, "surface.followed", route, acknowledge=body.acknowledge)
    return surface_view(call, surface)


@routes("DELETE /v1/surfaces/<route>/follow", "releases:write", status=204)
def unfollow_surface(call: Call, route: str) -> None:
    """Stop following.

    A recall still reaches runs that hold the release. One that already awaits this workspace's
    confirmation goes on waiting.
    """
    surface = call.draft.get(Surface, surface_key(route))
    if surface and unfollow(call.draft, surface, call.tenant):
        audit(call, "surface.unfollowed", route)
    else:
        visible_surface(call, route)


def _as_expected(call: Call, route: str, expected: int | None) -> Surface:
    surface = own_surface(call, route)
    if expected not in (None, surface.sequence):
        detail = (
            f"{quoted(route)} is at sequence {surface.sequence}, not {expected}. "
            "Read it again before you decide."
        )
        raise Problem(409, "sequence_moved", detail)
    return surface

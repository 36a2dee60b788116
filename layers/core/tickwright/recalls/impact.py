"""What revoking a release would do, for whoever is about to."""

from tickwright.platform.store.table import Span
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import View
from tickwright.platform.web.pages import READ_BUDGET
from tickwright.platform.web.routes import Routes
from tickwright.recalls.reach import affected_by_tenant
from tickwright.releases.catalog.records import is_revoked, own_release
from tickwright.releases.surfaces.followers import Follower, followers_partition
from tickwright.releases.surfaces.schemas import RollbackPreviewView, rollback_preview
from tickwright.releases.surfaces.surface import (
    Surface,
    Visibility,
    routes_that_selected,
    surface_key,
)
from tickwright.workspaces.workspace import find_workspace, workspace_key

route = Routes("Recalls")


class SelectingSurfaceView(View):
    route: str
    """The surface's name."""
    visibility: Visibility
    """A `public` surface is also a site."""
    rollback: RollbackPreviewView
    """Where it could go back to."""


class ImpactView(View):
    revoked: bool
    """Whether the release is revoked already."""
    surfaces: list[SelectingSurfaceView]
    """Those that select the release now, and would have nothing to serve."""
    followers: int
    """The workspaces that a recall would tell now."""
    more_followers: bool
    """Counting stopped after 1,000 of the app's follows. There may be more."""


@route("GET /v1/apps/<app>/releases/<release_id>/impact", "releases:read")
def get_release_impact(call: Call, app: str, release_id: str) -> ImpactView:
    """Read which surfaces a revocation would take down, and how many followers it would reach."""
    name, reads = own_release(call, app, release_id).name, call.draft.reads
    keys = [surface_key(each) for each in routes_that_selected(call.runtime.table, name)]
    reads.load(keys)
    surfaces = [
        SelectingSurfaceView(
            route=surface.route,
            visibility=surface.visibility,
            rollback=rollback_preview(call, surface),
        )
        for key in keys
        if (surface := reads.get(Surface, key))
        and surface.current
        and surface.current.release == release_id
    ]
    span = Span(followers_partition(call.tenant, app))
    follows = reads.first(Follower, span, READ_BUDGET + 1) if keys else []
    tenants = affected_by_tenant(reads, follows[:READ_BUDGET], name)
    reads.load(map(workspace_key, tenants))
    return ImpactView(
        revoked=is_revoked(reads, name),
        surfaces=surfaces,
        followers=sum(find_workspace(reads, tenant) is not None for tenant in tenants),
        more_followers=len(follows) > READ_BUDGET,
    )

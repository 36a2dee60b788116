"""Which followers the recall of a release reaches."""

from collections.abc import Sequence

from tickwright.platform.store.reads import Reads
from tickwright.platform.store.table import Span
from tickwright.releases.catalog.records import ReleaseName
from tickwright.releases.surfaces.followers import Follower
from tickwright.releases.surfaces.pins import pins_partition
from tickwright.releases.surfaces.surface import PastSelection, Surface, shown_key, surface_key


def affected_by_tenant(
    reads: Reads, followers: Sequence[Follower], release: ReleaseName
) -> dict[str, list[Follower]]:
    routes = {follower.route for follower in followers}
    reads.load(key for route in routes for key in (surface_key(route), shown_key(release, route)))
    affected: dict[str, list[Follower]] = {}
    for follower in followers:
        if _is_affected(reads, follower, release):
            affected.setdefault(follower.tenant, []).append(follower)
    return affected


def _is_affected(reads: Reads, follower: Follower, release: ReleaseName) -> bool:
    shown = reads.get(PastSelection, shown_key(release, follower.route))
    surface = reads.get(Surface, surface_key(follower.route))
    if shown is None or surface is None:
        return False
    if not surface.is_open_to(follower.tenant) and shown.first_sequence > surface.shared_until:
        return False  # selected only after the surface became private
    held = Span(pins_partition(follower.tenant, release))
    return follower.following or bool(reads.first_keys(held, 1))

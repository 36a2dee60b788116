"""Who is told when a release is revoked. An app's followers lie together, in workspace order."""

from collections.abc import Mapping

from tickwright.platform.store.draft import Draft
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.records import Index, ItemKey, Record
from tickwright.releases.surfaces.surface import Surface


class Follower(Record):
    """Kept after an unfollow, so that a recall still finds runs which hold the release."""

    kind = "follower"
    partition = Partition("{publisher}#APP#{app}#FOLLOWERS", Erased.NEVER)
    format = 3
    extends_formats = (1,)

    publisher: str
    app: str
    route: str
    tenant: str
    following: bool = True
    # Since format 3:
    acknowledges: bool = False  # it confirms each recall itself

    def format_needed(self) -> int:
        return 3 if self.acknowledges else 1

    @property
    def key(self) -> ItemKey:
        return ItemKey(followers_partition(self.publisher, self.app), f"{self.tenant}#{self.route}")

    def listings(self) -> Mapping[Index, ItemKey]:
        return {"A": ItemKey(follows_of(self.tenant), self.route)} if self.following else {}


def follows_of(tenant: str) -> str:
    return f"{tenant}#FOLLOWS"


def followers_partition(publisher: str, app: str) -> str:
    return Follower.partition.of(publisher, app)


def follower_of(draft: Draft, surface: Surface, tenant: str) -> Follower:
    """A workspace that never followed is one that is not `following`."""
    stranger = Follower(
        publisher=surface.publisher,
        app=surface.app,
        route=surface.route,
        tenant=tenant,
        following=False,
    )
    return draft.get(Follower, stranger.key) or stranger


def follow(draft: Draft, surface: Surface, tenant: str, acknowledges: bool | None = None) -> bool:
    """Returns whether that changed anything. Without `acknowledges`, an earlier choice stays."""
    before = follower_of(draft, surface, tenant)
    chosen = before.acknowledges if acknowledges is None else acknowledges
    return _change(draft, before, following=True, acknowledges=chosen)


def unfollow(draft: Draft, surface: Surface, tenant: str) -> bool:
    """Returns whether that changed anything."""
    return _change(draft, follower_of(draft, surface, tenant), following=False, acknowledges=False)


def _change(draft: Draft, before: Follower, **fields: bool) -> bool:
    if (after := before.changed(**fields)) != before:
        draft.put(after)
    return after != before

"""Turns an app's followers into a recall's recipients, a page at a time.

A page is one transaction: its recipients, each created only if absent, and the obligation's
position, moved only from where the page began. So a page that is worked out a second time, with
the same followers or with others, writes nothing, and its worker goes on from the stored position.
"""

from tickwright.platform.clock import HOUR
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.reads import Reads
from tickwright.platform.store.table import Span
from tickwright.recalls.reach import affected_by_tenant
from tickwright.releases.catalog.obligations import Obligation, store_obligation
from tickwright.releases.catalog.recipients import Recipient
from tickwright.releases.surfaces.followers import Follower, followers_partition

PAGE_SIZE = 50
TIME_TO_CONFIRM = 72 * HOUR
_ALL = 10**9


def enumerate_page(draft: Draft, obligation: Obligation) -> None:
    reads, release = Reads(draft.runtime.table), obligation.release
    followers, more = _next_followers(reads, obligation)
    affected = affected_by_tenant(reads, followers, release)
    for tenant, follows in affected.items():
        confirms = any(follow.acknowledges for follow in follows)
        draft.create(
            Recipient(
                publisher=release.publisher,
                sequence=obligation.sequence,
                tenant=tenant,
                routes=tuple(follow.route for follow in follows),
                look_at=draft.now,
                acknowledge_by=draft.now + TIME_TO_CONFIRM if confirms else None,
            )
        )
    moved = obligation.changed(
        enumerated_to=followers[-1].tenant if followers else obligation.enumerated_to,
        enumerated=not more,
        recipients=obligation.recipients + len(affected),
    )
    store_obligation(draft, moved)


def _next_followers(reads: Reads, obligation: Obligation) -> tuple[list[Follower], bool]:
    """A workspace's follows stay on one page, so that it is told once, of all its routes."""
    partition = followers_partition(obligation.release.publisher, obligation.release.app)
    after = f"{obligation.enumerated_to}$" if obligation.enumerated_to else None  # "$" follows "#"
    followers = reads.first(Follower, Span(partition, low=after), PAGE_SIZE)
    if len(followers) < PAGE_SIZE:
        return followers, False
    last = followers[-1].tenant
    of_last = reads.first(Follower, Span.prefixed(partition, f"{last}#"), _ALL)
    return [follower for follower in followers if follower.tenant != last] + of_last, True

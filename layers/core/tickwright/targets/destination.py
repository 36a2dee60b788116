"""Where a routine's target leads at this moment, once its `ref` has been followed."""

from typing import NamedTuple

from tickwright.platform.encryption import KeyRing
from tickwright.platform.store.reads import Reads
from tickwright.platform.store.records import ItemKey
from tickwright.targets.platform_target import (
    PlatformTarget,
    platform_headers_owner,
    platform_target_key,
)
from tickwright.targets.saved_target import SavedTarget, saved_target_key
from tickwright.targets.target import Target


class Destination(NamedTuple):
    target: Target  # a URL or an ARN
    secrets_owner: str
    platform: PlatformTarget | None = None
    serves_an_owner: bool = False  # whose tokens may read what it answers

    def headers(self, ring: KeyRing) -> dict[str, str]:
        return self.target.open_headers(ring, self.secrets_owner)


def target_needs(tenant: str, target: Target) -> tuple[ItemKey, ...]:
    """What `find_destination` will read, so that dispatch can fetch it for many runs at once."""
    if target.platform_id:
        return (platform_target_key(target.platform_id),)
    return (saved_target_key(tenant, target.ref),) if target.ref else ()


def find_destination(reads: Reads, tenant: str, target: Target, owner: str) -> Destination | None:
    """`owner` is what the target's own headers are sealed to."""
    if target.platform_id:
        platform = reads.get(PlatformTarget, platform_target_key(target.platform_id))
        owner = platform_headers_owner(target.platform_id)
        return Destination(platform.target, owner, platform) if platform else None
    if target.ref:
        saved = reads.get(SavedTarget, saved_target_key(tenant, target.ref))
        return Destination(saved.target, saved.secrets_owner) if saved else None
    return Destination(target, owner)

"""What routines and runs ask of the catalog. The webhook function imports it, so it stays light."""

from typing import TYPE_CHECKING, Any, Literal
from weakref import WeakKeyDictionary

from tickwright.platform.errors import Problem, invalid
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.reads import Reads
from tickwright.platform.store.records import ItemKey, Record
from tickwright.platform.web.call import Call
from tickwright.releases.catalog.records import Artifact, ReleaseName, is_revoked
from tickwright.releases.surfaces.followers import follow
from tickwright.releases.surfaces.pinned_release import Pinned
from tickwright.releases.surfaces.surface import Surface, find_surface, surface_key
from tickwright.workspaces.workspace import find_workspace, workspace_key

if TYPE_CHECKING:
    from aws_lambda_powertools.event_handler import Response


class Pin(Record):
    """An open run that holds a release. A recall finds the runs to cancel by these."""

    kind = "pin"
    # It goes when its run ends.
    partition = Partition("{tenant}#PIN#{publisher}#{app}#{release}", Erased.BY_OWN_STEP)

    tenant: str
    release: ReleaseName
    run_id: str

    @property
    def key(self) -> ItemKey:
        return ItemKey(pins_partition(self.tenant, self.release), self.run_id)


_read_for: WeakKeyDictionary[Draft, Reads] = WeakKeyDictionary()


def pins_partition(tenant: str, release: ReleaseName) -> str:
    return Pin.partition.of(tenant, *release)


def release_of(pinned: Pinned) -> ReleaseName:
    return ReleaseName(pinned.publisher, pinned.app, pinned.id)


def bind(call: Call, route: str) -> None:
    """Refuses a surface that the caller's workspace may not use, and otherwise follows it."""
    if (surface := find_surface(call.draft, route, call.tenant)) is None:
        message = "there is no such surface; create it, or have its publisher share it"
        raise invalid("surface", message)
    follow(call.draft, surface, call.tenant)


def pin(draft: Draft, tenant: str, route: str, run_id: str) -> Pinned | None:
    """Pins the surface's eligible release, if it has one, in the transaction of a run's lease.

    The surface is read afresh, once for a whole batch, and is not a condition of the commit:
    every transaction of a burst would conflict on it. A revocation that slips in between is
    caught by `standing`, which is read after the commit and before any delivery.
    """
    reads = _read_for.setdefault(draft, Reads(draft.runtime.table))
    surface = find_surface(reads, route, tenant)
    if surface is None or surface.current is None:
        return None
    release = surface.release_named(surface.current.release)
    if is_revoked(reads, release):
        return None
    draft.create(Pin(tenant=tenant, release=release, run_id=run_id))
    return Pinned(
        **release._asdict(),
        **dict(surface.current.artifact),
        route=route,
        sequence=surface.sequence,
        borrowed=tenant != surface.publisher,
    )


def unpin(draft: Draft, tenant: str, pinned: Pinned, run_id: str) -> None:
    draft.delete(ItemKey(pins_partition(tenant, release_of(pinned)), run_id))


def standing_needs(pinned: Pinned) -> tuple[ItemKey, ...]:
    keys = release_of(pinned).revocation_key, workspace_key(pinned.publisher)
    return (*keys, surface_key(pinned.route)) if pinned.borrowed else keys


def standing(reads: Reads, pinned: Pinned) -> Literal["eligible", "revoked", "unavailable"]:
    reads.load(standing_needs(pinned))
    if is_revoked(reads, release_of(pinned)):
        return "revoked"
    surface = reads.get(Surface, surface_key(pinned.route)) if pinned.borrowed else None
    if surface and surface.visibility == "private":
        return "unavailable"
    return "eligible" if find_workspace(reads, pinned.publisher) else "unavailable"


def download(call: Call, pinned: Pinned, path: str | None) -> "Response[Any]":
    """The pinned artifact or one of its assets. `path` starts with a slash and is decoded."""
    from tickwright.releases.serving.downloads import download_from

    state = standing(call.draft.reads, pinned)
    if state == "revoked":
        raise Problem(410, "release_revoked", "The run's release was revoked. Stop using it.")
    if state == "unavailable":
        raise Problem(404, "not_found", "The release's publisher no longer shares it.")
    artifact = Artifact(digest=pinned.digest, media_type=pinned.media_type)
    return download_from(call, release_of(pinned), artifact, path)

"""The workspace record, and how to find the one that a tenant prefix belongs to."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from tickwright.platform.encryption import KeyRing, Sealed
from tickwright.platform.errors import not_found
from tickwright.platform.ids import tenant_of, workspace_id_of
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.reads import Reads
from tickwright.platform.store.records import Index, ItemKey, Record, Value

if TYPE_CHECKING:  # the webhook function imports this module, and has no routes
    from tickwright.platform.web.call import Call

ALL_WORKSPACES = "WORKSPACES"
# The defaults of the limits on releases, and also their ceilings.
MAX_ARTIFACT_BYTES = 2**30
MAX_ASSETS = 5000
MAX_TOTAL_BYTES = 2 * 2**30

ArtifactSize = Annotated[int, Field(ge=0, le=MAX_ARTIFACT_BYTES)]
ReleaseAssets = Annotated[int, Field(ge=0, le=MAX_ASSETS)]
ReleaseBytes = Annotated[int, Field(ge=0, le=MAX_TOTAL_BYTES)]


class Limits(Value):
    routines: int = 1000
    """The most routines that it may have. Finished ones do not count."""
    min_interval: int = 60
    """The fewest seconds between two slots of a schedule."""
    concurrency: int | None = None
    """The most runs that may be running at once. The rest wait. Null for no limit."""
    artifact_bytes: int = 10 * 2**30
    """The most bytes of artifacts that it may store."""
    # Since format 2:
    runs_per_day: int | None = None
    """The most runs that may begin in a UTC day. 0 suspends it, and null is no limit."""
    # Since format 3:
    artifact_size: ArtifactSize = MAX_ARTIFACT_BYTES
    """The most bytes in one new artifact. The default is also the ceiling."""
    release_assets: ReleaseAssets = MAX_ASSETS
    """The most assets in a new release's manifest. The default is also the ceiling."""
    release_bytes: ReleaseBytes = MAX_TOTAL_BYTES
    """The most bytes in one new release. The default is also the ceiling."""

    @property
    def caps_releases(self) -> bool:
        ours = self.artifact_size, self.release_assets, self.release_bytes
        return ours != (MAX_ARTIFACT_BYTES, MAX_ASSETS, MAX_TOTAL_BYTES)


class Workspace(Record):
    kind = "workspace"
    partition = Partition("WS#{id}", Erased.BY_OWN_STEP)
    format = 3
    extends_formats = (1, 2)

    id: str
    generation: str
    timezone: str = "UTC"
    zone_epoch: int = 0
    zone_changed_at: int = 0
    limits: Limits = Limits()
    allowed_targets: tuple[str, ...] = ()
    notify_url: str | None = None
    secret: Sealed
    old_secret: Sealed | None = None
    old_secret_until: int = 0
    created_at: int
    updated_at: int
    labels: dict[str, str] = {}  # since format 2
    require_provenance: bool = False  # since format 3

    def format_needed(self) -> int:
        if self.require_provenance or self.limits.caps_releases:
            return 3
        return 2 if self.labels or self.limits.runs_per_day is not None else 1

    @property
    def key(self) -> ItemKey:
        return workspace_key(self.id)

    @property
    def tenant(self) -> str:
        return tenant_of(self.id, self.generation)

    def listings(self) -> Mapping[Index, ItemKey]:
        return {"A": ItemKey(ALL_WORKSPACES, self.id)}

    def signing_secrets(self, ring: KeyRing, now: int) -> list[str]:
        in_use = (self.secret, self.old_secret if now < self.old_secret_until else None)
        return [ring.open(sealed, secret_owner(self.tenant)) for sealed in in_use if sealed]


def workspace_key(id_or_tenant: str) -> ItemKey:
    return ItemKey(Workspace.partition.of(workspace_id_of(id_or_tenant)), "META")


def secret_owner(tenant: str) -> str:
    return f"{tenant}#signing"


def find_workspace(source: Draft | Reads, tenant: str) -> Workspace | None:
    """None once it is deleted, even if its id has been used again."""
    workspace = source.get(Workspace, workspace_key(tenant))
    return workspace if workspace and workspace.tenant == tenant else None


def own_workspace(call: "Call") -> Workspace:
    workspace = find_workspace(call.draft, call.tenant)
    if workspace is None:
        raise not_found("workspace", workspace_id_of(call.tenant))
    return workspace

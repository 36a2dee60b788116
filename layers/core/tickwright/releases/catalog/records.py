"""Apps, releases and what is known of them. Each is created once and never written again."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from tickwright.platform.caller import Writer
from tickwright.platform.errors import Problem, not_found, quoted
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.reads import Reads
from tickwright.platform.store.records import Index, ItemKey, Record, Value
from tickwright.platform.web.call import Call


class Source(Value):
    provider: Literal["github", "artifacts"]
    """Where the code is hosted. `artifacts` needs a `template` that has a seed receipt."""
    repository: str
    """The repository's name at that provider."""
    branch: str
    """The branch that releases are built from."""


class Template(Value):
    app: str
    """The `platform_app` of the template's seed receipt."""
    revision: str
    """The `revision` of that seed receipt."""


class App(Record):
    kind = "app"
    partition = Partition("{tenant}#CAT", Erased.NEVER)

    tenant: str
    id: str
    source: Source | None = None
    template: Template | None = None
    created_by: Writer
    created_at: int

    @property
    def key(self) -> ItemKey:
        return app_key(self.tenant, self.id)


class ReleaseName(NamedTuple):
    publisher: str  # a tenant
    app: str
    id: str

    def key(self, aspect: str, *rest: str) -> ItemKey:
        return ItemKey(app_partition(self.publisher, self.app), "#".join((aspect, self.id, *rest)))

    @property
    def release_key(self) -> ItemKey:
        return self.key("RELEASE")

    @property
    def verification_key(self) -> ItemKey:
        return self.key("VERIFIED")

    @property
    def revocation_key(self) -> ItemKey:
        return self.key("REVOKED")


class Artifact(Value):
    digest: str
    """`sha256:` and the SHA-256 of the uploaded bytes in lower-case hex."""
    media_type: str
    """The file's type, or `application/vnd.tickwright.manifest+json` for a list of assets."""


class Release(Record):
    kind = "release"
    partition = Partition("{tenant}#APP#{app}", Erased.NEVER)

    name: ReleaseName
    artifact: Artifact
    source_revision: str | None = None
    source_tree_digest: str | None = None
    build_recipe_digest: str | None = None
    created_by: Writer
    created_at: int

    @property
    def key(self) -> ItemKey:
        return self.name.release_key

    def listings(self) -> Mapping[Index, ItemKey]:
        by_age = releases_by_age(self.name.publisher, self.name.app)
        return {"A": ItemKey(by_age, f"{self.created_at:014}#{self.name.id}")}


class Verification(Record):
    kind = "verification"
    partition = Release.partition

    release: ReleaseName
    assets: int | None = None
    size: int
    spa: bool = False
    description: str | None = None
    verified_by: Writer
    verified_at: int

    @property
    def key(self) -> ItemKey:
        return self.release.verification_key


class Revocation(Record):
    kind = "revocation"
    partition = Release.partition

    release: ReleaseName
    sequence: int  # of its transition

    @property
    def key(self) -> ItemKey:
        return self.release.revocation_key


def catalog_partition(tenant: str) -> str:
    return App.partition.of(tenant)


def app_key(tenant: str, app: str) -> ItemKey:
    return ItemKey(catalog_partition(tenant), f"APP#{app}")


def app_partition(tenant: str, app: str) -> str:
    return Release.partition.of(tenant, app)


def releases_by_age(tenant: str, app: str) -> str:
    return f"{app_partition(tenant, app)}#RELEASES"


def own_app(call: Call, app_id: str) -> App:
    app = call.draft.get(App, app_key(call.tenant, app_id))
    if app is None:
        raise not_found("app", app_id)
    return app


def own_release(call: Call, app_id: str, release_id: str) -> Release:
    name = ReleaseName(call.tenant, app_id, release_id)
    call.draft.load([name.release_key, name.verification_key, name.revocation_key])
    release = call.draft.get(Release, name.release_key)
    if release is None:
        raise not_found(f"app {quoted(app_id)} with a release", release_id)
    return release


def is_revoked(source: Draft | Reads, release: ReleaseName) -> bool:
    return source.get(Revocation, release.revocation_key) is not None


def require_unrevoked(draft: Draft, release: ReleaseName) -> None:
    """The draft then loses to a revocation that commits first."""
    draft.require(release.revocation_key)
    if is_revoked(draft, release):
        detail = f"The release {quoted(release.id)} is revoked, for good. Use another."
        raise Problem(409, "release_revoked", detail)

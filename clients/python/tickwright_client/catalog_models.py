"""Answers about releases."""

from typing import Any

from pydantic import Field

from tickwright_client.models import Answer, ShownOnce, Time, Writer

MANIFEST_TYPE = "application/vnd.tickwright.manifest+json"


class _Recorded(Answer):
    created_by: Writer
    created_at: Time


class Source(Answer):
    provider: str
    repository: str
    branch: str


class Template(Answer):
    app: str
    revision: str


class App(_Recorded):
    id: str
    source: Source | None
    template: Template | None


class Upload(Answer):
    digest: str
    url: str = Field(repr=False)
    headers: dict[str, str]


class Uploads(Answer):
    missing: list[Upload]


class Artifact(Answer):
    digest: str
    media_type: str


class Transition(_Recorded):
    id: str
    sequence: int
    kind: str
    app: str
    release: str
    route: str | None
    previous_release: str | None
    reason: str | None


class Verification(Answer):
    assets: int | None
    size: int
    spa: bool
    description: str | None
    verified_by: Writer
    verified_at: Time


class Release(_Recorded):
    app: str
    id: str
    status: str
    artifact: Artifact
    source_revision: str | None
    source_tree_digest: str | None
    build_recipe_digest: str | None
    description: str | None
    verification: Verification | None
    revocation: Transition | None


class Surface(Answer):
    route: str
    app: str
    release: str | None
    sequence: int | None
    digest: str | None
    media_type: str | None
    eligible: bool
    checked_at: Time
    visibility: str
    hidden_before: int | None = None
    following: bool
    acknowledge: bool = False
    has_sites_domain: bool
    url: str | None
    host_url: str | None
    path_url: str | None


class RollbackTarget(Answer):
    release: str
    hidden: bool


class RollbackPreview(Answer):
    sequence: int
    default: RollbackTarget | None
    last_good: RollbackTarget | None


class SelectingSurface(Answer):
    route: str
    visibility: str
    rollback: RollbackPreview


class Impact(Answer):
    revoked: bool
    surfaces: list[SelectingSurface]
    followers: int
    more_followers: bool


class RecipientCounts(Answer):
    recipients: int
    pending: int
    applied: int
    no_op: int
    expired: int


class Obligation(Answer):
    sequence: int
    workspace_id: str
    transition: str
    app: str
    release: str
    reason: str
    routes: list[str]
    state: str
    enumerated: bool
    counts: RecipientCounts
    created_at: Time
    acknowledged_at: Time | None
    # Only for a follower:
    outcome: str | None = None
    acknowledge_by: Time | None = None
    cancelled_runs: int | None = None


class Recipient(Answer):
    workspace_id: str
    state: str
    routes: list[str]
    cancelled_runs: int
    settled_at: Time | None
    acknowledge_by: Time | None = None


class Seed(_Recorded):
    repository: str
    revision: str
    platform_app: str
    source_revision: str
    source_tree_digest: str
    recipe: Any
    build_recipe_digest: str


class Repository(_Recorded):
    name: str
    provider_id: str
    remote: str
    default_branch: str
    parent: str | None
    state: str
    initial_token: ShownOnce
    confirmed_at: Time | None

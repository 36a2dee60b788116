"""Workspaces in requests and answers."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, Field, model_validator

from tickwright.audit.routes import HeadView
from tickwright.platform.caller import Writer
from tickwright.platform.errors import invalid
from tickwright.platform.field_docs import described_as
from tickwright.platform.web.fields import Body, Id, Time, View, seconds_between
from tickwright.platform.web.labels import LabelFilter, LabelName, Labels, LabelValue
from tickwright.schedules.schemas import ZoneName
from tickwright.targets.http.urls import Url
from tickwright.targets.signing import signing_key
from tickwright.workspaces.workspace import (
    ArtifactSize,
    Limits,
    ReleaseAssets,
    ReleaseBytes,
    Workspace,
)

_DAY = 86_400
_DEFAULTS = Limits()


def _signing_secret(secret: str) -> str:
    signing_key(secret)
    return secret


def _arn_pattern(pattern: str) -> str:
    if not re.fullmatch(r"\*|arn:[!-~]+", pattern):
        raise ValueError("give an ARN, a pattern such as arn:aws:sqs:*:123456789012:acme-*, or *")
    return pattern


SigningSecret = Annotated[str, AfterValidator(_signing_secret)]
ArnPattern = Annotated[str, Field(max_length=512), AfterValidator(_arn_pattern)]
ArnPatterns = Annotated[list[ArnPattern], Field(max_length=50)]
RoutineLimit = Annotated[int, Field(ge=0, le=1_000_000)]
MinInterval = Annotated[int, seconds_between(1, 366 * _DAY)]
ConcurrencyLimit = Annotated[int, Field(ge=1, le=1_000_000)]
ByteLimit = Annotated[int, Field(ge=0, le=2**50)]
RunsPerDay = Annotated[int, Field(ge=0, le=1_000_000_000)]


@described_as(Limits)
class LimitsBody(Body):
    routines: RoutineLimit = _DEFAULTS.routines
    min_interval: MinInterval = _DEFAULTS.min_interval
    concurrency: ConcurrencyLimit | None = None
    artifact_bytes: ByteLimit = _DEFAULTS.artifact_bytes
    runs_per_day: RunsPerDay | None = None
    artifact_size: ArtifactSize = _DEFAULTS.artifact_size
    release_assets: ReleaseAssets = _DEFAULTS.release_assets
    release_bytes: ReleaseBytes = _DEFAULTS.release_bytes


class WorkspaceBody(Body):
    id: Id
    """Unique in the deployment. A deleted workspace's can be used again."""
    timezone: ZoneName = "UTC"
    """The IANA zone of every routine that names none."""
    limits: LimitsBody = LimitsBody()
    """What the workspace may use. Only the admin key changes them."""
    allowed_targets: ArnPatterns = []
    """Patterns, with `*` and `?`, of the ARNs that its AWS targets may name."""
    notify_url: Url | None = None
    """Where its notices are posted, signed as runs are. With null they are only listed."""
    signing_secret: SigningSecret | None = None
    """Signs its runs and notices: `whsec_` and base64. By default one is made."""
    labels: Labels = {}
    """The admin's own notes, such as a plan. The workspace can read them."""
    require_provenance: bool = False
    """Whether a release needs `source_revision`, `source_tree_digest` and `build_recipe_digest` to
    be recorded or promoted."""


class WorkspaceFilter(Body):
    label: LabelFilter | None = None


@described_as(Limits)
class LimitsPatch(Body):
    routines: RoutineLimit | None = None
    min_interval: MinInterval | None = None
    concurrency: ConcurrencyLimit | None = None
    artifact_bytes: ByteLimit | None = None
    runs_per_day: RunsPerDay | None = None
    artifact_size: ArtifactSize | None = None
    release_assets: ReleaseAssets | None = None
    release_bytes: ReleaseBytes | None = None


@described_as(WorkspaceBody)
class OwnWorkspacePatch(Body):
    """A JSON merge patch: null restores a default."""

    timezone: ZoneName | None = None
    notify_url: Url | None = None

    @model_validator(mode="before")
    @classmethod
    def _refuse_the_admins_fields(cls, given: Any) -> Any:
        for name in ("limits", "allowed_targets", "labels", "require_provenance"):
            if isinstance(given, dict) and name in given and name not in cls.model_fields:
                raise invalid(name, "only the admin key changes this, at /v1/workspaces/{id}")
        return given


class WorkspacePatch(OwnWorkspacePatch):
    """A JSON merge patch: null restores a default, and limits and labels that are left out stay."""

    limits: LimitsPatch | None = None
    allowed_targets: ArnPatterns | None = None
    labels: dict[LabelName, LabelValue | None] | None = None
    require_provenance: bool | None = None


class RotationBody(Body):
    secret: SigningSecret | None = None
    """The new secret, as `whsec_` and 16 to 128 bytes in base64. By default one is made."""
    grace: Annotated[int, seconds_between(0, 30 * _DAY)] = _DAY
    """For how many seconds the old secret signs too. At most 30 days."""


@described_as(WorkspaceBody)
class WorkspaceView(View):
    """One customer's share of the stack."""

    id: str
    timezone: str
    limits: Limits
    allowed_targets: list[str]
    notify_url: str | None
    labels: dict[str, str]
    require_provenance: bool
    created_at: Time
    """When it was created."""
    updated_at: Time
    """When its settings or its signing secret last changed."""


class NewWorkspaceView(WorkspaceView):
    api_key: str | None = None
    """Its first key, with every scope. It is shown once, and is null in a replayed answer."""
    signing_secret: str | None = None
    """Verifies its runs and notices. It is shown once, and is null in a replayed answer."""


class RotationView(WorkspaceView):
    signing_secret: str | None = None
    """The new secret. It is shown once, and is null in a replayed answer."""
    previous_secret_expires_at: Time
    """When the old secret stops signing."""


class DeletedWorkspaceView(View):
    id: str
    """The id that it had, which a newer workspace may have now."""
    archive: str
    """Opens its audit chain, as `?archive=`."""
    created_at: Time
    """When it was created."""
    deleted_at: Time
    """When it was deleted."""
    deleted_by: Writer
    """Who deleted it."""
    audit_erased_at: Time | None = None
    """When the admin had its audit chain erased, if they did."""


class ChainErasureView(View):
    archive: str
    """The archive whose chain is erased."""
    head: HeadView | None
    """The chain's last head. Null if it was unreadable."""
    erased_at: Time
    """Since when the chain can no longer be read."""


class KeyNameView(View):
    id: str
    """An event's `metadata.key_id`."""
    name: str
    """The name that the key was minted with."""
    revoked: bool
    """Whether the key has been revoked since."""


def workspace_view(workspace: Workspace) -> WorkspaceView:
    return WorkspaceView.model_validate(workspace, from_attributes=True)

"""Workspaces in requests and answers."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, Field, model_validator

from tickwright.audit.routes import HeadView
from tickwright.platform.caller import Writer
from tickwright.platform.errors import invalid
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
RunsPerDay = Annotated[
    Annotated[int, Field(ge=0, le=1_000_000_000)] | None,
    Field(description="The most runs that may begin in a UTC day. 0 suspends the workspace."),
]
_LABELS = Field(description="The admin's own notes, such as a plan. The workspace can read them.")
_OR_CEILING = Field(description="For new uploads and releases. Null restores the ceiling.")
_PROVENANCE = Field(
    description="Whether a release needs `source_revision`, `source_tree_digest` and "
    "`build_recipe_digest` to be recorded or promoted."
)


class LimitsBody(Body):
    routines: RoutineLimit = _DEFAULTS.routines
    min_interval: MinInterval = _DEFAULTS.min_interval
    concurrency: ConcurrencyLimit | None = None
    artifact_bytes: ByteLimit = _DEFAULTS.artifact_bytes
    runs_per_day: RunsPerDay = None
    artifact_size: ArtifactSize = _DEFAULTS.artifact_size
    release_assets: ReleaseAssets = _DEFAULTS.release_assets
    release_bytes: ReleaseBytes = _DEFAULTS.release_bytes


class WorkspaceBody(Body):
    id: Id
    timezone: ZoneName = "UTC"
    limits: LimitsBody = LimitsBody()
    allowed_targets: ArnPatterns = []
    notify_url: Url | None = None
    signing_secret: SigningSecret | None = None
    labels: Annotated[Labels, _LABELS] = {}
    require_provenance: Annotated[bool, _PROVENANCE] = False


class WorkspaceFilter(Body):
    label: LabelFilter | None = None


class LimitsPatch(Body):
    routines: RoutineLimit | None = None
    min_interval: MinInterval | None = None
    concurrency: ConcurrencyLimit | None = None
    artifact_bytes: ByteLimit | None = None
    runs_per_day: RunsPerDay = None
    artifact_size: Annotated[ArtifactSize | None, _OR_CEILING] = None
    release_assets: Annotated[ReleaseAssets | None, _OR_CEILING] = None
    release_bytes: Annotated[ReleaseBytes | None, _OR_CEILING] = None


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
    labels: Annotated[dict[LabelName, LabelValue | None] | None, _LABELS] = None
    require_provenance: Annotated[bool | None, _PROVENANCE] = None


class RotationBody(Body):
    secret: SigningSecret | None = None
    grace: Annotated[int, seconds_between(0, 30 * _DAY)] = _DAY


class WorkspaceView(View):
    id: str
    timezone: str
    limits: Limits
    allowed_targets: list[str]
    notify_url: str | None
    labels: Annotated[dict[str, str], _LABELS]
    require_provenance: Annotated[bool, _PROVENANCE]
    created_at: Time
    updated_at: Time


class NewWorkspaceView(WorkspaceView):
    api_key: str | None = None
    signing_secret: str | None = None


class RotationView(WorkspaceView):
    signing_secret: str | None = None
    previous_secret_expires_at: Time


class DeletedWorkspaceView(View):
    id: str
    archive: Annotated[str, Field(description="Opens its audit chain, as `?archive=`.")]
    created_at: Time
    deleted_at: Time
    deleted_by: Writer
    audit_erased_at: Annotated[
        Time | None, Field(description="When the admin had its audit chain erased, if they did.")
    ] = None


class ChainErasureView(View):
    archive: Annotated[str, Field(description="The archive whose chain is erased.")]
    head: Annotated[
        HeadView | None, Field(description="The chain's last head. Null if it was unreadable.")
    ]
    erased_at: Annotated[Time, Field(description="Since when the chain can no longer be read.")]


class KeyNameView(View):
    id: Annotated[str, Field(description="An event's `metadata.key_id`.")]
    name: Annotated[str, Field(description="The name that the key was minted with.")]
    revoked: Annotated[bool, Field(description="Whether the key has been revoked since.")]


def workspace_view(workspace: Workspace) -> WorkspaceView:
    return WorkspaceView.model_validate(workspace, from_attributes=True)

"""Answers about workspaces, their keys and their notices."""

from typing import Any

from tickwright_client.models.base import Answer, ShownOnce, Time, Writer


class Limits(Answer):
    routines: int
    min_interval: int
    concurrency: int | None
    artifact_bytes: int
    runs_per_day: int | None = None
    artifact_size: int = 2**30
    release_assets: int = 5000
    release_bytes: int = 2**31


class Workspace(Answer):
    id: str
    timezone: str
    limits: Limits
    allowed_targets: list[str]
    notify_url: str | None
    labels: dict[str, str] = {}
    require_provenance: bool = False
    created_at: Time
    updated_at: Time


class NewWorkspace(Workspace):
    api_key: ShownOnce = None
    signing_secret: ShownOnce = None


class RotatedWorkspace(Workspace):
    signing_secret: ShownOnce = None
    previous_secret_expires_at: Time


class DeletedWorkspace(Answer):
    id: str
    archive: str
    created_at: Time
    deleted_at: Time
    deleted_by: Writer
    audit_erased_at: Time | None = None


class Key(Answer):
    id: str
    name: str
    scopes: list[str]
    created_by: Writer
    created_at: Time


class NewKey(Key):
    api_key: ShownOnce = None


class OwnKey(Answer):
    id: str
    scopes: list[str]


class Budget(Answer):
    runs_per_day: int | None
    runs_today: int


class Notice(Answer):
    sequence: int
    type: str
    timestamp: Time
    data: dict[str, Any]
    sending: str | None = None
    error: str | None = None

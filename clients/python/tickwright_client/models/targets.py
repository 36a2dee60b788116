"""Answers about targets."""

from tickwright_client.models.base import Answer, ShownOnce, Time, Writer


class Target(Answer):
    type: str | None = None
    url: str | None = None
    method: str | None = None
    body: str | None = None
    header_names: list[str] = []
    arn: str | None = None
    ref: str | None = None


class SavedTarget(Target):
    id: str
    created_at: Time
    updated_at: Time
    updated_by: Writer


class PlatformTargetName(Answer):
    id: str
    ref: str


class PlatformTarget(PlatformTargetName):
    type: str
    url: str | None
    method: str | None
    header_names: list[str]
    arn: str | None
    created_at: Time
    updated_at: Time
    updated_by: Writer
    previous_secret_expires_at: Time | None


class NewPlatformTarget(PlatformTarget):
    signing_secret: ShownOnce = None

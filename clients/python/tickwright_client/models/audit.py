"""Answers about the audit chain."""

from typing import Any

from tickwright_client.models.base import Answer, Time


class AuditEvent(Answer):
    workspace_id: str
    sequence: int
    actor: str
    action: str
    subject_type: str
    subject_id: str
    metadata: dict[str, Any]
    occurred_at: str  # as text, because it is hashed
    previous_hash: str | None
    hash: str


class AuditHead(Answer):
    sequence: int
    hash: str


class AuditVerification(Answer):
    ok: bool
    events: int
    head: AuditHead | None
    broken_at: int | None
    problem: str | None
    next_cursor: str | None


class ChainErasure(Answer):
    archive: str
    head: AuditHead | None
    erased_at: Time


class KeyName(Answer):
    id: str
    name: str
    revoked: bool

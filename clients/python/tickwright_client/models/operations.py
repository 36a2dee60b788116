"""Answers about backfills and bulk changes."""

from typing import Any

from tickwright_client.models.base import Answer, Time, Writer


class Operation(Answer):
    id: str
    action: str
    status: str
    done: int
    passed_over: int
    unreadable: list[str] = []
    total: int | None = None
    filter: dict[str, Any]
    once: bool = False
    per_minute: int | None
    waiting_for_routine: str | None
    stopped_by: Writer | None
    created_by: Writer
    created_at: Time
    finished_at: Time | None


class OperationPreview(Answer):
    count: int
    complete: bool  # False if counting stopped early, so that there may be more


class Outcomes(Answer):
    """The runs that a bulk replay has made, by how they ended."""

    open: int
    succeeded: int
    failed: int
    skipped: int
    cancelled: int
    complete: bool

"""Answers about routines."""

from typing import Any

from tickwright_client.models.base import Answer, Time, Writer
from tickwright_client.models.schedules import DaysOff
from tickwright_client.models.targets import (
    Target,
)
from tickwright_client.models.webhooks import Webhook


class Retry(Answer):
    attempts: int
    backoff: int
    max_backoff: int


class Concurrency(Answer):
    key: str
    limit: int


class Throttle(Answer):
    limit: int
    per: int
    key: str | None


class LastRun(Answer):
    id: str
    status: str
    finished_at: Time
    error: str | None


class Routine(Answer):
    id: str
    name: str
    owner: str | None = None
    labels: dict[str, str]
    kind: str
    status: str
    schedule: str | None
    schedule_description: str | None
    warnings: list[str] = []
    webhook: Webhook | None
    timezone: str | None
    effective_timezone: str
    next_run_at: Time | None
    last_run: LastRun | None
    last_started_at: Time | None = None
    target: Target
    input: Any
    paused: bool
    overlap: str
    overlap_chosen: bool = False
    missed: str
    jitter: int | None
    starts_at: Time | None
    ends_at: Time | None
    counts_from: Time | None = None
    days_off: DaysOff | None = None
    max_runs: int | None = None
    runs_left: int | None = None
    timeout: int
    retry: Retry
    completion: str
    on_crash: str
    concurrency: Concurrency | None
    throttle: Throttle | None = None
    surface: str | None
    disable_after: int | None
    keep_responses: str = "all"
    remember: bool = False
    literal_input: bool = False
    disabled_reason: str | None
    failing: bool = False
    revision: int
    version: str | None = None  # unlike a revision, it never comes again after a deletion
    created_by: Writer
    updated_by: Writer
    created_at: Time
    updated_at: Time


class DryRun(Answer):
    exists: bool
    changed: list[str]
    warnings: list[str] = []

"""Answers. Fields that a later release adds are kept, and its new statuses are plain text."""

from tickwright_client.models.audit import AuditEvent, AuditHead, AuditVerification
from tickwright_client.models.base import Answer, Health, Page, ShownOnce, T, Time, Writer
from tickwright_client.models.operations import Operation
from tickwright_client.models.routines import Concurrency, DryRun, LastRun, Retry, Routine
from tickwright_client.models.runs import (
    Attempt,
    AttemptResponse,
    ClaimedRun,
    ConfiguredBy,
    Heartbeat,
    PinnedRelease,
    Previous,
    Receipt,
    Run,
    RunRequest,
)
from tickwright_client.models.schedules import Preview
from tickwright_client.models.semaphores import (
    RemovedSlot,
    Semaphore,
    SemaphoreReset,
    SemaphoreSummary,
    Slot,
    SlotRelease,
)
from tickwright_client.models.targets import (
    NewPlatformTarget,
    PlatformTarget,
    PlatformTargetName,
    SavedTarget,
    Target,
)
from tickwright_client.models.webhooks import Delivery, DeliverySummary, Signature, Webhook
from tickwright_client.models.workspaces import (
    DeletedWorkspace,
    Key,
    Limits,
    NewKey,
    NewWorkspace,
    Notice,
    RotatedWorkspace,
    Workspace,
)

__all__ = [
    "Answer",
    "Attempt",
    "AttemptResponse",
    "AuditEvent",
    "AuditHead",
    "AuditVerification",
    "ClaimedRun",
    "Concurrency",
    "ConfiguredBy",
    "DeletedWorkspace",
    "Delivery",
    "DeliverySummary",
    "DryRun",
    "Health",
    "Heartbeat",
    "Key",
    "LastRun",
    "Limits",
    "NewKey",
    "NewPlatformTarget",
    "NewWorkspace",
    "Notice",
    "Operation",
    "Page",
    "PinnedRelease",
    "PlatformTarget",
    "PlatformTargetName",
    "Preview",
    "Previous",
    "Receipt",
    "RemovedSlot",
    "Retry",
    "RotatedWorkspace",
    "Routine",
    "Run",
    "RunRequest",
    "SavedTarget",
    "Semaphore",
    "SemaphoreReset",
    "SemaphoreSummary",
    "ShownOnce",
    "Signature",
    "Slot",
    "SlotRelease",
    "T",
    "Target",
    "Time",
    "Webhook",
    "Workspace",
    "Writer",
]

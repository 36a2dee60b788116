"""Answers about semaphores."""

from tickwright_client.models.base import Answer, Time


class RemovedSlot(Answer):
    slot: str
    expires_at: Time | None


class Slot(RemovedSlot):
    fence: int


class SlotRelease(Answer):
    removed: RemovedSlot | None


class SemaphoreReset(Answer):
    removed: list[RemovedSlot]


class SemaphoreSummary(Answer):
    key: str
    limit: int
    waiting: int


class Semaphore(SemaphoreSummary):
    slots: list[Slot]

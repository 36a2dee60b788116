"""Holding a semaphore's slot for as long as a block of code runs."""

import uuid
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from tickwright_client.errors import NotFound, SlotLost
from tickwright_client.keeping import Held, OnLost, keeping, keeping_async
from tickwright_client.request import Flow
from tickwright_client.resources.semaphores import (
    SemaphoreRoutes,
    acquisition,
    giving_back,
    renewal,
)
from tickwright_client.sessions import AsyncSession, Session


class HeldSlot(Held):
    """Pass `fence` to what the semaphore guards, so that it can refuse an earlier holder."""

    _TAKEN_BY_OTHERS = "semaphore_full"
    _LOSSES = (NotFound,)

    def __init__(
        self, key: str, slot: str | None, ttl: int, wait: float, on_lost: OnLost, limit: int = 1
    ) -> None:
        super().__init__(ttl, wait, on_lost)
        self.key = key
        self.slot = slot or uuid.uuid4().hex
        self._limit, self._is_named = limit, bool(slot)

    def _take(self) -> Flow[None]:
        self.fence = (yield acquisition(self.key, self.slot, self._limit, self._ttl)).fence
        if self._is_named:  # one that was held already keeps its old expiry
            yield from self._renew()

    def _renew(self) -> Flow[None]:
        yield renewal(self.key, self.slot, self._ttl)

    def _leave(self, *, cleanly: bool) -> Flow[None]:
        self._is_lost |= (yield giving_back(self.key, self.slot)).removed is None

    def _loss(self) -> SlotLost:
        return SlotLost(f"The slot {self.slot} of the semaphore {self.key} was lost.")


class Semaphores(SemaphoreRoutes[Session]):
    @contextmanager
    def hold(
        self,
        key: str,
        *,
        limit: int,
        ttl: int = 60,
        wait: float = 0,
        slot: str | None = None,
        on_lost: OnLost = None,
    ) -> Iterator[HeldSlot]:
        """Takes a slot within `wait` seconds, keeps it fresh, and gives it back.

        If the slot is lost, `on_lost` is called from another thread, and leaving the block
        raises `SlotLost`.
        """
        with keeping(HeldSlot(key, slot, ttl, wait, on_lost, limit), self._session) as held:
            yield held


class AsyncSemaphores(SemaphoreRoutes[AsyncSession]):
    @asynccontextmanager
    async def hold(
        self,
        key: str,
        *,
        limit: int,
        ttl: int = 60,
        wait: float = 0,
        slot: str | None = None,
        on_lost: OnLost = None,
    ) -> AsyncIterator[HeldSlot]:
        """As `Semaphores.hold`, with a task in place of the thread."""
        held = HeldSlot(key, slot, ttl, wait, on_lost, limit)
        async with keeping_async(held, self._session):
            yield held

"""Keeping something that expires for as long as a block of code runs."""

import asyncio
import random
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from typing import TypeVar

from tickwright_client.errors import Conflict, HoldLost, TickwrightError
from tickwright_client.methods import S
from tickwright_client.request import Flow
from tickwright_client.sessions import AsyncSession, Session

OnLost = Callable[[], object] | None


class Held(ABC):
    """Pass `fence` to what the hold guards, so that it can refuse an earlier holder."""

    _TAKEN_BY_OTHERS: str  # the code of the refusal that is worth waiting out
    _LOSSES: tuple[type[TickwrightError], ...]  # the failures of a renewal that are final

    def __init__(self, ttl: int, wait: float, on_lost: OnLost) -> None:
        self.fence = 0
        self._ttl = ttl
        self._on_lost = on_lost
        self._give_up_at = time.monotonic() + wait
        self._safe_until = 0.0
        self._is_lost = False
        self._is_counting = True

    @property
    def lost(self) -> bool:
        """True once the service has said so, or a whole `ttl` has passed without a renewal."""
        return self._is_lost or (self._is_counting and time.monotonic() >= self._safe_until)

    def check(self) -> None:
        """Raises `HoldLost` if it is lost. Call it between the steps of the work."""
        if self.lost:
            raise self._loss()

    @abstractmethod
    def _take(self) -> Flow[None]: ...
    @abstractmethod
    def _renew(self) -> Flow[None]: ...
    @abstractmethod
    def _leave(self, *, cleanly: bool) -> Flow[None]: ...
    @abstractmethod
    def _loss(self) -> HoldLost: ...

    def _wait_after(self, refusal: Conflict) -> float:
        left = self._give_up_at - time.monotonic()
        if refusal.code != self._TAKEN_BY_OTHERS or left <= 0:
            raise refusal
        return min(left, random.uniform(0.25, 1))

    def _extended_by(self, asking: Flow[None]) -> Flow[None]:
        asked_at = time.monotonic()  # the service starts counting later than this
        yield from asking
        self._safe_until = asked_at + self._ttl

    def _renewal(self) -> Flow[None]:
        if self._is_counting:
            yield from self._extended_by(self._renew())

    def _note(self, failure: TickwrightError) -> None:
        if self._is_counting:
            self._is_lost = self.lost or isinstance(failure, self._LOSSES)
            if self._is_lost and self._on_lost:
                self._on_lost()

    def _stop_counting(self) -> None:
        self._is_lost, self._is_counting = self.lost, False

    def _until_renewal(self) -> float:
        left = self._safe_until - time.monotonic() if self._is_counting else self._ttl
        return min(self._ttl / 3, max(0.05, left / 2))

    def _promptly(self, session: S) -> S:
        settings = replace(session.settings, retries=0, timeout=self._ttl / 3)
        return replace(session, settings=settings)


H = TypeVar("H", bound=Held)


@contextmanager
def keeping(held: H, session: Session) -> Iterator[H]:
    while True:
        try:
            session.run(held._extended_by(held._take()))
            break
        except Conflict as refusal:
            time.sleep(held._wait_after(refusal))
    done, cleanly = threading.Event(), False

    def keep_fresh() -> None:
        while not held._is_lost and not done.wait(held._until_renewal()):
            try:
                held._promptly(session).run(held._renewal())
            except TickwrightError as failure:
                held._note(failure)

    keeper = threading.Thread(target=keep_fresh, daemon=True)
    keeper.start()
    try:
        yield held
        cleanly = True
    finally:
        done.set()
        keeper.join()
        held._stop_counting()
        with suppress(TickwrightError):  # it expires by itself
            session.run(held._leave(cleanly=cleanly))
    held.check()


@asynccontextmanager
async def keeping_async(held: H, session: AsyncSession) -> AsyncIterator[H]:
    while True:
        try:
            await session.run(held._extended_by(held._take()))
            break
        except Conflict as refusal:
            await asyncio.sleep(held._wait_after(refusal))

    async def keep_fresh() -> None:
        while not held._is_lost:
            await asyncio.sleep(held._until_renewal())
            try:
                await held._promptly(session).run(held._renewal())
            except TickwrightError as failure:
                held._note(failure)

    keeper, cleanly = asyncio.create_task(keep_fresh()), False
    try:
        yield held
        cleanly = True
    finally:
        keeper.cancel()
        held._stop_counting()
        with suppress(TickwrightError):
            await session.run(held._leave(cleanly=cleanly))
    held.check()

"""Semaphores, one request at a time. `holding` adds the context manager."""

from tickwright_client.fields import Duration
from tickwright_client.methods import Resource, S, endpoint, listing
from tickwright_client.models import (
    Page,
    Semaphore,
    SemaphoreReset,
    SemaphoreSummary,
    Slot,
    SlotRelease,
)
from tickwright_client.request import Request, pages, parsed


class SemaphoreRoutes(Resource[S]):
    @endpoint
    def acquire(
        self, key: str, slot: str, *, limit: int, ttl: Duration | None = 300
    ) -> Request[Slot]:
        """A `ttl` of None never expires."""
        return acquisition(key, slot, limit, ttl)

    @endpoint
    def refresh(self, key: str, slot: str, *, ttl: Duration | None = 300) -> Request[Slot]:
        """Moves the slot's expiry to `ttl` from now. One that has expired raises `NotFound`."""
        return renewal(key, slot, ttl)

    @endpoint
    def release(self, key: str, slot: str) -> Request[SlotRelease]:
        """Gives the slot back. `removed` is None if it was not held."""
        return giving_back(key, slot)

    @listing
    def list(self) -> Request[Page[SemaphoreSummary]]:
        """Every semaphore that has been used."""
        return pages("GET /v1/semaphores", SemaphoreSummary)

    @endpoint
    def get(self, key: str) -> Request[Semaphore]:
        """Its limit, who holds its slots, and how many runs wait for one."""
        return Request("GET /v1/semaphores/{}", parsed(Semaphore), (key,))

    @endpoint
    def set_limit(self, key: str, limit: int) -> Request[Semaphore]:
        """Changes the limit from now on. Lowering it takes no slot away."""
        return Request("PATCH /v1/semaphores/{}", parsed(Semaphore), (key,), body={"limit": limit})

    @endpoint
    def reset(self, key: str) -> Request[SemaphoreReset]:
        """Removes every slot, those of running runs too."""
        return Request("DELETE /v1/semaphores/{}", parsed(SemaphoreReset), (key,))


def acquisition(key: str, slot: str, limit: int, ttl: Duration | None) -> Request[Slot]:
    route, body = "PUT /v1/semaphores/{}/slots/{}", {"limit": limit, "ttl": ttl}
    # Unkeyed: a remembered answer could tell of a slot that has expired since.
    return Request(route, parsed(Slot), (key, slot), body=body, keyed=False)


def renewal(key: str, slot: str, ttl: Duration | None) -> Request[Slot]:
    route = "POST /v1/semaphores/{}/slots/{}/refresh"
    return Request(route, parsed(Slot), (key, slot), body={"ttl": ttl}, keyed=False)


def giving_back(key: str, slot: str) -> Request[SlotRelease]:
    return Request("DELETE /v1/semaphores/{}/slots/{}", parsed(SlotRelease), (key, slot))

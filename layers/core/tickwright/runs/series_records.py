"""The items that tie together the delayed runs of one key."""

import hashlib

from tickwright.platform.store.draft import Draft
from tickwright.platform.store.records import ItemKey, Record
from tickwright.runs.payloads import Payload, inbox_partition
from tickwright.runs.run import Run

MAX_KEY_LENGTH = 256


class Series(Record):
    """Names the latest run of a key."""

    kind = "series"
    partition = Payload.partition

    tenant: str
    generation: str
    digest: str
    run_id: str
    began_at: int
    expires_at: int

    @property
    def key(self) -> ItemKey:
        return series_item_key(self.tenant, self.generation, self.digest)

    def expiry(self) -> int:
        return self.expires_at


class Newcomer(Record):
    """A webhook's run that has yet to join its series. Writing it conflicts with nothing."""

    kind = "series_newcomer"
    partition = Payload.partition

    tenant: str
    generation: str
    digest: str
    run_id: str
    max_wait: int | None = None
    expires_at: int

    @property
    def key(self) -> ItemKey:
        partition = inbox_partition(self.tenant, self.generation)
        return ItemKey(partition, newcomers_prefix(self.digest) + self.run_id)

    def expiry(self) -> int:
        return self.expires_at


def join_series_later(draft: Draft, run: Run, key: str, max_wait: int | None) -> Run:
    """The run is due at once, so that dispatch folds it in."""
    draft.create(
        Newcomer(
            tenant=run.tenant,
            generation=run.generation,
            digest=digest_of(key),
            run_id=run.id,
            max_wait=max_wait,
            expires_at=kept_until(draft, run),
        )
    )
    return run.changed(wake_at=draft.now)


def kept_until(draft: Draft, run: Run) -> int:
    """Well past the due time, which a pause or an outage can put off."""
    return run.scheduled_at + draft.runtime.settings.run_retention


def digest_of(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def series_item_key(tenant: str, generation: str, digest: str) -> ItemKey:
    return ItemKey(inbox_partition(tenant, generation), f"SERIES#{digest}")


def newcomers_prefix(digest: str) -> str:
    return f"NEW#{digest}#"

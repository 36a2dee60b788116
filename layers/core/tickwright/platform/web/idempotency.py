"""A write's answer commits with the write, so a repeat finds either both or neither."""

import re
from typing import NamedTuple

from tickwright.platform.caller import Grant
from tickwright.platform.encryption import digest, same_text
from tickwright.platform.errors import Problem, invalid
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.records import ItemKey, Record
from tickwright.platform.web import strict_json
from tickwright.platform.web.request import HttpRequest

_VALID_KEY = re.compile(r"[\x20-\x7e]{1,255}")
# DynamoDB's item limit, less room for the rest of the record.
_MAX_BODY_BYTES = 380_000


class IdempotencyRecord(Record):
    kind = "receipt"
    partition = Partition("{tenant}#IDEM", Erased.WITH_WORKSPACE)

    owner: str
    key_digest: str
    key_id: str
    fingerprint: str
    status: int
    body: str
    expires_at: int | None = None

    @property
    def key(self) -> ItemKey:
        return _record_key(self.owner, self.key_digest)

    def expiry(self) -> int | None:
        return self.expires_at


def _record_key(owner: str, key_digest: str) -> ItemKey:
    return ItemKey(IdempotencyRecord.partition.of(owner), key_digest)


class Idempotency(NamedTuple):
    owner: str
    key_digest: str
    request: str

    @classmethod
    def of(
        cls, request: HttpRequest, owner: str, body: object, grant: Grant | None = None
    ) -> "Idempotency | None":
        key = request.headers.get("idempotency-key")
        if key is None:
            return None
        if not _VALID_KEY.fullmatch(key):
            raise invalid("Idempotency-Key", "use 1 to 255 printable ASCII characters")
        asked = [request.method, request.path, request.query, body]
        if grant:  # no key holds a line break, so nobody else can name this record
            key = f"{grant.owner}\n{grant.target}\n{key}"
        return cls(owner, digest(key), strict_json.compact(asked, sort_keys=True))

    def earlier(self, draft: Draft) -> IdempotencyRecord | None:
        record = draft.get(IdempotencyRecord, _record_key(self.owner, self.key_digest))
        if record is None or (record.expires_at and record.expires_at <= draft.now):
            return None
        if not same_text(record.fingerprint, self._fingerprint(draft, record.key_id)):
            detail = (
                "This Idempotency-Key was used for another request. Use a new key for this one."
            )
            raise Problem(409, "idempotency_key_reused", detail)
        return record

    def remember(self, draft: Draft, status: int, body: str, *, for_ever: bool) -> None:
        if len(body.encode()) > _MAX_BODY_BYTES:
            detail = "The answer is too large to be kept. Send the request without Idempotency-Key."
            raise Problem(413, "too_large", detail)
        key_id = draft.runtime.ring.current_id
        retention = draft.runtime.settings.idempotency_retention
        draft.put(
            IdempotencyRecord(
                owner=self.owner,
                key_digest=self.key_digest,
                key_id=key_id,
                fingerprint=self._fingerprint(draft, key_id),
                status=status,
                body=body,
                expires_at=None if for_ever or not retention else draft.now + retention,
            )
        )

    def _fingerprint(self, draft: Draft, key_id: str) -> str:
        # Keyed, because a request can hold a secret that a plain hash would let one guess.
        return draft.runtime.ring.mac(key_id, "idempotency", self.request)

"""Appending to the chain. Its head puts a workspace's changes in one order."""

import hashlib
from collections.abc import Mapping

from tickwright.platform.caller import Writer
from tickwright.platform.clock import rfc3339
from tickwright.platform.ids import workspace_id_of
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.records import Index, ItemKey, Record
from tickwright.platform.store.table import Span
from tickwright.platform.web.call import Call
from tickwright.platform.web.strict_json import compact

Fact = str | int | bool

LAST_SEQUENCE = 10**12 - 1


class AuditHead(Record):
    kind = "audit_head"
    partition = Partition("{tenant}#AUD", Erased.NEVER)

    tenant: str
    sequence: int
    hash: str

    @property
    def key(self) -> ItemKey:
        return head_key(self.tenant)


class AuditEvent(Record):
    kind = "audit_event"
    partition = AuditHead.partition

    tenant: str
    sequence: int
    actor: str
    action: str
    subject_type: str
    subject_id: str
    metadata: dict[str, Fact]
    occurred_at: str
    previous_hash: str | None
    hash: str

    @property
    def key(self) -> ItemKey:
        return event_key(self.tenant, self.sequence)

    def listings(self) -> Mapping[Index, ItemKey]:
        """This event is all that is left of a revoked key's name."""
        is_listed = self.action == "key.revoked"
        return {"A": ItemKey(revoked_keys_of(self.tenant), self.subject_id)} if is_listed else {}

    def computed_hash(self) -> str:
        fields = [
            workspace_id_of(self.tenant),
            self.sequence,
            self.actor,
            self.action,
            self.subject_type,
            self.subject_id,
            self.metadata,
            self.occurred_at,
            self.previous_hash,
        ]
        return hashlib.sha256(compact(fields, sort_keys=True).encode()).hexdigest()


def revoked_keys_of(tenant: str) -> str:
    return f"{tenant}#REVOKED_KEYS"


def head_key(tenant: str) -> ItemKey:
    return ItemKey(AuditHead.partition.of(tenant), "HEAD")


def event_key(tenant: str, sequence: int) -> ItemKey:
    return ItemKey(AuditHead.partition.of(tenant), f"EVENT#{sequence:012}")


def events_span(tenant: str, after: int = 0, *, descending: bool = False) -> Span:
    low, high = event_key(tenant, after), event_key(tenant, LAST_SEQUENCE)
    return Span(low.pk, f"{low.sk}!", high.sk, descending=descending)


def append(
    draft: Draft,
    tenant: str,
    writer: Writer,
    action: str,
    subject_id: str,
    metadata: Mapping[str, Fact | None],
) -> AuditEvent:
    """`action` is the subject's type and a verb, as in `routine.paused`."""
    head = draft.get(AuditHead, head_key(tenant))
    facts = {name: fact for name, fact in metadata.items() if fact is not None}
    event = AuditEvent(
        tenant=tenant,
        sequence=head.sequence + 1 if head else 1,
        actor=writer.actor,
        action=action,
        subject_type=action.partition(".")[0],
        subject_id=subject_id,
        metadata={**facts, "key_id": writer.key_id},
        occurred_at=rfc3339(draft.now),
        previous_hash=head.hash if head else None,
        hash="",
    )
    event = event.changed(hash=event.computed_hash())
    draft.create(event)
    draft.put(AuditHead(tenant=tenant, sequence=event.sequence, hash=event.hash))
    return event


def audit(
    call: Call, action: str, subject_id: str, *, tenant: str | None = None, **metadata: Fact | None
) -> AuditEvent:
    """Records a caller's change, with the context that they sent."""
    context = {f"context.{name}": value for name, value in call.caller.context}
    writer = call.caller.writer
    return append(call.draft, tenant or call.tenant, writer, action, subject_id, metadata | context)

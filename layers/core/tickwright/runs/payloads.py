"""What a run carries besides its definition: input that a caller gave, or a webhook's request."""

from tickwright.platform.store.draft import Draft
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.reads import Reads
from tickwright.platform.store.records import ItemKey, Record, Value
from tickwright.runs.run import Run

# Beyond this, one S3 request is cheaper than the table's write units.
INLINE_BYTES = 8 * 1024
MAX_BODY_BYTES = 4_000_000


class StoredRequest(Value):
    id: str | None = None
    event: str | None = None
    content_type: str | None = None
    headers: dict[str, str] = {}
    body_base64: str = ""
    blob: str | None = None
    blob_bytes: int = MAX_BODY_BYTES  # release 0.1 did not record it, so the worst is assumed


class Payload(Record):
    """Shared by a run and its replays, and erased when the last of them expires."""

    kind = "payload"
    partition = Partition("{tenant}#IN#{generation}", Erased.WITH_ROUTINE)
    format = 3
    extends_formats = (1,)

    tenant: str
    generation: str
    id: str
    users: int = 1
    input_json: str | None = None
    request: StoredRequest | None = None
    # Since format 3:
    literal: bool = False  # nothing in `input_json` is expanded
    series: str | None = None  # the key of its run, which is empty for a webhook's only series

    def format_needed(self) -> int:
        return 3 if self.literal or self.series is not None else 1

    @property
    def key(self) -> ItemKey:
        return _key(self.tenant, self.generation, self.id)


def inbox_partition(tenant: str, generation: str) -> str:
    return Payload.partition.of(tenant, generation)


def blob_prefix(tenant: str, generation: str) -> str:
    return f"payloads/{tenant}/{generation}/"


def payload_keys(run: Run) -> tuple[ItemKey, ...]:
    return (_key(run.tenant, run.generation, run.payload),) if run.payload else ()


def find_payload(source: Draft | Reads, run: Run) -> Payload | None:
    return next((source.get(Payload, key) for key in payload_keys(run)), None)


def attach(
    draft: Draft,
    run: Run,
    *,
    input_json: str | None = None,
    request: StoredRequest | None = None,
    literal: bool = False,
    series: str | None = None,
) -> Run:
    draft.create(
        Payload(
            tenant=run.tenant,
            generation=run.generation,
            id=run.id,
            input_json=input_json,
            request=request,
            literal=literal,
            series=series,
        )
    )
    return run.changed(payload=run.id)


def share(draft: Draft, run: Run) -> None:
    for key in payload_keys(run):
        if payload := draft.get(Payload, key):
            draft.put(payload.changed(users=payload.users + 1))


def erase_expired_run(draft: Draft, run: Run) -> None:
    draft.delete(run.key)
    for key in payload_keys(run):
        payload = draft.get(Payload, key)
        if payload and payload.users > 1:
            draft.put(payload.changed(users=payload.users - 1))
        elif payload:
            # Safe before the commit: its only user has expired, so nothing can replay it.
            if payload.request and payload.request.blob:
                draft.runtime.blobs.erase_some(payload.request.blob)
            draft.delete(key)


def _key(tenant: str, generation: str, payload_id: str) -> ItemKey:
    return ItemKey(inbox_partition(tenant, generation), f"BODY#{payload_id}")

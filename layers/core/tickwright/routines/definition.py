"""A routine's configuration. Each version is written once, and runs point at the one they use."""

import re
from typing import Literal

from tickwright.gates.throttle import Rate
from tickwright.platform.caller import OriginalScope
from tickwright.platform.encryption import Sealed
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.items import Unreadable
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.reads import Reads
from tickwright.platform.store.records import ItemKey, Record, Value
from tickwright.senders.registry import scheme_named
from tickwright.senders.scheme import Scheme, Signature
from tickwright.targets.target import Target

Overlap = Literal["allow", "skip", "queue", "replace", "signal"]
Missed = Literal["once", "all", "skip"]
Completion = Literal["response", "callback"]
OnCrash = Literal["redeliver", "fail"]
KeepResponses = Literal["all", "failed", "none"]
Kind = Literal["schedule", "webhook", "manual"]
Dedupe = Literal["id", "body"]
WhenPaused = Literal["reject", "hold"]
Then = Literal["skip", "next", "previous"]
AcceptedStatus = Literal[200, 202]

REQUEST_TIMEOUT = 30
CALLBACK_TIMEOUT = 3600

_DATE = r"\d{4}-\d\d-\d\d"
_ONE_OFF_OF_FORMAT_1 = (
    rf"(?i){_DATE}(T|\s+)\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)\s*$"
    rf"|\(\s*{_DATE}T\d\d:\d\d:\d\d\s*\)"
)


class Retry(Value):
    """How failed attempts are repeated. The defaults go on for about a day."""

    attempts: int = 30
    """The most attempts that a run makes, the first included."""
    backoff: int = 10
    """Seconds before the first retry. Each later wait is about four times the last."""
    max_backoff: int = 3600
    """The longest wait, in seconds. By default an hour, or `backoff` if that is longer."""


class Concurrency(Value):
    key: str
    """The semaphore's name. Routines and other callers that name it share its permits."""
    limit: int
    """How many permits it has. While any is held, the limit that is stored applies."""


class Debounce(Value):
    wait: int
    max_wait: int | None = None
    key: str | None = None  # a dotted path into the body


class DaysOff(Value):
    weekends: bool = False
    holidays: tuple[str, ...] = ()
    dates: tuple[str, ...] = ()
    then: Then = "skip"


class Webhook(Value):
    verify: str = "token"
    events: tuple[str, ...] | None = None
    dedupe: Dedupe = "id"
    rate_limit: int | None = None
    when_paused: WhenPaused = "reject"
    # Since format 2:
    signature: Signature | None = None
    id_header: str | None = None
    event_header: str | None = None
    accepted_status: AcceptedStatus | None = None
    # Since format 3:
    debounce: Debounce | None = None
    filter_json: str | None = None

    @property
    def scheme(self) -> Scheme:
        return scheme_named(self.verify).signing_as(self.signature)

    def format_needed(self) -> int:
        if self.debounce or self.filter_json:
            return 3
        added = self.signature, self.id_header, self.event_header, self.accepted_status
        return 2 if any(added) else 1


class Spec(Value):
    """Durations are in seconds here, as callers give them."""

    name: str
    labels: dict[str, str] = {}
    schedule: str | None = None
    webhook: Webhook | None = None
    timezone: str | None = None
    target: Target
    input_json: str = "null"
    # These two stay None until they are given, because their defaults follow other fields.
    overlap: Overlap | None = None
    timeout: int | None = None
    missed: Missed = "once"
    jitter: int | None = None
    starts_at: int | None = None
    ends_at: int | None = None
    retry: Retry = Retry()
    completion: Completion = "response"
    on_crash: OnCrash = "redeliver"
    concurrency: Concurrency | None = None
    surface: str | None = None
    disable_after: int | None = None
    # Since format 2:
    keep_responses: KeepResponses = "all"
    remember: bool = False
    literal_input: bool = False
    # Only a handshake needs it, so it stays out of the routine's own item.
    verify_token: Sealed | None = None
    # Since format 3:
    throttle: Rate | None = None
    days_off: DaysOff | None = None
    max_runs: int | None = None
    owner: str | None = None

    def format_needed(self) -> int:
        nested = max(self.target.format_needed, self.webhook.format_needed() if self.webhook else 1)
        return max(nested, self._own_format())

    def _own_format(self) -> int:
        has_newest_setting = self.throttle or self.max_runs or self.overlap == "signal"
        if self.owner or has_newest_setting or is_calendar(self.schedule, self.days_off):
            return 3
        schedule = self.schedule or ""
        is_new_one_off = re.search(_DATE, schedule) and not re.search(
            _ONE_OFF_OF_FORMAT_1, schedule
        )
        has_new_setting = self.keep_responses != "all" or self.remember or self.literal_input
        return 2 if is_new_one_off or has_new_setting or self.verify_token else 1

    @property
    def kind(self) -> Kind:
        return "schedule" if self.schedule else "webhook" if self.webhook else "manual"

    @property
    def overlap_in_force(self) -> Overlap:
        return self.overlap or ("skip" if self.schedule else "allow")

    @property
    def timeout_in_force(self) -> int:
        return self.timeout or (
            CALLBACK_TIMEOUT if self.completion == "callback" else REQUEST_TIMEOUT
        )

    @property
    def request_timeout(self) -> int:
        return REQUEST_TIMEOUT if self.completion == "callback" else self.timeout_in_force


class ConfiguredBy(Value):
    actor: str
    """The actor of that edit, which is not verified."""
    scopes: tuple[OriginalScope, ...]
    """The scopes that its key had then, even if the key has been revoked since."""


class Definition(Record):
    kind = "definition"
    partition = Partition("{tenant}#R#{routine_id}", Erased.BY_OWN_STEP)
    format = 3
    extends_formats = (1, 2)

    tenant: str
    routine_id: str
    generation: str
    revision: int
    spec: Spec
    configured_by: ConfiguredBy

    def format_needed(self) -> int:
        return self.spec.format_needed()

    @property
    def key(self) -> ItemKey:
        return definition_key(self.tenant, self.routine_id, self.generation, self.revision)


def is_calendar(schedule: str | None, days_off: DaysOff | None) -> bool:
    """Whether it needs format 3. Of all schedules, only a rule has an = after its zone."""
    return days_off is not None or "=" in re.sub(r"(?i)^\s*(CRON_)?TZ=", "", schedule or "")


def routine_partition(tenant: str, routine_id: str) -> str:
    return Definition.partition.of(tenant, routine_id)


def definition_key(tenant: str, routine_id: str, generation: str, revision: int) -> ItemKey:
    return ItemKey(routine_partition(tenant, routine_id), f"G#{generation}#DEF#{revision:08}")


def secrets_owner(tenant: str, generation: str) -> str:
    return f"{tenant}#routine#{generation}"


def read_definition(source: Draft | Reads, key: ItemKey) -> Definition:
    """For a routine that exists: a definition is erased only after its routine and its runs."""
    definition = source.get(Definition, key)
    if definition is None:
        raise Unreadable(key)
    return definition

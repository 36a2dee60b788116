"""What requests are made of."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import Any, Literal, NotRequired, TypedDict

Duration = int | str | timedelta  # seconds, or text such as "2h30m"
Instant = datetime | str


class TargetFields(TypedDict, total=False):
    type: Literal["http", "lambda", "sqs", "stepfunctions", "eventbridge"]
    url: str
    method: str
    headers: Mapping[str, str | None] | None
    body: Literal["envelope", "input", "text", "delivery"]
    arn: str
    ref: str


class SignatureFields(TypedDict, total=False):
    header: str
    algorithm: Literal["sha1", "sha256", "sha512"] | None
    encoding: Literal["hex", "base64"] | None
    prefix: str | None


class DebounceFields(TypedDict, total=False):
    wait: Duration
    max_wait: Duration | None
    key: str | None  # a dotted path into the body


class WebhookFields(TypedDict, total=False):
    verify: Literal["token", "standard", "github", "stripe", "slack", "shopify", "gitlab", "hmac"]
    secret: str
    events: Sequence[str] | None
    dedupe: str | None
    rate_limit: int | None
    when_paused: str | None
    signature: SignatureFields | None
    id_header: str | None
    event_header: str | None
    accepted_status: Literal[200, 202] | None
    verify_token: str | None
    debounce: DebounceFields | None
    filter: Mapping[str, Any] | None  # an EventBridge pattern


class RetryFields(TypedDict, total=False):
    attempts: int
    backoff: Duration
    max_backoff: Duration


class ConcurrencyFields(TypedDict):
    key: str
    limit: int


class ThrottleFields(TypedDict, total=False):
    limit: int
    per: Duration
    key: str | None


class DaysOffFields(TypedDict, total=False):
    weekends: bool | None
    holidays: Sequence[str] | None  # such as "US" or "DE-BY"
    dates: Sequence[date | str] | None
    then: Literal["skip", "next", "previous"] | None


class RoutineFields(TypedDict, total=False):
    id: str
    name: str | None
    owner: str | None  # given at creation, and never changed
    labels: Mapping[str, str | None] | None
    schedule: str | None
    webhook: WebhookFields | None
    timezone: str | None
    target: TargetFields
    input: Any
    paused: bool
    overlap: Literal["allow", "skip", "queue", "replace", "signal"] | None
    missed: Literal["once", "all", "skip"] | None
    jitter: Duration | None
    starts_at: Instant | None
    ends_at: Instant | None
    days_off: DaysOffFields | None
    max_runs: int | None
    timeout: Duration | None
    retry: RetryFields | None
    completion: Literal["response", "callback"] | None
    on_crash: Literal["redeliver", "fail"] | None
    concurrency: ConcurrencyFields | None
    throttle: ThrottleFields | None
    surface: str | None
    disable_after: int | None
    keep_responses: Literal["all", "failed", "none"] | None
    remember: bool | None
    literal_input: bool | None


class RoutineFilter(TypedDict, total=False):
    status: str | None
    kind: str | None
    label: str | None
    owner: str | None
    q: str | None  # text in the name or the target
    search: str | None  # the same, or in the id or a label
    failing: bool | None


class RunFilter(TypedDict, total=False):
    routine_id: str | None
    owner: str | None
    status: str | None
    reason: str | None
    label: str | None
    release: str | None
    replayed: bool | None
    since: Instant | None
    until: Instant | None
    finished_from: Instant | None
    finished_to: Instant | None


class LimitFields(TypedDict, total=False):
    routines: int
    min_interval: Duration
    concurrency: int | None
    artifact_bytes: int
    runs_per_day: int | None  # None is no limit, and 0 suspends the workspace
    artifact_size: int | None  # for these three, None restores the ceiling
    release_assets: int | None
    release_bytes: int | None


class WorkspaceFields(TypedDict, total=False):
    timezone: str
    limits: LimitFields
    allowed_targets: Sequence[str]
    labels: Mapping[str, str | None] | None
    notify_url: str | None


class OwnWorkspaceFields(TypedDict, total=False):
    timezone: str
    notify_url: str | None


class SourceFields(TypedDict):
    provider: Literal["github", "artifacts"]
    repository: str
    branch: str


class TemplateFields(TypedDict):
    app: str
    revision: str


class SeedFields(TypedDict):
    platform_app: str
    source_revision: str
    source_tree_digest: str
    recipe: Any
    build_recipe_digest: str


class RepositoryFields(TypedDict):
    provider_id: str
    remote: str
    default_branch: str
    initial_token: str
    parent: NotRequired[str | None]

"""A routine's webhook, and the deliveries to it."""

from typing import Any

from pydantic import Field

from tickwright_client.models.base import Answer, ShownOnce, Time


class Signature(Answer):
    header: str
    algorithm: str
    encoding: str
    prefix: str | None


class Debounce(Answer):
    wait: int
    max_wait: int | None
    key: str | None


class Webhook(Answer):
    url: str
    verify: str
    events: list[str] | None
    dedupe: str
    rate_limit: int | None
    when_paused: str
    signature: Signature | None = None
    id_header: str | None = None
    event_header: str | None = None
    accepted_status: int | None = None
    has_verify_token: bool = False
    debounce: Debounce | None = None
    filter: dict[str, Any] | None = None
    key_version: int
    revoked: bool
    previous_key_expires_at: Time | None
    accepted: int
    rejected: int
    last_accepted_at: Time | None = None
    secret: ShownOnce = None


class DeliverySummary(Answer):
    id: str | None = None
    event: str | None = None


class Delivery(DeliverySummary):
    """The webhook request that started a run."""

    content_type: str | None = None
    headers: dict[str, str] = {}
    body: str | None = None
    body_base64: str | None = None
    body_url: str | None = Field(default=None, repr=False)

"""What is kept of an authentic request besides its body, and whether the routine wants it."""

import hashlib
from collections.abc import Sequence

from tickwright.platform.store.reads import Reads
from tickwright.routines.definition import Webhook, read_definition
from tickwright.routines.event_patterns import compiled
from tickwright.routines.routine import Routine
from tickwright.runs.payloads import StoredRequest
from tickwright.runs.series_records import MAX_KEY_LENGTH
from tickwright.senders.credentials import is_credential
from tickwright.senders.request import WebhookRequest

_LONGEST_NAME = 1000

_TRANSPORT = {
    "accept-encoding",
    "connection",
    "content-length",
    "expect",
    "host",
    "transfer-encoding",
    "x-amzn-trace-id",
    "x-forwarded-port",
    "x-forwarded-proto",
}


def delivery_id(settings: Webhook, request: WebhookRequest) -> str:
    return (
        _chosen_header(settings, settings.id_header, request)
        or settings.scheme.delivery_id(request)
        or request.header("idempotency-key")
    )


def is_wanted(settings: Webhook, request: WebhookRequest) -> bool:
    if (patterns := settings.events) is None:
        return True
    event = _event(settings, request)
    return _matches(patterns, event) or any(
        _matches(patterns, alias) for alias in settings.scheme.event_aliases(request, event)
    )


def passes_filter(reads: Reads, routine: Routine, request: WebhookRequest) -> bool:
    if not (routine.hook and routine.hook.has_filter):
        return True
    webhook = read_definition(reads, routine.definition_key).spec.webhook
    pattern = webhook.filter_json if webhook else None
    return pattern is None or compiled(pattern)(request.document)


def series_key(settings: Webhook, request: WebhookRequest) -> str | None:
    """None for a body with no value at the path: nothing shows that another stands for it."""
    if settings.debounce is None:
        return None
    if settings.debounce.key is None:
        return ""
    value = request.value_at(*settings.debounce.key.split("."))
    if value in (None, "") or isinstance(value, dict | list):
        return None
    key = _unicode(str(value).lower() if isinstance(value, bool) else str(value))
    if len(key) <= MAX_KEY_LENGTH:
        return key
    tail = f"~{hashlib.sha256(key.encode()).hexdigest()}"
    return key[: MAX_KEY_LENGTH - len(tail)] + tail


def request_metadata(settings: Webhook, request: WebhookRequest) -> StoredRequest:
    """The query is never kept, and neither is a header that repeats the request's token."""
    tokens = settings.scheme.tokens(request)
    signature_header = settings.signature.header.lower() if settings.signature else None
    headers = {
        _unicode(name): _unicode(value)
        for name, value in request.headers.items()
        if name not in _TRANSPORT
        and name != signature_header
        and not is_credential(name)
        and not any(token in value for token in tokens)
    }
    return StoredRequest(
        id=_name(delivery_id(settings, request)),
        event=_name(_event(settings, request)),
        content_type=_name(request.header("content-type")),
        headers=headers,
    )


def _event(settings: Webhook, request: WebhookRequest) -> str:
    named = _chosen_header(settings, settings.event_header, request)
    return named or settings.scheme.event(request)


def _chosen_header(settings: Webhook, name: str | None, request: WebhookRequest) -> str:
    """One that turns out to hold the token itself counts as absent."""
    value = request.header(name.lower()) if name else ""
    return "" if value and value in settings.scheme.tokens(request) else value


def _matches(patterns: Sequence[str], event: str) -> bool:
    return any(
        event.startswith(pattern[:-1]) if pattern.endswith("*") else event == pattern
        for pattern in patterns
    )


def _name(text: str) -> str | None:
    return _unicode(text[:_LONGEST_NAME]) or None


def _unicode(text: str) -> str:
    """JSON can spell half of a surrogate pair, which cannot be stored."""
    return text.encode(errors="replace").decode()

"""A routine's `webhook` field, as it is given and shown."""

import json
import re
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from tickwright.platform.errors import did_you_mean, invalid
from tickwright.platform.field_docs import described_as
from tickwright.platform.store.items import Tally
from tickwright.platform.store.records import ItemKey
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import Body, OneLine, Time, View
from tickwright.platform.web.strict_json import compact
from tickwright.routines.definition import AcceptedStatus, Dedupe, Spec, Webhook, WhenPaused
from tickwright.routines.event_patterns import checked_pattern
from tickwright.routines.pacing_schemas import DebounceBody, DebounceView
from tickwright.routines.routine import Routine
from tickwright.senders.credentials import is_credential
from tickwright.senders.registry import scheme_named, scheme_names
from tickwright.senders.scheme import Algorithm, Encoding, Signature


def _scheme(name: str) -> str:
    if name not in (known := scheme_names()):
        raise ValueError(f"use one of {', '.join(known)}{did_you_mean(name, known)}")
    return name


def _event(pattern: str) -> str:
    if "*" in pattern[:-1]:
        raise ValueError("a * may stand only at the end, as in 'invoice.*'")
    return pattern


def _header_name(name: str) -> str:
    if not re.fullmatch(r"[-!#$%&'*+.^_`|~0-9A-Za-z]+", name):
        raise ValueError("give just the header's name, with no colon, space or value")
    return name


def _plain_header(name: str) -> str:
    if is_credential(name):
        raise ValueError(
            "by its name that header holds a credential, which would be stored and shown"
        )
    return name


def _prefix(text: str) -> str:
    if not re.fullmatch(r"(?:[!-~][ -~]*)?", text):
        raise ValueError("it travels in a header: use ASCII, with no space at the start")
    return text


Verify = Annotated[
    str, AfterValidator(_scheme), Field(json_schema_extra={"enum": [*scheme_names()]})
]
Event = Annotated[str, Field(min_length=1, max_length=100), OneLine, AfterValidator(_event)]
Secret = Annotated[str, Field(min_length=1, max_length=512), OneLine]
HeaderName = Annotated[str, Field(min_length=1, max_length=64), AfterValidator(_header_name)]
Pattern = Annotated[dict[str, Any], AfterValidator(checked_pattern)]
PlainHeader = Annotated[HeaderName, AfterValidator(_plain_header)]


class SignatureBody(Body):
    header: HeaderName
    """The header that holds the signature."""
    algorithm: Algorithm = "sha256"
    """The hash function of the HMAC."""
    encoding: Encoding = "hex"
    """How the HMAC is written."""
    prefix: Annotated[str, Field(max_length=32), AfterValidator(_prefix)] | None = None
    """What stands before the HMAC, such as `sha256=`."""

    def stored(self) -> Signature:
        return Signature(**(dict(self) | {"prefix": self.prefix or None}))


class WebhookBody(Body):
    read_only = frozenset(
        {"url", "key_version", "revoked", "previous_key_expires_at", "accepted", "rejected"}
        | {"has_verify_token", "last_accepted_at"}
    )

    verify: Verify = "token"
    """How a sender proves itself: by a bearer `token`, or by that sender's kind of signature."""
    secret: Secret | None = None
    """The sender's own secret. Without it one is minted, or the present one is kept."""
    events: Annotated[list[Event], Field(max_length=50)] | None = None
    """Only these events start a run. Each is exact, or ends in `*`. Null for all."""
    dedupe: Dedupe = "id"
    """A delivery id makes one run in 30 days. With `body`, equal bodies that have no id also make
    one in 24 hours."""
    rate_limit: Annotated[int, Field(ge=1, le=1_000_000)] | None = None
    """The most authentic requests a minute. The rest get 429. Null for no limit."""
    when_paused: WhenPaused = "reject"
    """While the routine is paused or disabled, `reject` answers 409, and `hold` keeps deliveries
    until it is resumed."""
    signature: SignatureBody | None = None
    """For `verify: hmac`: where and how the sender writes an HMAC of the body."""
    id_header: PlainHeader | None = None
    """The header that holds the delivery id. Without it, the scheme's own is used."""
    event_header: PlainHeader | None = None
    """The header that names the event. Without it, the scheme's own is used."""
    accepted_status: AcceptedStatus | None = None
    """The status for a new delivery. By default it is 202, and for Slack 200."""
    debounce: DebounceBody | None = None
    """Runs only the last of a series of deliveries, once they have stopped."""
    filter: Pattern | None = None
    """An EventBridge pattern on the JSON body. A delivery that does not match is ignored."""
    verify_token: Secret | None = Field(None, json_schema_extra={"writeOnly": True})
    """Passes the `hub.challenge` handshake and nothing else. It is never shown. It is kept when
    left out, and null removes it."""

    def check_together(self) -> None:
        scheme = scheme_named(self.verify)
        if scheme.needs_signature and not self.signature:
            raise invalid("webhook.signature", f"{self.verify} needs it, with at least its header")
        if self.signature and not scheme.needs_signature:
            raise invalid(
                "webhook.signature", "it is only for verify: hmac; remove it, or use that"
            )
        for field, name in (("id_header", self.id_header), ("event_header", self.event_header)):
            if name and self.signature and name.lower() == self.signature.header.lower():
                raise invalid(f"webhook.{field}", "that header holds the signature, a credential")
        if (self.accepted_status or 0) > scheme.accepted_status:
            raise invalid("webhook.accepted_status", f"{self.verify} takes only 200")

    def stored(self) -> Webhook:
        signature = self.signature.stored() if self.signature else None
        given = self.model_dump(exclude={"secret", "verify_token", "filter"})
        filter_json = compact(self.filter, sort_keys=True) if self.filter else None
        converted = {"events": self.events or None, "signature": signature}
        return Webhook(**(given | converted), filter_json=filter_json)


def as_given(webhook: Webhook) -> dict[str, Any]:
    pattern = json.loads(webhook.filter_json or "null")
    return webhook.model_dump(mode="json", exclude={"filter_json"}) | {"filter": pattern}


def patched_webhook(merged: dict[str, Any], patch: dict[str, Any]) -> dict[str, Any]:
    """What a merge patch alone would get wrong."""
    if "verify_token" in patch:  # a null has been merged away, and left out means kept
        merged = merged | {"verify_token": patch["verify_token"]}
    if patch.get("verify", "hmac") != "hmac" and "signature" not in patch:
        merged = merged | {"signature": None}
    return merged


@described_as(SignatureBody)
class SignatureView(View):
    header: str
    algorithm: Algorithm
    encoding: Encoding
    prefix: str | None


@described_as(WebhookBody)
class WebhookView(View):
    url: str
    """Where senders post. It stays the same through edits and rotations."""
    verify: Verify
    events: list[str] | None
    dedupe: Dedupe
    rate_limit: int | None
    when_paused: WhenPaused
    signature: SignatureView | None
    id_header: str | None
    event_header: str | None
    accepted_status: AcceptedStatus | None
    debounce: DebounceView | None
    filter: dict[str, Any] | None
    has_verify_token: bool
    """Whether a `verify_token` is set."""
    key_version: int
    """Grows each time the webhook gets another secret."""
    revoked: bool
    """If true, every request is refused until `rotate-key` gives it a new secret."""
    previous_key_expires_at: Time | None
    """During a rotation's grace, when the secret before stops passing. Else null."""
    accepted: int
    """About how many deliveries have become runs."""
    rejected: int
    """About how many requests were refused, as with 401, 409 or 429."""
    last_accepted_at: Time | None
    """When a delivery last became a run. It may trail by a minute."""
    secret: str | None = Field(default=None, exclude_if=lambda secret: secret is None)
    """Only in the answer to the request that minted it."""


def webhook_view_needs(routine: Routine) -> tuple[ItemKey, ...]:
    return (
        (routine.webhook_id.accepted_key, routine.webhook_id.rejected_key) if routine.hook else ()
    )


def webhook_view(call: Call, routine: Routine, spec: Spec) -> WebhookView | None:
    if (hook := routine.hook) is None or spec.webhook is None:
        return None
    call.draft.load(webhook_view_needs(routine))
    accepted = call.draft.get(Tally, routine.webhook_id.accepted_key)
    return WebhookView(
        **as_given(spec.webhook),
        has_verify_token=spec.verify_token is not None,
        url=call.api_url + routine.webhook_id.path,
        key_version=routine.key_version,
        revoked=hook.key is None,
        previous_key_expires_at=hook.previous_until if call.now < hook.previous_until else None,
        accepted=accepted.total if accepted else 0,
        last_accepted_at=accepted.added_at if accepted else None,
        rejected=call.draft.total(routine.webhook_id.rejected_key),
    )

"""A routine's `webhook` field, as it is given and shown."""

import json
import re
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from tickwright.platform.errors import did_you_mean, invalid
from tickwright.platform.store.items import Tally
from tickwright.platform.store.records import ItemKey
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import Body, OneLine, Time, View
from tickwright.platform.web.strict_json import compact
from tickwright.routines.definition import AcceptedStatus, Dedupe, Spec, Webhook, WhenPaused
from tickwright.routines.event_patterns import checked_pattern
from tickwright.routines.pacing_schemas import DEBOUNCE, DebounceBody, DebounceView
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

_HEADER = "The header that holds the signature."
_ALGORITHM = "The hash function of the HMAC."
_ENCODING = "How the HMAC is written."
_PREFIX = "What stands before the HMAC, such as `sha256=`."
_SIGNATURE = "For `verify: hmac`: where and how the sender writes an HMAC of the body."
_ID_HEADER = "The header that holds the delivery id. Without it, the scheme's own is used."
_EVENT_HEADER = "The header that names the event. Without it, the scheme's own is used."
_FILTER = "An EventBridge pattern on the JSON body. A delivery that does not match is ignored."
_ACCEPTED_STATUS = "The status for a new delivery. By default it is 202, and for Slack 200."


class SignatureBody(Body):
    header: HeaderName = Field(description=_HEADER)
    algorithm: Algorithm = Field("sha256", description=_ALGORITHM)
    encoding: Encoding = Field("hex", description=_ENCODING)
    prefix: Annotated[str, Field(max_length=32), AfterValidator(_prefix)] | None = Field(
        None, description=_PREFIX
    )

    def stored(self) -> Signature:
        return Signature(**(dict(self) | {"prefix": self.prefix or None}))


class WebhookBody(Body):
    read_only = frozenset(
        {"url", "key_version", "revoked", "previous_key_expires_at", "accepted", "rejected"}
        | {"has_verify_token", "last_accepted_at"}
    )

    verify: Verify = "token"
    secret: Secret | None = None
    events: Annotated[list[Event], Field(max_length=50)] | None = None
    dedupe: Dedupe = "id"
    rate_limit: Annotated[int, Field(ge=1, le=1_000_000)] | None = None
    when_paused: WhenPaused = "reject"
    signature: SignatureBody | None = Field(None, description=_SIGNATURE)
    id_header: PlainHeader | None = Field(None, description=_ID_HEADER)
    event_header: PlainHeader | None = Field(None, description=_EVENT_HEADER)
    accepted_status: AcceptedStatus | None = Field(None, description=_ACCEPTED_STATUS)
    debounce: DebounceBody | None = Field(None, description=DEBOUNCE)
    filter: Pattern | None = Field(None, description=_FILTER)
    verify_token: Secret | None = Field(
        None,
        description="Passes the `hub.challenge` handshake and nothing else. "
        "It is never shown. It is kept when left out, and null removes it.",
        json_schema_extra={"writeOnly": True},
    )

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


class SignatureView(View):
    header: str = Field(description=_HEADER)
    algorithm: Algorithm = Field(description=_ALGORITHM)
    encoding: Encoding = Field(description=_ENCODING)
    prefix: str | None = Field(description=_PREFIX)


class WebhookView(View):
    url: str
    verify: Verify
    events: list[str] | None
    dedupe: Dedupe
    rate_limit: int | None
    when_paused: WhenPaused
    signature: SignatureView | None = Field(description=_SIGNATURE)
    id_header: str | None = Field(description=_ID_HEADER)
    event_header: str | None = Field(description=_EVENT_HEADER)
    accepted_status: AcceptedStatus | None = Field(description=_ACCEPTED_STATUS)
    debounce: DebounceView | None = Field(description=DEBOUNCE)
    filter: dict[str, Any] | None = Field(description=_FILTER)
    has_verify_token: bool = Field(description="Whether a `verify_token` is set.")
    key_version: int
    revoked: bool
    previous_key_expires_at: Time | None
    accepted: int
    rejected: int
    last_accepted_at: Time | None = Field(
        description="When a delivery last became a run. It may trail by a minute."
    )
    secret: str | None = Field(
        default=None,
        exclude_if=lambda secret: secret is None,
        description="Only in the answer to the request that minted it.",
    )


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

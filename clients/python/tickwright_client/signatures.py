"""Standard Webhooks signatures, as Tickwright puts them on every HTTP delivery."""

import base64
import hmac
import time
from collections.abc import Mapping, Sequence

from tickwright_client.errors import InvalidDelivery

TOLERANCE = 300


def verify_signature(
    body: bytes, headers: Mapping[str, str], secret: str | Sequence[str], tolerance: int = TOLERANCE
) -> str:
    """Returns the `webhook-id`, which for a run is its id. `body` is the request's exact bytes."""
    message_id, sent_at, signatures = signed_parts(body, headers)
    secrets = [secret] if isinstance(secret, str) else secret
    expected = [signature_of(body, message_id, sent_at, each) for each in secrets]
    offered = signatures.encode(errors="replace").split()
    if not any(hmac.compare_digest(ours, theirs) for ours in expected for theirs in offered):
        raise InvalidDelivery("The signature does not match. Check the signing secret.")
    if abs(time.time() - int(sent_at)) > tolerance:
        raise InvalidDelivery(f"The request was signed over {tolerance} s from now. Check clocks.")
    return message_id


def signed_parts(body: bytes, headers: Mapping[str, str]) -> tuple[str, str, str]:
    """The id, the time and the signatures. It refuses what no secret could make right."""
    if not isinstance(body, bytes | bytearray):
        raise TypeError("give the request's body as bytes, before anything has parsed it")
    named = {name.lower(): value for name, value in headers.items()}
    message_id, sent_at, signatures = (
        named.get(f"webhook-{part}", "") for part in ("id", "timestamp", "signature")
    )
    if not (message_id and signatures and sent_at.isdecimal() and len(sent_at) < 20):
        raise InvalidDelivery("The request lacks the webhook-id, -timestamp or -signature header.")
    # Dots divide what is signed, so the start of a body could pass for an id and a later time.
    if "." in message_id:
        raise InvalidDelivery("The webhook-id holds a dot, which none of Tickwright's does.")
    return message_id, sent_at, signatures


def signature_of(body: bytes, message_id: str, sent_at: str, secret: str) -> bytes:
    signed = f"{message_id}.{sent_at}.".encode(errors="replace") + body
    return b"v1," + base64.b64encode(hmac.digest(signing_key(secret), signed, "sha256"))


def signing_key(secret: str) -> bytes:
    text = secret.strip().removeprefix("whsec_").rstrip("=")
    try:
        key = base64.b64decode(text + "=" * (-len(text) % 4), validate=True)
    except ValueError:
        key = b""
    if len(key) < 16:  # with an empty key, anyone could sign
        raise ValueError("a signing secret is whsec_ followed by base64; it is not the API key")
    return key

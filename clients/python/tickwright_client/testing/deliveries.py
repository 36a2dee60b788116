"""Requests as the service sends them."""

import time
from typing import NamedTuple

from tickwright_client.signatures import signature_of


class SignedRequest(NamedTuple):
    body: bytes
    headers: dict[str, str]


def sign(body: bytes, secret: str, *, id: str = "run_1", workspace: str = "test") -> SignedRequest:
    """Signs any bytes as of now. It is for a target whose `body` is not the envelope."""
    sent_at = str(int(time.time()))
    headers = {
        "content-type": "application/json",
        "tickwright-workspace": workspace,
        "webhook-id": id,
        "webhook-timestamp": sent_at,
        "webhook-signature": signature_of(body, id, sent_at, secret).decode(),
    }
    return SignedRequest(body, headers)

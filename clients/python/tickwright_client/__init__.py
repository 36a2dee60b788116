"""A Python client for Tickwright's HTTP API."""

from tickwright_client.chain import verify_chain
from tickwright_client.client import AsyncTickwright, Tickwright
from tickwright_client.errors import (
    ApiError,
    Conflict,
    DigestMismatch,
    Forbidden,
    Gone,
    HoldLost,
    Invalid,
    InvalidDelivery,
    NotFound,
    RateLimited,
    RevisionMismatch,
    SlotLost,
    TickwrightError,
    Unauthorized,
    Unavailable,
    UnexpectedAnswer,
    Unreachable,
    WaitTimeout,
)
from tickwright_client.received import AsyncReceivedRun, ReceivedRun
from tickwright_client.receiving import AsyncReceiver, Receiver
from tickwright_client.signatures import verify_signature

__version__ = "0.1.0"

__all__ = [
    "ApiError",
    "AsyncReceivedRun",
    "AsyncReceiver",
    "AsyncTickwright",
    "Conflict",
    "DigestMismatch",
    "Forbidden",
    "Gone",
    "HoldLost",
    "Invalid",
    "InvalidDelivery",
    "NotFound",
    "RateLimited",
    "ReceivedRun",
    "Receiver",
    "RevisionMismatch",
    "SlotLost",
    "Tickwright",
    "TickwrightError",
    "Unauthorized",
    "Unavailable",
    "UnexpectedAnswer",
    "Unreachable",
    "WaitTimeout",
    "verify_chain",
    "verify_signature",
]

"""What a target is sent, and what came of it."""

import base64
import codecs
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from secrets import token_hex
from typing import Any, NamedTuple

from tickwright.platform.clock import SECOND
from tickwright.platform.timetext import seconds_in_words
from tickwright.platform.web.strict_json import compact

_PIECE = 32 << 10
# Of what a target answers, no more than this is held in memory.
MAX_RESPONSE_BYTES = 16 << 10


@dataclass(frozen=True)
class Inbound:
    """The webhook request that started a run."""

    id: str | None
    event: str | None
    content_type: str | None
    headers: Mapping[str, str]
    body: bytes
    blob: str | None = None  # where S3 has the body, if it does

    def in_envelope(self, body_url: str | None) -> dict[str, Any]:
        facts = {
            "id": self.id,
            "event": self.event,
            "content_type": self.content_type,
            "headers": dict(self.headers),
        }
        if body_url:
            return facts | {"body_url": body_url}
        try:
            return facts | {"body": self.body.decode()}
        except UnicodeDecodeError:
            return facts | {"body_base64": base64.b64encode(self.body).decode()}


@dataclass(frozen=True)
class Message:
    id: str
    tenant: str
    type: str
    timestamp: str
    data: Mapping[str, Any]
    signing_secrets: Sequence[str]
    timeout: int
    attempt: int = 1
    inbound: Inbound | None = None
    awaits_callback: bool = False
    has_spare_attempt: bool = True
    allowed_targets: Sequence[str] = ()
    sequence: int | None = None  # a notice's place in its feed

    @property
    def callback_token(self) -> str:
        return str((self.data.get("callback") or {}).get("token", ""))

    @property
    def deduplication_id(self) -> str:
        """With callbacks, a later attempt follows work that failed, and must start it afresh."""
        if self.awaits_callback and self.attempt > 1:
            return f"{self.id}-{self.attempt}"
        # A retry by hand can take a signalled run's callbacks away. Its signal is still no repeat.
        suspensions = self.data.get("suspensions")
        return f"{self.id}-signal-{suspensions}" if suspensions else self.id

    def envelope(self, body_url: str | None = None) -> bytes:
        place = {} if self.sequence is None else {"sequence": self.sequence}
        data = dict(self.data)
        envelope = {**place, "type": self.type, "timestamp": self.timestamp, "data": data}
        if self.inbound:
            data["delivery"] = self.inbound.in_envelope(body_url)
            if len(data["delivery"].get("body", "")) > _PIECE:
                return _with_long_body(envelope)
        return compact(envelope).encode()


class RawResponse(NamedTuple):
    """What a target answered. Nothing in it is masked yet."""

    body: bytes
    is_whole: bool
    content_type: str | None
    charset: str = "utf-8"

    def text(self, byte_count: int | None = None) -> str:
        """Of its first bytes. It never raises, since the request would then be sent again."""
        content = self.body[:byte_count]
        is_utf_16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        charset = "utf-16" if is_utf_16 and self.charset == "utf-8" else self.charset
        try:
            text = content.decode(charset, "replace")
        except RuntimeError:  # ISO-2022-JP-2 has escapes that its codec knows and cannot follow
            text = content.decode(errors="replace")
        # UTF-7 can spell half of a surrogate pair, which cannot be stored.
        return text.encode(errors="replace").decode()


@dataclass(frozen=True)
class Outcome:
    """With no `error`, the target took the message. `error` is in the customer's words."""

    status_code: int | None = None
    error: str | None = None
    reason: str | None = None  # a stable name for the failure, which becomes the run's
    retry_after: int = 0
    permanent: bool = False  # another attempt cannot help
    disables: bool = False  # if the run fails for this, so would every later one
    kind: str | None = None  # the failure in words that give away nothing of the target
    response: RawResponse | None = None


class UnsendableInput(Exception):
    """The target cannot take this run's input as its body. The text says why."""


def timed_out(message: Message) -> Outcome:
    allowed = seconds_in_words(message.timeout // SECOND)
    error = f"timeout: no complete answer within {allowed}"
    return Outcome(error=error, kind=error)


def missing(error: str) -> Outcome:
    """It is retried, because a deployment may be about to bring the target back."""
    return Outcome(
        error=error, reason="target_missing", disables=True, kind="the target does not exist"
    )


def _with_long_body(envelope: dict[str, Any]) -> bytes:
    """Escaped a piece at a time. As one string, a body of 4 MB can take 96 MB, and twice over."""
    delivery, placeholder = envelope["data"]["delivery"], token_hex()
    text, delivery["body"] = delivery["body"], placeholder
    before, _, after = compact(envelope).partition(placeholder)
    whole = io.BytesIO()
    whole.write(before.encode())
    for start in range(0, len(text), _PIECE):
        whole.write(compact(text[start : start + _PIECE])[1:-1].encode())
    whole.write(after.encode())
    return whole.getvalue()

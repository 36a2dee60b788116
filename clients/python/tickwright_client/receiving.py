"""The receiving end: from a request or a Lambda event to a typed run."""

import base64
import inspect
import json
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import httpx
from pydantic import ValidationError

from tickwright_client.errors import InvalidDelivery, first_fault
from tickwright_client.models import Notice
from tickwright_client.pins import Pins
from tickwright_client.received import AsyncReceivedRun, ReceivedRun
from tickwright_client.sessions import http_options
from tickwright_client.signatures import TOLERANCE, signed_parts, signing_key, verify_signature

R = TypeVar("R", ReceivedRun, AsyncReceivedRun)

_Found = str | Sequence[str] | None
# One secret, several, or a function from a workspace's id to its secrets (None if it is unknown).
Secrets = str | Sequence[str] | Callable[[str], _Found]
AsyncSecrets = Secrets | Callable[[str], Awaitable[_Found]]

_WORKSPACE_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,63}")


class _Signed(NamedTuple):
    id: str
    workspace_id: str | None  # None if a proxy dropped the header, and nothing is pinned
    content: Any


class _Receiver(Generic[R]):
    _make_run: ClassVar[Callable[..., Any]]

    def __init__(self, secret: AsyncSecrets, tolerance: int, http: object, pins: Pins) -> None:
        if secret is None or secret == "":
            raise ValueError("the signing secret is missing; is its variable set?")
        if not callable(secret):
            for each in [secret] if isinstance(secret, str) else secret:
                signing_key(each)
        self._secret, self._tolerance, self._http, self._pins = secret, tolerance, http, pins

    def verify(self, body: bytes, headers: Mapping[str, str]) -> R:
        """Raises `InvalidDelivery` unless the run's own workspace signed exactly this, lately."""
        return self._run_in(self._open(body, headers))

    def verify_event(self, event: Mapping[str, Any]) -> R:
        """`verify`, for the event that a Lambda gets from a function URL or API Gateway."""
        return self.verify(*_request_in(event))

    def verify_notice(self, body: bytes, headers: Mapping[str, str]) -> Notice:
        """For requests to the workspace's `notify_url`."""
        return self._notice_in(self._open(body, headers))

    def _open(self, body: bytes, headers: Mapping[str, str]) -> _Signed:
        signer, secret = self._look_up(body, headers)
        if isinstance(secret, Awaitable):
            if inspect.iscoroutine(secret):
                secret.close()
            raise TypeError("this secret must be awaited; use `await AsyncReceiver(…).averify(…)`")
        return self._checked(body, headers, signer, secret)

    def _look_up(
        self, body: bytes, headers: Mapping[str, str]
    ) -> tuple[str | None, _Found | Awaitable[_Found]]:
        """A lookup may cost a query, so it is not asked about what is plainly not a delivery."""
        signed_parts(body, headers)
        named = {name.lower(): value for name, value in headers.items()}
        signer = named.get("tickwright-workspace", self._pins.workspace)
        self._pins.check_workspace(signer)
        if not callable(self._secret):
            return signer, self._secret
        if not (signer and _WORKSPACE_ID.fullmatch(signer)):
            raise InvalidDelivery("The header Tickwright-Workspace does not name a workspace.")
        return signer, self._secret(signer)

    def _checked(
        self, body: bytes, headers: Mapping[str, str], signer: str | None, secret: _Found
    ) -> _Signed:
        message_id = verify_signature(body, headers, secret or (), self._tolerance)
        try:
            return _Signed(message_id, signer, json.loads(body))
        except (ValueError, RecursionError):
            return _Signed(message_id, signer, None)

    def _run_in(self, signed: _Signed) -> R:
        run: R = type(self)._make_run(signed.content, self._http)
        self._check_workspace(signed, run.workspace_id, "run")
        if run.run_id != signed.id:
            raise InvalidDelivery("The run's id is not the webhook-id that was signed.")
        self._pins.check_callback(run.run_id, run.callback.url)
        # Only AWS targets get a link, and read_delivery() would fetch it.
        if run.delivery and run.delivery.body_url is not None:
            raise InvalidDelivery("The run has a delivery.body_url, which is never sent over HTTP.")
        return run

    def _notice_in(self, signed: _Signed) -> Notice:
        try:
            notice = Notice.model_validate(signed.content)
        except ValidationError as error:
            fault = first_fault(error)
            raise InvalidDelivery(
                f"The request is authentic, but it is not a notice ({fault})."
            ) from None
        self._check_workspace(signed, notice.data.get("workspace_id"), "notice")
        # A routine can send a body of any shape, but only under its run's id.
        if not re.fullmatch(rf"notice_\w+_{notice.sequence}", signed.id):
            raise InvalidDelivery("The webhook-id that was signed is not that of this notice.")
        return notice

    def _check_workspace(self, signed: _Signed, workspace_id: object, what: str) -> None:
        """Or one workspace could have its own secret put to a body in another's name."""
        if signed.workspace_id not in (None, workspace_id):
            raise InvalidDelivery(f"The {what} is not of the workspace that signed it.")


class Receiver(_Receiver[ReceivedRun]):
    """With `workspace` it refuses any other's deliveries, and with `api_url` any other callback.

    A platform target gives its own secret and no `workspace`. Its runs come from every workspace,
    and each one's `workspace_id` is covered by the signature.
    """

    _make_run = ReceivedRun.from_envelope

    def __init__(
        self,
        secret: Secrets,
        *,
        workspace: str | None = None,
        api_url: str | None = None,
        tolerance: int = TOLERANCE,
        http: httpx.Client | None = None,
    ) -> None:
        super().__init__(secret, tolerance, http, Pins(workspace, api_url))


class AsyncReceiver(_Receiver[AsyncReceivedRun]):
    """As `Receiver`, but the run's methods are awaited.

    `verify` needs no I/O, so it is not. If the lookup of a secret is async, await `averify`.
    """

    _make_run = AsyncReceivedRun.from_envelope

    def __init__(
        self,
        secret: AsyncSecrets,
        *,
        workspace: str | None = None,
        api_url: str | None = None,
        tolerance: int = TOLERANCE,
        http: httpx.AsyncClient | None = None,
    ) -> None:
        pins = Pins(workspace, api_url)
        super().__init__(secret, tolerance, http or httpx.AsyncClient(**http_options()), pins)

    async def averify(self, body: bytes, headers: Mapping[str, str]) -> AsyncReceivedRun:
        """`verify`, which also awaits the lookup of the secret."""
        return self._run_in(await self._aopen(body, headers))

    async def averify_event(self, event: Mapping[str, Any]) -> AsyncReceivedRun:
        """`verify_event`, which also awaits the lookup of the secret."""
        return await self.averify(*_request_in(event))

    async def averify_notice(self, body: bytes, headers: Mapping[str, str]) -> Notice:
        """`verify_notice`, which also awaits the lookup of the secret."""
        return self._notice_in(await self._aopen(body, headers))

    async def _aopen(self, body: bytes, headers: Mapping[str, str]) -> _Signed:
        signer, secret = self._look_up(body, headers)
        found = await secret if isinstance(secret, Awaitable) else secret
        return self._checked(body, headers, signer, found)


def _request_in(event: Mapping[str, Any]) -> tuple[bytes, Mapping[str, str]]:
    text = event.get("body") or ""
    body = base64.b64decode(text) if event.get("isBase64Encoded") else text.encode()
    return body, event.get("headers") or {}

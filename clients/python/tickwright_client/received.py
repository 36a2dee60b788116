"""A run as its target sees it, and what its token lets the target do."""

import hashlib
import io
import json
import os
import tempfile
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import IO, Any, Literal, Self

import httpx
from pydantic import ConfigDict, Field, ValidationError

from tickwright_client.catalog_models import MANIFEST_TYPE
from tickwright_client.deliveries import delivery_bytes
from tickwright_client.errors import DigestMismatch, InvalidDelivery, TickwrightError, first_fault
from tickwright_client.exchange import Settings
from tickwright_client.fields import Duration, Instant
from tickwright_client.held_run import HeldRun, acquisition, letting_go
from tickwright_client.keeping import OnLost, keeping, keeping_async
from tickwright_client.methods import endpoint
from tickwright_client.models import (
    Answer,
    ClaimedRun,
    ConfiguredBy,
    Delivery,
    Heartbeat,
    Hold,
    HoldRelease,
    PinnedRelease,
    Previous,
    Run,
    Signal,
    Time,
)
from tickwright_client.pins import Pins
from tickwright_client.request import Flow, Request, given, nothing, parsed
from tickwright_client.sessions import AsyncSession, Session, http_options


class Callback(Answer):
    url: str
    token: str = Field(repr=False)


class _Run(Answer):
    model_config = ConfigDict(ignored_types=(endpoint,))

    run_id: str
    attempt: int
    workspace_id: str
    routine_id: str
    trigger: str
    scheduled_at: Time
    timezone: str | None = None
    owner: str | None = None
    previous: Previous | None = None  # only if the routine has `remember`
    replay_of: str | None = None
    input: Any = None
    signal: Signal | None = None  # in every attempt from a signal to the next suspension
    suspensions: int = 0  # with `run_id`, it tells a new signal from a repeat
    labels: dict[str, str] = {}
    configured_by: ConfiguredBy
    delivery: Delivery | None = None
    release: PinnedRelease | None = None
    callback: Callback

    _held: HeldRun | None = None
    _kept_by: str | None = None  # who still has the hold after a block, so that another can follow

    @endpoint
    def get(self) -> Request[ClaimedRun]:
        """The run as it now stands. It changes nothing."""
        return Request("GET ", parsed(ClaimedRun))

    @endpoint
    def heartbeat(self) -> Request[Heartbeat]:
        """Extends the deadline. `Conflict` means stop: the run ended, or a later attempt began."""
        return Request("POST /heartbeat", parsed(Heartbeat), keyed=False)

    @endpoint
    def complete(
        self,
        status: Literal["succeeded", "failed", "skipped"] = "succeeded",
        summary: str | None = None,
        *,
        output: Any = None,
    ) -> Flow[Run]:
        """Gives the receipt. With `remember`, a success's `output` goes to the next run.

        An output of over 16 KiB of JSON is dropped, and the answer's `summary` says so.
        """
        body = given(status=status, summary=summary, output=output)
        return self._end_attempt("POST /complete", body)

    @endpoint
    def suspend(self, until: Instant | timedelta | None = None) -> Flow[Run]:
        """Ends this attempt and frees the run's permits. A signal has it delivered again.

        At `until`, which is 30 days on by default, it is signalled with no input.
        """
        if isinstance(until, timedelta):
            until = datetime.now(UTC) + until
        return self._end_attempt("POST /suspend", given(until=until))

    @endpoint
    def acquire(self, holder: str, *, ttl: Duration = 60) -> Request[Hold]:
        """Takes the run for `holder`, or renews its hold. `exclusively` does both for you.

        If another holder has it, this raises `Conflict` with the code `run_held`.
        """
        return acquisition(holder, ttl)

    @endpoint
    def let_go(self, holder: str) -> Request[HoldRelease]:
        """Ends the hold that `acquire` gave, so that nobody need wait for its `ttl`."""
        return letting_go(holder)

    @endpoint
    def is_release_eligible(self) -> Flow[bool]:
        """Asks whether the pinned release may still be used: not once revoked or unshared."""
        self._pinned_release()
        claimed: ClaimedRun = yield Request("GET ", parsed(ClaimedRun))
        if claimed.release_eligible is None:
            raise TickwrightError("This service is too old to say whether a release is eligible.")
        return claimed.release_eligible

    @endpoint
    def read_delivery(self) -> Flow[bytes]:
        """The webhook's own bytes, however they travelled."""
        return delivery_bytes(self.delivery)

    @endpoint
    def read_release(self, path: str | None = None) -> Flow[bytes]:
        """The pinned artifact, or one asset of a manifest, checked against its digest."""
        file = io.BytesIO()
        yield from self._download(path, file)
        return file.getvalue()

    @endpoint
    def save_release(self, to: str | os.PathLike[str], path: str | None = None) -> Flow[Path]:
        """`read_release` into a file, which appears only once it is whole and checked."""
        destination = Path(to)
        with tempfile.TemporaryDirectory(dir=destination.parent) as folder:
            with (temporary := Path(folder, "download")).open("w+b") as file:
                yield from self._download(path, file)
            return temporary.replace(destination)

    def _end_attempt(self, route: str, body: object) -> Flow[Run]:
        request = Request(route, parsed(Run), body=body, keyed=False)
        run: Run = (yield from self._held._ended_by(request)) if self._held else (yield request)
        return run

    def _next_hold(self, ttl: int, wait: float, on_lost: OnLost) -> HeldRun:
        holder, self._kept_by = self._kept_by, None
        return HeldRun(self.run_id, holder, ttl, wait, on_lost)

    @contextmanager
    def _watched(self, held: HeldRun) -> Iterator[HeldRun]:
        self._held = held
        try:
            yield held
            self._kept_by = held.holder
        finally:
            self._held = None

    def _pinned_release(self) -> PinnedRelease:
        if self.release is None:
            raise TickwrightError("This run has no release. Give its routine a `surface`.")
        return self.release

    def _download(self, path: str | None, file: IO[bytes]) -> Flow[None]:
        release = self._pinned_release()
        digest, name = release.digest, (path or "").removeprefix("/")
        if path is not None:
            if release.media_type != MANIFEST_TYPE:
                raise TickwrightError("This release is a single file. Read it without a path.")
            manifest = io.BytesIO()
            yield from self._download(None, manifest)
            digests = {a["path"]: a["digest"] for a in json.loads(manifest.getvalue())["assets"]}
            if (digest := digests.get(f"/{name}", "")) == "":
                raise TickwrightError(f"The release {release.id} has no asset {path!r}.")
        yield Request("GET /release", nothing, rest_of_path=name, into=file)
        file.seek(0)
        if f"sha256:{hashlib.file_digest(file, 'sha256').hexdigest()}" != digest:  # type: ignore[call-overload]
            raise DigestMismatch(f"What was downloaded is not {digest}. It was thrown away.")

    @classmethod
    def _of(cls, envelope: Any) -> Self:
        if not (isinstance(envelope, Mapping) and envelope.get("type") == "routine.run"):
            raise InvalidDelivery(
                "This is not a run's envelope (type: it is not routine.run). If the target's "
                "`body` is not `envelope`, check it with verify_signature()."
            )
        try:
            return cls.model_validate(envelope.get("data"))
        except ValidationError as error:
            fault = first_fault(error, "data")
            raise InvalidDelivery(f"This is not a run's envelope ({fault}).") from None

    def _check_against(self, workspace: str | None, api_url: str | None) -> None:
        pins = Pins(workspace, api_url)
        pins.check_workspace(self.workspace_id)
        if api_url:
            pins.check_callback(self.run_id, self.callback.url)

    @property
    def _settings(self) -> Settings:
        return Settings(self.callback.url, {"Authorization": f"Bearer {self.callback.token}"})


class ReceivedRun(_Run):
    _session: Session

    @classmethod
    def from_envelope(
        cls,
        envelope: Any,
        http: httpx.Client | None = None,
        *,
        workspace: str | None = None,
        api_url: str | None = None,
    ) -> Self:
        """Checks no signature. It is for AWS targets, where IAM has decided who may send."""
        run = cls._of(envelope)
        run._check_against(workspace, api_url)
        run._session = Session(run._settings, http or _shared_connections())
        return run

    @contextmanager
    def exclusively(
        self, *, ttl: int = 60, wait: float = 0, on_lost: OnLost = None
    ) -> Iterator[HeldRun]:
        """Takes the run, so that no other copy of its delivery does the work too.

        If another still has it after `wait` seconds, this raises `Conflict` as `run_held`. The
        hold is renewed in a thread. If it is lost, `on_lost` is called there, and leaving the
        block raises `HoldLost`. A block that raises lets go. One that ends cleanly keeps the
        hold until the run's receipt, a suspension or the `ttl`.
        """
        held = self._next_hold(ttl, wait, on_lost)
        with keeping(held, self._session), self._watched(held):
            yield held


class AsyncReceivedRun(_Run):
    _session: AsyncSession

    @classmethod
    def from_envelope(
        cls,
        envelope: Any,
        http: httpx.AsyncClient,
        *,
        workspace: str | None = None,
        api_url: str | None = None,
    ) -> Self:
        """Checks no signature. It is for AWS targets, where IAM has decided who may send."""
        run = cls._of(envelope)
        run._check_against(workspace, api_url)
        run._session = AsyncSession(run._settings, http)
        return run

    @asynccontextmanager
    async def exclusively(
        self, *, ttl: int = 60, wait: float = 0, on_lost: OnLost = None
    ) -> AsyncIterator[HeldRun]:
        """As `ReceivedRun.exclusively`, with a task in place of the thread."""
        async with keeping_async(self._next_hold(ttl, wait, on_lost), self._session) as held:
            with self._watched(held):
                yield held


@cache
def _shared_connections() -> httpx.Client:
    return httpx.Client(**http_options())

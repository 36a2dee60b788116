"""Runs, and operations on many of them."""

import time
from typing import Any, Literal, TypeVar, Unpack

from tickwright_client.deliveries import delivery_bytes
from tickwright_client.errors import WaitTimeout
from tickwright_client.fields import RoutineFilter, RunFilter
from tickwright_client.methods import Resource, S, endpoint, listing
from tickwright_client.models import (
    AttemptResponse,
    Operation,
    OperationPreview,
    Outcomes,
    Page,
    Run,
    RunRequest,
)
from tickwright_client.request import Flow, Request, given, interval_named, pages, parsed

Ending = TypeVar("Ending", Run, Operation)

Action = Literal["replay", "cancel", "pause", "resume"]

_LONGEST_PAUSE = 2


class Runs(Resource[S]):
    @listing
    def list(
        self,
        *,
        delivery_id: str | None = None,
        sort: Literal["created", "finished"] | None = None,
        **filters: Unpack[RunFilter],
    ) -> Request[Page[Run]]:
        """Newest first. With `routine_id`, `delivery_id` finds the run that a webhook made.

        With `status="failed"`, `sort="finished"` puts the latest ending first.
        """
        # A routine's own list takes no owner.
        is_of_routine = filters.get("owner") is None or delivery_id is not None
        if is_of_routine and (routine_id := filters.pop("routine_id", None)) is not None:
            route = "GET /v1/routines/{}/runs"
            return pages(route, Run, routine_id, delivery_id=delivery_id, sort=sort, **filters)
        if delivery_id is not None:
            raise ValueError("a delivery_id is unique only within a routine; give routine_id too")
        return pages("GET /v1/runs", Run, sort=sort, **filters)

    @endpoint
    def get(self, id: str) -> Request[Run]:
        """The run as it now stands, with its attempts."""
        return Request("GET /v1/runs/{}", parsed(Run), (id,))

    @endpoint
    def get_request(self, id: str) -> Request[RunRequest]:
        """The input and the webhook delivery that were sent. It needs `runs:payloads`."""
        return _request_of(id)

    @endpoint
    def read_delivery(self, id: str) -> Flow[bytes]:
        """The bytes of the webhook that started it, however large. It needs `runs:payloads`."""
        sent: RunRequest = yield _request_of(id)
        return (yield from delivery_bytes(sent.delivery))

    @endpoint
    def get_response(self, id: str, attempt: int) -> Request[AttemptResponse]:
        """What the target answered to the attempt with this number, which counts from 1.

        It needs `runs:payloads`, or the admin key if the attempt went to a platform target.
        """
        route = "GET /v1/runs/{}/attempts/{}/response"
        return Request(route, parsed(AttemptResponse), (id, attempt))

    @endpoint
    def wait(self, id: str, *, timeout: float | None = None) -> Flow[Run]:
        """The run, once it has settled in any way."""
        return _until_finished(Request("GET /v1/runs/{}", parsed(Run), (id,)), timeout)

    @endpoint
    def cancel(self, id: str, *, discard: bool = False) -> Request[Run]:
        """Ends an open run. With `discard`, one that has succeeded is cancelled too."""
        return Request("POST /v1/runs/{}/cancel", parsed(Run), (id,), body={"discard": discard})

    @endpoint
    def signal(self, id: str, *, input: Any = None) -> Request[Run]:
        """Has a suspended run delivered again, with `input` as its `signal.input`.

        Any other run raises `Conflict` with the code `not_suspended`.
        """
        return Request("POST /v1/runs/{}/signal", parsed(Run), (id,), body=given(input=input))

    @endpoint
    def retry(self, id: str) -> Request[Run]:
        """Makes a `retrying` run's next attempt now, to the routine's present target.

        Any other run raises `Conflict` with the code `not_retrying`.
        """
        return Request("POST /v1/runs/{}/retry", parsed(Run), (id,))

    @endpoint
    def replay(self, id: str, *, once: bool = False, replaces: bool = True) -> Request[Run]:
        """A new run with the same input, delivery and `scheduled_at`.

        With `once`, one that was replayed before raises `Conflict`, as `already_replayed`.
        Without `replaces`, so does one that would cancel an open run, as `would_replace`.
        """
        body = given(once=once or None, replaces=None if replaces else False) or None
        return Request("POST /v1/runs/{}/replay", parsed(Run), (id,), body=body)


class Operations(Resource[S]):
    @endpoint
    def start(
        self,
        action: Action,
        filter: RunFilter | RoutineFilter,
        *,
        per_minute: int | None = None,
        once: bool = False,
    ) -> Request[Operation]:
        """Acts on all that match, in the background.

        With `once`, a replay passes over a run if it, its original or any replay of that original
        has succeeded or is open.
        """
        body = _operation(action, filter, per_minute, once)
        return Request("POST /v1/operations", parsed(Operation), body=body)

    @endpoint
    def preview(
        self,
        action: Action,
        filter: RunFilter | RoutineFilter,
        *,
        per_minute: int | None = None,
        once: bool = False,
    ) -> Request[OperationPreview]:
        """Counts what `start` would act on with the same arguments. It changes nothing."""
        route, body = "POST /v1/operations/preview", _operation(action, filter, per_minute, once)
        return Request(route, parsed(OperationPreview), body=body, keyed=False)

    @endpoint
    def outcomes(self, id: str) -> Request[Outcomes]:
        """Counts the runs that a bulk replay has made, by how they ended."""
        return Request("GET /v1/operations/{}/outcomes", parsed(Outcomes), (id,))

    @listing
    def list(self, *, status: str | None = None) -> Request[Page[Operation]]:
        """Backfills and bulk changes. `status="running"` gives those that are under way."""
        return pages("GET /v1/operations", Operation, status=status)

    @endpoint
    def get(self, id: str) -> Request[Operation]:
        """The operation, with how far it has come."""
        return Request("GET /v1/operations/{}", parsed(Operation), (id,))

    @endpoint
    def wait(self, id: str, *, timeout: float | None = None) -> Flow[Operation]:
        """The operation, once it has ended. After `timeout` seconds this raises `WaitTimeout`."""
        return _until_finished(Request("GET /v1/operations/{}", parsed(Operation), (id,)), timeout)

    @endpoint
    def stop(self, id: str) -> Request[Operation]:
        """Stops it. What it has done stays done."""
        return Request("POST /v1/operations/{}/stop", parsed(Operation), (id,), keyed=False)


def _operation(
    action: Action, filter: RunFilter | RoutineFilter, per_minute: int | None, once: bool
) -> dict[str, object]:
    wanted = interval_named(filter)
    return given(action=action, filter=wanted, per_minute=per_minute, once=once or None)


def _request_of(id: str) -> Request[RunRequest]:
    return Request("GET /v1/runs/{}/request", parsed(RunRequest), (id,))


def _until_finished(look: Request[Ending], timeout: float | None) -> Flow[Ending]:
    give_up_at, pause = time.monotonic() + (float("inf") if timeout is None else timeout), 0.1
    while True:
        found: Ending = yield look
        if found.finished_at:
            return found
        if (left := give_up_at - time.monotonic()) <= 0:
            raise WaitTimeout(
                f"{found.id} is still {found.status} after {timeout:g} s. It goes on."
            )
        yield min(pause, left)
        pause = min(pause * 1.5, _LONGEST_PAUSE)

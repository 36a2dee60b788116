"""Routines, their schedules and saved targets."""

from collections.abc import Mapping
from typing import Any, Literal, Unpack

from tickwright_client.fields import (
    DaysOffFields,
    Duration,
    Instant,
    RoutineFields,
    RoutineFilter,
    TargetFields,
)
from tickwright_client.methods import Resource, S, endpoint, listing
from tickwright_client.models import (
    Cancellation,
    DryRun,
    HolidayCountry,
    Operation,
    Page,
    Preview,
    Routine,
    Run,
    SavedTarget,
)
from tickwright_client.request import Request, given, interval_named, nothing, pages, parsed

IfMatch = int | str | None

_AS_IT_IS: Any = object()


class Routines(Resource[S]):
    """With `if_match`, a change is refused unless the routine has that `version` or `revision`."""

    @endpoint
    def create(self, /, **fields: Unpack[RoutineFields]) -> Request[Routine]:
        """Without an `id`, it is given one. An id that is taken raises `Conflict`."""
        return Request("POST /v1/routines", parsed(Routine), body=fields)

    @listing
    def list(
        self,
        *,
        sort: Literal["name", "updated_at", "created_at"] | None = None,
        direction: Literal["asc", "desc"] | None = None,
        **filters: Unpack[RoutineFilter],
    ) -> Request[Page[Routine]]:
        """By name, unless `sort` says otherwise. `label` is written as `name:value`."""
        return pages("GET /v1/routines", Routine, sort=sort, direction=direction, **filters)

    @endpoint
    def get(self, id: str) -> Request[Routine]:
        """The routine, with its next and last run. Secrets and header values are left out."""
        return Request("GET /v1/routines/{}", parsed(Routine), (id,))

    @endpoint
    def put(
        self, routine_id: str, /, *, if_match: IfMatch = None, **fields: Unpack[RoutineFields]
    ) -> Request[Routine]:
        """Creates or replaces. An equal definition changes nothing."""
        return _change("PUT /v1/routines/{}", routine_id, if_match, fields)

    @endpoint
    def check(self, id: str, fields: RoutineFields) -> Request[DryRun]:
        """What `put` would change. It writes nothing."""
        query = {"dry_run": "true"}
        return Request("PUT /v1/routines/{}", parsed(DryRun), (id,), query, fields, keyed=False)

    @endpoint
    def update(
        self, routine_id: str, /, *, if_match: IfMatch = None, **fields: Unpack[RoutineFields]
    ) -> Request[Routine]:
        """A merge patch: what is left out stays, and None clears."""
        return _change("PATCH /v1/routines/{}", routine_id, if_match, fields)

    @endpoint
    def check_update(self, routine_id: str, /, **fields: Unpack[RoutineFields]) -> Request[DryRun]:
        """What `update` would change. It writes nothing."""
        query = {"dry_run": "true"}
        route = "PATCH /v1/routines/{}"
        return Request(route, parsed(DryRun), (routine_id,), query, fields, keyed=False)

    @endpoint
    def delete(self, id: str, *, if_match: IfMatch = None) -> Request[None]:
        """Cancels its open runs and erases its history."""
        return Request("DELETE /v1/routines/{}", nothing, (id,), headers=_condition(if_match))

    @endpoint
    def pause(self, id: str, *, if_match: IfMatch = None) -> Request[Routine]:
        """Stops its schedule and its webhook. Open runs go on."""
        return _change("POST /v1/routines/{}/pause", id, if_match)

    @endpoint
    def resume(self, id: str, *, if_match: IfMatch = None) -> Request[Routine]:
        """Restarts a paused or disabled routine. Slots that passed meanwhile are not owed."""
        return _change("POST /v1/routines/{}/resume", id, if_match)

    @endpoint
    def run(
        self,
        id: str,
        *,
        input: Any = _AS_IT_IS,
        as_of: Instant | None = None,
        if_match: IfMatch = None,
    ) -> Request[Run]:
        """Runs it now. `as_of`, which is not in the future, becomes the run's `scheduled_at`."""
        body = given(as_of=as_of) | _own(input)
        return Request(
            "POST /v1/routines/{}/run", parsed(Run), (id,), body=body, headers=_condition(if_match)
        )

    @endpoint
    def enqueue(
        self,
        id: str,
        *,
        input: Any = _AS_IT_IS,
        at: Instant | None = None,
        delay: Duration | None = None,
        key: str | None = None,
        max_wait: Duration | None = None,
        if_match: IfMatch = None,
    ) -> Request[Run]:
        """Runs it at `at`, after `delay`, or else now. Nothing in `input` is expanded.

        With `key`, it takes the place of an earlier run with that key that is not yet due.
        `max_wait` bounds how long after the first of such a series the last one falls due.
        """
        body = given(at=at, delay=delay, key=key, max_wait=max_wait) | _own(input)
        return Request(
            "POST /v1/routines/{}/enqueue",
            parsed(Run),
            (id,),
            body=body,
            headers=_condition(if_match),
        )

    @endpoint
    def cancel_enqueued(self, id: str, *, key: str) -> Request[Cancellation]:
        """Cancels the run with this key that is not yet due. `cancelled` is None if none is."""
        return Request("DELETE /v1/routines/{}/enqueued", parsed(Cancellation), (id,), {"key": key})

    @endpoint
    def backfill(
        self,
        id: str,
        *,
        since: Instant,
        until: Instant,
        per_minute: int | None = None,
        if_match: IfMatch = None,
    ) -> Request[Operation]:
        """Starts one run for each slot from `since` to `until`, in the background."""
        body = interval_named({"since": since, "until": until, "per_minute": per_minute})
        return Request(
            "POST /v1/routines/{}/backfill",
            parsed(Operation),
            (id,),
            body=body,
            headers=_condition(if_match),
        )

    @endpoint
    def rotate_key(
        self,
        id: str,
        *,
        secret: str | None = None,
        grace: Duration | None = None,
        if_match: IfMatch = None,
    ) -> Request[Routine]:
        """Gives its webhook a new secret, shown once. The old one works during the `grace`."""
        body = given(secret=secret, grace=grace)
        return _change("POST /v1/routines/{}/rotate-key", id, if_match, body)

    @endpoint
    def revoke_key(self, id: str, *, if_match: IfMatch = None) -> Request[Routine]:
        """Refuses every request to its webhook, until its key is rotated."""
        return _change("POST /v1/routines/{}/revoke-key", id, if_match)


class Schedules(Resource[S]):
    @endpoint
    def preview(
        self,
        schedule: str,
        *,
        timezone: str | None = None,
        after: Instant | None = None,
        count: int | None = None,
        days_off: DaysOffFields | None = None,
        starts_at: Instant | None = None,
        ends_at: Instant | None = None,
        max_runs: int | None = None,
        jitter: Duration | None = None,
        routine_id: str | None = None,
        check_min_interval: bool = False,
    ) -> Request[Preview]:
        """The next times of a routine with these fields, and its schedule in words.

        The times include `jitter` if `routine_id` is given. With `check_min_interval`, a schedule
        that is too frequent to be saved raises `Invalid`.
        """
        body = given(schedule=schedule, timezone=timezone, after=after, count=count)
        body |= given(days_off=days_off, starts_at=starts_at, ends_at=ends_at, max_runs=max_runs)
        body |= given(
            jitter=jitter, routine_id=routine_id, check_min_interval=check_min_interval or None
        )
        return Request("POST /v1/schedules/preview", parsed(Preview), body=body, keyed=False)

    @listing
    def holidays(self) -> Request[Page[HolidayCountry]]:
        """The countries and subdivisions whose public holidays can be days off."""
        return Request("GET /v1/holidays", parsed(Page[HolidayCountry]))


class Targets(Resource[S]):
    @endpoint
    def put(self, id: str, target: TargetFields) -> Request[SavedTarget]:
        """Creates or replaces a target that routines name as `{"ref": id}`."""
        return Request("PUT /v1/targets/{}", parsed(SavedTarget), (id,), body=target)

    @listing
    def list(self) -> Request[Page[SavedTarget]]:
        """The workspace's saved targets, by id."""
        return pages("GET /v1/targets", SavedTarget)

    @endpoint
    def get(self, id: str) -> Request[SavedTarget]:
        """Of its headers, only the names are shown."""
        return Request("GET /v1/targets/{}", parsed(SavedTarget), (id,))

    @endpoint
    def delete(self, id: str) -> Request[None]:
        """Deletes a saved target. Routines that name it can then deliver nothing."""
        return Request("DELETE /v1/targets/{}", nothing, (id,))


def _own(input: Any) -> dict[str, object]:
    """None is an input too."""
    return {} if input is _AS_IT_IS else {"input": input}


def _change(
    route: str, id: str, if_match: IfMatch, body: Mapping[str, object] | None = None
) -> Request[Routine]:
    return Request(route, parsed(Routine), (id,), body=body, headers=_condition(if_match))


def _condition(revision: IfMatch) -> dict[str, str]:
    return {} if revision is None else {"If-Match": f'"{revision}"'}

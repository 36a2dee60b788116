"""Routines in requests and answers."""

import json
from typing import Annotated, Any

from pydantic import Field, ValidationInfo, field_validator, model_validator

from tickwright.platform.caller import Writer
from tickwright.platform.errors import invalid
from tickwright.platform.field_docs import described_as
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import (
    Body,
    GivenTime,
    Id,
    Name,
    Owner,
    Time,
    View,
    seconds_between,
)
from tickwright.platform.web.labels import Labels
from tickwright.routines.calendar_schemas import (
    DaysOffBody,
    DaysOffView,
    MaxRuns,
)
from tickwright.routines.definition import (
    Completion,
    Concurrency,
    KeepResponses,
    Kind,
    Missed,
    OnCrash,
    Overlap,
    Retry,
    Spec,
)
from tickwright.routines.input import Input, check_templates
from tickwright.routines.last_start import last_started_at
from tickwright.routines.pacing_schemas import ThrottleBody, ThrottleView
from tickwright.routines.routine import Routine, Status, last_run
from tickwright.routines.schedule_position import timeline_of, zone_of
from tickwright.routines.webhook_schemas import WebhookBody, WebhookView, webhook_view
from tickwright.routines.writers import writers_of
from tickwright.schedules.schemas import ScheduleText, ZoneName
from tickwright.semaphores.semaphore import MAX_LIMIT
from tickwright.targets.error_kinds import kind_of
from tickwright.targets.schemas import TargetBody, TargetView, target_view
from tickwright.workspaces.workspace import Workspace

NEED_A_SCHEDULE = ("days_off", "max_runs")
_DAY = 86_400
_LONGEST_REQUEST = 300
_RETRY = Retry()


@described_as(Retry)
class RetryBody(Body):
    attempts: Annotated[int, Field(ge=1, le=100)] = _RETRY.attempts
    backoff: Annotated[int, seconds_between(0, 7 * _DAY)] = _RETRY.backoff
    max_backoff: Annotated[int, seconds_between(0, 7 * _DAY)] | None = None

    def stored(self) -> Retry:
        longest = (
            max(_RETRY.max_backoff, self.backoff) if self.max_backoff is None else self.max_backoff
        )
        return Retry(attempts=self.attempts, backoff=self.backoff, max_backoff=longest)


@described_as(Concurrency)
class ConcurrencyBody(Body):
    key: Id
    limit: Annotated[int, Field(ge=1, le=MAX_LIMIT)]


class RoutineBody(Body):
    """What to run, and when. With neither `schedule` nor `webhook`, it runs only on request."""

    read_only = frozenset(
        {"revision", "status", "disabled_reason", "next_run_at", "last_run", "kind"}
        | {"last_started_at", "created_by", "updated_by", "created_at", "updated_at"}
        | {"schedule_description", "effective_timezone", "warnings", "overlap_chosen", "failing"}
        | {"runs_left", "counts_from", "version"}
    )

    id: Id | None = None
    """Unique in the workspace. POST generates one by default. Elsewhere it must match the path."""
    name: Name | None = None
    """What people see it as. By default it is the id."""
    owner: Owner | None = None
    """Whose it is, such as `user:42`. It is given at creation, and never changes."""
    labels: Labels = {}
    """Names and values of your own, which filter lists and are sent with each run."""
    schedule: ScheduleText | None = None
    """Cron, an interval, an RFC 5545 rule or a one-off time. Null if it has no schedule."""
    webhook: WebhookBody | None = None
    """Gives it a URL whose deliveries start runs, instead of a schedule. `{}` is enough."""
    timezone: ZoneName | None = None
    """The IANA zone of its schedule, such as `Europe/Berlin`. Null follows the workspace's."""
    target: TargetBody
    """Where its runs are sent: a URL, an AWS resource, or a saved target's `ref`."""
    literal_input: bool = False  # before `input`, whose check reads it
    """Nothing in `input` is expanded, or refused as a template."""
    input: Input = None
    """Any JSON, sent with each run. Templates such as `{{ run.date }}` expand in its strings."""
    paused: bool | None = None
    """Stops its slots and deliveries. Left out or null, it stays as it is, at first false."""
    overlap: Overlap | None = None
    """What a run does that finds another open. By default `skip` with a schedule, else `allow`."""
    missed: Missed = "once"
    """Which of several overdue slots run: `once` the newest, `all` the newest 100, and `skip` the
    newest if it is at most 5 minutes late."""
    jitter: Annotated[int, seconds_between(0, _DAY)] | None = None
    """Each slot fires later by one fixed offset below this many seconds. Null for none."""
    starts_at: GivenTime | None = None
    """No slot is earlier, and intervals and rules count from it. Null for no bound."""
    ends_at: GivenTime | None = None
    """No slot is later, though jitter can carry a run past it. Null for no bound."""
    days_off: DaysOffBody | None = None
    """Days without a slot, for cron or a daily or longer rule. Null for none."""
    max_runs: MaxRuns | None = None
    """Finishes the routine once this many of its slots have become runs that were not skipped.
    Changing it starts the count again. Null for no limit."""
    timeout: Annotated[int, seconds_between(1, 7 * _DAY)] | None = None
    """Seconds for the whole request: 30 by default, and at most 300. With callbacks it is the
    longest silence, by default an hour."""
    retry: RetryBody = RetryBody()
    """How often a run is attempted, and how long it waits in between."""
    completion: Completion = "response"
    """Whether the target's `response` ends a run, or a later `callback` to `complete`."""
    on_crash: OnCrash = "redeliver"
    """If the service crashes during an attempt, `redeliver` sends it again. `fail` fails the run
    instead."""
    concurrency: ConcurrencyBody | None = None
    """A run holds a permit of this semaphore while it is running. Null for no limit."""
    throttle: ThrottleBody | None = None
    """Limits how often attempts start. The rest wait, oldest first, and spend no attempt."""
    surface: Annotated[str, Field(pattern=r"^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$")] | None = None
    """The route of the surface whose release each run is pinned to. Null for none."""
    disable_after: Annotated[int, Field(ge=1, le=1_000_000)] | None = None
    """This many failed runs in a row disable the routine. Null for never."""
    keep_responses: KeepResponses = "all"
    """Which attempts' responses are kept. They expire with the run."""
    remember: bool = False
    """Keeps a succeeded run's `output`, and gives it to later runs as `previous`."""

    @field_validator("input")
    @classmethod
    def _has_known_templates(cls, given: Any, info: ValidationInfo) -> Any:
        if not info.data.get("literal_input"):
            check_templates(given)
        return given

    @model_validator(mode="before")
    @classmethod
    def _without_shown_default(cls, given: Any) -> Any:
        """Putting back the `skip` that GET showed does not choose it."""
        is_as_shown = isinstance(given, dict) and given.get("overlap_chosen") is False
        if is_as_shown and given.get("overlap") == "skip" and given.get("schedule"):
            return given | {"overlap": None}
        return given

    def check_together(self) -> None:
        if self.webhook:
            self.webhook.check_together()
        if self.schedule and self.webhook:
            raise invalid("webhook", "a routine has a schedule or a webhook; remove one of them")
        for name in NEED_A_SCHEDULE:
            if getattr(self, name) and not self.schedule:
                raise invalid(name, "it applies to a schedule's slots, and there is no schedule")
        if self.days_off and self.schedule:
            self.days_off.check_against(self.schedule)
        if self.completion == "response" and (self.timeout or 0) > _LONGEST_REQUEST:
            raise invalid(
                "timeout", 'at most 5 minutes; for longer work use completion: "callback"'
            )
        if (
            self.starts_at is not None
            and self.ends_at is not None
            and self.ends_at < self.starts_at
        ):
            raise invalid("ends_at", "it is before starts_at")


class LastRunView(View):
    id: str
    """The run's id, for `GET /v1/runs/{run_id}`."""
    status: str
    """How it ended, such as `succeeded` or `failed`."""
    finished_at: Time
    """When it ended."""
    error: str | None
    """If it failed, what went wrong in its last attempt. Otherwise null."""


@described_as(RoutineBody)
class RoutineView(View):
    """A routine's settings and state. It can be sent back in a PUT as it is."""

    id: str
    """Unique in the workspace. It was given or generated at creation."""
    name: str
    owner: str | None
    labels: dict[str, str]
    kind: Kind
    """What starts its runs. `manual` has neither a schedule nor a webhook."""
    schedule: str | None
    schedule_description: str | None
    """The schedule in English words. Null if it has none."""
    warnings: list[str]
    """What is valid in the schedule, but is often a mistake."""
    webhook: WebhookView | None
    """Its URL, settings and counts. Null if it has no webhook."""
    timezone: str | None
    effective_timezone: str
    """The zone in force: `timezone`, or else the workspace's."""
    target: TargetView
    input: Any
    literal_input: bool
    paused: bool
    """Whether it is paused. Its open runs go on, and it can still be run by hand."""
    overlap: Overlap
    overlap_chosen: bool
    """False if `overlap` is the default, under which a one-off waits its turn."""
    missed: Missed
    jitter: int | None
    starts_at: Time | None
    ends_at: Time | None
    counts_from: Time | None
    """Where an interval, or a rule without `DTSTART`, counts from. Give it as `starts_at` to
    preview the routine."""
    days_off: DaysOffView | None
    max_runs: int | None
    runs_left: int | None
    """What is left of `max_runs`. Null without that."""
    timeout: int
    retry: Retry
    completion: Completion
    on_crash: OnCrash
    concurrency: Concurrency | None
    throttle: ThrottleView | None
    surface: str | None
    disable_after: int | None
    keep_responses: KeepResponses
    remember: bool
    revision: int
    """Counts its changes, from 1. It is also the `ETag`."""
    version: str
    """For `If-Match`. No routine with this id has it twice."""
    status: Status
    """A `disabled` routine was stopped by failures, and a `finished` one has no slot left."""
    disabled_reason: str | None
    """Why it is disabled, such as `target_gone` or `too_many_failures`. Else null."""
    failing: bool
    """A run failed, or failed three attempts, since the last success."""
    next_run_at: Time | None
    """When its next slot fires, jitter included. Null if none is pending."""
    last_run: LastRunView | None
    """The run that ended last, passing over skipped slots. Null if there is none."""
    last_started_at: Time | None
    """When its latest run made its first attempt. It may trail by a minute."""
    created_by: Writer
    """Who created it."""
    updated_by: Writer
    """Who changed it last."""
    created_at: Time
    """When it was created."""
    updated_at: Time
    """When it was last changed."""


def routine_view(call: Call, routine: Routine, spec: Spec, workspace: Workspace) -> RoutineView:
    schedule = timeline_of(routine, spec, workspace).schedule if spec.schedule else None
    counts_from = schedule.counts_from if schedule else None
    ended = last_run(call.draft, routine)
    if ended and call.caller.grant:
        ended = ended.changed(error=kind_of(ended.error))
    derived = {
        **writers_of(call.draft, routine),
        "kind": spec.kind,
        "schedule_description": schedule.description() if schedule else None,
        "warnings": schedule.warnings if schedule else (),
        "counts_from": None if counts_from is None else spec.starts_at or counts_from,
        "days_off": dict(spec.days_off) if spec.days_off else None,
        "webhook": webhook_view(call, routine, spec),
        "effective_timezone": zone_of(spec, workspace),
        "target": target_view(spec.target),
        "input": json.loads(spec.input_json),
        "overlap": spec.overlap_in_force,
        "overlap_chosen": spec.overlap is not None,
        "timeout": spec.timeout_in_force,
        "throttle": dict(spec.throttle) if spec.throttle else None,
        "status": routine.status,
        "version": routine.version,
        "next_run_at": routine.next_run_at,
        "last_started_at": last_started_at(call.draft, routine),
        "last_run": dict(ended) if ended else None,
    }
    return RoutineView(**(dict(routine) | dict(spec) | derived))

"""Routines in requests and answers."""

import json
from typing import Annotated, Any

from pydantic import Field, ValidationInfo, field_validator, model_validator

from tickwright.platform.caller import Writer
from tickwright.platform.errors import invalid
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
    DAYS_OFF,
    MAX_RUNS,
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
from tickwright.routines.pacing_schemas import THROTTLE, ThrottleBody, ThrottleView
from tickwright.routines.routine import Routine, Status, last_run
from tickwright.routines.schedule_position import timeline_of, zone_of
from tickwright.routines.webhook_schemas import WebhookBody, WebhookView, webhook_view
from tickwright.routines.writers import writers_of
from tickwright.schedules.schemas import ScheduleText, Warnings, ZoneName
from tickwright.semaphores.semaphore import MAX_LIMIT
from tickwright.targets.error_kinds import kind_of
from tickwright.targets.schemas import TargetBody, TargetView, target_view
from tickwright.workspaces.workspace import Workspace

NEED_A_SCHEDULE = ("days_off", "max_runs")
_DAY = 86_400
_LONGEST_REQUEST = 300
_RETRY = Retry()
_KEEP_RESPONSES = Field(description="Which attempts' responses are kept. They expire with the run.")
_REMEMBER = Field(
    description="Keeps a succeeded run's `output`, and gives it to later runs as `previous`."
)
_OWNER = Field(
    description="Whose it is, such as `user:42`. It is given at creation, and never changes."
)
_LITERAL_INPUT = Field(description="Nothing in `input` is expanded, or refused as a template.")


class RetryBody(Body):
    attempts: Annotated[int, Field(ge=1, le=100)] = _RETRY.attempts
    backoff: Annotated[int, seconds_between(0, 7 * _DAY)] = _RETRY.backoff
    max_backoff: Annotated[int, seconds_between(0, 7 * _DAY)] | None = None

    def stored(self) -> Retry:
        longest = (
            max(_RETRY.max_backoff, self.backoff) if self.max_backoff is None else self.max_backoff
        )
        return Retry(attempts=self.attempts, backoff=self.backoff, max_backoff=longest)


class ConcurrencyBody(Body):
    key: Id
    limit: Annotated[int, Field(ge=1, le=MAX_LIMIT)]


class RoutineBody(Body):
    read_only = frozenset(
        {"revision", "status", "disabled_reason", "next_run_at", "last_run", "kind"}
        | {"last_started_at", "created_by", "updated_by", "created_at", "updated_at"}
        | {"schedule_description", "effective_timezone", "warnings", "overlap_chosen", "failing"}
        | {"runs_left", "counts_from", "version"}
    )

    id: Id | None = None
    name: Name | None = None
    owner: Annotated[Owner | None, _OWNER] = None
    labels: Labels = {}
    schedule: ScheduleText | None = None
    webhook: WebhookBody | None = None
    timezone: ZoneName | None = None
    target: TargetBody
    literal_input: Annotated[bool, _LITERAL_INPUT] = False  # before `input`, whose check reads it
    input: Input = None
    paused: bool | None = None
    overlap: Overlap | None = None
    missed: Missed = "once"
    jitter: Annotated[int, seconds_between(0, _DAY)] | None = None
    starts_at: GivenTime | None = None
    ends_at: GivenTime | None = None
    days_off: Annotated[DaysOffBody | None, DAYS_OFF] = None
    max_runs: Annotated[MaxRuns | None, MAX_RUNS] = None
    timeout: Annotated[int, seconds_between(1, 7 * _DAY)] | None = None
    retry: RetryBody = RetryBody()
    completion: Completion = "response"
    on_crash: OnCrash = "redeliver"
    concurrency: ConcurrencyBody | None = None
    throttle: ThrottleBody | None = Field(None, description=THROTTLE)
    surface: Annotated[str, Field(pattern=r"^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$")] | None = None
    disable_after: Annotated[int, Field(ge=1, le=1_000_000)] | None = None
    keep_responses: Annotated[KeepResponses, _KEEP_RESPONSES] = "all"
    remember: Annotated[bool, _REMEMBER] = False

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
    status: str
    finished_at: Time
    error: str | None


class RoutineView(View):
    id: str
    name: str
    owner: Annotated[str | None, _OWNER]
    labels: dict[str, str]
    kind: Kind
    schedule: str | None
    schedule_description: str | None
    warnings: Warnings
    webhook: WebhookView | None
    timezone: str | None
    effective_timezone: str
    target: TargetView
    input: Any
    literal_input: Annotated[bool, _LITERAL_INPUT]
    paused: bool
    overlap: Overlap
    overlap_chosen: bool = Field(
        description="False if `overlap` is the default, under which a one-off waits its turn."
    )
    missed: Missed
    jitter: int | None
    starts_at: Time | None
    ends_at: Time | None
    counts_from: Time | None = Field(
        description="Where an interval, or a rule without `DTSTART`, counts from. "
        "Give it as `starts_at` to preview the routine."
    )
    days_off: Annotated[DaysOffView | None, DAYS_OFF]
    max_runs: Annotated[int | None, MAX_RUNS]
    runs_left: int | None = Field(description="What is left of `max_runs`.")
    timeout: int
    retry: Retry
    completion: Completion
    on_crash: OnCrash
    concurrency: Concurrency | None
    throttle: ThrottleView | None = Field(description=THROTTLE)
    surface: str | None
    disable_after: int | None
    keep_responses: Annotated[KeepResponses, _KEEP_RESPONSES]
    remember: Annotated[bool, _REMEMBER]
    revision: int
    version: str = Field(description="For `If-Match`. No routine with this id has it twice.")
    status: Status
    disabled_reason: str | None
    failing: Annotated[
        bool, Field(description="A run failed, or failed three attempts, since the last success.")
    ]
    next_run_at: Time | None
    last_run: LastRunView | None
    last_started_at: Time | None = Field(
        description="When its latest run made its first attempt. It may trail by a minute."
    )
    created_by: Writer
    updated_by: Writer
    created_at: Time
    updated_at: Time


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

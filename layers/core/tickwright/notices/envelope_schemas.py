"""Each type of notice as it is sent. These only describe: a notice keeps its data as JSON."""

from datetime import date
from typing import Literal

from pydantic.json_schema import SkipJsonSchema

from tickwright.platform.web.fields import Time, View, absent_if_none


class NoticeData(View):
    workspace_id: str
    """The workspace that is told."""


class RoutineHealthData(NoticeData):
    routine_id: str
    """The routine that began to fail, or recovered."""
    run_id: str
    """The run that showed it."""
    error: str | None
    """What went wrong in that run's last attempt. Null if nothing did, or it made none."""


class RoutineDisabledData(NoticeData):
    routine_id: str
    """The routine, which stays disabled until it is resumed."""
    run_id: str
    """The run whose failure disabled it."""
    reason: str
    """`target_gone`, `target_not_allowed`, `target_missing` or `too_many_failures`."""


class ReleaseRevokedData(NoticeData):
    app: str
    """The id of the release's app, in its publisher's workspace."""
    release: str
    """The id of the release that must no longer be used."""
    routes: list[str]
    """The surfaces through which the recall reaches this workspace."""
    reason: str
    """What the publisher gave as its reason."""
    transition: str
    """The id of the revocation among the app's transitions."""
    sequence: int
    """The recall's number, as in `/v1/obligations/{sequence}`."""
    cancelled_runs: int
    """How many of this workspace's runs were cancelled for being pinned to the release."""
    acknowledge_by: Time | SkipJsonSchema[None] = absent_if_none()
    """Only for a follower that confirms recalls itself: when its time to do so ends."""


class OverBudgetData(NoticeData):
    runs_per_day: int
    """The limit that was reached."""
    day: date
    """The UTC day on which it was reached."""


class SentNotice(View):
    sequence: int
    """Its place in the workspace's feed, from 1. Notices can arrive twice or out of order."""
    type: str
    """What happened. It fixes the shape of `data`."""
    timestamp: Time
    """When it happened, and not when this attempt was sent."""
    data: NoticeData
    """What it is about."""


class RoutineFailingNotice(SentNotice):
    """A run failed, or its third attempt did.

    It is sent once, until the routine recovers.
    """

    type: Literal["routine.failing"]
    data: RoutineHealthData


class RoutineRecoveredNotice(SentNotice):
    """A run of a failing routine succeeded."""

    type: Literal["routine.recovered"]
    data: RoutineHealthData


class RoutineDisabledNotice(SentNotice):
    """A routine was disabled, for its target or for `disable_after`."""

    type: Literal["routine.disabled"]
    data: RoutineDisabledData


class ReleaseRevokedNotice(SentNotice):
    """A release was revoked on a surface that the workspace follows."""

    type: Literal["release.revoked"]
    data: ReleaseRevokedData


class OverBudgetNotice(SentNotice):
    """A run was skipped or refused because of `limits.runs_per_day`.

    It is sent once in a UTC day.
    """

    type: Literal["workspace.over_budget"]
    data: OverBudgetData


NOTICES = SentNotice.__subclasses__()

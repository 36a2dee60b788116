"""Counts in answers, and the period that a request asks for."""

import re
from typing import Annotated, NamedTuple

from aws_lambda_powertools.event_handler.openapi.params import Query

from tickwright.platform.clock import DAY, start_of_day
from tickwright.platform.errors import invalid
from tickwright.platform.store.counters import KEPT_DAYS
from tickwright.platform.timetext import parse_instant
from tickwright.platform.web.fields import Time, View

_USUAL_DAYS = 30

Since = Annotated[
    str | None,
    Query(alias="from", description="A time, or a UTC date. By default, the 30 days up to `to`."),
]
Until = Annotated[
    str | None,
    Query(alias="to", description="A time, or a UTC date. It is included, and is now by default."),
]


class CountsView(View):
    succeeded: int = 0
    """Runs whose first ending was `succeeded`."""
    failed: int = 0
    """Runs that ended as `failed`."""
    skipped: int = 0
    """Runs that ended as `skipped`."""
    cancelled: int = 0
    """Runs that were cancelled while open."""
    attempts: int = 0
    """The attempts that all those runs made."""


class StepView(CountsView):
    start: Time
    """When this UTC hour or day begins."""


class UsageView(CountsView):
    workspace_id: str
    """The workspace, which may have been deleted."""


class Period(NamedTuple):
    """Both ends are included. It is cut to the days for which there can be counts."""

    since: int
    until: int

    @classmethod
    def asked(cls, since: str | None, until: str | None, now: int) -> "Period":
        last = now if until is None else _instant("to", until, "23:59:59.999")
        first = start_of_day(last) - (_USUAL_DAYS - 1) * DAY
        if since is not None:
            first = _instant("from", since, "00:00:00")
        if until is not None and last < first:
            raise invalid("to", "it is before `from`; swap them")
        return cls(
            max(first, start_of_day(now) - KEPT_DAYS * DAY), min(last, start_of_day(now) + DAY - 1)
        )

    @property
    def days(self) -> range:
        return range(start_of_day(self.since), self.until + 1, DAY)

    def meets(self, start: int, length: int) -> bool:
        return start <= self.until and self.since < start + length


def _instant(name: str, text: str, time_of_a_date: str) -> int:
    is_date = re.fullmatch(r"\d{4}-\d\d-\d\d", text, re.ASCII)
    try:
        return parse_instant(f"{text}T{time_of_a_date}Z" if is_date else text)
    except ValueError as error:
        hint = "" if is_date else ", or give a date such as 2027-01-04"
        raise invalid(name, f"{error}{hint}") from None


class BudgetView(View):
    runs_per_day: int | None
    """The workspace's limit, if it has one."""
    runs_today: int
    """First attempts today. Without a limit, a run may count only when it ends."""

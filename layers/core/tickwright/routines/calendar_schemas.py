"""`days_off` and `max_runs` in requests and answers."""

import re
from datetime import date
from typing import Annotated

from pydantic import AfterValidator, Field

from tickwright.platform.errors import invalid, quoted
from tickwright.platform.field_docs import described_as
from tickwright.platform.web.fields import Body, View
from tickwright.routines.definition import DaysOff, Then
from tickwright.schedules.days_off import with_days_off
from tickwright.schedules.parse import parse_schedule
from tickwright.schedules.public_holidays import checked_code
from tickwright.schedules.schedule import ScheduleError


def _date(text: str) -> str:
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text := text.strip()):
        raise ValueError(f"write {quoted(text)} as YYYY-MM-DD")
    try:
        date.fromisoformat(text)
    except ValueError as error:
        raise ValueError(f"{text} is not on the calendar: {error}") from None
    return text


MaxRuns = Annotated[int, Field(ge=1, le=1_000_000_000)]
_Code = Annotated[str, AfterValidator(checked_code)]
_Date = Annotated[str, AfterValidator(_date), Field(json_schema_extra={"format": "date"})]


class DaysOffBody(Body):
    """The days on which a schedule has no slot."""

    weekends: bool = False
    """Whether Saturday and Sunday are off."""
    holidays: Annotated[list[_Code], Field(max_length=20)] = []
    """ISO 3166 codes, such as `US` or `DE-BY`, whose holidays are off."""
    dates: Annotated[list[_Date], Field(max_length=1000)] = []
    """Other days off, as `YYYY-MM-DD` in the routine's zone."""
    then: Then = "skip"
    """Whether a slot on a day off is dropped, or moves to the same time on the next or previous day
    that is not off."""

    def stored(self) -> DaysOff:
        return DaysOff(**dict(self))

    def check_against(self, schedule: str) -> None:
        try:
            with_days_off(parse_schedule(schedule, "UTC", anchor=0), DaysOff())
        except ScheduleError as error:
            raise invalid("days_off", str(error)) from None


@described_as(DaysOffBody)
class DaysOffView(View):
    """The days on which a schedule has no slot."""

    weekends: bool
    holidays: list[str]
    dates: list[str]
    then: Then

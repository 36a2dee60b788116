"""Schedules and zones as fields of a request."""

from typing import Annotated

from pydantic import AfterValidator, Field

from tickwright.schedules.parse import MAX_LENGTH, parse_schedule
from tickwright.schedules.zones import zone_named


def _schedule(text: str) -> str:
    parse_schedule(text, "UTC", anchor=0)
    return text


ZoneName = Annotated[str, AfterValidator(lambda name: zone_named(name).name)]
ScheduleText = Annotated[str, Field(max_length=MAX_LENGTH), AfterValidator(_schedule)]

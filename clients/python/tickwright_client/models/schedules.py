"""Answers about schedules."""

from datetime import date

from tickwright_client.models.base import Answer, Time


class Preview(Answer):
    times: list[Time]
    description: str
    warnings: list[str] = []
    jitter: int | None = None  # without a `routine_id`, how long after the times runs may start


class DaysOff(Answer):
    weekends: bool
    holidays: list[str]
    dates: list[date]
    then: str


class Subdivision(Answer):
    code: str
    name: str


class HolidayCountry(Answer):
    """Its `code`, or that of a subdivision, goes into `days_off.holidays`."""

    code: str
    name: str
    subdivisions: list[Subdivision]

"""Answers about schedules."""

from tickwright_client.models.base import Answer, Time


class Preview(Answer):
    times: list[Time]
    description: str
    warnings: list[str] = []

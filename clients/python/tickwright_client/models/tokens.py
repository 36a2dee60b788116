"""Answers about tokens, which open one owner's routines."""

from pydantic import Field

from tickwright_client.models.base import Answer, Time


class NewToken(Answer):
    token: str = Field(repr=False)
    expires_at: Time


class Token(Answer):
    """What a token grants. `timezone` and `min_interval` are those in force."""

    workspace_id: str
    owner: str
    target: str
    timezone: str
    expires_at: Time
    read_only: bool
    max_routines: int
    min_interval: int

"""What all answers share."""

from datetime import datetime
from typing import Annotated, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer

T = TypeVar("T")


def _rfc3339(time: datetime) -> str:
    text = time.isoformat(timespec="milliseconds" if time.microsecond else "seconds")
    return text.replace("+00:00", "Z")


Time = Annotated[datetime, PlainSerializer(_rfc3339, when_used="json")]
# In the answer that minted it. A retry whose first answer was lost does not have it.
ShownOnce = Annotated[str | None, Field(repr=False)]


class Answer(BaseModel):
    model_config = ConfigDict(extra="allow", defer_build=True)


class Page(Answer, Generic[T]):
    items: list[T]
    next_cursor: str | None


class Health(Answer):
    status: str
    version: str


class Writer(Answer):
    key_id: str
    actor: str
    context: dict[str, str] = {}  # such as the conversation and the turn that wrote it

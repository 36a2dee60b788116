"""How long dispatch keeps what it has yet to write or send, so that it goes in fewer requests."""

from enum import Enum, auto
from typing import NamedTuple

_GATHERING = 250


class Pace(Enum):
    IDLE = auto()  # nothing is under way that could share a request
    WORKING = auto()
    BEHIND = auto()  # late runs can be started, and they come first


class Wait(NamedTuple):
    since: int
    latest: int  # when behind

    def ends_at(self, pace: Pace) -> int:
        if pace is Pace.IDLE:
            return 0
        gathered_at = self.since + _GATHERING
        return max(gathered_at, self.latest) if pace is Pace.BEHIND else gathered_at

    def shared_with(self, other: "Wait") -> "Wait":
        return Wait(min(self.since, other.since), min(self.latest, other.latest))

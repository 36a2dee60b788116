"""All kinds of schedule share one question: which slots come after this instant?"""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tickwright.platform.clock import SECOND, rfc3339
from tickwright.platform.timetext import LAST_INSTANT, seconds_in_words


class ScheduleError(ValueError):
    pass


class PassedSlots(NamedTuple):
    total: int
    newest: list[int]  # oldest first


class Delay(NamedTuple):
    """A one-off that is not a schedule yet, because it counts from when it is set."""

    seconds: int


class Schedule(ABC):
    warnings: tuple[str, ...] = ()

    @abstractmethod
    def stretches(self, after: int) -> Iterator[Sequence[int]]:
        """Every later slot in order, in sequences that can be counted without being walked."""

    @abstractmethod
    def description(self) -> str: ...

    @abstractmethod
    def gap_under(self, seconds: int, after: int) -> int | None:
        """A gap between two slots that is shorter than this, clock changes aside."""

    def fault(self) -> str | None:
        """Why it is refused, where that depends on its anchor and not only on its text."""
        return None

    @property
    def opens_after(self) -> int:
        """A routine without `starts_at` has no slot up to here, though a backfill may."""
        return -1

    @property
    def counts_from(self) -> int | None:
        """Set where the text alone does not say which slots it has."""
        return None

    @property
    def depends_on_zone(self) -> bool:
        """Whether its slots move when its zone changes."""
        return False

    def slots(self, after: int) -> Iterator[int]:
        return (slot for stretch in self.stretches(after) for slot in stretch)

    def next_after(self, after: int) -> int | None:
        return next(self.slots(after), None)

    def passed(self, after: int, until: int, *, keep: int) -> PassedSlots:
        """Counts the slots later than `after` and no later than `until`."""
        total, newest = 0, list[int]()
        if (self.next_after(after) or until + 1) > until:
            return PassedSlots(total, newest)
        for stretch in self.stretches(after):
            end = bisect_right(stretch, until)
            total += end
            newest = [*newest, *(stretch[i] for i in range(max(end - keep, 0), end))][-keep:]
            if end < len(stretch):
                break
        return PassedSlots(total, newest)


@dataclass(frozen=True)
class Interval(Schedule):
    """Slots lie on a grid through `anchor`, so lateness never makes them drift."""

    seconds: int
    anchor: int

    def stretches(self, after: int) -> Iterator[Sequence[int]]:
        step = self.seconds * SECOND
        yield range(self.anchor + ((after - self.anchor) // step + 1) * step, LAST_INSTANT, step)

    def description(self) -> str:
        words = seconds_in_words(self.seconds)
        return f"Every {words.removeprefix('1 ') if words.count(' ') == 1 else words}"

    def gap_under(self, seconds: int, after: int) -> int | None:
        return self.seconds if self.seconds < seconds else None

    @property
    def opens_after(self) -> int:
        return self.anchor  # the moment when it was set lies on its grid, but is not a slot

    @property
    def counts_from(self) -> int:
        return self.anchor


@dataclass(frozen=True)
class Once(Schedule):
    instant: int
    warnings: tuple[str, ...] = field(default=(), compare=False)

    def stretches(self, after: int) -> Iterator[Sequence[int]]:
        if self.instant > after:
            yield [self.instant]

    def description(self) -> str:
        return f"Once, at {rfc3339(self.instant)}"

    def gap_under(self, seconds: int, after: int) -> None:
        return None

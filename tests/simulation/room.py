"""How much a history's dispatch may take on. It is scaled down, so that a small crowd fills it."""

from unittest.mock import patch

from tickwright.platform.work import capacity, dispatcher
from tickwright.platform.work.overflow import Overflow
from tickwright.runs import memory, series

_CAPS = {"DispatchMaxConcurrency": "3", "SlowDispatchMaxConcurrency": "2"}
_FEW_THREADS = {"MAX_IN_FLIGHT": 10, "RESERVE": 4}
_LITTLE_MEMORY = {"MEMORY_FOR_JOBS": 400_000, "_SMALL_JOB": 20_000}
_LARGEST_OUTPUT = 6000
_FEW_FOLDED = 3


class Room:
    def __init__(self, random, theme):
        self.is_capped = random.random() < theme.capped
        self.has_few_threads = random.random() < theme.cramped
        self.has_little_memory = random.random() < theme.cramped
        self.parameters = _CAPS if self.is_capped else {}

    def counting_overflow(self, counts):
        add = Overflow.add

        def count_and_add(*arguments):
            counts["wakes that found no room"] += 1
            add(*arguments)

        return patch.object(Overflow, "add", count_and_add)

    def seams(self):
        if self.has_few_threads:
            yield patch.multiple(capacity, **_FEW_THREADS)
            yield patch.multiple(dispatcher, **_FEW_THREADS)
            yield patch.object(series, "_FOLDED_PER_STEP", _FEW_FOLDED)
        if self.has_little_memory:
            yield patch.multiple(capacity, **_LITTLE_MEMORY)
            yield patch.object(memory, "_TO_REMEMBER", _LARGEST_OUTPUT)

"""Which faults a history has, and how often. Most histories have a few kinds, and some none."""

from collections import Counter

from tickwright.platform.clock import MINUTE, SECOND

# A lease outlasts its request by at least 5 s, which two clocks may use up between them.
MAX_SKEW = 2 * SECOND

_USUAL_RATES = {
    "crash before a call": 0.006,
    "crash after a call": 0.006,
    "crash during a delivery": 0.06,
    "write applied but answered 500": 0.05,
    "transaction conflict": 0.08,
    "throttling": 0.04,
    "table outage": 0.001,
    "partial batch": 0.25,
    "empty page": 0.15,
    "slow call": 0.06,
    "stalled call": 0.004,
    "lagging index": 0.03,
    "lost wake": 0.1,
    "repeated wake": 0.3,
    "reordered wake": 0.15,
    "missed tick": 0.25,
    "doubled tick": 0.3,
    "clock skew": 0.5,
}
FAULTS = tuple(_USUAL_RATES)
_LONGEST = {
    "slow call": 1500,
    "stalled call": MINUTE,
    "lagging index": 3 * MINUTE,
    "reordered wake": 40 * SECOND,
    "table outage": 20 * SECOND,
}


class Weather:
    def __init__(self, random, calm, rates=None):
        self._random = random
        share = 0 if random.random() < calm else random.choice([0.2, 0.4, 0.4, 0.6, 0.6, 1])
        self.rates = rates or {
            fault: rate * random.choice([0.5, 1, 2])
            for fault, rate in _USUAL_RATES.items()
            if random.random() < share
        }
        self.is_calm = not self.rates
        self.injected = Counter()

    def brings(self, fault):
        if happens := fault in self.rates and self._random.random() < self.rates[fault]:
            self.injected[fault] += 1
        return happens

    def delay(self, fault):
        return self._random.randint(1, _LONGEST[fault]) if self.brings(fault) else 0

    def skew(self):
        return self._random.randint(-MAX_SKEW, MAX_SKEW) if self.brings("clock skew") else 0

    def clear(self):
        self.rates = {}

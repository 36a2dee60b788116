"""Counts the load that a history reached, so that a test can tell if it no longer does."""

import re
from collections import Counter

from tickwright.gates.count_changes import CountChange

_LONG_QUEUE = 8


def count_load(commit, ledger, counts):
    counts["changes left at a busy gate"] += len(commit.created(CountChange.kind))
    if tickets := commit.created("ticket"):
        waiting = Counter((each.tenant, each.gate) for each in ledger.all("ticket"))
        for ticket in tickets:
            counts["runs that waited at two gates"] += ticket.also_at is not None
            if waiting[ticket.tenant, ticket.gate] >= _LONG_QUEUE:
                gate = re.split("[.:]", ticket.gate)[0] if ticket.gate[0] == "@" else "a semaphore"
                counts[f"runs in a long queue at {gate}"] += 1

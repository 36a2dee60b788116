"""The conditions that guard writes, and how to take one away on the way to the table."""

from dataclasses import dataclass
from typing import Any
from unittest.mock import patch

from tests.simulation.invariants.catalog import FACTS
from tickwright.platform.store.items import decode, key_of


@dataclass(frozen=True)
class Write:
    verb: str
    key: Any
    kind: str | None
    record: Any  # what it would store
    by_request: bool


def claim(write):
    return write.kind == "routine" and not write.by_request


def lease(write):
    return write.kind == "run" and write.record and write.record.lease and not write.by_request


def settle(write):
    run = write.record if write.kind == "run" and not write.by_request else None
    return run and run.attempts and run.attempts[-1].status_code and not run.lease


def hold(write):
    return write.kind == "run" and write.record and write.record.hold and write.by_request


def signal(write):
    return write.kind == "run" and write.record and write.record.signal and write.by_request


def gate(write):
    return write.kind == "semaphore"


def series(write):
    return write.kind == "series"


def marker(write):
    return write.kind == "delivery_marker"


def audit_head(write):
    # An event's own "only if absent" says the same as its head's condition.
    return write.kind in ("audit_head", "audit_event")


def write_once(write):
    return write.kind in FACTS


def revocation(write):
    return write.verb == "ConditionCheck" and write.key.sk.startswith("REVOKED#")


def idempotency_record(write):
    return write.kind == "receipt"


def without(covers):
    """Returns what removes, from a history, the condition of each write that `covers` picks."""

    def mutate(history, operation, request):
        if operation == "BatchWriteItem":
            return request
        members = request.get("TransactItems") or [{operation.removesuffix("Item"): request}]
        kept = []
        for verb, action in (pair for member in members for pair in member.items()):
            if not covers(_describe(history, verb, action)):
                kept.append({verb: action})
                continue
            history.counts["guards removed"] += 1
            if verb != "ConditionCheck":
                kept.append({verb: {n: v for n, v in action.items() if "Expression" not in n}})
        if "TransactItems" in request:
            return request | {"TransactItems": kept}
        return next(iter(kept[0].values()))

    return lambda history: patch.object(history, "mutation", mutate)


def _describe(history, verb, action):
    key, record = key_of(action.get("Item") or action["Key"]), decode(action.get("Item")).record
    process = history.kernel.process
    return Write(verb, key, record and record.kind, record, bool(process and process.request))

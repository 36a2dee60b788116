"""Each field of a valid request in turn gets values that lie at or past the edge of its type."""

from urllib.parse import quote

import pytest

from tests.bad_input.furnished import Operation, operations

pytestmark = pytest.mark.slow

TEXTS = ["", "\x00", "a#b~c/../%", "é" * 1100, "٣", "9" * 5000, "-1"]
TIMES = ["0001-01-01T00:00:00+23:59", "1970-01-01T00:00:00Z", "2999-12-31T23:59:59.999Z"]
NUMBERS = [-1, 0, 0.5, 1e308, 10**400]
OTHERS = [None, True, [[]], {"": {}}]

_WHEN = "2027-01-04T00:00:00Z"
_DIGEST = f"sha256:{'0' * 64}"
_HTTP = {"type": "http", "url": "http://127.0.0.1:9/", "method": "POST", "headers": {"X-A": "b"}}
_LIMITS = {"routines": 5, "min_interval": 5, "concurrency": 5, "artifact_bytes": 5}

BODIES = [
    ("POST /v1/routines", {"target": _HTTP, "name": "n", "labels": {"a": "b"}, "surface": "live"}),
    ("POST /v1/routines", {"target": {"ref": "saved"}, "owner": "ann"}),
    (
        "PATCH /v1/routines/{routine_id}",
        {"schedule": "@every 1h", "timezone": "UTC", "jitter": 5, "timeout": 5, "disable_after": 1}
        | {"starts_at": _WHEN, "ends_at": "2028-01-01T00:00:00Z", "target": _HTTP}
        | {"retry": {"attempts": 2, "backoff": 1}, "concurrency": {"key": "db", "limit": 1}},
    ),
    (
        "POST /v1/routines",
        {"target": {"ref": "saved"}}
        | {"webhook": {"verify": "standard", "secret": None, "events": ["a"], "rate_limit": 1}},
    ),
    ("PUT /v1/targets/{target_id}", {"type": "sqs", "arn": "arn:aws:sqs:us-east-1:000000000000:q"}),
    ("PUT /v1/admin/targets/{target_id}", _HTTP | {"body": "envelope", "signing_secret": None}),
    ("POST /v1/admin/targets/{target_id}/rotate-secret", {"secret": None, "grace": 1}),
    (
        "POST /v1/routines",
        {"target": {"ref": "platform/saved"}, "input": "{{run.id}}", "literal_input": True}
        | {"remember": True, "keep_responses": "failed"},
    ),
    ("POST /v1/routines/{routine_id}/run", {"input": "{{run.date}}", "as_of": _WHEN}),
    ("POST /v1/operations", {"action": "replay", "filter": {"replayed": False}, "once": True}),
    (
        "POST /v1/tokens",
        {"owner": "ann", "target": "saved", "actor": "bot", "context": {"a": "b"}, "expires_in": 5}
        | {"timezone": "UTC", "read_only": False, "max_routines": 5, "min_interval": 60},
    ),
    ("POST /v1/routines/{routine_id}/rotate-key", {"secret": None, "grace": 1}),
    ("POST /v1/routines/{routine_id}/backfill", {"from": _WHEN, "to": "2027-01-04T02:00:00Z"}),
    ("POST /v1/schedules/preview", {"schedule": "@daily", "after": _WHEN, "count": 2}),
    (
        "POST /v1/operations",
        {"action": "cancel", "filter": {"routine_id": "job", "from": _WHEN}, "per_minute": 1},
    ),
    ("PUT /v1/semaphores/{key}/slots/{slot}", {"limit": 2, "ttl": 5}),
    ("PATCH /v1/workspaces/{workspace_id}", {"limits": _LIMITS, "allowed_targets": ["arn:aws:*"]}),
    ("PATCH /v1/workspace", {"timezone": "UTC", "notify_url": "http://127.0.0.1:9/"}),
    ("POST /v1/workspace/rotate-secret", {"secret": None, "grace": 1}),
    ("POST /v1/artifacts/uploads", {"artifacts": [{"digest": _DIGEST, "size": 1}]}),
    ("POST /v1/surfaces/{route}/promote", {"release": "v1", "expected_sequence": None}),
    ("POST /v1/surfaces/{route}/rollback", {"release": "v2"}),
    ("PUT /v1/surfaces/{route}", {"app": "shop", "visibility": "public"}),
]


def variants(value):
    """Each is `(where, the whole value with that one part replaced)`."""
    if isinstance(value, dict | list):
        for name, member in value.items() if isinstance(value, dict) else enumerate(value):
            for where, changed in variants(member):
                whole = value.copy()
                whole[name] = changed
                yield f"{name}.{where}", whole
    own = NUMBERS if isinstance(value, int) else TEXTS + TIMES * str(value).endswith("Z")
    for other in [*(own if not isinstance(value, dict | list) else ()), *OTHERS]:
        yield repr(other)[:30], other


def failures(answers):
    return [where for where, answer in answers if answer.status >= 500]


@pytest.mark.parametrize(("line", "body"), BODIES, ids=[line for line, _ in BODIES])
def test_no_value_in_a_body_gets_a_5xx(service, line, body):
    operation = Operation(*line.split())
    assert service.send(operation, body).status < 300

    assert failures((where, service.send(operation, sent)) for where, sent in variants(body)) == []


@pytest.mark.parametrize("operation", [o for o in operations() if o.parameters("query")], ids=str)
def test_no_value_in_a_query_gets_a_5xx(service, operation):
    answers = (
        (f"{name}={text[:30]!r}", service.send(operation, **{name: text}))
        for name in operation.parameters("query")
        for text in [*TEXTS, "9" * 40, *(TIMES if name in ("from", "to") else ())]
    )

    assert failures(answers) == []


@pytest.mark.parametrize("operation", [o for o in operations() if o.parameters("path")], ids=str)
def test_no_value_in_a_path_gets_a_5xx(service, operation):
    answers = (
        (f"{name}={text[:30]!r}", service.send(operation, ids={name: quote(text, safe="")}))
        for name in operation.parameters("path")
        for text in ["\x00", "a#b~c", "é" * 270, "9" * 500, "-1"]
    )

    assert failures(answers) == []

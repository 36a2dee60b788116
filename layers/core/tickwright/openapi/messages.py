"""The requests that the service sends: a run to its target, and a notice to `notify_url`."""

import inspect
from typing import get_args

from tickwright.notices.envelope_schemas import NOTICES
from tickwright.openapi.parts import TEXT, Json, json_content, parameter, ref
from tickwright.platform.web.fields import View
from tickwright.runs.envelope_schemas import RunEnvelope

ENVELOPES: tuple[type[View], ...] = (RunEnvelope, *NOTICES)

_SIGNED = {
    "webhook-id": "The run's id, or the notice's. It is the same in every attempt.",
    "webhook-timestamp": "The time of this attempt, in Unix seconds.",
    "webhook-signature": "`v1,` and the HMAC-SHA256 of `id.timestamp.body` in base64, as in "
    "Standard Webhooks. While a rotated secret is in its grace there are two, with a space.",
    "Tickwright-Workspace": "The workspace's id, by which to find its secret. It is not signed.",
}
_RETRY_AFTER = {
    "Retry-After": {"description": "Lengthens the wait: seconds, or a date.", "schema": TEXT}
}
_NEVER = {
    "Tickwright-Retry": {"description": "`never` fails the run with no retry.", "schema": TEXT}
}
_ANSWERS_TO_RUN = {
    "2XX": {
        "description": "The run succeeds, and with `remember` a JSON body is its `output`. "
        "With `completion: callback`, it stays open until it is completed."
    },
    "410": {"description": "The run fails, and the routine is disabled."},
    "default": {
        "description": "The attempt fails, and the routine's `retry` applies.",
        "headers": _RETRY_AFTER | _NEVER,
    },
}
_ANSWERS_TO_NOTICE = {
    "2XX": {"description": "The notice is delivered."},
    "default": {"description": "It is sent again, for up to 72 hours.", "headers": _RETRY_AFTER},
}


def webhooks() -> Json:
    """By the `type` in each one's body."""
    found = {}
    for envelope in ENVELOPES:
        (kind,) = get_args(envelope.model_fields["type"].annotation)
        found[kind] = {"post": _operation(kind, envelope)}
    return found


def _operation(kind: str, envelope: type[View]) -> Json:
    is_run, told = envelope is RunEnvelope, inspect.getdoc(envelope) or ""
    return {
        "tags": ["Runs" if is_run else "Notices"],
        "summary": told.partition("\n")[0].rstrip("."),
        "description": told if is_run else f"{told}\n\nIt goes to the workspace's `notify_url`.",
        "operationId": "on_" + kind.replace(".", "_"),
        "parameters": [parameter(n, "header", text, required=True) for n, text in _SIGNED.items()],
        "requestBody": {"required": True, **json_content(ref(envelope.__name__))},
        "responses": _ANSWERS_TO_RUN if is_run else _ANSWERS_TO_NOTICE,
        "security": [],
    }

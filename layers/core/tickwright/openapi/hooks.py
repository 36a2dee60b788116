"""A routine's `webhook.url`, which the `webhook` function serves without Powertools."""

from typing import Literal

from pydantic.json_schema import SkipJsonSchema

from tickwright.openapi.answers import headers, refusal, shared_refusals
from tickwright.openapi.parts import ANY_BYTES, TEXT, Json, json_content, parameter, ref
from tickwright.platform.web.fields import View, absent_if_none
from tickwright.runs.payloads import MAX_BODY_BYTES

SECURITY_SCHEMES = {
    "webhook_secret": {
        "type": "http",
        "scheme": "bearer",
        "description": "With `verify: token`, the webhook's secret. It may also be the password "
        "of Basic authentication, or `?token=`. Other schemes sign the request instead.",
    }
}
_IN_PATH = {
    "workspace_id": "The workspace that has the routine.",
    "routine_id": "The routine that a delivery runs.",
    "generation": "The end of `webhook.url`. A routine that is created again has another.",
}
_HANDSHAKE = {
    "hub.challenge": "Up to 256 characters, which are answered as plain text.",
    "hub.verify_token": "With `hub.challenge`: the webhook's secret or its `verify_token`.",
}
_DELIVERY_ID = "The delivery id, unless the scheme or `id_header` finds another."


class WebhookAnswer(View):
    """What the sender of a delivery is told."""

    status: Literal["accepted", "duplicate", "ignored"]
    """`accepted` made a run, and `duplicate` had one. `ignored` was unwanted, or a test."""
    run_id: str | SkipJsonSchema[None] = absent_if_none()
    """The delivery's run. It is left out if the delivery was ignored."""
    challenge: str | SkipJsonSchema[None] = absent_if_none()
    """Only for Slack's test of the URL: the challenge that it sent."""


def paths() -> Json:
    path = "/hooks/" + "/".join(f"{{{name}}}" for name in _IN_PATH)
    return {path: {"post": _delivery(), "get": _check(), "head": _check_without_body()}}


def _delivery() -> Json:
    answer = json_content(ref("WebhookAnswer")) | headers("Tickwright-Run-Id")
    operation = _operation(
        "deliver_webhook",
        "Run a routine with a delivery",
        "Post to the routine's `webhook.url`, with the proof that its `webhook.verify` asks for. "
        "The delivery is stored with its run before it is answered.",
        parameter("Idempotency-Key", "header", f"{_DELIVERY_ID} One id makes one run in 30 days."),
    )
    operation["x-access"] = "webhook secret"
    operation["security"] = [{"webhook_secret": []}, {}]
    operation["requestBody"] = {
        "description": f"Up to {MAX_BODY_BYTES:,} bytes of any type.",
        "required": False,
        "content": {"application/json": {"schema": {}}, **ANY_BYTES},
    }
    operation["responses"] |= {
        "200": answer
        | {
            "description": "A duplicate or an ignored delivery, or a new one for a sender that "
            "takes only 200. Slack's commands and interactions get no body."
        },
        "202": answer | {"description": "The delivery has a new run."},
        "409": refusal("`routine_paused` or `routine_disabled`. Send it again after a resume."),
        "413": refusal("`too_large`."),
        "429": refusal("`rate_limited`, `queue_full` or `over_budget`.", "Retry-After"),
    }
    return operation


def _check() -> Json:
    operation = _operation(
        "check_webhook",
        "Try a webhook's URL, or answer a sender's handshake",
        "It starts nothing, and works while the routine is paused.",
        *(parameter(name, "query", text) for name, text in _HANDSHAKE.items()),
    )
    answer = json_content(ref("WebhookAnswer"))
    answer["content"]["text/plain"] = {"schema": TEXT}
    operation["responses"]["200"] = answer | {"description": "`ignored`, or the `hub.challenge`."}
    return operation


def _check_without_body() -> Json:
    operation = _operation(
        "probe_webhook", "Try a webhook's URL", "It starts nothing, and needs no credential."
    )
    operation["responses"]["200"] = {"description": "The webhook exists."}
    return operation


def _operation(operation_id: str, summary: str, description: str, *parameters: Json) -> Json:
    in_path = (parameter(name, "path", text, required=True) for name, text in _IN_PATH.items())
    return {
        "tags": ["Webhooks"],
        "summary": summary,
        "description": description,
        "operationId": operation_id,
        "parameters": [*in_path, *parameters],
        "responses": shared_refusals({"401": "Unauthorized"}),
        "x-access": "open",
        "security": [],
    }

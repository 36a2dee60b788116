"""What a run's target is told."""

import json
from base64 import b64decode
from typing import Any

from tickwright.platform.clock import SECOND, rfc3339
from tickwright.platform.runtime import Runtime
from tickwright.platform.store.items import Unreadable
from tickwright.platform.store.reads import Reads
from tickwright.routines.definition import read_definition
from tickwright.runs.callback_tokens import token_for
from tickwright.runs.inputs import input_of, zone_for
from tickwright.runs.outputs import previous_of
from tickwright.runs.payloads import Payload, find_payload, payload_keys
from tickwright.runs.run import Run
from tickwright.runs.schemas import PinnedView
from tickwright.runs.signals import signal_of
from tickwright.targets.message import Inbound, Message
from tickwright.workspaces.workspace import Workspace

_LARGEST_BODY_IN_ANSWER = 512 * 1024


def message_for(runtime: Runtime, reads: Reads, run: Run, workspace: Workspace) -> Message:
    spec, now = read_definition(reads, run.definition_key).spec, runtime.clock.now()
    payload = _payload(reads, run)
    callback = {
        "url": f"{runtime.settings.api_url}/v1/callbacks/{run.id}",
        "token": token_for(runtime.ring, run),
    }
    return Message(
        id=run.id,
        tenant=run.tenant,
        type="routine.run",
        timestamp=rfc3339(run.scheduled_at),
        data=run_data(reads, run, workspace) | {"delivery": None, "callback": callback},
        signing_secrets=workspace.signing_secrets(runtime.ring, now),
        timeout=spec.request_timeout * SECOND,
        attempt=len(run.attempts),
        inbound=_inbound(runtime, payload),
        awaits_callback=spec.completion == "callback",
        has_spare_attempt=run.attempts_spent < spec.retry.attempts and spec.on_crash != "fail",
        allowed_targets=workspace.allowed_targets,
    )


def run_data(reads: Reads, run: Run, workspace: Workspace) -> dict[str, Any]:
    definition = read_definition(reads, run.definition_key)
    return {
        "run_id": run.id,
        "attempt": len(run.attempts),
        "workspace_id": workspace.id,
        "routine_id": run.routine_id,
        "trigger": run.trigger,
        "scheduled_at": rfc3339(run.scheduled_at),
        "replay_of": run.replay_of,
        "timezone": zone_for(reads, run, workspace),
        "owner": definition.spec.owner,
        "input": input_of(reads, run, workspace),
        "signal": signal_of(reads, run),
        "suspensions": run.suspensions,
        "labels": definition.spec.labels,
        "configured_by": definition.configured_by.model_dump(mode="json"),
        "release": run.release.model_dump(include=set(PinnedView.model_fields))
        if run.release
        else None,
        **({"previous": _previous(reads, run)} if _began_remembering(reads, run) else {}),
    }


def delivery_by_link(runtime: Runtime, reads: Reads, run: Run) -> dict[str, Any] | None:
    """As in the envelope, but a large body comes by a link: an answer holds at most 6 MB."""
    payload = _payload(reads, run)
    if (inbound := _inbound(runtime, payload)) is None:
        return None
    blob = inbound.blob if len(inbound.body) > _LARGEST_BODY_IN_ANSWER else None
    return inbound.in_envelope(runtime.blobs.link(blob, seconds=300) if blob else None)


def _inbound(runtime: Runtime, payload: Payload | None) -> Inbound | None:
    if payload is None or (request := payload.request) is None:
        return None
    body = runtime.blobs.get(request.blob) if request.blob else b64decode(request.body_base64)
    return Inbound(
        request.id, request.event, request.content_type, request.headers, body, request.blob
    )


def _payload(reads: Reads, run: Run) -> Payload | None:
    payload = find_payload(reads, run)
    if run.payload and payload is None:
        raise Unreadable(*payload_keys(run))  # better no delivery than one without its body
    return payload


def _began_remembering(reads: Reads, run: Run) -> bool:
    """A retry by hand may have brought another `remember`, and `previous` must not change."""
    first = run.attempts[0].revision if run.attempts else None
    return read_definition(reads, run.definition_key_at(first or run.revision)).spec.remember


def _previous(reads: Reads, run: Run) -> dict[str, Any] | None:
    if (previous := previous_of(reads, run)) is None:
        return None
    return {
        "run_id": previous.run_id,
        "scheduled_at": rfc3339(previous.scheduled_at),
        "output": json.loads(previous.output_json),
    }

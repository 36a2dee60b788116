"""One request to a run's target, reduced to what is worth recording before its thread ends."""

from dataclasses import replace
from typing import NamedTuple

from tickwright.platform.runtime import Runtime
from tickwright.platform.store.reads import Reads
from tickwright.routines.definition import Spec, secrets_owner
from tickwright.runs.outputs import Output, checked_output
from tickwright.runs.responses import readable
from tickwright.runs.run import Response, Run
from tickwright.runs.target_secrets import secrets_of
from tickwright.targets.destination import Destination, find_destination
from tickwright.targets.former_addresses import address_digest
from tickwright.targets.message import Message, Outcome
from tickwright.targets.send import leads_nowhere, send

# Failures that are found before anything is sent.
_UNSENT = {"input_unsendable", "target_forbidden", "target_not_allowed"}


class Exchange(NamedTuple):
    outcome: Outcome
    finished_at: int
    duration_ms: int | None = None  # None if nothing was called
    address: str | None = None
    response: Response | None = None
    output: Output = Output()


def destination_of(reads: Reads, run: Run, spec: Spec) -> Destination | None:
    owner = secrets_owner(run.tenant, run.generation)
    found = find_destination(reads, run.tenant, spec.target, owner)
    return found._replace(serves_an_owner=True) if found and spec.owner else found


def call_target(runtime: Runtime, reads: Reads, run: Run, spec: Spec, message: Message) -> Exchange:
    if (destination := destination_of(reads, run, spec)) is None:
        return Exchange(leads_nowhere(spec.target), runtime.clock.now())
    # Opened first, since a failure after the request would have it sent again.
    headers = destination.headers(runtime.ring)
    secrets = secrets_of(runtime.ring, destination) if spec.remember else []
    started_at = runtime.clock.now()
    outcome = send(runtime, destination, message)
    finished_at = runtime.clock.now()
    if outcome.reason in _UNSENT:
        return Exchange(outcome, finished_at)
    raw, has_failed, response, output = outcome.response, outcome.error is not None, None, Output()
    is_private = destination.platform is not None
    if raw and (spec.keep_responses == "all" or (spec.keep_responses == "failed" and has_failed)):
        response = readable(raw, headers, message.callback_token, private=is_private)
    if raw and spec.remember and spec.completion == "response" and not has_failed:
        output = checked_output(raw.body, secrets, is_whole=raw.is_whole)
    is_saved = spec.target.ref and not is_private
    return Exchange(
        replace(outcome, response=None),
        finished_at,
        finished_at - started_at,
        address_digest(destination.target.searchable) if is_saved else None,
        response,
        output,
    )

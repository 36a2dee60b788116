"""A webhook's request, from its event to its answer."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from tickwright.platform.errors import Problem
from tickwright.platform.runtime import Runtime
from tickwright.platform.store.commit import AWS_FAILURES, follow_up
from tickwright.platform.store.items import Item, decode
from tickwright.platform.store.reads import Reads
from tickwright.platform.web.request import as_problem
from tickwright.routines.routine import Routine, find_routine, routine_key
from tickwright.routines.webhook import WebhookId
from tickwright.runs.payloads import MAX_BODY_BYTES
from tickwright.senders.request import WebhookRequest
from tickwright.webhooks import rate_limit
from tickwright.webhooks.answers import Answer, NotAuthentic, acknowledgement, refusal
from tickwright.webhooks.counters import Refusals, add_to
from tickwright.webhooks.delivery_storage import Arrival, store
from tickwright.webhooks.request_metadata import is_wanted, passes_filter
from tickwright.webhooks.signature_check import is_authentic, looks_signed
from tickwright.webhooks.url_checks import answer_check
from tickwright.workspaces.workspace import find_workspace, workspace_key

_refusals = Refusals()


def receive(runtime: Runtime, event: Mapping[str, Any]) -> Answer:
    try:
        return _receive(runtime, WebhookRequest(event))
    except Exception as error:
        return refusal(as_problem(error))


def _receive(runtime: Runtime, request: WebhookRequest) -> Answer:
    if request.method not in ("POST", "GET", "HEAD"):
        raise Problem(405, "method_not_allowed", "A webhook's URL takes deliveries by POST.")
    if (webhook_id := WebhookId.in_path(request.path)) is None:
        raise _unknown()
    owners = routine_key(webhook_id.tenant, webhook_id.routine_id), workspace_key(webhook_id.tenant)
    with runtime.new_pool(1) as pool:
        if looks_signed(request):
            pool.submit(_fetch_ring, runtime)
        items = runtime.table.get([*owners, rate_limit.window_key(webhook_id)])
    reads = Reads(runtime.table)
    for key in owners:
        reads.remember(key, decode(items.get(key)))
    routine = find_routine(reads, *webhook_id)
    if not routine or not routine.key_version or not find_workspace(reads, webhook_id.tenant):
        raise _unknown()
    try:
        if request.method != "POST":
            return answer_check(runtime, reads, routine, request)
        return _take_in(
            runtime, reads, routine, request, items.get(rate_limit.window_key(webhook_id))
        )
    except Problem:
        key, now = webhook_id.rejected_key, runtime.clock.now()
        add_to(runtime.table, key, _refusals.note(key, now), now)
        raise


def _fetch_ring(runtime: Runtime) -> None:
    """Only so that it is at hand. If this fails and a key must be opened, that fetches it again."""
    with suppress(*AWS_FAILURES):
        _ = runtime.ring.current_id


def _take_in(
    runtime: Runtime, reads: Reads, routine: Routine, request: WebhookRequest, window: Item | None
) -> Answer:
    if (size := len(request.body)) > MAX_BODY_BYTES:
        detail = f"The body has {size:,} bytes; send at most {MAX_BODY_BYTES:,}."
        raise Problem(413, "too_large", detail)
    if (hook := routine.hook) is None:
        raise NotAuthentic
    webhook_id, now, settings = routine.webhook_id, runtime.clock.now(), hook.settings
    scheme = settings.scheme
    if scheme.is_probe(request):
        return acknowledgement(200, {"status": "ignored"})
    if not is_authentic(runtime.ring, webhook_id, hook.keys(now), scheme, request, now):
        raise NotAuthentic(scheme.challenge)
    if settings.rate_limit:
        rate_limit.admit(runtime.table, webhook_id, window, settings.rate_limit, now)
    echo, is_shown = scheme.handshake(request), scheme.shows_answer(request)
    if echo is not None:
        return acknowledgement(200, {"status": "ignored", **echo})
    if not (is_wanted(settings, request) and passes_filter(reads, routine, request)):
        return acknowledgement(200, {"status": "ignored"}, empty=is_shown)
    arrival = store(runtime, reads, routine, hook, request)
    code, status = 200, "duplicate"
    if arrival.is_new:
        _announce(runtime, webhook_id, arrival)
        code, status = settings.accepted_status or scheme.accepted_status, "accepted"
    return acknowledgement(code, {"status": status, "run_id": arrival.run_id}, empty=is_shown)


def _announce(runtime: Runtime, webhook_id: WebhookId, arrival: Arrival) -> None:
    """Side by side, and finished before the answer, after which Lambda freezes the process."""
    counts = {
        webhook_id.accepted_key: 1,
        webhook_id.rejected_key: _refusals.take(webhook_id.rejected_key),
    }
    with runtime.new_pool(len(counts)) as pool:
        for key, amount in counts.items():
            if amount:
                pool.submit(add_to, runtime.table, key, amount, runtime.clock.now())
        follow_up(runtime, arrival.wakes)


def _unknown() -> Problem:
    return Problem(404, "not_found", "There is no such webhook. Use the routine's webhook.url.")

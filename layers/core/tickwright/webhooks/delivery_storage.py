"""Turning an authentic delivery into a run, once."""

import base64
from collections.abc import Sequence
from typing import NamedTuple

from tickwright.platform.clock import SECOND
from tickwright.platform.errors import Problem, busy
from tickwright.platform.runtime import Runtime
from tickwright.platform.store.commit import commit
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.items import ABSENT
from tickwright.platform.store.reads import Reads
from tickwright.platform.store.table import LostRace
from tickwright.platform.wakes import Wake
from tickwright.routines.routine import Routine
from tickwright.routines.webhook import WebhookState
from tickwright.runs import payloads
from tickwright.runs.delivery_markers import DeliveryMarker, marker_for
from tickwright.runs.queue_limit import has_room, require_room
from tickwright.runs.run import Run, new_run
from tickwright.runs.series_records import join_series_later
from tickwright.runs.traffic import with_ticket
from tickwright.senders.request import WebhookRequest
from tickwright.usage.budget import is_over_budget, require_budget
from tickwright.webhooks.body_uploads import BodyUpload, upload
from tickwright.webhooks.request_metadata import delivery_id, request_metadata, series_key
from tickwright.workspaces.workspace import find_workspace

# A lost try has met a marker: one that has expired, and then perhaps its successor.
_TRIES = 4


class Arrival(NamedTuple):
    run_id: str
    is_new: bool
    wakes: Sequence[Wake] = ()  # for the caller to send


def store(
    runtime: Runtime, reads: Reads, routine: Routine, hook: WebhookState, received: WebhookRequest
) -> Arrival:
    """The routine is not guarded: deliveries would conflict with one another on it.

    So a request that read it before a pause, a revocation or a deletion answered can still be
    stored. No later one can, and dispatch cancels the run of a routine that is gone.
    """
    run, body = new_run(routine, "webhook", runtime.clock.now()), received.body
    marker = marker_for(run, delivery_id(hook.settings, received), body, hook.settings.dedupe)
    request, uploaded = request_metadata(hook.settings, received), None
    series = series_key(hook.settings, received)
    is_small = len(body) <= payloads.INLINE_BYTES
    if is_small:
        request = request.changed(body_base64=base64.b64encode(body).decode())
    is_closed = routine.is_stopped and hook.settings.when_paused != "hold"
    workspace = find_workspace(reads, routine.tenant)
    is_spent = workspace is not None and is_over_budget(Draft(runtime, reads), workspace)
    if marker and is_small and not (is_closed or is_spent) and has_room(routine):
        # Saves a read. If there is a marker after all, the write fails and brings it back.
        reads.remember(marker.key, ABSENT)
    for _ in range(_TRIES):
        draft = Draft(runtime, reads)
        if marker:
            seen = draft.get(DeliveryMarker, marker.key)
            if seen and seen.expires_at > draft.now:
                return Arrival(seen.run_id, is_new=False)
            draft.put(marker)
        if is_closed:
            detail = (
                f"This routine is {routine.status}. Send the delivery again once it is resumed."
            )
            raise Problem(409, f"routine_{routine.status}", detail)
        if workspace and is_spent:
            require_budget(draft, workspace)
        arrived = _placed(draft, routine, hook, run, series)
        if not is_small:
            uploaded = uploaded or upload(runtime, reads, run, body)
            if draft.get(BodyUpload, uploaded.key) is None:
                break  # we took so long that the body was given up
            draft.delete(uploaded.key)
            request = request.changed(blob=uploaded.blob, blob_bytes=len(body))
        draft.create(payloads.attach(draft, arrived, request=request, series=series))
        try:
            return Arrival(run.id, is_new=True, wakes=commit(draft))
        except LostRace:
            continue
    raise busy("The delivery was not stored.")


def _placed(
    draft: Draft, routine: Routine, hook: WebhookState, run: Run, series: str | None
) -> Run:
    if (debounce := hook.settings.debounce) is None:
        if (run := with_ticket(draft, routine, run, hook.overlap)).gate:
            require_room(routine)
        return run
    due_at = run.created_at + min(debounce.wait, debounce.max_wait or debounce.wait) * SECOND
    run = run.changed(delayed=True, scheduled_at=due_at, wake_at=due_at)
    return run if series is None else join_series_later(draft, run, series, debounce.max_wait)

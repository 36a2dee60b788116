"""Watching runs change, by polling."""

import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import islice

from tickwright_client import NotFound, Tickwright
from tickwright_client.fields import RunFilter
from tickwright_client.models import Run

_POLL_SECONDS = 1
# The list is an index, where a run can appear after a newer one has.
_OVERLAP = timedelta(seconds=15)
_UNDER_WAY = ("running", "retrying")
_PAGE = 200


def stage(run: Run) -> tuple[str, int]:
    return run.status, len(run.attempts)


def changes(client: Tickwright, wanted: RunFilter, last: int) -> Iterator[Run]:
    """The last runs, then each run whenever it is seen at a new stage."""
    recent = list(islice(client.runs.list(**wanted), max(last, 1)))
    since = recent[0].created_at - _OVERLAP if recent else None

    def look(*statuses: str) -> dict[str, Run]:
        filters: list[RunFilter] = [{"since": since}]
        if since:
            filters += [{"status": status, "until": since} for status in statuses]
        return {run.id: run for more in filters for run in client.runs.list(**wanted | more)}

    shown = {run.id: run for run in recent[:last]}
    earlier = look("queued", *_UNDER_WAY) if recent else {}
    known = {
        id: run for id, run in earlier.items() if run.created_at <= recent[0].created_at
    } | shown
    yield from reversed(shown.values())
    while True:
        time.sleep(_POLL_SECONDS)
        now = datetime.now(UTC)
        queued = [run for run in known.values() if run.status == "queued"]
        later = {run.id: run for run in queued if run.scheduled_at > now}
        # Any number may be waiting for their time. Reading only those that are due can be cheaper.
        if len(queued) - len(later) < len(queued) // _PAGE:
            found = later | look(*_UNDER_WAY)
        else:
            found = look("queued", *_UNDER_WAY)
        for run in known.values():
            if run.id not in found and not run.finished_at:
                try:
                    found[run.id] = client.runs.get(run.id)
                except NotFound:  # its routine was deleted
                    continue
        for run in sorted(found.values(), key=lambda run: run.created_at):
            if run.id not in known or stage(run) != stage(known[run.id]):
                yield run
        known = found
        if found:
            newest = max(run.created_at for run in found.values()) - _OVERLAP
            since = max(newest, since or newest)

"""Turning a routine's due slots into runs. The routine's new position commits with them."""

from tickwright.platform.store.draft import Draft
from tickwright.routines.definition import Spec
from tickwright.routines.routine import Routine, current, store_routine
from tickwright.routines.run_limit import spend_run
from tickwright.routines.schedule_position import (
    GRACE,
    moved_to,
    realigned,
    timeline_of,
    watching_for_lapse,
)
from tickwright.runs.overlap import begin_slot
from tickwright.runs.receipts import record_skipped
from tickwright.workspaces.workspace import Workspace

MAX_CAUGHT_UP = 100
_SLOTS_PER_STEP = 5


def record_forgone(draft: Draft, routine: Routine) -> None:
    if forgone := routine.forgone:
        record_skipped(draft, routine, forgone.newest, forgone.reason, forgone.count)
        store_routine(draft, routine.changed(forgone=None))


def claim_slots(draft: Draft, routine: Routine, spec: Spec, workspace: Workspace) -> None:
    if routine.lapses_at is not None:
        routine = watching_for_lapse(routine, spec, workspace, draft.now)
        record_forgone(draft, store_routine(draft, routine))
        return
    expires_at = draft.now + draft.runtime.settings.run_retention
    if routine.zone_epoch > workspace.zone_epoch:
        draft.require(workspace.key)  # an old read: this fails, and the next try has the new zone
    routine = realigned(routine, spec, workspace, expires_at)
    first, until = routine.next_slot, draft.now - routine.offset
    if first is None or first > until:
        store_routine(draft, routine)
        return
    timeline = timeline_of(routine, spec, workspace)
    keep = MAX_CAUGHT_UP if spec.missed == "all" else 1
    later = timeline.passed(first, until, keep=keep + 1)
    newest = [first, *later.newest][-keep - 1 :]
    to_run = newest[-keep:]
    if spec.missed == "skip" and until - to_run[-1] > GRACE:
        to_run = []
    if missed := 1 + later.total - len(to_run):
        record_skipped(draft, routine, newest[-len(to_run) - 1], "missed", missed)
    if len(to_run) > 1 and first > routine.catch_up_until:
        routine = routine.changed(catch_up_until=to_run[-1])
    to_run = to_run[: min(_SLOTS_PER_STEP, routine.runs_left or _SLOTS_PER_STEP)]
    last = to_run[-1] if to_run else newest[-1]
    store_routine(
        draft, moved_to(routine.changed(last_slot=last), timeline.next_after(last), expires_at)
    )
    for slot in to_run:
        begin_slot(draft, spend_run(draft, current(draft, routine)), spec, workspace, slot)
    if (routine := current(draft, routine)).runs_left == 0:
        store_routine(draft, moved_to(routine, None, expires_at))

"""Where a routine stands in its schedule. Pure rules: nothing here reads a clock or a table."""

import hashlib

from tickwright.platform.clock import MINUTE, SECOND
from tickwright.platform.errors import invalid
from tickwright.platform.timetext import seconds_in_words
from tickwright.routines.definition import Spec
from tickwright.routines.routine import Routine, UnclaimedSlots
from tickwright.schedules.days_off import with_days_off
from tickwright.schedules.parse import anchor_of, is_one_off, parse_schedule, zone_in
from tickwright.schedules.schedule import Once, Schedule
from tickwright.schedules.timeline import Timeline
from tickwright.workspaces.workspace import Workspace

# How late a one-off may be set, and how late `missed: skip` still runs a slot.
GRACE = 5 * MINUTE


def zone_of(spec: Spec, workspace: Workspace) -> str:
    return zone_in(spec.schedule or "") or spec.timezone or workspace.timezone


def timeline_of(routine: Routine, spec: Spec, workspace: Workspace) -> Timeline:
    schedule = _as_read_now(routine, spec, workspace)
    # A local one-off keeps the instant that it was set to. Read in a later zone, it could repeat.
    if isinstance(schedule, Once) and schedule.instant != routine.anchor:
        schedule = Once(routine.anchor)
    return Timeline(schedule, spec.starts_at, spec.ends_at)


def waits_its_turn(spec: Spec) -> bool:
    """A one-off that is skipped has no next slot to make up for it, so by default it waits."""
    return spec.overlap is None and spec.schedule is not None and is_one_off(spec.schedule)


def moved_to(routine: Routine, slot: int | None, expires_at: int) -> Routine:
    slot = None if routine.runs_left == 0 else slot
    return routine.changed(next_slot=slot, expires_at=expires_at if slot is None else None)


def realigned(routine: Routine, spec: Spec, workspace: Workspace, expires_at: int) -> Routine:
    """Moves a slot that was computed before the workspace last changed its zone."""
    if routine.zone_epoch >= workspace.zone_epoch:
        return routine
    routine = routine.changed(zone_epoch=workspace.zone_epoch)
    follows_workspace = not (spec.timezone or zone_in(spec.schedule or ""))
    if not follows_workspace or (routine.next_slot or 0) <= workspace.zone_changed_at:
        return routine
    timeline = timeline_of(routine, spec, workspace)
    if not timeline.schedule.depends_on_zone:
        return routine
    after = max(workspace.zone_changed_at, routine.last_slot)
    return moved_to(routine, timeline.next_after(after), expires_at)


def stopped(routine: Routine, spec: Spec, workspace: Workspace, now: int, reason: str) -> Routine:
    """Gives up the position. Slots already due will be counted in a skipped run."""
    if routine.next_slot is not None and routine.next_slot + routine.offset <= now:
        timeline = timeline_of(routine, spec, workspace)
        later = timeline.passed(routine.next_slot, now - routine.offset, keep=1)
        newest = later.newest[-1] if later.newest else routine.next_slot
        routine = _forgoing(routine, 1 + later.total, newest, reason)
    return routine.changed(next_slot=None)


def watching_for_lapse(routine: Routine, spec: Spec, workspace: Workspace, now: int) -> Routine:
    """Gives up a stopped one-off whose time has passed, and else notes when that will be."""
    slot = _stopped_one_off(routine, spec, workspace)
    if slot is not None and slot + routine.offset <= now:
        routine, slot = _forgoing(routine, 1, slot, routine.stop_reason), None
    return routine.changed(lapses_at=None if slot is None else slot + routine.offset)


def started(
    routine: Routine, spec: Spec, workspace: Workspace, now: int, expires_at: int
) -> Routine:
    """Takes up the schedule from now. Time spent stopped is not owed."""
    if not spec.schedule or routine.is_stopped or routine.expires_at or routine.next_slot:
        return routine
    timeline = timeline_of(routine, spec, workspace)
    slot = timeline.next_after(_from_now(routine, now))
    if slot is None and routine.lapses_at is not None:  # it is only waiting out its jitter
        slot = timeline.next_after(routine.anchor - 1)
    return moved_to(routine.changed(zone_epoch=workspace.zone_epoch), slot, expires_at)


def retimed(
    routine: Routine, old: Spec | None, new: Spec, workspace: Workspace, now: int, expires_at: int
) -> Routine:
    """The position after an edit, or after creation. It never lies in the past of the edit."""
    same_grid = old is not None and _same_grid(routine, old, new, workspace)
    if old and same_grid and (old.jitter, old.ends_at) == (new.jitter, new.ends_at):
        return routine
    pending = routine.next_slot
    if old and not same_grid:
        routine = stopped(routine, old, workspace, now, "rescheduled")
    routine = routine.changed(next_slot=None, expires_at=None, catch_up_until=0)
    if not new.schedule:
        return routine
    if not same_grid and not (old and _keeps_anchor(old, new)):
        zone, set_at = zone_of(new, workspace), now // SECOND * SECOND
        routine = routine.changed(anchor=anchor_of(new.schedule, zone, set_at, new.starts_at))
    routine = routine.changed(
        offset=jitter_offset(routine.tenant, routine.id, new.jitter),
        zone_epoch=workspace.zone_epoch,
    )
    timeline = timeline_of(routine, new, workspace)
    after = _from_now(routine, now)
    if same_grid:
        kept = pending if routine.lapses_at is None else routine.anchor
        after = after if kept is None else kept - 1
    elif isinstance(timeline.schedule, Once) and timeline.schedule.instant > routine.last_slot:
        after = now - GRACE - 1
    else:
        # A slot before the edit is taken only in place of one that was waiting out its jitter.
        after = max(after, now if pending is None else min(now, pending - 1))
    if not same_grid:
        _check(timeline, after, workspace)
    slot = timeline.next_after(after)
    if routine.is_stopped and slot is not None and routine.runs_left != 0:
        return routine
    return moved_to(routine, slot, expires_at)


def _stopped_one_off(routine: Routine, spec: Spec, workspace: Workspace) -> int | None:
    """Its slot, unless that has been run or recorded."""
    if not (routine.is_stopped and spec.schedule) or routine.expires_at is not None:
        return None
    timeline = timeline_of(routine, spec, workspace)
    if not isinstance(timeline.schedule, Once) or routine.anchor == routine.last_slot:
        return None
    return timeline.next_after(routine.anchor - 1)


def _forgoing(routine: Routine, count: int, newest: int, reason: str) -> Routine:
    count += routine.forgone.count if routine.forgone else 0
    forgone = UnclaimedSlots(count=count, newest=newest, reason=reason)
    return routine.changed(forgone=forgone, last_slot=newest)


def _as_read_now(routine: Routine, spec: Spec, workspace: Workspace) -> Schedule:
    named = parse_schedule(spec.schedule or "", zone_of(spec, workspace), routine.anchor)
    return with_days_off(named, spec.days_off)


def _same_grid(routine: Routine, old: Spec, new: Spec, workspace: Workspace) -> bool:
    """A new `timezone` counts only if it moves the slots."""
    if (old.schedule, old.starts_at, old.days_off) != (new.schedule, new.starts_at, new.days_off):
        return False
    if old.timezone == new.timezone or not new.schedule:
        return True
    schedule = _as_read_now(routine, new, workspace)
    if isinstance(schedule, Once):
        return schedule.instant == routine.anchor
    return not schedule.depends_on_zone or zone_of(old, workspace) == zone_of(new, workspace)


def _keeps_anchor(old: Spec, new: Spec) -> bool:
    """New days off or a new zone leave a rule counting the same weeks and months."""
    if (old.schedule, old.starts_at) != (new.schedule, new.starts_at):
        return False
    is_read_in_zone = new.starts_at is not None or is_one_off(new.schedule or "")
    return old.timezone == new.timezone or not is_read_in_zone


def _from_now(routine: Routine, now: int) -> int:
    return max(now - routine.offset, routine.last_slot, routine.created_at)


def jitter_offset(tenant: str, routine_id: str, jitter: int | None) -> int:
    seed = hashlib.sha256(f"{tenant}/{routine_id}".encode()).digest()
    return int.from_bytes(seed[:8]) % jitter * SECOND if jitter else 0


def _check(timeline: Timeline, after: int, workspace: Workspace) -> None:
    if fault := timeline.schedule.fault():
        raise invalid("schedule", fault)
    if (slot := timeline.next_after(after)) is None:
        raise invalid("schedule", f"it never fires: {timeline.why_no_slot(after)}")
    check_gaps(timeline.schedule, slot, workspace.limits.min_interval)


def check_gaps(schedule: Schedule, slot: int, least: int, whose: str = "this workspace's") -> None:
    if gap := schedule.gap_under(least, slot):
        raise invalid(
            "schedule",
            f"it fires {seconds_in_words(gap)} apart, which is closer than {whose} "
            f"min_interval of {seconds_in_words(least)}",
        )

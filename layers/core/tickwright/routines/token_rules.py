"""Which routines an owner's token sees, and what it may make of them."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from tickwright.platform.caller import Grant
from tickwright.platform.clock import SECOND, rfc3339
from tickwright.platform.errors import Problem, invalid
from tickwright.platform.ids import owner_tag
from tickwright.platform.store.draft import Draft
from tickwright.platform.timetext import seconds_in_words
from tickwright.platform.web.call import Call
from tickwright.platform.web.routes import TokenUse
from tickwright.platform.web.token_access import recent_writes
from tickwright.routines.definition import Definition, Spec, read_definition
from tickwright.routines.owners import owner_entries
from tickwright.routines.routine import Routine, owner_count_key, routine_key
from tickwright.routines.schedule_position import check_gaps, timeline_of
from tickwright.workspaces.workspace import Workspace

_TIMING = ("schedule", "timezone", "starts_at", "ends_at", "days_off", "max_runs")
_FIELDS = ("name", "input", "literal_input", "remember", "paused", *_TIMING)


def _as_its_own(grant: Grant, body: dict[str, Any]) -> dict[str, Any]:
    zone = {"timezone": grant.timezone} if grant.timezone and body.get("timezone") is None else {}
    return body | zone | {"owner": grant.owner, "target": {"ref": grant.target}}


TO_CREATE = TokenUse(_FIELDS, completed=_as_its_own)
TO_PATCH = TokenUse(_FIELDS)


def opens(grant: Grant | None, spec: Spec) -> bool:
    return grant is None or grant.opens(spec.owner, spec.target.ref, spec.kind)


def visible_routine(
    draft: Draft, tenant: str, routine_id: str, grant: Grant | None
) -> Routine | None:
    """To a token, any other routine is as absent as one that never was, even a damaged one."""
    key = routine_key(tenant, routine_id)
    if grant is None:
        return draft.get(Routine, key)
    routine = draft.get_if_readable(Routine, key)
    if routine is None or routine.owner_tag != owner_tag(grant.owner):
        return None
    return routine if opens(grant, read_definition(draft, routine.definition_key).spec) else None


def unfinished_routines(call: Call) -> list[tuple[Routine, Spec]]:
    """A token's. If the plan goes on to write, it runs again should another token write first."""
    draft, grant = call.draft, call.grant
    recent_writes(call, grant)  # read before the list, since that write is guarded by it
    entries = owner_entries(draft, call.tenant, grant.owner, grant)
    draft.load(keys := [routine_key(call.tenant, entry.routine_id) for entry in entries])
    found = (draft.get_if_readable(Routine, key) for key in keys)
    routines = [routine for routine in found if routine and routine.status != "finished"]
    draft.load(routine.definition_key for routine in routines)
    return [
        (routine, definition.spec)
        for routine in routines
        if (definition := draft.get_if_readable(Definition, routine.definition_key))
        and opens(grant, definition.spec)
    ]


def check_room(call: Call, grant: Grant) -> None:
    if call.draft.total(owner_count_key(call.tenant, owner_tag(grant.owner))) >= grant.max_routines:
        detail = f"This owner may have {grant.max_routines:,} unfinished routines. Delete one."
        raise Problem(409, "routine_limit", detail)


def check_pace(
    call: Call,
    workspace: Workspace,
    before: Routine | None,
    routine: Routine,
    spec: Spec,
    changed: Collection[str],
) -> None:
    """A token may rename or pause a routine that a key made faster, but not prolong it."""
    if not spec.schedule or routine.status == "finished" or set(changed).isdisjoint(_TIMING):
        return
    least = call.grant.least_interval(workspace.limits.min_interval)
    timeline, now = timeline_of(routine, spec, workspace), call.now // SECOND * SECOND
    if (slot := routine.next_slot or timeline.next_after(now)) is None:
        slot = routine.anchor  # a paused one-off whose time has just passed
    check_gaps(timeline.schedule, slot, least, "the")
    # A rule with COUNT=1, or cron with a year, is a one-off too.
    is_alone = timeline.schedule.next_after(slot) is None
    is_kept = before is not None and slot in (before.next_slot, before.anchor)
    if is_alone and not is_kept and slot < now + least * SECOND:
        raise invalid(
            "schedule",
            f"a one-off must be at least the min_interval of {seconds_in_words(least)} ahead; "
            f"the time is now {rfc3339(now)}",
        )


@contextmanager
def hiding_the_target(grant: Grant | None) -> Iterator[None]:
    """A key's refusal names the target's address, and cures that a token's holder cannot try."""
    try:
        yield
    except Problem as refusal:
        if grant is None:
            raise
        message = "this token can no longer use its target; ask for a new token"
        if refusal.status == 422:
            raise invalid("target", message, code=refusal.code) from None
        raise Problem(refusal.status, refusal.code, f"{message.capitalize()}.") from None

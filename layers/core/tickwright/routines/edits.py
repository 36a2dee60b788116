"""Creating, replacing and patching a routine."""

import json
from dataclasses import dataclass
from typing import Any

from tickwright.audit.chain import audit
from tickwright.gates.throttle import Rate, Throttle
from tickwright.platform.clock import rfc3339
from tickwright.platform.errors import Problem, invalid
from tickwright.platform.ids import new_generation, owner_tag
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import merge_patch, validated
from tickwright.platform.web.strict_json import compact
from tickwright.releases.surfaces.pins import bind
from tickwright.routines import token_rules
from tickwright.routines.definition import (
    Concurrency,
    ConfiguredBy,
    Definition,
    Spec,
    read_definition,
    secrets_owner,
)
from tickwright.routines.definition_cleanup import arrange_cleanup
from tickwright.routines.owners import entries_of
from tickwright.routines.routine import Ceilings, Routine, count_key, store_routine
from tickwright.routines.run_limit import recounted
from tickwright.routines.schedule_position import (
    realigned,
    retimed,
    started,
    stopped,
    timeline_of,
    waits_its_turn,
    watching_for_lapse,
)
from tickwright.routines.schemas import NEED_A_SCHEDULE, RetryBody, RoutineBody
from tickwright.routines.verify_tokens import verify_token_after
from tickwright.routines.webhook_keys import follow_edit
from tickwright.routines.webhook_schemas import as_given, patched_webhook
from tickwright.routines.writers import written_by
from tickwright.schedules.parse import as_stored
from tickwright.targets.edits import accept_target, patched_target
from tickwright.workspaces.workspace import Workspace, own_workspace


@dataclass(frozen=True)
class Edit:
    """A checked change that has not been written, which is all that a dry run needs."""

    workspace: Workspace
    before: Routine | None
    routine: Routine
    spec: Spec
    changed: list[str]
    minted: str | None = None

    @property
    def warnings(self) -> list[str]:
        if not self.spec.schedule:
            return []
        return list(timeline_of(self.routine, self.spec, self.workspace).schedule.warnings)


def prepare(call: Call, routine_id: str, before: Routine | None, body: RoutineBody) -> Edit:
    if body.id not in (None, routine_id):
        raise invalid(
            "id", f"it differs from the id in the path, {routine_id}; an id cannot change"
        )
    body.check_together()
    workspace, now = own_workspace(call), call.now
    expires_at = now + call.runtime.settings.run_retention
    old = read_definition(call.draft, before.definition_key).spec if before else None
    if old and body.owner not in (None, old.owner):
        raise invalid("owner", "it is given at creation and never changes; leave it out")
    routine = before or _new_routine(call, routine_id, body.owner)
    spec = _spec(call, body, routine, old, workspace)
    paused = routine.paused if body.paused is None else body.paused
    was = _comparable(old or spec, routine, routine.paused)
    secret = body.webhook.secret if body.webhook else None
    routine, minted = follow_edit(call.draft, routine, spec, secret)
    wanted = _comparable(spec, routine, paused)
    changed = [name for name, value in wanted.items() if value != was[name]]
    if old and "overlap" not in changed and _chooses_for_a_one_off(old, spec):
        changed.append("overlap")
    if old is None:
        changed = [name for name in was if name in body.model_fields_set]
    elif not changed:
        return Edit(workspace, before, routine, old, [])
    else:
        routine = realigned(routine, old, workspace, expires_at)
        routine = watching_for_lapse(routine, old, workspace, now)
        routine = stopped(routine, old, workspace, now, "paused") if paused else routine
    routine = recounted(routine.changed(paused=paused), old, spec)
    routine = retimed(routine, old, spec, workspace, now, expires_at)
    routine = started(routine, spec, workspace, now, expires_at)
    routine = watching_for_lapse(routine, spec, workspace, now)
    if spec.surface and "surface" in changed:
        bind(call, spec.surface)
    if call.caller.grant:
        token_rules.check_pace(call, workspace, before, routine, spec, changed)
    if routine.expires_at is None and (before is None or before.expires_at is not None):
        _check_room(call, workspace)
    return Edit(workspace, before, routine, spec, changed, minted)


def save(call: Call, edit: Edit) -> Routine:
    if not edit.changed:
        return edit.routine
    revision = edit.before.revision + 1 if edit.before else 1
    routine = edit.routine.changed(revision=revision)
    routine = written_by(call.draft, routine, call.caller.writer, is_new=edit.before is None)
    if edit.changed != ["paused"]:
        routine = routine.changed(definition_revision=revision)
        if edit.before:
            arrange_cleanup(call.draft, routine)
        call.draft.create(
            Definition(
                tenant=routine.tenant,
                routine_id=routine.id,
                generation=routine.generation,
                revision=revision,
                spec=edit.spec,
                configured_by=ConfiguredBy(
                    actor=call.caller.writer.actor, scopes=call.caller.recorded_scopes
                ),
            )
        )
    if edit.before and "throttle" in edit.changed:
        _reconsider_throttled_runs(call, edit.before)
    for entry in entries_of(routine, edit.spec):
        (call.draft.put if edit.before else call.draft.create)(entry)
    # The slot was computed in this zone, and a deleted workspace must gain no routine.
    call.draft.require(edit.workspace.key)
    audit(
        call,
        "routine.updated" if edit.before else "routine.created",
        routine.id,
        revision=revision,
        changed=" ".join(edit.changed),
        owner=None if edit.before else edit.spec.owner,
        schedule=edit.spec.schedule if "schedule" in edit.changed else None,
        key_version=routine.key_version if routine.hook and "webhook" in edit.changed else None,
    )
    of_owner = call.caller.grant.max_routines if call.caller.grant else None
    return store_routine(call.draft, routine, Ceilings(edit.workspace.limits.routines, of_owner))


def patched(call: Call, routine: Routine, patch: dict[str, Any]) -> RoutineBody:
    if patch.get("status", routine.status) != routine.status and "paused" not in patch:
        raise invalid("status", "it is read-only; set paused, or call pause or resume")
    spec = read_definition(call.draft, routine.definition_key).spec
    if spec.owner and patch.get("owner", spec.owner) is None:
        raise invalid("owner", "it is given at creation and cannot be removed")
    stored_only = {"target", "input_json", "verify_token"}
    current = spec.model_dump(mode="json", exclude=stored_only, exclude_none=True)
    if spec.webhook:
        current["webhook"] = as_given(spec.webhook)
    if spec.retry == RetryBody(attempts=spec.retry.attempts, backoff=spec.retry.backoff).stored():
        del current["retry"]["max_backoff"]  # the default, which follows `backoff`
    for named, other in (("schedule", "webhook"), ("webhook", "schedule")):
        if patch.get(named) is not None:
            current.pop(other, None)
    if patch.get("schedule", current.get("schedule")) is None:
        current = {name: value for name, value in current.items() if name not in NEED_A_SCHEDULE}
    current |= {
        name: rfc3339(current[name]) for name in ("starts_at", "ends_at") if name in current
    }
    merged = merge_patch(current | {"input": json.loads(spec.input_json)}, patch)
    if isinstance(patch.get("webhook"), dict):
        merged["webhook"] = patched_webhook(merged["webhook"], patch["webhook"])
    owner = secrets_owner(routine.tenant, routine.generation)
    merged["target"] = patched_target(
        call.runtime.ring, spec.target, owner, patch.get("target", {})
    )
    known = {*RoutineBody.model_fields, *RoutineBody.read_only}
    # A null removes a field, and so would hide a mistyped name.
    unknown = {name: None for name in patch if name not in known}
    return validated(RoutineBody, merged | unknown)


def _reconsider_throttled_runs(call: Call, before: Routine) -> None:
    if rate := read_definition(call.draft, before.definition_key).spec.throttle:
        Throttle.of(before.tenant, before.generation, rate).take_turn(call.draft)


def _new_routine(call: Call, routine_id: str, owner: str | None) -> Routine:
    return Routine(
        tenant=call.tenant,
        id=routine_id,
        generation=new_generation(),
        revision=1,
        definition_revision=1,
        created_at=call.now,
        updated_at=call.now,
        created_by=call.caller.writer,
        updated_by=call.caller.writer,
        owner_tag=owner_tag(owner) if owner else None,
    )


def _spec(
    call: Call, body: RoutineBody, routine: Routine, old: Spec | None, workspace: Workspace
) -> Spec:
    with token_rules.hiding_the_target(call.caller.grant):
        target = accept_target(
            call,
            body.target,
            old.target if old else None,
            owner=secrets_owner(routine.tenant, routine.generation),
            allowed_targets=workspace.allowed_targets,
        )
    converted = {
        "owner": old.owner if old else body.owner,
        "name": body.name or routine.id,
        "schedule": body.schedule and as_stored(body.schedule, call.now),
        "target": target,
        "webhook": body.webhook.stored() if body.webhook else None,
        "verify_token": verify_token_after(
            call.runtime.ring, routine.webhook_id, old.verify_token if old else None, body.webhook
        ),
        "input_json": compact(body.input),
        "days_off": body.days_off.stored() if body.days_off else None,
        "jitter": body.jitter or None,
        "retry": body.retry.stored(),
        "concurrency": Concurrency(**dict(body.concurrency)) if body.concurrency else None,
        "throttle": Rate(**dict(body.throttle)) if body.throttle else None,
    }
    return Spec(**(dict(body) | converted))


def _comparable(spec: Spec, routine: Routine, paused: bool) -> dict[str, Any]:
    fields = dict(spec)
    # As text, since Python holds 1, 1.0 and true to be equal.
    fields["input"] = compact(json.loads(fields.pop("input_json")), sort_keys=True)
    keys = routine.key_version, routine.hook and routine.hook.key, fields.pop("verify_token")
    return fields | {
        "webhook": (spec.webhook, keys),
        "overlap": spec.overlap_in_force,
        "timeout": spec.timeout_in_force,
        "paused": paused,
    }


def _chooses_for_a_one_off(old: Spec, new: Spec) -> bool:
    """To a one-off, a `skip` that was chosen differs from the one that is its default."""
    return waits_its_turn(new) != waits_its_turn(new.changed(overlap=old.overlap))


def _check_room(call: Call, workspace: Workspace) -> None:
    if grant := call.caller.grant:
        token_rules.check_room(call, grant)
    if call.draft.total(count_key(workspace.tenant)) >= workspace.limits.routines:
        raise Problem(
            409,
            "routine_limit",
            f"This workspace may have {workspace.limits.routines:,} routines. "
            "Delete one, or have the admin raise limits.routines.",
        )

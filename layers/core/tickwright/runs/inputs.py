"""A run's input, which is the same in every attempt and replay, whatever is edited meanwhile."""

import json
from typing import Any

from tickwright.platform.clock import rfc3339, to_datetime
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.reads import Reads
from tickwright.routines.definition import Spec, read_definition
from tickwright.routines.input import expand
from tickwright.routines.schedule_position import zone_of
from tickwright.runs.payloads import find_payload
from tickwright.runs.run import Run
from tickwright.schedules.zones import zone_named
from tickwright.workspaces.workspace import Workspace


def input_of(reads: Reads, run: Run, workspace: Workspace) -> Any:
    spec, text, is_literal = _as_given(reads, run)
    if is_literal or "{{" not in text:
        return json.loads(text)
    local = to_datetime(run.scheduled_at).astimezone(
        zone_named(zone_for(reads, run, workspace)).info
    )
    values = {
        "run.id": run.id,
        "run.scheduled_at": rfc3339(run.scheduled_at),
        "run.date": local.date().isoformat(),
        "routine.id": run.routine_id,
        "routine.name": spec.name,
        "workspace.id": workspace.id,
    }
    return expand(json.loads(text), values)


def zone_for(reads: Reads, run: Run, workspace: Workspace) -> str:
    return run.zone or zone_of(read_definition(reads, run.input_definition_key).spec, workspace)


def with_zone_fixed(draft: Draft, run: Run, workspace: Workspace) -> Run:
    """Of all that `run.date` rests on, only the workspace's zone could change under it."""
    spec, text, _ = _as_given(draft, run)
    if run.zone or spec.timezone or "run.date" not in text:
        return run
    return run.changed(zone=zone_of(spec, workspace))


def _as_given(source: Draft | Reads, run: Run) -> tuple[Spec, str, bool]:
    spec = read_definition(source, run.input_definition_key).spec
    payload = find_payload(source, run)
    if payload and payload.input_json:
        return spec, payload.input_json, spec.literal_input or payload.literal
    return spec, spec.input_json, spec.literal_input

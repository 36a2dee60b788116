"""Routines, schedules and runs as a model reads them: few fields, and each of a bounded size."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from tickwright.mcp.jsonrpc import Json
from tickwright.mcp.local_times import in_words, local_time, the_present
from tickwright.platform.clock import SECOND
from tickwright.platform.errors import not_found
from tickwright.platform.timetext import seconds_in_words
from tickwright.platform.web.call import Call
from tickwright.platform.web.strict_json import compact
from tickwright.routines.definition import read_definition
from tickwright.routines.preview_routes import PreviewView
from tickwright.routines.schedule_position import timeline_of
from tickwright.routines.schemas import RoutineView
from tickwright.routines.token_rules import visible_routine
from tickwright.runs.outputs import MAX_OUTPUT_BYTES
from tickwright.runs.schemas import RunView
from tickwright.schedules.parse import anchor_of, parse_schedule
from tickwright.workspaces.workspace import own_workspace

# Sizes are in characters.
_WHOLE_PROMPT = 4000
_PROMPTS_OF_A_LIST = 8000
_GLIMPSE = 300
_NEXT_TIMES = 3

_WHY_STOPPED = {
    "paused": "It does not run until update_routine sets paused to false.",
    "disabled": "It was stopped because its runs failed. To start it again, call update_routine "
    "with paused set to false.",
    "finished": "It will not run again, unless update_routine gives it a new schedule or max_runs.",
}


def prompt_in(routine_input: Any) -> str | None:
    prompt = routine_input.get("prompt") if isinstance(routine_input, dict) else None
    return prompt if isinstance(prompt, str) else None


def routine_result(call: Call, view: RoutineView, note: str | None = None) -> Json:
    notes = filter(None, (note, _WHY_STOPPED.get(view.status)))
    return _known(
        **_routine(call, view, _WHOLE_PROMPT),
        **the_present(call, view.effective_timezone),
        warnings=list(view.warnings) or None,
        note=" ".join(notes) or None,
    )


def routines_result(call: Call, views: list[RoutineView], zone: str) -> Json:
    room = min(_WHOLE_PROMPT, _PROMPTS_OF_A_LIST // max(len(views), 1))

    def entry(view: RoutineView) -> Json:
        own_zone = view.effective_timezone
        elsewhere = {} if own_zone == zone else the_present(call, own_zone)
        return _routine(call, view, room) | {"timezone": own_zone} | elsewhere

    return {"routines": [entry(view) for view in views], **the_present(call, zone)}


def preview_result(call: Call, text: str, zone: str, preview: PreviewView) -> Json:
    now = call.now // SECOND * SECOND
    schedule = parse_schedule(text, zone, anchor_of(text, zone, now))
    least = call.grant.least_interval(own_workspace(call).limits.min_interval)
    warnings = list(preview.warnings)
    if not preview.times:
        warnings.append("It has no time in the future.")
    elif schedule.gap_under(least, preview.times[0]):
        warnings.append(f"It would be refused: runs must be {seconds_in_words(least)} apart.")
    elif len(preview.times) == 1 and preview.times[0] < now + least * SECOND:
        warnings.append(f"It would be refused: it must be {seconds_in_words(least)} ahead.")
    return _known(
        schedule=text,
        description=in_words(schedule, zone),
        next_times=[local_time(time, zone) for time in preview.times],
        **the_present(call, zone),
        warnings=warnings or None,
    )


def run_result(run: RunView, zone: str) -> Json:
    error = run.attempts[-1].error if run.attempts and run.status != "succeeded" else None
    return _known(
        run_id=run.id,
        status=run.status,
        trigger=run.trigger,
        scheduled_at=local_time(run.scheduled_at, zone),
        finished_at=run.finished_at and local_time(run.finished_at, zone),
        next_attempt_at=run.next_attempt_at and local_time(run.next_attempt_at, zone),
        reason=run.reason,
        error=error,
        summary=_clipped(run.summary, _GLIMPSE),
    )


def runs_with_outputs(runs: Iterable[tuple[RunView, Any]], zone: str) -> Iterator[Json]:
    """The outputs share the room of the largest one, so the newest is always whole."""
    room = MAX_OUTPUT_BYTES
    for run, output in runs:
        text = compact(output)
        if len(text) <= max(room, _GLIMPSE) or room == MAX_OUTPUT_BYTES:
            room -= 0 if output is None else len(text)
            yield run_result(run, zone) | _known(output=output)
        else:
            yield run_result(run, zone) | {"output_begins": _clipped(text, _GLIMPSE)}


def _routine(call: Call, view: RoutineView, room_for_prompt: int) -> Json:
    zone, last = view.effective_timezone, view.last_run
    words, times = _timing(call, view)
    return _known(
        routine_id=view.id,
        name=view.name,
        prompt=_clipped(prompt_in(view.input), room_for_prompt),
        status=view.status,
        schedule=view.schedule,
        description=words,
        next_times=[local_time(time, zone) for time in times],
        max_runs=view.max_runs,
        runs_left=view.runs_left,
        last_run=last and {"status": last.status, "at": local_time(last.finished_at, zone)},
    )


def _timing(call: Call, view: RoutineView) -> tuple[str, list[int]]:
    """From the routine's own position, which a preview of its schedule could only approach."""
    if view.schedule is None:
        return "Only when it is run by hand", []
    if (routine := visible_routine(call.draft, call.tenant, view.id, call.grant)) is None:
        raise not_found("routine", view.id)
    spec = read_definition(call.draft, routine.definition_key).spec
    timeline = timeline_of(routine, spec, own_workspace(call))
    slots = () if routine.next_slot is None else timeline.slots(routine.next_slot - 1)
    count = min(_NEXT_TIMES, routine.runs_left or _NEXT_TIMES)
    times = [slot + routine.offset for slot in islice(slots, count)]
    return in_words(timeline.schedule, view.effective_timezone), times


def _clipped(text: str | None, room: int) -> str | None:
    if text is None or len(text) <= room:
        return text
    return f"{text[:room]}… [{len(text) - room:,} more characters]"


def _known(**fields: Any) -> Json:
    return {name: value for name, value in fields.items() if value is not None}

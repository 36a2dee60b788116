"""Storing a run that a caller started: by hand, as a backfill or as a replay."""

from tickwright.platform.store.draft import Draft
from tickwright.routines.definition import Overlap, read_definition
from tickwright.routines.routine import Routine
from tickwright.runs import payloads
from tickwright.runs.gates import lock_of, wait_at
from tickwright.runs.queue_limit import require_room
from tickwright.runs.replay_families import note_replay
from tickwright.runs.run import Run, new_run


def arrive(draft: Draft, routine: Routine, run: Run, overlap: Overlap) -> Run:
    """An ordered run joins its queue at once, or a slot could slip in ahead of it."""
    run = run.changed(wake_at=draft.now, ordered=overlap != "allow")
    if run.ordered:
        require_room(routine)
        replaces = overlap == "replace" and run.trigger != "backfill"
        run = wait_at(draft, run, lock_of(run), replaces=replaces)
        if replaces:
            lock_of(run).take_turn(draft)  # although the lock is held
    draft.create(run)
    return run


def replay(
    draft: Draft, routine: Routine, original: Run, *, operation_id: str | None = None
) -> Run:
    """A new run with the same input, delivery and `scheduled_at`, to the present target."""
    run = new_run(
        routine,
        "replay",
        draft.now,
        scheduled_at=min(original.scheduled_at, draft.now),  # a delayed run's may be to come
        replay_of=original.id,
        input_revision=original.input_revision or original.revision,
        operation=operation_id,
        zone=original.zone,
        payload=original.payload,
    )
    payloads.share(draft, original)
    note_replay(draft, original, run)
    overlap = read_definition(draft, routine.definition_key).spec.overlap_in_force
    # Replays in bulk would otherwise cancel one another.
    return arrive(
        draft, routine, run, "queue" if operation_id and overlap == "replace" else overlap
    )

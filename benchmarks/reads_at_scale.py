"""What tick, lists and figures read in a table of a given size. The bulk of it is seeded."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from benchmarks.aws_use import counted
from tests.support.world import World
from tickwright.platform.clock import DAY, HOUR, MINUTE
from tickwright.platform.store import due
from tickwright.platform.store.commit import transact
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.items import encode
from tickwright.platform.store.records import Record
from tickwright.routines.definition import Definition
from tickwright.routines.routine import DirectoryEntry, Routine
from tickwright.runs.run import Run, new_run
from tickwright.usage.counts import count_ending
from tickwright.workspaces.workspace import Workspace

RUN_PAGES = {
    "page of runs": {},
    **{f"page of {each} runs": {"status": each} for each in ("queued", "succeeded", "failed")},
}

_DUE = 100
_PAGE = 50
_FAILING = 10
_RUNS_SPAN = 28 * DAY  # within what `/v1/stats` shows by default


def among_routines(world: World, size: int) -> dict[str, Any]:
    """100 routines are due among `size`, each of which has one run."""
    with world:
        client = world.workspace("acme")
        client.routine(schedule="0 20 * * *")
        (routine,), (definition,) = world.records(Routine), world.records(Definition)
        world.tick()
        now, routines, records = world.clock.now(), [routine], list[Record]()
        for number in range(size - 1):
            slot = now + (10 * MINUTE if number < _DUE else 10 * HOUR)
            routines.append(copy := routine.changed(id=f"job{number}", next_slot=slot))
            records += _with_definition(copy, definition)
        ends = range(now, 0, -_RUNS_SPAN // size)
        runs = [
            new_run(each, "manual", at, status="succeeded", finished_at=at)
            for each, at in zip(routines, ends, strict=False)
        ]
        _seed(world, [*records, *runs])
        transact(world.runtime, partial(_count_endings, runs))
        world.clock.sleep(8 * MINUTE)
        tick = counted(world, world.tick)
        if sum(len(message.items) for message in world.queue.messages) != _DUE:
            raise SystemExit(f"the tick that was counted did not announce the {_DUE} that are due")
        if sum(step["succeeded"] for step in client.all("/v1/stats")) != size:
            raise SystemExit("the stats that were counted do not show every run")
        return {
            "tick": tick,
            "page of routines": counted(world, partial(client.get, "/v1/routines")),
            "page of runs": counted(world, partial(client.get, "/v1/runs")),
            "month of stats": counted(world, partial(client.get, "/v1/stats")),
        }


def among_enqueued(world: World, size: int) -> dict[str, Any]:
    """1,000 runs have ended and 100 will soon be due. `size` newer ones are hours or days away."""
    with world:
        client = world.workspace("acme")
        client.routine()
        world.tick()
        client.post("/v1/routines/job/enqueue", {"delay": "10m"})
        (routine,), (model,), now = world.records(Routine), world.records(Run), world.clock.now()

        def like_the_first(created_at: int, due_at: int) -> Run:
            new_id = new_run(routine, "enqueued", created_at).id
            return model.changed(id=new_id, scheduled_at=due_at, wake_at=due_at)

        def ended(number: int) -> Run:
            at, status = now - DAY - number, ("succeeded", "failed")[number % 2]
            return like_the_first(at, at).changed(
                status=status, finished_at=at, wake_at=None, delayed=False
            )

        _seed(world, map(ended, range(1000)))
        _seed(world, (like_the_first(now - HOUR - n, model.scheduled_at) for n in range(_DUE - 1)))
        _seed(world, (like_the_first(now - n, now + HOUR + n * MINUTE) for n in range(size)))
        world.clock.sleep(8 * MINUTE)
        figures = {"tick": counted(world, world.tick)}
        if sum(len(message.items) for message in world.queue.messages) != _DUE:
            raise SystemExit(f"the tick that was counted did not announce the {_DUE} that are due")
        for what, query in RUN_PAGES.items():
            if len((read := partial(client.get, "/v1/runs", **query))()["items"]) != _PAGE:
                raise SystemExit(f"the {what} that was counted is not full")
            figures[what] = counted(world, read)
        return figures


def among_workspaces(world: World, size: int) -> dict[str, Any]:
    """Ten workspaces have a failing routine, and `size` others a healthy one."""
    with world:
        world.workspace("healthy").routine(schedule="0 20 * * *")
        (workspace,), (routine,) = world.records(Workspace), world.records(Routine)
        (definition,) = world.records(Definition)
        world.receiver.answer(500, path="/failing")
        for number in range(_FAILING):
            client = world.workspace(f"failing{number}")
            client.routine(path="/failing", retry={"attempts": 1})
            client.start()
        world.drain()
        records: list[Record] = []
        for number in range(size - 1):
            copy = workspace.changed(id=f"healthy{number}")
            records += (copy, *_with_definition(routine.changed(tenant=copy.tenant), definition))
        _seed(world, records)
        read = partial(world.admin.get, "/v1/admin/failing")
        if len(read()["items"]) != _FAILING:
            raise SystemExit(f"the list that was counted does not show the {_FAILING} that fail")
        return {"list of failing routines": counted(world, read)}


def _with_definition(routine: Routine, model: Definition) -> tuple[Record, ...]:
    spec = model.spec.changed(name=routine.id)
    definition = model.changed(tenant=routine.tenant, routine_id=routine.id, spec=spec)
    return routine, definition, DirectoryEntry.of(routine, spec)


def _count_endings(runs: list[Run], draft: Draft) -> None:
    for run in runs:
        count_ending(draft, run.tenant, run.status, len(run.attempts), run.created_at)


def _seed(world: World, records: Iterable[Record]) -> None:
    world.runtime.table.write_unguarded([_as_item(world, record) for record in records])


def _as_item(world: World, record: Record) -> dict[str, Any]:
    when = record.due()
    placement = when and due.place(
        record.key, when, None, world.clock.now(), world.settings.due_shards
    )
    return encode(record, "seeded", placement)

"""How an upgrade visits every item of a list: a little at each step, and then all again."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from tickwright.platform.clock import MINUTE
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.records import ItemKey, Record, Value
from tickwright.platform.store.table import Span
from tickwright.platform.store.tolerant_reader import TolerantReader
from tickwright.platform.work.operations import Operation, Step
from tickwright.workspaces.workspace import ALL_WORKSPACES, Workspace

R = TypeVar("R", bound=Record)

# Old code does not keep the lists while it runs beside the new, and has ended by then.
_SECOND_PASS = 20 * MINUTE


class _Position(Value):
    """The names under which these are stored come from the first upgrade."""

    workspace_done: str = ""  # the last item that was finished
    routine_done: Any = None  # the position within the next
    is_last_pass: bool = False


def in_each(
    kind: type[R],
    listed: Span,
    place_of: Callable[[ItemKey], str],
    visit: Callable[[Draft, R, Any], Any],
) -> Step:
    """`visit` goes on from the position that it last gave, and gives None at the end."""

    def step(draft: Draft, operation: Operation) -> Operation:
        at = _Position.model_validate(operation.position or {})
        if not (keys := draft.reads.first_keys(replace(listed, low=f"{at.workspace_done}!"), 1)):
            if at.is_last_pass:
                return operation.finished(draft.now)
            again = _Position(is_last_pass=True).model_dump()
            return operation.changed(position=again, resume_at=operation.created_at + _SECOND_PASS)
        record = TolerantReader(draft).get(kind, keys[0])
        at = at.changed(routine_done=record and visit(draft, record, at.routine_done))
        if at.routine_done is None:
            at = at.changed(workspace_done=place_of(keys[0]))
        return operation.changed(position=at.model_dump())

    return step


in_each_workspace = partial(
    in_each, Workspace, Span(ALL_WORKSPACES, index="A"), lambda key: key.pk.partition("#")[2]
)

"""Operations in requests and answers."""

from typing import Annotated, Any, Literal

from pydantic import Field

from tickwright.operations.progress import Progress
from tickwright.platform.caller import Writer
from tickwright.platform.web.fields import Body, GivenTime, Time, View, documented_as
from tickwright.platform.work.operations import Operation
from tickwright.routines.listing import RoutineFilter
from tickwright.runs.listing import RunFilter

BulkAction = Literal["replay", "cancel", "pause", "resume"]
OperationStatus = Literal["running", "finished"]
PerMinute = Annotated[int, Field(ge=1, le=1_000_000)]
_ONCE = Field(
    description="A replay also passes over a run when it, its original or any replay of that "
    "original has succeeded or is open."
)


class OperationBody(Body):
    action: BulkAction
    filter: Annotated[
        dict[str, Any],
        documented_as(RunFilter | RoutineFilter),
        Field(description="The runs list's filters, or for pause and resume the routines list's."),
    ]
    per_minute: PerMinute | None = None
    once: Annotated[bool, _ONCE] = False


# Which filter applies depends on the action, so it is checked second, under its own name.
class RunSelection(Body):
    filter: RunFilter


class RoutineSelection(Body):
    filter: RoutineFilter


class BackfillBody(Body):
    since: Annotated[GivenTime, Field(alias="from")]
    until: Annotated[GivenTime, Field(alias="to")]
    per_minute: PerMinute | None = None


class OperationView(View):
    id: str
    action: BulkAction | Literal["backfill"]
    status: OperationStatus
    done: int
    passed_over: int
    unreadable: Annotated[
        list[str],
        Field(description="Up to 100 damaged items left alone: `runs/{id}` or `routines/{id}`."),
    ]
    total: Annotated[
        int | None,
        Field(
            description="How many items it covers, done or passed over. Null until that is known."
        ),
    ] = None
    once: Annotated[bool, _ONCE] = False
    filter: dict[str, Any]
    per_minute: int | None
    waiting_for_routine: Annotated[str | None, Field(description="Its queue is full.")]
    stopped_by: Writer | None
    created_by: Writer
    created_at: Time
    finished_at: Time | None


def operation_view(operation: Operation) -> OperationView:
    facts = dict(operation) | dict(Progress.of(operation)) | operation.arguments
    return OperationView.model_validate(facts)

"""Operations in requests and answers."""

from typing import Annotated, Any, Literal

from pydantic import Field

from tickwright.operations.progress import Progress
from tickwright.platform.caller import Writer
from tickwright.platform.field_docs import described_as
from tickwright.platform.web.fields import Body, GivenTime, Time, View, documented_as
from tickwright.platform.work.operations import Operation
from tickwright.routines.listing import RoutineFilter
from tickwright.runs.listing import RunFilter

BulkAction = Literal["replay", "cancel", "pause", "resume"]
OperationStatus = Literal["running", "finished"]
PerMinute = Annotated[int, Field(ge=1, le=1_000_000)]


class OperationBody(Body):
    action: BulkAction
    """`replay` and `cancel` act on runs, and `pause` and `resume` on routines."""
    filter: Annotated[dict[str, Any], documented_as(RunFilter | RoutineFilter)]
    """A `RunFilter`, or for pause and resume a `RoutineFilter`. `{}` selects everything."""
    per_minute: PerMinute | None = None
    """The most items to act on in a minute, evenly spaced. Null is as fast as it can."""
    once: bool = False
    """A replay also passes over a run when it, its original or any replay of that original has
    succeeded or is open."""


# Which filter applies depends on the action, so it is checked second, under its own name.
class RunSelection(Body):
    filter: RunFilter


class RoutineSelection(Body):
    filter: RoutineFilter


@described_as(OperationBody)
class BackfillBody(Body):
    since: Annotated[GivenTime, Field(alias="from")]
    """The earliest slot to make a run for."""
    until: Annotated[GivenTime, Field(alias="to")]
    """The latest slot to make a run for. No slot up to it may be still to come."""
    per_minute: PerMinute | None = None


@described_as(OperationBody)
class OperationView(View):
    """Work on many runs or routines, which goes on in the background."""

    id: str
    """Names it in `/v1/operations/{operation_id}`."""
    action: BulkAction | Literal["backfill"]
    """What it does to each run, routine or slot."""
    status: OperationStatus
    """It is also `finished` once it has been stopped."""
    done: int
    """How many items it has changed, or made a run for."""
    passed_over: int
    """How many items matched but needed no change."""
    unreadable: list[str]
    """Up to 100 damaged items left alone: `runs/{id}` or `routines/{id}`."""
    total: int | None = None
    """How many items it covers, done or passed over. Null until that is known."""
    once: bool = False
    filter: dict[str, Any]
    """The filter that it was started with. For a backfill, `routine_id`, `from` and `to`."""
    per_minute: int | None
    waiting_for_routine: str | None
    """The id of the routine whose full queue holds it up, or null."""
    stopped_by: Writer | None
    """Who stopped it early. Null if nobody did."""
    created_by: Writer
    """Who started it."""
    created_at: Time
    """When it was started."""
    finished_at: Time | None
    """When it ended or was stopped. Null while it is running."""


def operation_view(operation: Operation) -> OperationView:
    facts = dict(operation) | dict(Progress.of(operation)) | operation.arguments
    return OperationView.model_validate(facts)

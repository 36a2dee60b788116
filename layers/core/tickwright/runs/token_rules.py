"""What an owner's token sees of a run, and how often it may start one."""

from tickwright.platform.clock import SECOND
from tickwright.platform.store.records import ItemKey, Record
from tickwright.platform.store.table import Span
from tickwright.platform.timetext import seconds_in_words
from tickwright.platform.web.call import Call
from tickwright.platform.web.token_access import rate_limited
from tickwright.routines.definition import Definition, routine_partition
from tickwright.routines.routine import Routine
from tickwright.runs.called_addresses import target_of
from tickwright.runs.run import Attempt, Run, run_key, runs_partition
from tickwright.runs.schemas import AttemptView, RunView, run_view
from tickwright.targets.error_kinds import kind_of
from tickwright.workspaces.workspace import own_workspace

_NEWEST_RUNS = 50
_WHILE_OPEN = 10 * SECOND


class TokenStart(Record):
    """The last run that a token started of a routine."""

    kind = "token_start"
    partition = Definition.partition

    tenant: str
    routine_id: str
    generation: str
    run_id: str
    at: int

    @property
    def key(self) -> ItemKey:
        return _start_key(self.tenant, self.routine_id, self.generation)


def view_for(call: Call, run: Run) -> RunView:
    view = run_view(call.draft, run)
    if call.caller.grant is None:
        return view
    pairs = zip(run.attempts, view.attempts, strict=True)
    shown = {"attempts": [_without_address(call, run, *pair) for pair in pairs]}
    # From a time when the routine had a webhook.
    hidden = {"delivery": None, "key": None} if view.delivery else {}
    return view.model_copy(update=shown | hidden)


def _without_address(call: Call, run: Run, attempt: Attempt, view: AttemptView) -> AttemptView:
    target = target_of(call.draft, run, attempt)
    is_its_own = target is not None and target.ref == call.grant.target
    is_cancellation = run.status == "cancelled" and attempt.error == run.reason
    return view.model_copy(
        update={
            "target": call.grant.target if is_its_own else None,
            "error": attempt.error if is_cancellation else kind_of(attempt.error),
        }
    )


def ration_start(call: Call, routine: Routine, run: Run) -> None:
    """Of two starts that race, one finds that the other has written this record."""
    last = call.draft.get(TokenStart, _start_key(routine.tenant, routine.id, routine.generation))
    least = call.grant.least_interval(own_workspace(call).limits.min_interval)
    if last and (wait := last.at + least * SECOND - call.now) > 0:
        raise rate_limited(f"A routine may be run by hand once in {seconds_in_words(least)}.", wait)
    if _has_open_run(call, routine, last):
        raise rate_limited("A run of this routine has not ended yet.", _WHILE_OPEN)
    call.draft.put(
        TokenStart(
            tenant=routine.tenant,
            routine_id=routine.id,
            generation=routine.generation,
            run_id=run.id,
            at=call.now,
        )
    )


def _has_open_run(call: Call, routine: Routine, last: TokenStart | None) -> bool:
    """Runs that may overlap leave no mark on their routine, so the newest are looked at."""
    if routine.holder or routine.waiting:
        return True
    newest = Span(runs_partition(routine.tenant, routine.generation), descending=True)
    keys = call.draft.reads.first_keys(newest, _NEWEST_RUNS)
    keys += [run_key(routine.tenant, last.run_id)] if last else []
    runs = (call.draft.get_if_readable(Run, key) for key in keys)
    return any(run and run.is_open and not run.delayed for run in runs)


def _start_key(tenant: str, routine_id: str, generation: str) -> ItemKey:
    return ItemKey(routine_partition(tenant, routine_id), f"G#{generation}#TOKEN_START")

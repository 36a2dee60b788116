"""What an attempt's result means for its run. Only the holder of the lease is listened to."""

from tickwright.platform.clock import SECOND
from tickwright.platform.store.draft import Draft
from tickwright.routines.definition import Spec
from tickwright.runs import routine_health
from tickwright.runs.exchanges import Exchange
from tickwright.runs.gates import release_permits
from tickwright.runs.outputs import Output, keep_output
from tickwright.runs.receipts import end_run, skip_over_budget
from tickwright.runs.responses import keep_response
from tickwright.runs.retry_policy import retry_wait
from tickwright.runs.run import Run
from tickwright.targets.message import Outcome
from tickwright.workspaces.workspace import find_workspace, workspace_key

_SLOW_ATTEMPT = 5 * SECOND


def still_leased(draft: Draft, leased: Run) -> Run | None:
    run = draft.get(Run, leased.key)
    return run if run and run.lease == leased.lease else None


def record_attempt(leased: Run, spec: Spec, exchange: Exchange, draft: Draft) -> None:
    if (run := still_leased(draft, leased)) is None:
        return
    outcome, finished_at = exchange.outcome, exchange.finished_at
    slow = finished_at - run.attempts[-1].started_at > _SLOW_ATTEMPT
    run = run.changed(lease=None, slow=slow).with_attempt(
        status_code=outcome.status_code,
        revision=None if exchange.duration_ms is None else run.revision,
        address=exchange.address,
        duration_ms=exchange.duration_ms,
    )
    # If no answer came, a heartbeat still shows that the target has the run.
    is_at_work = run.deadline is not None and outcome.status_code is None and not outcome.permanent
    if spec.completion == "callback" and (outcome.error is None or is_at_work):
        deadline = finished_at + spec.timeout_in_force * SECOND
        run = draft.put(run.changed(deadline=deadline, wake_at=deadline))
    elif outcome.error is None:
        run = succeed(draft, run, spec, exchange.output, finished_at)
    else:
        run = fail_attempt(draft, run, spec, outcome, finished_at)
    if exchange.response:
        keep_response(draft, run, exchange.response)


def succeed(draft: Draft, run: Run, spec: Spec, output: Output, at: int) -> Run:
    """The output is kept here, since `end_run` has callers that rely on how little it changes."""
    run = end_run(draft, run.changed(summary=output.noted_in(run.summary)), "succeeded", at=at)
    if spec.remember:
        keep_output(draft, run, output)
    return run


def fail_attempt(draft: Draft, run: Run, spec: Spec, outcome: Outcome, at: int) -> Run:
    run = run.with_attempt(finished_at=at, error=outcome.error)
    draft.count("AttemptsFailed")
    if outcome.permanent or run.attempts_spent >= spec.retry.attempts:
        reason = outcome.reason or "attempts_exhausted"
        ended = end_run(draft, run, "failed", reason, at=at)
        if outcome.disables:
            routine_health.ask_to_disable(draft, run, reason)
        return ended
    routine_health.note_failed_attempt(draft, run)
    return draft.put(
        release_permits(draft, run).changed(
            status="retrying",
            reason=outcome.reason,
            wake_at=at + retry_wait(spec.retry, run.attempts_in_a_row, outcome.retry_after),
            lease=None,
            deadline=None,
        )
    )


def cancel_leased(leased: Run, reason: str, draft: Draft) -> None:
    if run := still_leased(draft, leased):
        if not run.takeovers:  # else an earlier holder may have called the target
            run = run.with_attempt(revision=None)
        end_run(draft, run, "cancelled", reason)


def skip_suspended(leased: Run, draft: Draft) -> None:
    """The workspace was suspended just before the first attempt, which was not sent."""
    workspace = find_workspace(draft, leased.tenant)
    if not workspace or workspace.limits.runs_per_day != 0:
        draft.require(workspace_key(leased.tenant))  # an old read would be leased again and again
        hand_back(leased, draft)
    elif run := still_leased(draft, leased):
        skip_over_budget(draft, run.changed(attempts=()), workspace)


def hand_back(leased: Run, draft: Draft) -> None:
    """Nothing was sent, so the attempt is leased again at once and is no crash."""
    if run := still_leased(draft, leased):
        draft.put(run.changed(lease=None, wake_at=draft.now))

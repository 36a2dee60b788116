"""Whoever presents a run's callback token, and whether their attempt still counts."""

from typing import NamedTuple

from tickwright.platform.errors import Problem, not_found
from tickwright.platform.web.call import Call
from tickwright.runs.callback_tokens import subject_of
from tickwright.runs.run import Run, routine_of, run_key
from tickwright.workspaces.workspace import Workspace, workspace_key


class Bearer(NamedTuple):
    run: Run
    workspace: Workspace
    attempt: int

    @property
    def is_current(self) -> bool:
        return self.run.status == "running" and self.attempt == len(self.run.attempts)

    @property
    def awaits_signal(self) -> bool:
        return self.run.is_suspended and self.attempt == len(self.run.attempts)

    @property
    def has_handed_on(self) -> bool:
        """The run has suspended since this attempt began, so the work is a later attempt's."""
        return self.attempt <= self.run.suspended_attempt

    def too_late(self) -> Problem:
        if not self.run.is_open:
            detail = f"This run has ended as {self.run.status}. Stop work."
            return Problem(409, "run_settled", detail)
        return Problem(409, "attempt_ended", f"Attempt {self.attempt} is over. Stop work on it.")


def bearer_of(call: Call, run_id: str) -> Bearer:
    token = call.request.bearer_token or ""
    subject, workspace = subject_of(token), None
    if subject and subject.is_proved_by(token, call.runtime.ring, run_id):
        workspace = call.draft.get(Workspace, workspace_key(subject.workspace_id))
    if subject is None or workspace is None:
        raise Problem(401, "unauthorized", "Send this run's callback.token as a bearer token.")
    run = call.draft.get(Run, run_key(workspace.tenant, run_id))
    if run is None or run.is_expired(call.now) or routine_of(call.draft, run) is None:
        raise not_found("run", run_id)
    return Bearer(run, workspace, subject.attempt)

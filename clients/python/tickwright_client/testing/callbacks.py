"""The routes that a run's token opens, with the service's refusals."""

from datetime import UTC, datetime, timedelta
from typing import Any

from tickwright_client.errors import ApiError
from tickwright_client.testing.fake_run import Completion, FakeRun

_OPEN = ("running", "queued", "retrying")
_STATUS_AFTER = {"succeeded": "succeeded", "skipped": "skipped", "failed": "retrying"}
_NOT_KNOWN = ("reason", "started_at", "next_attempt_at", "replayed_as")


class Callbacks:
    """As the bearer of one attempt's token finds them."""

    def __init__(self, run: FakeRun, attempt: int) -> None:
        self._run, self._attempt = run, attempt

    def answer(self, method: str, path: str, fields: dict[str, Any]) -> object:
        """A JSON value, or the bytes of a download. A refusal is raised."""
        match method, path.split("/", 1):
            case "GET", [""]:
                return self._view()
            case "POST", ["heartbeat"]:
                return self._heartbeat()
            case "POST", ["complete"]:
                return self._complete(Completion(**fields))
            case "POST", ["suspend"]:
                return self._suspend(**fields)
            case "POST", ["acquire"]:
                return self._acquire(**fields)
            case "DELETE", ["acquire"]:
                return self._let_go(**fields)
            case "GET", ["release", *asset]:
                return self._download("".join(f"/{name}" for name in asset))
        raise ApiError(404, "not_found", "A run's token opens no such route.")

    def _heartbeat(self) -> object:
        self._refuse_unless(self._is_latest("running"))
        self._run.heartbeats += 1
        return {"deadline": _in(3600)}

    def _complete(self, completion: Completion) -> object:
        run = self._run
        if completion.status not in _STATUS_AFTER:
            raise ValueError("status must be succeeded, failed or skipped")
        # A failure belongs to its attempt. Any attempt may repeat the receipt that ended the run.
        is_last_giver = run._receipt_attempt == self._attempt
        may_repeat = is_last_giver if completion.status == "failed" else run.status not in _OPEN
        if may_repeat and run.completions[-1:] == [completion]:
            return self._view()
        if is_last_giver and run.status in _OPEN:
            raise ApiError(409, "receipt_differs", "This attempt has given another receipt.")
        if completion.status == "failed":
            self._refuse_unless(self._is_latest("running"))
        self._refuse_unless(self._has_the_work() or self._is_latest("queued"))
        run.completions.append(completion)
        run._receipt_attempt = self._attempt
        keeps_hold = completion.status == "failed" and run._hold_attempt != self._attempt
        run._end_attempt(_STATUS_AFTER[completion.status], keeps_hold=keeps_hold)
        return self._view()

    def _suspend(self, until: str | None = None) -> object:
        if not self._is_latest("queued"):
            self._refuse_unless(self._is_latest("running"))
            self._run.suspensions.append(datetime.fromisoformat(until) if until else None)
            self._run._suspended_attempt = self._attempt
            self._run._data["signal"] = None
            self._run._data["suspensions"] += 1
            self._run._end_attempt("queued")
        return self._view()

    def _acquire(self, holder: str, ttl: int | str = 60) -> object:
        self._refuse_unless(self._has_the_work())
        if not self._is_held_by(holder):
            self._run.holder = holder
            self._run.holds.append(holder)
        self._run._hold_attempt = self._attempt
        return {"fence": len(self._run.holds), "expires_at": _in(ttl if type(ttl) is int else 60)}

    def _let_go(self, holder: str) -> object:
        released, self._run.holder = self._is_held_by(holder), None
        return {"released": released}

    def _download(self, path: str) -> bytes:
        if not self._run.release_eligible:
            raise ApiError(410, "release_revoked", "This run's release has been revoked.")
        if path not in self._run._files:
            raise ApiError(404, "not_found", "Give deliver() a release that has this file.")
        return self._run._files[path]

    def _is_held_by(self, holder: str) -> bool:
        if self._run.holder not in (None, holder):
            raise ApiError(409, "run_held", "Another holder has this run.", retry_after=60)
        return self._run.holder == holder

    def _is_latest(self, status: str) -> bool:
        return (self._run.status, self._run.attempt) == (status, self._attempt)

    def _has_the_work(self) -> bool:
        return self._run.status in _OPEN and self._attempt > self._run._suspended_attempt

    def _refuse_unless(self, allowed: bool) -> None:
        if not allowed and self._run.status in _OPEN:
            raise ApiError(409, "attempt_ended", f"Attempt {self._attempt} is over.")
        if not allowed:
            raise ApiError(409, "run_settled", f"This run has ended as {self._run.status}.")

    def _view(self) -> object:
        run, data = self._run, self._run._data
        is_open, is_suspended = run.status in _OPEN, run.status == "queued"
        summary = run.completions[-1].summary if run.completions else None
        return {
            **dict.fromkeys(_NOT_KNOWN),
            **{name: value for name, value in data.items() if name != "callback"},
            "id": run.id,
            "status": run.status,
            "summary": summary,
            "missed_slots": 0,
            "created_at": data["scheduled_at"],
            "finished_at": None if is_open else _in(0),
            "waiting_for": "signal" if is_suspended else None,
            "suspended_until": (run.suspensions[-1] or _in(30 * 86_400)) if is_suspended else None,
            "attempts": [],
            "receipt": None if is_open else {"status": run.status, "summary": summary},
            "release_eligible": run.release_eligible if data["release"] else None,
        }


def _in(seconds: int) -> datetime:
    return datetime.now(UTC) + timedelta(seconds=seconds)

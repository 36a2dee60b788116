"""Two holders never have one run at once. Who has it is worked out from their requests."""

import json
from collections import defaultdict
from typing import NamedTuple

from tests.simulation.invariants.base import Invariant
from tests.simulation.weather import MAX_SKEW
from tickwright.platform.clock import SECOND
from tickwright.platform.timetext import parse_instant


class _Hold(NamedTuple):
    holder: str
    fence: int
    expires_at: int


class OneHolder(Invariant):
    name = "holds"

    def __init__(self, history):
        super().__init__(history)
        self._holds = {}  # by run
        self._tokens = {}  # by run, the one that took its hold
        self._granted = defaultdict(list)

    def on_commit(self, commit):
        request = commit.request
        path, _, asker = request.path.partition("?holder=") if request else ("", "", "")
        for _, before, run in commit.of("run"):
            if not (before and run and path.startswith(f"/v1/callbacks/{run.id}/")):
                continue
            held = self._holds.get(run.id)
            if path.endswith("/acquire") and request.method == "POST":
                self._check_grant(held, run, commit)
                self._tokens[run.id] = request.headers["Authorization"]
            elif path.endswith("/complete"):
                if self._tokens.get(run.id) == request.headers["Authorization"]:
                    self._holds.pop(run.id, None)
            elif path.endswith("/suspend") or (held and held.holder == asker):
                self._holds.pop(run.id, None)

    def on_answer(self, request):
        if request.method != "POST" or not request.path.endswith("/acquire"):
            return
        answer = request.answer.json
        if request.answer.status == 200:
            holder, run_id = json.loads(request.body)["holder"], request.path.split("/")[3]
            told = _Hold(holder, answer["fence"], parse_instant(answer["expires_at"]))
            self.check(told in self._granted[run_id], "a hold was promised and not stored", told)
        self.history.counts["holds refused"] += answer.get("code") == "run_held"

    def _check_grant(self, held, run, commit):
        asked, earlier = json.loads(commit.request.body), self._granted[run.id]
        self.check(run.is_open and not run.is_suspended, "a run with no work was held", run)
        hold = _Hold(asked["holder"], run.fence, run.hold.expires_at)
        soonest = commit.request.began_at - MAX_SKEW + asked["ttl"] * SECOND
        self.check(hold.expires_at >= soonest, "a hold is shorter than was asked", hold)
        is_renewal = held and held.holder == hold.holder
        is_live = held and held.expires_at > commit.now
        self.check(is_renewal or not is_live, "two holders have one run", held, hold)
        if is_renewal and (is_live or hold.fence == held.fence):
            self.check(hold.fence == held.fence, "a renewal changed the fence", held, hold)
        else:
            grew = all(each.fence < hold.fence for each in earlier)
            self.check(grew, "a fence did not grow", hold, *earlier)
            self.history.counts["holds that passed on"] += bool(earlier)
        self._holds[run.id] = hold
        earlier.append(hold)

"""A retry by hand goes to the present target, and a replay with `once` is not a second one."""

import json
from collections import defaultdict

from tests.simulation.invariants.base import Invariant
from tests.simulation.weather import MAX_SKEW


class RetriesFollowTheRoutine(Invariant):
    """Until then, every attempt goes to the target that the run had when it fell due."""

    name = "retry"

    def __init__(self, history):
        super().__init__(history)
        self._revisions = {}  # by run
        self._edits = defaultdict(list)  # when each of a routine's definitions was replaced

    def on_commit(self, commit):
        for _, before, _ in commit.of("routine"):
            if before:
                self._edits[before.generation].append((self.kernel.now, before.definition_revision))
        is_retry = commit.request and commit.request.path.endswith("/retry")
        for _, before, run in commit.of("run"):
            if run and is_retry:
                self._check_retry(before, run, commit)
                self._revisions[run.id] = run.revision
            elif run and run.is_open and before and before.delayed and not run.delayed:
                self._check_present(
                    run, run.scheduled_at - MAX_SKEW, "it fell due at an old target"
                )
                self._revisions[run.id] = run.revision
            elif run and not run.delayed:
                expected = self._revisions.setdefault(run.id, run.revision)
                self.check(run.revision == expected, "it changed its definition unasked", run)

    def on_delivery(self, delivery):
        if run := self.ledger.runs.get(delivery.run_id):
            target = self.ledger.specs[run.definition_key_at(delivery.revision)].target
            if target.platform_id:
                arrived = delivery.is_to_platform
            elif target.ref:
                arrived = delivery.path.startswith(f"/{delivery.owner}/{target.ref}/")
            else:
                arrived = delivery.address == target.url
            self.check(arrived, "it went to another target", delivery.address, target)

    def _check_retry(self, before, run, commit):
        self.history.counts["retries by hand"] += 1
        self.check(before.status == run.status == "retrying", "it was not retrying", before)
        self.check((run.wake_at or 0) <= commit.now, "a retry still has to wait", run)
        self._check_present(run, commit.request.began_at, "a retry kept an old target")

    def _check_present(self, run, since, problem):
        routine = self.ledger.routine_of(run)
        present = {revision for until, revision in self._edits[run.generation] if until >= since}
        present.add(routine and routine.definition_revision)
        self.check(run.revision in present, problem, run, routine)


class ReplayedOnce(Invariant):
    name = "replay"

    def __init__(self, history):
        super().__init__(history)
        self._replayed = set()
        self._families = {}  # by run: the ids of an original and of all its replays

    def on_commit(self, commit):
        new = commit.created("run")
        for run in sorted(new, key=lambda run: run.id):
            if run.replay_of:
                self._check_replay(run, commit)
                self._replayed.add(run.replay_of)
            self._families[run.id] = self._families.get(run.replay_of, [])
            self._families[run.id].append(run.id)

    def _check_replay(self, run, commit):
        if commit.request and not json.loads(commit.request.body or "{}").get("once"):
            return
        self.check(run.replay_of not in self._replayed, "a run was replayed twice", run)
        operations = [after for _, _, after in commit.of("operation") if after]
        replaying = [each for each in operations if each.action == "replay"]
        if replaying and all(each.arguments.get("once") for each in replaying):
            self.history.counts["replays in bulk with once"] += 1
            for relative in map(self.ledger.runs.get, self._families[run.replay_of]):
                is_done = relative.is_open or relative.status == "succeeded"
                is_known = self.ledger.get(relative.key) and not relative.is_expired(commit.now)
                self.check(not (is_done and is_known), "its work was done", run, relative)

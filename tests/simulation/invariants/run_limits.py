"""`max_runs` is never passed, and a slot that was skipped does not count."""

from tests.simulation.invariants.base import Invariant


class RunsAreLimited(Invariant):
    name = "max_runs"

    def __init__(self, history):
        super().__init__(history)
        self._counted = {}  # for each generation, the runs since its limit last changed

    def on_commit(self, commit):
        touched = []
        for _, before, routine in commit.of("routine"):
            if routine:
                touched.append(routine)
                if not before or self.spec_of(before).max_runs != self.spec_of(routine).max_runs:
                    self._counted[routine.generation] = set()
        for _, before, run in commit.of("run"):
            if run and run.trigger == "schedule" and (routine := self.ledger.routine_of(run)):
                touched.append(routine)
                if run.status == "skipped":
                    if not self._has_lost_its_place(routine):
                        self._counted[run.generation].discard(run.id)
                elif before is None:
                    self._counted[run.generation].add(run.id)
        for routine in touched:
            if (most := self.spec_of(routine).max_runs) and self.ledger.has_workspace(routine):
                left = most - len(self._counted[routine.generation])
                self.check(left >= 0, "max_runs was passed", routine)
                self.check(routine.runs_left == left, f"it has {left} runs left", routine)
                self.check(left or routine.status == "finished", "it has not finished", routine)
                self.history.counts["routines that reached max_runs"] += not left

    def _has_lost_its_place(self, routine):
        limits = [
            each.limits for each in self.ledger.all("workspace") if each.tenant == routine.tenant
        ]
        own = [each for each in self.ledger.all("routine") if each.tenant == routine.tenant]
        unfinished = sum(each.status != "finished" for each in own)
        return routine.runs_left == 0 and limits and unfinished >= limits[0].routines

"""Erasing a workspace erases all that its targets said: responses, outputs and errors."""

import re

from tests.simulation.invariants.base import Invariant

_MARK = re.compile(r"<said-\w+-\d+>")


class AnswersAreErased(Invariant):
    """It looks for the answers' marks in every item, so it need not know where they are kept."""

    name = "erasure"

    def __init__(self, history):
        super().__init__(history)
        self._run_ids = {}
        self._kept = {}  # the marks in each item that has ever held one

    def on_mark(self, mark, run_id):
        self._run_ids[mark] = run_id

    def on_commit(self, commit):
        for change in commit.changes:
            if change.after and (marks := _MARK.findall(repr(self.history.table.item(change.key)))):
                self._kept.setdefault(change.key, set()).update(marks)

    def on_rest(self):
        for key, marks in self._kept.items():
            left = repr(self.history.table.item(key))
            for mark in sorted(marks):
                run = self.ledger.runs.get(self._run_ids.get(mark))
                if run and not self.ledger.has_workspace(run):
                    self.check(mark not in left, "an answer outlived its workspace", left[:600])
                    self.history.counts["answers erased with their workspace"] += 1

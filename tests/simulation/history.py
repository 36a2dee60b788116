"""One history: users act under faults, the faults stop, and everything must come to rest."""

import io
import logging
import queue
import random
import threading
import traceback
from collections import Counter
from contextlib import ExitStack, redirect_stdout
from dataclasses import replace
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

from tests.simulation.cloud import Cloud, ProcessGlobals
from tests.simulation.emulated import EmulatedTable, new_stack
from tests.simulation.faulty_aws import FaultyAws
from tests.simulation.invariants import INVARIANTS
from tests.simulation.kernel import Kernel, Mailbox, Violation
from tests.simulation.ledger import Ledger
from tests.simulation.load_counts import count_load
from tests.simulation.network import VirtualSocket
from tests.simulation.room import Room
from tests.simulation.shortcuts import shortcuts
from tests.simulation.users import Users
from tests.simulation.users.target import Target
from tests.simulation.users.themes import THEMES
from tests.simulation.weather import Weather
from tests.support.virtual import START
from tickwright.gates.gate import Gate
from tickwright.platform import ids, runtime
from tickwright.platform.clock import HOUR, MINUTE, SECOND
from tickwright.platform.settings import Settings
from tickwright.platform.telemetry import logger
from tickwright.platform.work import workers
from tickwright.recalls import enumeration
from tickwright.runs import run
from tickwright.targets import deadline
from tickwright.targets.http import connection
from tickwright.webhooks import ingress

_TIME_TO_REST = 12 * HOUR
_TIME_TO_CONFIRM = 20 * SECOND  # not 72 hours, so that followers race with their deadline
_MAX_CALLS = 150_000
_JUST_BEFORE_MIDNIGHT = START + 16 * HOUR  # when counts and budgets begin a new day


def _unchanged(_history, _operation, request):
    return request


class History:
    def __init__(self, seed, *, traced=False, **changes_to_theme):
        self.seed, self.mutation = seed, _unchanged
        turn, position = divmod(seed, len(THEMES))
        self.theme = replace(THEMES[position], **changes_to_theme)
        # Not the seed itself, so that a new theme leaves the histories of the others as they were.
        self.random = random.Random(10 * turn + position)
        self.lines = [] if traced else None
        self.counts = Counter()
        self.violation = None
        self.deliveries = []
        self.room = Room(self.random, self.theme)
        parameters = self.room.parameters | {"DueShards": self.random.choice("112")}
        self.template, self.wiring, environment = new_stack(**parameters)
        self.settings = Settings.from_environment(environment)
        if self.random.random() < 0.3:  # so that runs expire within the history
            self.settings = replace(self.settings, run_retention=8 * self.theme.beat)
        self.table = EmulatedTable(self.settings.table, self.template)
        start = self.random.choice([START, START, _JUST_BEFORE_MIDNIGHT])
        self.kernel = Kernel(ProcessGlobals(self.wiring), start)
        self.weather = Weather(self.random, self.theme.calm, self.theme.faults)
        self.ledger = Ledger(self.kernel)
        self.aws = FaultyAws(self)
        self.cloud = Cloud(self)
        self.users = Users(self)
        self.target = Target(self)
        self._invariants = [invariant(self) for invariant in INVARIANTS]
        self._looks = {}

    def play(self):
        """Returns itself, with `violation` set if an invariant broke."""
        with ExitStack() as stack:
            for seam in self._seams():
                stack.enter_context(seam)
            try:
                self.kernel.run(self._story)
            except Violation as violation:
                self.violation = violation
        self.counts.update(
            {"AWS calls": self.aws.calls, "runs": len(self.ledger.runs)},
            deliveries=len(self.deliveries),
        )
        return self

    @property
    def report(self):
        return (
            f"seed {self.seed} ({self.theme.name}) broke {self.violation}\n"
            f"Replay it with: python -m tests.simulation.soak --replay {self.seed}"
        )

    def observe(self, event, *facts):
        if event not in self._looks:
            looks = (getattr(invariant, f"on_{event}", None) for invariant in self._invariants)
            self._looks[event] = [look for look in looks if look]
        try:
            for look in self._looks[event]:
                look(*facts)
        except Violation as violation:
            self.violation = violation
            raise
        except Exception as error:  # or the service would catch it, and carry on
            self.violation = Violation("check", "".join(traceback.format_exception(error)))
            raise self.violation from None

    def committed(self, items):
        if items:
            commit = self.ledger.record(items)
            self.counts["commits"] += 1
            count_load(commit, self.ledger, self.counts)
            if commit.request:
                commit.request.commits.append(commit)
            self.trace("committed", *(part for each in commit.changes for part in ("\n   ", each)))
            self.observe("commit", commit)

    def delivered(self, delivery):
        delivery.revision = self.ledger.leased_revisions.get((delivery.process, delivery.run_id))
        self.trace("delivers", delivery.path, delivery.run_id, delivery.data.get("attempt"))
        self.observe("delivery", delivery)
        self.deliveries.append(delivery)

    def trace(self, *parts):
        if self.lines is not None:
            process, seconds = self.kernel.process, (self.kernel.now - self.kernel.start) / SECOND
            who = process.name if process else "-"
            self.lines.append(f"{seconds:9.3f} {who} {' '.join(map(str, parts))}")

    def _story(self):
        self.kernel.spawn(self.cloud.keep_ticking)
        self.users.set_up()
        self.users.act()
        self.weather.clear()
        self.users.wind_down()
        give_up_at = self.kernel.now + _TIME_TO_REST
        while self.kernel.now < give_up_at and self.aws.calls < _MAX_CALLS:
            self.kernel.sleep(MINUTE)
            self.users.release_held_runs()
            soon = self.kernel.now + _TIME_TO_REST
            if not (self.cloud.busy or any(due.at < soon for due in self.ledger.due.values())):
                break
        self.observe("rest")

    def _seams(self):
        queues = SimpleNamespace(SimpleQueue=partial(Mailbox, self.kernel), Empty=queue.Empty)
        time = SimpleNamespace(monotonic=lambda: (self.kernel.now - START) / SECOND)
        listener = logging.Handler()
        listener.handle = partial(self.observe, "log")
        yield shortcuts()
        yield self.room.counting_overflow(self.counts)
        yield from self.room.seams()
        if self.theme.lingering:
            yield self._lingering_at_gates()
        yield patch.object(ids, "entropy", random.Random(self.random.getrandbits(64)))
        yield patch.object(enumeration, "TIME_TO_CONFIRM", _TIME_TO_CONFIRM)
        yield patch.object(runtime, "_current", None)
        # What an instance remembers must not pass from one history to the next.
        yield patch.object(run, "_latest", threading.local())
        yield patch.object(ingress, "_refusals", ingress.Refusals())
        yield patch.object(workers, "queue", queues)
        yield patch.object(deadline, "time", time)
        yield patch.object(
            connection.GuardedConnection, "open_socket", lambda _: VirtualSocket(self)
        )
        yield patch.object(logger._logger, "handlers", [listener])
        yield patch.object(logger._logger, "propagate", False)
        yield redirect_stdout(io.StringIO())  # metrics

    def _lingering_at_gates(self):
        apply_changes = Gate.apply_changes

        def apply_and_linger(gate, draft):
            if not (had_changes := apply_changes(gate, draft)):
                self.kernel.sleep(self.theme.lingering)
            return had_changes

        return patch.object(Gate, "apply_changes", apply_and_linger)

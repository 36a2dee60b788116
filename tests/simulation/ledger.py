"""The table as the invariants see it: every record, and what each commit did to them."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from tests.simulation.kernel import check
from tickwright.gates.tickets import ticket_key
from tickwright.platform.clock import MINUTE
from tickwright.platform.store.due import LOOK_AHEAD
from tickwright.platform.store.items import ABSENT, decode
from tickwright.routines.routine import routine_key


class Change(NamedTuple):
    key: object
    before: object
    after: object

    @property
    def kind(self):
        return (self.after or self.before).kind

    def __str__(self):
        if self.after is None:
            return f"{self.kind} {self.key.pk} {self.key.sk} deleted"
        if self.before is None:
            return f"new {self.kind} {self.after.model_dump_json(exclude_defaults=True)}"
        before = dict(self.before)
        news = {name: value for name, value in self.after if value != before[name]}
        return f"{self.kind} {self.key.pk} {self.key.sk} {news}"


@dataclass
class Commit:
    process: object  # None for an expiry
    now: int  # by the writer's clock
    changes: list
    items: list

    @property
    def request(self):
        return self.process and self.process.request

    def of(self, kind):
        return [change for change in self.changes if change.kind == kind]

    def created(self, kind):
        return [change.after for change in self.of(kind) if change.before is None]


class Ledger:
    def __init__(self, kernel):
        self._kernel = kernel
        self._by_kind = defaultdict(dict)
        self._stored = {}
        self._expiries = {}
        self.due = {}
        self.open_runs = {}
        self.runs = {}  # by id, as each was last seen, even once it is erased
        self.specs = {}  # likewise, by the definition's key
        self.first_specs = {}  # by run id, since a retry by hand gives a run another definition
        self.leased_revisions = {}  # by the lease's holder and the run id

    def get(self, key):
        return self._stored.get(key, ABSENT).record

    def all(self, kind):
        return self._by_kind[kind].values()

    def keys(self):
        return self._stored.keys()

    def expiries(self):
        return list(self._expiries.items())

    def routine_of(self, run):
        routine = self.get(routine_key(run.tenant, run.routine_id))
        return routine if routine and routine.generation == run.generation else None

    def tenant_named(self, workspace_id):
        return next(
            (each.tenant for each in self.all("workspace") if each.id == workspace_id), None
        )

    def has_workspace(self, record):
        return any(each.tenant == record.tenant for each in self.all("workspace"))

    def is_orphan(self, run):
        return not (self.has_workspace(run) and self.routine_of(run))

    def moved_on_from(self, tenant, gate):
        """The runs that wait at a later gate, and keep their place at this one."""
        return [
            run
            for run in self.open_runs.values()
            if run.gate not in (None, gate) and self.get(ticket_key(tenant, gate, run.place))
        ]

    def has_work_for_tick(self):
        horizon = self._kernel.now + LOOK_AHEAD + 2 * MINUTE
        return any(placement.at <= horizon for placement in self.due.values())

    def record(self, items):
        process, changes = self._kernel.process, []
        for key, item in items.items():
            stored = decode(item)
            check(item is None or stored.record, 3, f"{key} was written and cannot be read")
            changes.append(Change(key, self.get(key), stored.record))
            ttl = item and "ttl" in item and int(item["ttl"]["N"]) * 1000
            _keep(self._stored, key, item and stored)
            _keep(self._by_kind[changes[-1].kind], key, stored.record)
            _keep(self.due, key, stored.placement)
            _keep(self._expiries, key, ttl)
            self._note(changes[-1])
        now = process.runtime.clock.now() if process else self._kernel.now
        return Commit(process, now, changes, [item for item in items.values() if item])

    def _note(self, change):
        if change.kind == "run":
            run = change.after or change.before
            self.runs[run.id] = run
            if not run.delayed:
                self.first_specs.setdefault(run.id, self.specs.get(run.definition_key))
            if run.lease and run.lease != (change.before and change.before.lease):
                self.leased_revisions[self._kernel.process, run.id] = run.revision
            _keep(self.open_runs, run.id, change.after if run.is_open else None)
        elif change.kind == "definition" and change.after:
            self.specs[change.key] = change.after.spec


def _keep(mapping, key, value):
    if value:
        mapping[key] = value
    else:
        mapping.pop(key, None)

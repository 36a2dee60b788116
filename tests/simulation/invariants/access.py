"""Invariants 5, 9 and 12."""

import re

from tests.simulation.invariants.base import Invariant
from tickwright.platform.telemetry import logger
from tickwright.routines.routine import routine_key

_SHOWN_ONCE = re.compile(rb'"(?:api_key|signing_secret|secret)": ?"([^"]+)"')
_CATALOG = re.compile(r"#(APP|CAT|OBL|FOL\w*)\b")


class StoppedMeansStopped(Invariant):
    """Judged at the commit of a pause or a delete, which comes before its answer."""

    number = 5

    def __init__(self, history):
        super().__init__(history)
        self._keys = {}
        self._withdrawn = {}
        self._deleted = set()
        self._begun_too_late = set()

    def on_commit(self, commit):
        routines = {change.key: change.before for change in commit.of("routine")}
        for run in commit.created("run"):
            if run.trigger == "schedule" and run.status != "skipped":
                before = routines.get(routine_key(run.tenant, run.routine_id))
                self.check(before and not before.is_stopped, "a stopped routine fired", run)
        for _, before, run in commit.of("run"):
            leased = run and run.lease and run.lease != (before and before.lease)
            if leased and self._deleted & {run.generation, run.tenant}:
                self._begun_too_late.add((commit.process, run.id))
        for change in commit.changes:
            if change.after is None and change.kind == "routine":
                self._deleted.add(change.before.generation)
            elif change.after is None and change.kind == "workspace":
                self._deleted.add(change.before.tenant)
                for text, (tenant, _) in self._keys.items():
                    if tenant == change.before.tenant:
                        self.on_key_withdrawn(text)
            elif change.after is None and change.kind == "api_key":
                for text, (_, key_id) in self._keys.items():
                    if key_id == change.before.id:
                        self.on_key_withdrawn(text)

    def on_key_withdrawn(self, text):
        self._withdrawn.setdefault(text, self.kernel.now)

    def on_answer(self, request):
        for commit in request.commits:
            for key in commit.created("api_key"):
                if request.answer.status == 201 and (text := request.answer.json.get("api_key")):
                    self._keys[text] = key.tenant, key.id
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if token in self._withdrawn and self._withdrawn[token] <= request.began_at:
            self.history.counts["requests with a withdrawn key"] += 1
            refused = request.answer.status in (401, 404) or request.answer.status >= 500
            self.check(refused, "a withdrawn key passed", str(request))

    def on_delivery(self, delivery):
        late = (delivery.process, delivery.run_id) in self._begun_too_late
        self.check(not late, "an attempt began after its deletion", delivery.data)


class WorkspacesApart(Invariant):
    number = 9

    def on_access(self, process, keys):
        if process.request and process.request.api == "HttpApi" and process.request.workspace:
            for key in keys:
                owner, is_tenant, _ = key.owner.partition("~")
                if owner == "COUNTS":  # these lie together, under the workspace's id
                    owner, is_tenant = key.sk.partition("#")[0], True
                elif "#RECALL#" in key.pk and key.sk.startswith(f"{process.request.workspace}~"):
                    continue  # a follower's own part in a recall lies with the publisher's
                allowed = not is_tenant or owner == process.request.workspace
                self.check(allowed or _CATALOG.search(key.pk), "it touched", key, process.request)

    def on_answer(self, request):
        if not request.workspace:
            return  # the operator sees them all
        self._check_words(request.workspace, request.answer.body)
        run = self.ledger.runs.get(request.path.removeprefix("/v1/runs/").partition("/")[0])
        if run and not run.tenant.startswith(f"{request.workspace}~"):
            hidden = request.answer.status in (401, 404) or request.answer.status >= 500
            self.check(hidden, "a neighbour's run was found", str(request))

    def on_delivery(self, delivery):
        owner = delivery.owner
        self.check(delivery.headers["tickwright-workspace"] == owner, "misdelivered", delivery)
        if run := self.ledger.runs.get(delivery.run_id):
            self.check(run.tenant.startswith(f"{owner}~"), "misdelivered", delivery)
        self._check_words(owner, delivery.body)

    def _check_words(self, reader, content):
        for account in self.history.users.accounts:
            leaked = account.id != reader and account.private_word.encode() in content
            self.check(not leaked, f"{reader} learned of {account.id}", content)


class SecretsKept(Invariant):
    """Checked at the end, when every secret is known, against all that was ever written."""

    number = 12

    def __init__(self, history):
        super().__init__(history)
        self._written = []
        self._shown = []

    def on_commit(self, commit):
        self._written += map(repr, commit.items)

    def on_log(self, record):
        self._written.append(logger.registered_formatter.format(record))

    def on_answer(self, request):
        for secret in _SHOWN_ONCE.findall(request.answer.body):
            self.check(secret.decode() not in self._shown, "shown twice", str(request))
            self._shown.append(secret.decode())

    def on_rest(self):
        users, written = self.history.users, "\n".join(self._written)
        tokens = [each.data["callback"]["token"] for each in self.history.deliveries if each.run_id]
        for secret in {users.admin_key, *users.given_secrets, *self._shown, *tokens}:
            at = written.find(secret)
            self.check(at < 0, "a secret was stored or logged", written[max(at - 300, 0) : at])

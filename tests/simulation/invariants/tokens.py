"""Invariant 15. What a token grants is known from the request that minted it."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass
from math import inf

from tests.simulation.invariants.base import Invariant
from tests.simulation.weather import MAX_SKEW
from tickwright.platform.timetext import parse_instant

_OPEN = re.compile(r"/mcp|/v1/(routines|runs)(/[\w-]+(/(runs|run|pause|resume|cancel))?)?(\?.*)?")
_NAMED = re.compile(r"/v1/(?:routines|runs)/([\w-]+)")
_ADDRESS = re.compile(r"127\.0\.0\.1|localhost|endpoint-|X-Key", re.IGNORECASE)
_SET_BY_TOKENS = {
    *("name", "schedule", "timezone", "input_json", "literal_input", "remember"),
    *("starts_at", "ends_at", "days_off", "max_runs"),
}


@dataclass
class _Token:
    tenant: str
    key_id: str
    owner: str
    target: str
    max_routines: int
    read_only: bool
    expires_at: int

    def opens(self, routine, spec):
        is_its_own = (routine.tenant, spec.owner) == (self.tenant, self.owner)
        return is_its_own and spec.target.ref == self.target and not spec.webhook


class _AboutTokens(Invariant):
    number = 15

    def __init__(self, history):
        super().__init__(history)
        self._keys, self._tokens = {}, {}
        self._states = defaultdict(list)  # by routine id: from when, and what it was

    def on_commit(self, commit):
        if not self.history.theme.has_tokens:
            return
        for _, before, routine in commit.of("routine"):
            self._states[(routine or before).id].append((self.kernel.now, routine))
        if token := commit.request and self._tokens.get(_bearer(commit.request)):
            self.on_write(token, commit)

    def on_answer(self, request):
        answer = request.answer
        if token := self._tokens.get(_bearer(request)):
            self.on_reply(token, request)
        elif request.path == "/v1/keys" and answer.status == 201:
            for key in (key for commit in request.commits for key in commit.created("api_key")):
                self._keys[answer.json.get("api_key")] = key
        elif request.path == "/v1/tokens" and answer.status == 201:
            key, asked = self._keys[_bearer(request)], json.loads(request.body)
            grant = [asked[name] for name in ("owner", "target", "max_routines", "read_only")]
            expires_at = parse_instant(answer.json["expires_at"])
            self._tokens[answer.json["token"]] = _Token(key.tenant, key.id, *grant, expires_at)

    def on_write(self, token, commit):
        pass

    def on_reply(self, token, request):
        pass

    def states_since(self, routine_id, instant):
        """A request may have read any of them. None is a routine that was not there."""
        states = [(-inf, None), *self._states[routine_id]]
        ends = [*(since for since, _ in states[1:]), inf]
        return [state for (_, state), end in zip(states, ends, strict=True) if end >= instant]

    def was_open(self, token, routine_or_run_id, since):
        run = self.ledger.runs.get(routine_or_run_id)
        return any(
            routine
            and token.opens(routine, self.spec_of(routine))
            and (not run or run.generation == routine.generation)
            for routine in self.states_since(run.routine_id if run else routine_or_run_id, since)
        )


class TokensSeeTheirOwn(_AboutTokens):
    def on_reply(self, token, request):
        answer, counts = request.answer, self.history.counts
        self._check_hidden(f"{answer.headers} {answer.body.decode()}", request)
        if not _OPEN.fullmatch(request.path):
            is_refused = answer.status in (401, 403) or answer.status >= 500
            self.check(is_refused, "a closed route let it in", str(request))
            return
        # A repeat gets the first answer, whatever has become of the routine since.
        since = -inf if "idempotent-replayed" in answer.headers else request.began_at
        if (named := _NAMED.match(request.path)) and not self.was_open(token, named[1], since):
            counts["tokens that asked for another's"] += 1
            is_hidden = answer.status in (401, 403, 404, 429) or answer.status >= 500
            self.check(is_hidden, "it found another's", str(request), answer.status)
        for shown in _ids_in(answer.json if answer.status < 300 else None):
            counts["routines and runs shown to tokens"] += 1
            self.check(self.was_open(token, shown, since), "it saw another's", str(request), shown)

    def _check_hidden(self, text, request):
        users, address = self.history.users, _ADDRESS.search(text)
        found = [address.start() if address else -1, text.find("whsec_")]
        found += [text.find(secret) for secret in (*users.given_secrets, *users.platform_secrets)]
        at = max(found)
        self.check(at < 0, "it saw an address or a secret", str(request), text[at - 99 : at + 99])


class TokensChangeTheirOwn(_AboutTokens):
    def on_write(self, token, commit):
        request = commit.request
        self.history.counts["writes by tokens"] += 1
        self.check(not token.read_only, "a read-only token wrote", str(request))
        for _, before, after in commit.of("routine"):
            for routine in filter(None, (before, after)):
                is_its_own = token.opens(routine, self.spec_of(routine))
                # A cancelled run lets go of its routine's lock, whose target may just have moved.
                is_edit = not (before and after and before.revision == after.revision)
                self.check(is_its_own or not is_edit, "it changed another's routine", routine)
            if before and after:
                old, new = dict(self.spec_of(before)), self.spec_of(after)
                changed = {name for name, value in new if value != old[name]}
                self.check(changed <= _SET_BY_TOKENS, "it set a field of the key's", changed)
            is_edit = after and after.revision != (before and before.revision)
            if is_edit and _is_unfinished(after) and not _is_unfinished(before):
                self._check_room(token)
        for _, before, run in commit.of("run"):
            is_its_own = self.was_open(token, run.id, request.began_at)
            self.check(is_its_own, "it changed another's run", str(request), run)
            reaches_its_own = before or token.opens(run, self.spec_of(run))
            self.check(reaches_its_own, "it started a run at another target", run)

    def on_reply(self, _token, request):
        self.history.counts["tokens at max_routines"] += b"routine_limit" in request.answer.body

    def _check_room(self, token):
        own = [
            routine
            for routine in self.ledger.all("routine")
            if (routine.tenant, self.spec_of(routine).owner) == (token.tenant, token.owner)
            if _is_unfinished(routine)
        ]
        self.check(len(own) <= token.max_routines, "it passed max_routines", token, *own)


class TokensEnd(_AboutTokens):
    def __init__(self, history):
        super().__init__(history)
        self._ended_at = {}  # by key id, and by tenant

    def on_commit(self, commit):
        super().on_commit(commit)
        for change in commit.changes:
            if change.after is None and change.kind in ("api_key", "workspace"):
                gone = change.before.id if change.kind == "api_key" else change.before.tenant
                self._ended_at[gone] = self.kernel.now

    def on_reply(self, token, request):
        ends = {
            "its key": self._ended_at.get(token.key_id, inf),
            "its workspace": self._ended_at.get(token.tenant, inf),
            "its time": token.expires_at + MAX_SKEW,
        }
        if ends[first := min(ends, key=ends.get)] <= request.began_at:
            self.history.counts[f"tokens used after the end of {first}"] += 1
            is_refused = request.answer.status == 401 or request.answer.status >= 500
            self.check(is_refused and not request.commits, f"it outlived {first}", str(request))


class RepeatedCallsMakeOneRoutine(_AboutTokens):
    number, name = None, "tools"

    def __init__(self, history):
        super().__init__(history)
        self._made = defaultdict(list)  # by all that an equal call has in common

    def on_write(self, token, commit):
        if commit.request.path != "/mcp":
            return
        for routine in commit.created("routine"):
            twins = self._made[token.tenant, token.owner, token.target, commit.request.body]
            for twin in twins:
                states = self.states_since(twin.id, commit.request.began_at)
                # It may have been made since this request began.
                states = states[1:] if twin in states[1:] else states
                stands = all(self._is_as_made(token, twin, state) for state in states)
                self.check(not stands, "a repeated call made a second routine", twin, routine)
            twins.append(routine)

    def on_reply(self, _token, request):
        self.history.counts["repeated calls of a tool"] += b'"created":false' in request.answer.body

    def _is_as_made(self, token, first, routine):
        if not (_is_unfinished(routine) and token.opens(routine, self.spec_of(routine))):
            return False
        old, new = self.spec_of(first), self.spec_of(routine)
        names = "name", "input_json", "schedule", "timezone"
        return all(getattr(old, name) == getattr(new, name) for name in names)


def _bearer(request):
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def _is_unfinished(routine):
    return routine is not None and routine.status != "finished"


def _ids_in(value):
    members = value.items() if isinstance(value, dict) else ()
    for name, member in enumerate(value) if isinstance(value, list) else members:
        if name in ("id", "routine_id", "run_id", "replay_of") and isinstance(member, str):
            yield member
        else:
            yield from _ids_in(member)

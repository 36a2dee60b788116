"""Counting gates. Every grant rewrites the state, so no two can pass the limit together."""

from dataclasses import dataclass, field

from tickwright.gates.gate import Gate
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.records import ItemKey
from tickwright.semaphores.records import (
    PERMIT_PREFIX,
    Permit,
    SemaphoreState,
    permit_key,
    state_key,
)

MAX_LIMIT = 1000
_FRONT_COMPARED = 25


@dataclass(frozen=True)
class Semaphore(Gate):
    # The limit that the present caller or run asks for. It applies when the gate is empty.
    asked: int | None = field(default=None, compare=False)

    @property
    def waiting_for(self) -> str:
        return f"semaphore:{self.name}"

    @property
    def state_key(self) -> ItemKey:
        return state_key(self.tenant, self.name)

    def permit_key(self, name: str) -> ItemKey:
        return permit_key(self.tenant, self.name, name)

    def state(self, draft: Draft) -> SemaphoreState:
        stored = draft.get(SemaphoreState, self.state_key)
        return stored or SemaphoreState(tenant=self.tenant, name=self.name)

    def permits(self, draft: Draft) -> list[Permit]:
        """Expired ones too. The state is read first, so that guarding it guards against a grant."""
        count = self.state(draft).held
        return draft.first(Permit, self.partition, PERMIT_PREFIX, count) if count else []

    def limit_in_force(self, draft: Draft) -> int:
        state = self.state(draft)
        return state.limit if state.held or state.limit_was_set else self.asked or state.limit

    def waiters(self, draft: Draft) -> int:
        return self.state(draft).waiting

    def add_to_counts(self, draft: Draft, *, waiting: int = 0, freed: int = 0) -> None:
        state = self.state(draft)
        self.store(draft, waiting=state.waiting + waiting, held=state.held - freed)

    def served_at(self, draft: Draft) -> int | None:
        return self.state(draft).serve_at

    def take_turn(self, draft: Draft) -> None:
        draft.put(self.state(draft).changed(serve_at=draft.now))

    def end_turn(self, draft: Draft) -> None:
        state = self.state(draft)
        draft.put(state.changed(serve_at=state.sweep_at))

    def has_lost_turn(self, draft: Draft) -> bool:
        """A write that only kept an expiry's time sent no wake, so ours is still the only one."""
        state = self.state(draft)
        return state.serve_at != state.sweep_at and super().has_lost_turn(draft)

    def room(self, draft: Draft) -> int:
        state = self.state(draft)
        return state.limit - state.held

    def admits(self, draft: Draft, place: str) -> bool:
        state = self.state(draft)
        room = self.limit_in_force(draft) - state.held
        if room <= 0 or state.waiting < room:
            return room > 0
        if any(ticket.place == place for ticket in self.front(draft, 1)):
            return True
        front = self.front(draft, min(room, _FRONT_COMPARED))
        return sum(ticket.place < place for ticket in front) < min(room, _FRONT_COMPARED)

    def let_in(self, draft: Draft, run_id: str) -> None:
        self.grant(draft, run_id, expires_at=None, to_run=True)

    def let_out(self, draft: Draft, run_id: str) -> None:
        was_held = draft.exists(self.permit_key(run_id))
        draft.delete(self.permit_key(run_id))
        if was_held:
            self.count(draft, freed=1)

    def grant(
        self, draft: Draft, name: str, expires_at: int | None, *, to_run: bool = False
    ) -> Permit:
        state, limit = self.state(draft), self.limit_in_force(draft)
        if state.held >= limit:
            raise AssertionError(f"the gate {self.name} is full")
        permit = Permit(
            tenant=self.tenant,
            gate=self.name,
            name=name,
            fence=state.fence + 1,
            expires_at=expires_at,
            held_by_run=to_run,
        )
        is_new = not any(map(draft.exists, self.needs_to_let_in(name)))
        (draft.create if is_new else draft.put)(permit)
        self.store(
            draft,
            limit=limit,
            held=state.held + is_new,
            fence=permit.fence,
            earliest_expiry=_earliest(state.earliest_expiry, expires_at),
        )
        return permit

    def extend(self, draft: Draft, permit: Permit, expires_at: int | None) -> Permit:
        self.store(draft, earliest_expiry=_earliest(self.state(draft).earliest_expiry, expires_at))
        return draft.put(permit.changed(expires_at=expires_at))

    def release(self, draft: Draft, name: str) -> Permit | None:
        state = self.state(draft)
        permit = draft.get(Permit, self.permit_key(name))
        if permit:
            draft.delete(permit.key)
            self.store(draft, held=state.held - 1)
        else:
            draft.require(self.permit_key(name))
        return permit

    def set_limit(self, draft: Draft, limit: int) -> None:
        self.store(draft, limit=limit, limit_was_set=True)

    def reset(self, draft: Draft) -> None:
        """Ends every present permit in one write, however many there are. Sweeps delete them."""
        self.store(draft, reset_through=self.state(draft).fence, earliest_expiry=draft.now)

    def sweep(self, draft: Draft, *, at_most: int) -> None:
        """Frees permits that have ended. If some remain, `earliest_expiry` stays in the past."""
        state = self.state(draft)
        if not state.reset_through and (state.earliest_expiry or draft.now + 1) > draft.now:
            return
        permits = self.permits(draft)
        ended = [permit for permit in permits if not state.is_live(permit, draft.now)]
        for permit in ended[:at_most]:
            self.release(draft, permit.name)
        if len(ended) <= at_most:
            live = (permit.expires_at for permit in permits if state.is_live(permit, draft.now))
            self.store(draft, earliest_expiry=_earliest(*live), reset_through=0)

    def store(self, draft: Draft, **changes: int | None) -> SemaphoreState:
        before = self.state(draft)
        state = before.changed(**changes)
        if not state.held:
            limit_was_set = state.limit_was_set and bool(state.waiting)
            state = state.changed(
                earliest_expiry=None, reset_through=0, limit_was_set=limit_was_set
            )
        at = before.serve_at
        in_a_turn = at is not None and (at <= draft.now or at != before.sweep_at)
        is_due = in_a_turn or (state.waiting and state.held < state.limit)
        return draft.put(state.changed(serve_at=draft.now if is_due else state.sweep_at))

    def needs_to_let_in(self, run_id: str) -> tuple[ItemKey, ...]:
        """A caller may have taken a permit under a run's id. The run then takes it over."""
        return (self.permit_key(run_id),)


def _earliest(*expiries: int | None) -> int | None:
    return min((expiry for expiry in expiries if expiry is not None), default=None)

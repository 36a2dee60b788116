"""Guards that are code and not a condition, each taken out of the service for one history."""

from contextlib import contextmanager
from unittest.mock import patch

from tickwright.gates.gate import Gate
from tickwright.platform.encryption import KeyRing, Sealed
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.table import Table
from tickwright.platform.work import batches, dispatcher
from tickwright.platform.work.capacity import Capacity
from tickwright.platform.work.dispatcher import Dispatcher
from tickwright.platform.work.meter import Meter
from tickwright.platform.work.results import Results
from tickwright.routines import schedule_position
from tickwright.routines.gates import OverlapLock
from tickwright.runs import admission, delivery, overlap, routes, slot_claims, waiters
from tickwright.runs.run import Run, run_key
from tickwright.usage import routes as usage_routes
from tickwright.usage.budget import BudgetNotice, count_first_attempt
from tickwright.usage.counts import by_hour
from tickwright.workspaces.keys import ApiKey
from tickwright.workspaces.workspace import find_workspace


def _nothing(*_):
    return None


def forget_missed_slots(_history):
    return patch.object(slot_claims, "record_skipped", _nothing)


def spend_no_runs(_history):
    return patch.object(slot_claims, "spend_run", lambda _draft, routine: routine)


def give_no_run_back(_history):
    return patch.object(overlap, "give_run_back", _nothing)


def overlook_days_off(_history):
    return patch.object(schedule_position, "with_days_off", lambda schedule, _days: schedule)


def leave_waiters_uncounted(_history):
    return patch.object(Gate, "count", lambda *_, **__: None)


@contextmanager
def give_up_after_one_race(_history):
    with patch.object(batches, "_MAX_RACES", 0), patch.object(dispatcher, "_MAX_FAILURES", 0):
        yield


def never_look_once_more(_history):
    return patch.object(waiters, "_look_once_more", _nothing)


def remember_keys(_history):
    get, known = Draft.get, {}

    def get_or_recall(draft, model, key):
        found = get(draft, model, key)
        if model is ApiKey:
            found = known[key] = found or known.get(key)
        return found

    return patch.object(Draft, "get", get_or_recall)


def overlook_the_lock(_history):
    return patch.object(OverlapLock, "admits", lambda *_: True)


def find_anyones_run(history):
    def key_of(tenant, run_id):
        run = history.ledger.runs.get(run_id)
        return run.key if run else run_key(tenant, run_id)

    return patch.object(routes, "run_key", key_of)


def never_poll(_history):
    return patch.object(Dispatcher, "_next_poll_at", _nothing)


def seal_nothing(_history):
    return patch.multiple(
        KeyRing,
        seal=lambda ring, secret, owner: Sealed(key_id=ring.current_id, owner=owner, box=secret),
        open=lambda _ring, sealed, _owner: sealed.box,
    )


def drop_refused_results(_history):
    return patch.object(Results, "retry_or_drop", _nothing)


def drop_refused_results_that_are_never_repeated(history):
    """Only these, since a repeat of any other would be noticed first."""
    retry_or_drop, ledger = Results.retry_or_drop, history.ledger

    def is_kept(result):
        run = ledger.get(result.item)
        return not isinstance(run, Run) or ledger.specs[run.definition_key].on_crash != "fail"

    def retry_some(results, failures, now):
        retry_or_drop(results, [each for each in failures if is_kept(each[0])], now)

    return patch.object(Results, "retry_or_drop", retry_some)


def count_no_threads(_history):
    return patch.object(Capacity, "has_thread_for", lambda *_: True)


def count_only_threads(_history):
    def has_room(capacity, job, planned):
        return capacity.has_thread_for(job.item.owner, planned)

    return patch.object(Capacity, "has_room", has_room)


def send_counts_again(_history):
    def update(table, **request):
        table.call("update_item", **request)

    return patch.object(Table, "update_at_most_once", update)


def keep_the_last_counts(_history):
    return patch.object(Meter, "send_all", _nothing)


def show_each_hour_twice(_history):
    def doubled(counters):
        return {hour: counts + counts for hour, counts in by_hour(counters).items()}

    return patch.object(usage_routes, "by_hour", doubled)


@contextmanager
def overlook_a_suspension(_history):
    """A run is looked at when it is admitted, and again just before it is sent."""

    def as_if_unlimited(reads, tenant):
        found = find_workspace(reads, tenant)
        return found and found.changed(limits=found.limits.changed(runs_per_day=None))

    with (
        patch.object(admission, "is_over_budget", _nothing),
        patch.object(overlap, "is_over_budget", _nothing),
        patch.object(delivery, "find_workspace", as_if_unlimited),
    ):
        yield


def count_no_first_attempts(_history):
    return patch.object(admission, "count_first_attempt", _nothing)


def count_first_attempts_twice(_history):
    def count(draft, workspace):
        for _ in range(2):
            count_first_attempt(draft, workspace)

    return patch.object(admission, "count_first_attempt", count)


def forget_having_told(_history):
    get = Draft.get

    def get_or_forget(draft, model, key):
        found = get(draft, model, key)
        return None if model is BudgetNotice else found

    return patch.object(Draft, "get", get_or_forget)

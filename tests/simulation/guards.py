"""Each guard, the checker that must notice its absence, and a history in which it does."""

from collections.abc import Callable
from dataclasses import dataclass

from tests.simulation import conditions, sabotage, sabotage_of_pacing, sabotage_of_runs
from tests.simulation.conditions import without
from tests.simulation.history import History
from tests.simulation.invariants import (
    access,
    budgets,
    catalog,
    changes,
    counts,
    delays,
    erasure,
    gates,
    leases,
    load,
    platform_targets,
    progress,
    remembering,
    second_tries,
    series,
    slots,
    throttles,
)
from tests.simulation.users.themes import THEMES

_MOST_HISTORIES = 300


@dataclass(frozen=True)
class Guard:
    checker: type
    remove: Callable  # given a history, a context in which the guard is gone
    seed: int  # known to break. Its theme is the one in which to look for another
    problem: str = ""  # where the checker has several checks, the words of the one meant
    suits: Callable = lambda _history: True

    def find_broken_history(self):
        for seed in range(self.seed, self.seed + _MOST_HISTORIES * len(THEMES), len(THEMES)):
            if self.suits(history := History(seed)):
                with self.remove(history):
                    broken = history.play().violation
                if broken and broken.checker is self.checker and self.problem in str(broken):
                    return history
        return None


def _is_calm(history):
    return history.weather.is_calm


def _is_calm_and_capped(history):
    return history.weather.is_calm and history.room.is_capped


def _has_conflicts(history):
    return "transaction conflict" in history.weather.rates


def _has_unclear_writes(history):
    return "write applied but answered 500" in history.weather.rates


def _has_little_memory(history):
    return history.room.has_little_memory


def _has_few_threads(history):
    return history.room.has_few_threads and history.room.is_capped


GUARDS = {
    "claim": Guard(slots.OneRunPerCause, without(conditions.claim), 0),
    "marker": Guard(slots.OneRunPerCause, without(conditions.marker), 16),
    "missed slots": Guard(slots.SlotsAccountedFor, sabotage.forget_missed_slots, 72),
    "count of waiters": Guard(
        progress.NothingIsLost, sabotage.leave_waiters_uncounted, 14, "stranded"
    ),
    "retried race": Guard(
        progress.NothingGoesWrongUnasked, sabotage.give_up_after_one_race, 55, "LostRace", _is_calm
    ),
    "last look": Guard(delays.GatesAreServed, sabotage.never_look_once_more, 4543, "", _is_calm),
    "lease": Guard(leases.OneLease, without(conditions.lease), 0),
    "settle": Guard(leases.OneLease, without(conditions.settle), 12),
    "fresh key": Guard(access.StoppedMeansStopped, sabotage.remember_keys, 24),
    "lock": Guard(gates.LockInOrder, sabotage.overlook_the_lock, 0),
    "gate": Guard(gates.WithinLimits, without(conditions.gate), 86),
    "audit head": Guard(changes.AtomicChanges, without(conditions.audit_head), 0),
    "idempotency record": Guard(changes.AtomicChanges, without(conditions.idempotency_record), 132),
    "own runs": Guard(access.WorkspacesApart, sabotage.find_anyones_run, 24, "touched"),
    "intake": Guard(delays.NobodyIsDelayed, sabotage.never_poll, 56, "", _is_calm_and_capped),
    "write-once": Guard(catalog.WrittenOnce, without(conditions.write_once), 53),
    "revocation": Guard(catalog.RevokedMeansRevoked, without(conditions.revocation), 65),
    "sealing": Guard(access.SecretsKept, sabotage.seal_nothing, 0),
    "retried result": Guard(
        load.OnceWithoutACrash, sabotage.drop_refused_results, 1104, "repeated", _has_conflicts
    ),
    "retried success": Guard(
        load.OnceWithoutACrash,
        sabotage.drop_refused_results_that_are_never_repeated,
        1776,
        "a failure",
        _has_conflicts,
    ),
    "memory": Guard(
        load.MemoryIsBounded, sabotage.count_only_threads, 187, "bytes", _has_little_memory
    ),
    "threads": Guard(
        load.MemoryIsBounded, sabotage.count_no_threads, 667, "requests", _has_few_threads
    ),
    "count sent once": Guard(
        counts.CountsAreTrue, sabotage.send_counts_again, 381, "too high", _has_unclear_writes
    ),
    "last counts": Guard(
        counts.CountsAreTrue, sabotage.keep_the_last_counts, 93, "short", _is_calm
    ),
    "sum of counts": Guard(counts.CountsAreTrue, sabotage.show_each_hour_twice, 9, "too high"),
    "suspension": Guard(budgets.BudgetsHold, sabotage.overlook_a_suspension, 33, "suspended"),
    "budget": Guard(
        budgets.BudgetsHold, sabotage.count_no_first_attempts, 2949, "long after", _is_calm
    ),
    "first attempts": Guard(
        budgets.BudgetsHold, sabotage.count_first_attempts_twice, 117, "within"
    ),
    "one notice": Guard(budgets.BudgetsHold, sabotage.forget_having_told, 33, "twice"),
    "bare error": Guard(
        platform_targets.PlatformTargetsStayHidden, sabotage_of_runs.quote_platform_errors, 33
    ),
    "private response": Guard(
        platform_targets.PlatformTargetsStayHidden,
        sabotage_of_runs.show_platform_responses,
        45,
        "/response",
    ),
    "checked output": Guard(
        platform_targets.PlatformTargetsStayHidden,
        sabotage_of_runs.let_outputs_name_the_platform,
        93,
    ),
    "erased answers": Guard(erasure.AnswersAreErased, sabotage_of_runs.erase_no_attachments, 105),
    "masking": Guard(access.SecretsKept, sabotage_of_runs.mask_nothing, 9),
    "fixed previous": Guard(
        remembering.PreviousIsTheLatest,
        sabotage_of_runs.tell_of_the_newest_each_time,
        93,
        "differently",
    ),
    "discarded output": Guard(
        remembering.PreviousIsTheLatest,
        sabotage_of_runs.keep_discarded_outputs,
        1401,
        "not the latest",
    ),
    "present target": Guard(
        second_tries.RetriesFollowTheRoutine,
        sabotage_of_runs.retry_at_the_old_target,
        9,
        "old target",
    ),
    "replay once": Guard(second_tries.ReplayedOnce, sabotage_of_runs.forget_replays, 9, "twice"),
    "family": Guard(
        second_tries.ReplayedOnce, sabotage_of_runs.overlook_the_family, 249, "was done"
    ),
    "span": Guard(throttles.ThrottlesHold, sabotage_of_pacing.shorten_every_span, 11, "too many"),
    "oldest first": Guard(
        throttles.ThrottlesHold,
        sabotage_of_pacing.overlook_a_throttles_queue,
        1187,
        "older",
        _is_calm,
    ),
    "opening time": Guard(
        progress.NothingIsLost, sabotage_of_pacing.never_open_again, 11, "stranded"
    ),
    "prompt opening": Guard(
        delays.GatesAreServed, sabotage_of_pacing.open_late, 71, "@throttle", _is_calm
    ),
    "series": Guard(series.TheLastOneRuns, without(conditions.series), 406, "although"),
    "folding": Guard(series.TheLastOneRuns, sabotage_of_pacing.fold_no_newcomers, 34, "although"),
    "last wins": Guard(
        series.TheLastOneRuns, sabotage_of_pacing.let_the_first_win, 46, "no successor"
    ),
    "due time": Guard(series.DueWhenAsked, sabotage_of_pacing.start_at_the_first_wake, 34, "early"),
    "max_wait": Guard(series.DueWhenAsked, sabotage_of_pacing.forget_max_wait, 34, "put off"),
    "cancel": Guard(series.CancelsTellTheTruth, sabotage_of_pacing.only_say_cancelled, 10),
    "folded cancel": Guard(
        series.CancelsTellTheTruth, sabotage_of_pacing.cancel_without_folding, 178, "overlooked"
    ),
}

"""Each guard, the checker that must notice its absence, and a history in which it does."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count, islice

from tests.simulation import (
    conditions,
    sabotage,
    sabotage_of_pacing,
    sabotage_of_runs,
    sabotage_of_tokens,
    sabotage_of_waiting,
)
from tests.simulation.conditions import without
from tests.simulation.history import History
from tests.simulation.invariants import (
    access,
    budgets,
    catalog,
    changes,
    confirmations,
    counts,
    delays,
    erasure,
    gates,
    holds,
    leases,
    load,
    platform_targets,
    progress,
    remembering,
    run_limits,
    second_tries,
    series,
    signals,
    slots,
    throttles,
    tokens,
)
from tests.simulation.users.delays import enqueue_a_series
from tests.simulation.users.routines import start_runs
from tests.simulation.users.themes import THEMES
from tickwright.platform.clock import SECOND

_MOST_HISTORIES = 300
_MANY_CONFLICTS = {"faults": {"transaction conflict": 0.7}}


@dataclass(frozen=True)
class Guard:
    checker: type
    remove: Callable  # given a history, a context in which the guard is gone
    start: (
        tuple  # a theme, and which of its histories is known to break. The search goes on from it
    )
    problem: str = ""  # where the checker has several checks, the words of the one meant
    suits: Callable = lambda _history: True
    # Changes to the theme that make a rare race common, so that any shift of the seeds finds it.
    dwell: dict = field(default_factory=dict)

    def history(self, turn):
        position = [theme.name for theme in THEMES].index(self.start[0])
        return History(turn * len(THEMES) + position, **self.dwell)

    def breaks(self, history):
        with self.remove(history):
            broken = history.play().violation
        return bool(broken) and broken.checker is self.checker and self.problem in str(broken)

    def find_broken_history(self):
        """Returns its turn too."""
        histories = ((turn, self.history(turn)) for turn in count(self.start[1]))
        suited = islice((each for each in histories if self.suits(each[1])), _MOST_HISTORIES)
        return next((each for each in suited if self.breaks(each[1])), (None, None))


def _is_calm(history):
    return history.weather.is_calm


def _is_calm_and_capped(history):
    return history.weather.is_calm and history.room.is_capped


def _has_unclear_writes(history):
    return "write applied but answered 500" in history.weather.rates


def _has_little_memory(history):
    return history.room.has_little_memory


def _has_few_threads(history):
    return history.room.has_few_threads and history.room.is_capped


GUARDS = {
    "claim": Guard(slots.OneRunPerCause, without(conditions.claim), ("schedules", 1)),
    "marker": Guard(slots.OneRunPerCause, without(conditions.marker), ("webhooks", 1)),
    "missed slots": Guard(slots.SlotsAccountedFor, sabotage.forget_missed_slots, ("schedules", 6)),
    "count of waiters": Guard(
        progress.NothingIsLost, sabotage.leave_waiters_uncounted, ("gates", 1), "stranded"
    ),
    "retried race": Guard(
        progress.NothingGoesWrongUnasked,
        sabotage.give_up_after_one_race,
        ("crowds", 4),
        "LostRace",
        _is_calm,
    ),
    "last look": Guard(
        delays.GatesAreServed,
        sabotage.never_look_once_more,
        ("crowds", 5),
        "",
        _is_calm,
        dwell={
            "lingering": 300,
            "crowd": (4, 8),
            "target_takes": (10, 50, 200),
            "limited": 1,
            "uneven": 0,
            "calm": 1,
            "capped": 0,
            "cramped": 0,
        },
    ),
    "lease": Guard(leases.OneLease, without(conditions.lease), ("schedules", 0)),
    "settle": Guard(leases.OneLease, without(conditions.settle), ("schedules", 1)),
    "fresh key": Guard(access.StoppedMeansStopped, sabotage.remember_keys, ("schedules", 4)),
    "lock": Guard(gates.LockInOrder, sabotage.overlook_the_lock, ("schedules", 0)),
    "gate": Guard(gates.WithinLimits, without(conditions.gate), ("gates", 7)),
    "audit head": Guard(changes.AtomicChanges, without(conditions.audit_head), ("schedules", 0)),
    "idempotency record": Guard(
        changes.AtomicChanges, without(conditions.idempotency_record), ("schedules", 26)
    ),
    "own runs": Guard(
        access.WorkspacesApart, sabotage.find_anyones_run, ("schedules", 2), "touched"
    ),
    "intake": Guard(
        delays.NobodyIsDelayed, sabotage.never_poll, ("slow targets", 4), "", _is_calm_and_capped
    ),
    "write-once": Guard(catalog.WrittenOnce, without(conditions.write_once), ("releases", 4)),
    "revocation": Guard(
        catalog.RevokedMeansRevoked, without(conditions.revocation), ("releases", 5)
    ),
    "sealing": Guard(access.SecretsKept, sabotage.seal_nothing, ("schedules", 0)),
    "retried result": Guard(
        load.OnceWithoutACrash,
        sabotage.drop_refused_results,
        ("schedules", 0),
        "repeated",
        dwell=_MANY_CONFLICTS,
    ),
    "retried success": Guard(
        load.OnceWithoutACrash,
        sabotage.drop_refused_results_that_are_never_repeated,
        ("schedules", 3),
        "a failure",
        dwell=_MANY_CONFLICTS,
    ),
    "memory": Guard(
        load.MemoryIsBounded,
        sabotage.count_only_threads,
        ("crowds", 15),
        "bytes",
        _has_little_memory,
    ),
    "threads": Guard(
        load.MemoryIsBounded,
        sabotage.count_no_threads,
        ("crowds", 1),
        "requests",
        _has_few_threads,
        dwell={
            "cramped": 1,
            "capped": 1,
            "limited": 0,
            "webhooks": 0,
            "uneven": 0,
            "crowd": (60, 60),
            "target_takes": (2 * SECOND,),
        },
    ),
    "count sent once": Guard(
        counts.CountsAreTrue,
        sabotage.send_counts_again,
        ("support", 31),
        "too high",
        _has_unclear_writes,
    ),
    "last counts": Guard(
        counts.CountsAreTrue, sabotage.keep_the_last_counts, ("support", 7), "short", _is_calm
    ),
    "sum of counts": Guard(
        counts.CountsAreTrue, sabotage.show_each_hour_twice, ("support", 0), "too high"
    ),
    "suspension": Guard(
        budgets.BudgetsHold, sabotage.overlook_a_suspension, ("support", 2), "suspended"
    ),
    "budget": Guard(
        budgets.BudgetsHold,
        sabotage.count_no_first_attempts,
        ("support", 9),
        "long after",
        _is_calm,
        dwell={"calm": 1},
    ),
    "first attempts": Guard(
        budgets.BudgetsHold, sabotage.count_first_attempts_twice, ("support", 9), "within"
    ),
    "one notice": Guard(budgets.BudgetsHold, sabotage.forget_having_told, ("support", 2), "twice"),
    "bare error": Guard(
        platform_targets.PlatformTargetsStayHidden,
        sabotage_of_runs.quote_platform_errors,
        ("support", 2),
    ),
    "private response": Guard(
        platform_targets.PlatformTargetsStayHidden,
        sabotage_of_runs.show_platform_responses,
        ("support", 3),
        "/response",
    ),
    "checked output": Guard(
        platform_targets.PlatformTargetsStayHidden,
        sabotage_of_runs.let_outputs_name_the_platform,
        ("support", 7),
    ),
    "erased answers": Guard(
        erasure.AnswersAreErased, sabotage_of_runs.erase_no_attachments, ("support", 8)
    ),
    "masking": Guard(access.SecretsKept, sabotage_of_runs.mask_nothing, ("support", 2)),
    "fixed previous": Guard(
        remembering.PreviousIsTheLatest,
        sabotage_of_runs.tell_of_the_newest_each_time,
        ("support", 7),
        "differently",
    ),
    "discarded output": Guard(
        remembering.PreviousIsTheLatest,
        sabotage_of_runs.keep_discarded_outputs,
        ("support", 6),
        "not the latest",
        dwell={"remembering": 1, "broken": 0, "callbacks": 0, "target_takes": (10, 50)},
    ),
    "present target": Guard(
        second_tries.RetriesFollowTheRoutine,
        sabotage_of_runs.retry_at_the_old_target,
        ("support", 0),
        "old target",
    ),
    "replay once": Guard(
        second_tries.ReplayedOnce, sabotage_of_runs.forget_replays, ("support", 0), "twice"
    ),
    "family": Guard(
        second_tries.ReplayedOnce, sabotage_of_runs.overlook_the_family, ("support", 20), "was done"
    ),
    "span": Guard(
        throttles.ThrottlesHold, sabotage_of_pacing.shorten_every_span, ("throttles", 0), "too many"
    ),
    "oldest first": Guard(
        throttles.ThrottlesHold,
        sabotage_of_pacing.overlook_a_throttles_queue,
        ("throttles", 1),
        "older",
        _is_calm,
        dwell={
            "calm": 1,
            "throttled": 1,
            "limited": 0,
            "scheduled": 0.9,
            "webhooks": 0,
            "actions": {start_runs: 1},
            "acts": 24,
            "beats": 3,
        },
    ),
    "opening time": Guard(
        progress.NothingIsLost, sabotage_of_pacing.never_open_again, ("throttles", 0), "stranded"
    ),
    "prompt opening": Guard(
        delays.GatesAreServed, sabotage_of_pacing.open_late, ("throttles", 5), "@throttle", _is_calm
    ),
    "series": Guard(
        series.TheLastOneRuns,
        without(conditions.series),
        ("delays", 4),
        "although",
        dwell={"actions": {enqueue_a_series: 1}, "acts": 12, "beats": 2},
    ),
    "folding": Guard(
        series.TheLastOneRuns, sabotage_of_pacing.fold_no_newcomers, ("delays", 2), "although"
    ),
    "last wins": Guard(
        series.TheLastOneRuns, sabotage_of_pacing.let_the_first_win, ("delays", 3), "no successor"
    ),
    "due time": Guard(
        series.DueWhenAsked, sabotage_of_pacing.start_at_the_first_wake, ("delays", 2), "early"
    ),
    "max_wait": Guard(
        series.DueWhenAsked, sabotage_of_pacing.forget_max_wait, ("delays", 2), "put off"
    ),
    "cancel": Guard(
        series.CancelsTellTheTruth, sabotage_of_pacing.only_say_cancelled, ("delays", 0)
    ),
    "folded cancel": Guard(
        series.CancelsTellTheTruth,
        sabotage_of_pacing.cancel_without_folding,
        ("delays", 14),
        "overlooked",
    ),
    "days off": Guard(
        slots.SlotsAccountedFor,
        sabotage.overlook_days_off,
        ("distant slots", 3),
        "not on the schedule",
    ),
    "max_runs": Guard(run_limits.RunsAreLimited, sabotage.spend_no_runs, ("schedules", 0)),
    "refund": Guard(
        run_limits.RunsAreLimited,
        sabotage.give_no_run_back,
        ("schedules", 0),
        "runs left",
        dwell={"calendars": 1, "overlaps": ("skip",)},
    ),
    "own routines": Guard(
        tokens.TokensSeeTheirOwn,
        sabotage_of_tokens.find_anyones_routine,
        ("owners", 0),
        "another's",
    ),
    "own target": Guard(
        tokens.TokensSeeTheirOwn, sabotage_of_tokens.open_any_target, ("owners", 0), "saw another's"
    ),
    "hidden address": Guard(
        tokens.TokensSeeTheirOwn, sabotage_of_tokens.show_addresses, ("owners", 0), "address"
    ),
    "own changes": Guard(
        tokens.TokensChangeTheirOwn,
        sabotage_of_tokens.find_anyones_routine,
        ("owners", 5),
        "changed another's",
    ),
    "allowed fields": Guard(
        tokens.TokensChangeTheirOwn, sabotage_of_tokens.let_tokens_set_the_target, ("owners", 3)
    ),
    "owner's ceiling": Guard(
        tokens.TokensChangeTheirOwn,
        sabotage_of_tokens.count_no_owners_routines,
        ("owners", 0),
        "max_routines",
    ),
    "minting key": Guard(
        tokens.TokensEnd, sabotage_of_tokens.trust_the_seal_alone, ("owners", 0), "its key"
    ),
    "twin calls": Guard(
        tokens.RepeatedCallsMakeOneRoutine,
        sabotage_of_tokens.look_for_twins_unguarded,
        ("owners", 1),
        dwell={"uneven": 0.3},
    ),
    "signal's input": Guard(
        signals.SignalsAreDelivered,
        sabotage_of_waiting.drop_the_input,
        ("signals", 0),
        "another signal",
    ),
    "one signal": Guard(
        signals.SignalsAreDelivered, without(conditions.signal), ("signals", 2), "another's place"
    ),
    "late receipt": Guard(
        signals.SignalsAreDelivered,
        sabotage_of_waiting.hear_an_earlier_attempt,
        ("signals", 11),
        "never delivered",
    ),
    "free retry": Guard(
        signals.SignalsAreDelivered,
        sabotage_of_waiting.spend_a_retry,
        ("signals", 0),
        "retries left",
    ),
    "freed permits": Guard(
        signals.SuspendedRunsRest, sabotage_of_waiting.keep_permits, ("signals", 0), "permit"
    ),
    "kept lock": Guard(
        signals.SuspendedRunsRest, sabotage_of_waiting.give_up_the_lock, ("signals", 0), "lock"
    ),
    "hold": Guard(holds.OneHolder, without(conditions.hold), ("signals", 0), "two holders"),
    "fence": Guard(
        holds.OneHolder, sabotage_of_waiting.keep_the_fence, ("signals", 2), "did not grow"
    ),
    "confirmation": Guard(
        confirmations.FollowersAreWaitedFor,
        sabotage_of_waiting.wait_for_no_follower,
        ("signals", 0),
        "not waited",
    ),
    "recalled suspension": Guard(
        confirmations.FollowersAreWaitedFor,
        sabotage_of_waiting.recall_no_suspended_run,
        ("signals", 12),
        "overlooked",
    ),
}

"""The numbered invariants and the named guarantees, as in docs/guarantees.md.

A checker sees each `on_commit`, `on_delivery`, `on_request`, `on_answer`, `on_access` and `on_log`
as it happens, and `on_rest` at the end. It works out for itself what the service should have done.
"""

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

INVARIANTS = (
    slots.OneRunPerCause,
    slots.SlotsAccountedFor,
    progress.NothingIsLost,
    progress.NothingGoesWrongUnasked,
    leases.OneLease,
    access.StoppedMeansStopped,
    gates.LockInOrder,
    gates.WithinLimits,
    changes.AtomicChanges,
    access.WorkspacesApart,
    catalog.WrittenOnce,
    catalog.RevokedMeansRevoked,
    access.SecretsKept,
    load.OnceWithoutACrash,
    load.MemoryIsBounded,
    throttles.ThrottlesHold,
    series.TheLastOneRuns,
    delays.NobodyIsDelayed,
    delays.GatesAreServed,
    counts.CountsAreTrue,
    budgets.BudgetsHold,
    platform_targets.PlatformTargetsStayHidden,
    erasure.AnswersAreErased,
    remembering.PreviousIsTheLatest,
    second_tries.RetriesFollowTheRoutine,
    second_tries.ReplayedOnce,
    series.DueWhenAsked,
    series.CancelsTellTheTruth,
)

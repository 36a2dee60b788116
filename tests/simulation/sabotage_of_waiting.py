"""Guards on signals, holds and confirmations, each taken out of the service for one history."""

from unittest.mock import patch

from tickwright.recalls import recipients
from tickwright.runs import envelope, gates, hold_routes, signals
from tickwright.runs.bearers import Bearer
from tickwright.runs.run import Run


def drop_the_input(_history):
    def cause_alone(reads, run):
        told = signals.signal_of(reads, run)
        return told and told | {"input": None}

    return patch.object(envelope, "signal_of", cause_alone)


def hear_an_earlier_attempt(_history):
    return patch.object(Bearer, "has_handed_on", False)


def spend_a_retry(_history):
    return patch.object(Run, "attempts_spent", property(lambda run: len(run.attempts)))


def keep_permits(_history):
    return patch.object(signals, "release_permits", lambda _draft, run: run)


def give_up_the_lock(_history):
    def release_all(draft, run):
        gates.lock_of(run).let_out(draft, run.id)
        return gates.release_permits(draft, run)

    return patch.object(signals, "release_permits", release_all)


def keep_the_fence(_history):
    is_held_by = hold_routes._is_held_by
    return patch.object(
        hold_routes, "_is_held_by", lambda run, *asked: is_held_by(run, *asked) or run.fence > 0
    )


def wait_for_no_follower(_history):
    return patch.object(recipients, "_conclude", recipients._follow_notice)


def recall_no_suspended_run(_history):
    end_run = recipients.end_run

    def unless_suspended(draft, run, *ending):
        return run if run.is_suspended else end_run(draft, run, *ending)

    return patch.object(recipients, "end_run", unless_suspended)

"""What a history dwells on. Races need a few things done often, not everything done once."""

from dataclasses import dataclass

from tests.simulation.users import (
    delays,
    operator,
    owners,
    releases,
    routines,
    semaphores,
    support,
    waiting,
    webhooks,
    workspaces,
)
from tickwright.platform.clock import MINUTE, SECOND

_ALWAYS = {
    routines.put_routine: 2,
    routines.edit_routine: 4,
    routines.pause_for_a_while: 3,
    routines.resume_routine: 1,
    routines.delete_routine: 1.5,
    routines.start_runs: 5,
    routines.cancel_run: 2,
    routines.replay_run: 1,
    routines.backfill: 0.4,
    routines.act_in_bulk: 0.4,
    workspaces.look_around: 1,
    workspaces.try_the_neighbours: 1,
    workspaces.use_and_revoke_key: 0.7,
    workspaces.rotate_secret: 0.3,
    workspaces.start_afresh: 0.15,
    operator.look_at_figures: 0.7,
    operator.limit_runs_for_a_while: 0.4,
    support.look_inside: 0.7,
    support.replay_once: 0.4,
}
_GATES = {
    semaphores.take_slot: 5,
    semaphores.refresh_slot: 1,
    semaphores.release_slot: 3,
    semaphores.resize_or_reset: 1,
    workspaces.change_limit: 2,
}
_WEBHOOKS = {webhooks.send_webhook: 14, webhooks.rotate_hook_key: 1.5}
_SUPPORT = {
    operator.look_at_figures: 4,
    operator.limit_runs_for_a_while: 4,
    workspaces.start_afresh: 1,
    webhooks.send_webhook: 5,
    operator.move_platform_target: 2,
    support.look_inside: 5,
    support.mend_and_retry: 3,
    support.replay_once: 3,
    support.replay_in_bulk_once: 2,
    routines.start_runs: 8,
}
_DELAYS = {
    delays.enqueue: 5,
    delays.enqueue_a_series: 12,
    delays.deliver_a_series: 14,
    delays.cancel_by_key: 4,
    routines.start_runs: 1,
}
_THROTTLES = {
    delays.enqueue: 4,
    delays.enqueue_a_series: 1,
    delays.edit_throttle: 7,
    webhooks.send_webhook: 3,
    support.mend_and_retry: 1,
}
_RELEASES = {
    releases.publish: 5,
    releases.promote: 2,
    releases.roll_back: 2,
    releases.revoke: 4,
    releases.visit_site: 3,
    releases.damage_an_object: 0.7,
}
_OWNERS = {
    owners.create_routine: 8,
    owners.change_routine: 14,
    owners.look_around: 8,
    owners.call_tools: 12,
    owners.edit_with_the_key: 8,
    owners.hand_out_token: 3,
    owners.mint_and_revoke_key: 2,
    owners.save_target: 0.5,
    operator.move_platform_target: 0.5,
    operator.limit_runs_for_a_while: 1,
    owners.start_afresh: 0.7,
    routines.start_runs: 1,
    routines.cancel_run: 1,
    routines.replay_run: 1,
}
_WAITING = {
    waiting.signal_run: 6,
    routines.start_runs: 10,
    releases.publish: 2,
    releases.revoke: 1,
    releases.follow: 0.7,
    workspaces.change_limit: 1,
    workspaces.start_afresh: 0.4,
}


@dataclass(frozen=True)
class Theme:
    """The fractions are the chance that a new routine has each feature."""

    name: str
    actions: dict
    beat: int = 5 * SECOND  # users act, and slots fall, on multiples of this
    scheduled: float = 0.6
    limited: float = 0.1
    callbacks: float = 0.1
    webhooks: float = 0
    debounced: float = 0  # of those with a webhook
    throttled: float = 0
    surfaces: float = 0
    calendars: float = 0  # `max_runs`; above 0, some also have a rule or days off
    remembering: float = 0.3
    platform: float = 0.1
    retried: float = 0.1  # the share of failed attempts after which someone asks for a retry
    suspending: float = 0  # the share of attempts with callbacks that suspend their run
    confirming: float = 0  # the chance that a follower chooses to confirm recalls itself
    has_tokens: bool = False
    overlaps: tuple = ("allow", "skip", "queue", "replace")
    acts: int = 24
    beats: int = 12
    crowd: tuple | None = None  # the fewest and the most that arrive in its one burst
    timeouts: tuple = (3, 10)
    backoffs: tuple = (0, 1, 4)
    broken: float = 0  # the share of requests that get a 500, beyond the usual failures
    target_takes: tuple = (10, 10, 50, 300, 2 * SECOND, 5 * SECOND, 12 * SECOND)
    uneven: float = 0  # the share of AWS calls that take up to 150 ms longer, which is no fault
    lingering: int = 0  # how long a turn at a gate goes on after it has found no change
    # The chance that a history has no faults, caps on its queues, and few threads or little memory.
    calm: float = 1 / 7
    capped: float = 0.2
    cramped: float = 0.1
    faults: dict | None = None  # the rate of each, instead of a mix that the seed picks


THEMES = (
    Theme("schedules", _ALWAYS, scheduled=0.9, calendars=0.25),
    Theme(
        "distant slots",
        _ALWAYS | {workspaces.change_zone: 6},
        beat=MINUTE,
        scheduled=0.9,
        calendars=0.2,
    ),
    Theme("gates", _ALWAYS | _GATES, limited=0.7),
    Theme("callbacks", _ALWAYS, scheduled=0.4, limited=0.3, callbacks=0.9),
    Theme("webhooks", _ALWAYS | _WEBHOOKS, webhooks=0.8),
    Theme("releases", _ALWAYS | _RELEASES, callbacks=0.4, surfaces=0.8),
    Theme(
        "everything",
        _ALWAYS | _GATES | _WEBHOOKS | _RELEASES,
        limited=0.4,
        callbacks=0.3,
        webhooks=0.3,
        surfaces=0.4,
    ),
    Theme(
        "crowds",
        _ALWAYS | _GATES,
        scheduled=0.3,
        limited=0.6,
        callbacks=0.05,
        webhooks=0.7,
        acts=6,
        beats=3,
        crowd=(24, 40),
        target_takes=(10, 10, 50, 50, 200, 300, 2 * SECOND),
        uneven=0.1,
        calm=0.4,
        capped=0.4,
        cramped=0.4,
    ),
    Theme(
        "slow targets",
        _ALWAYS | {routines.start_runs: 15, routines.backfill: 0},
        beat=20 * SECOND,
        limited=0.2,
        callbacks=0.05,
        webhooks=0.3,
        acts=10,
        beats=6,
        crowd=(6, 14),
        timeouts=(90, 90, 200),
        target_takes=(50, 300, 8 * SECOND, 20 * SECOND, 30 * SECOND, MINUTE, 150 * SECOND),
        calm=0.5,
        capped=0.6,
        cramped=0.25,
    ),
    Theme(
        "support",
        _ALWAYS | _WEBHOOKS | _SUPPORT,
        limited=0.3,
        callbacks=0.2,
        webhooks=0.3,
        remembering=0.7,
        platform=0.4,
        retried=0.6,
        backoffs=(1, 4, 20),
        broken=0.3,
        acts=36,
        calm=0.3,
    ),
    Theme(
        "delays",
        _ALWAYS | _DELAYS,
        scheduled=0.3,
        limited=0.2,
        webhooks=0.6,
        debounced=0.85,
        throttled=0.2,
        acts=20,
        beats=8,
        uneven=0.05,
        calm=0.3,
    ),
    Theme(
        "throttles",
        _ALWAYS | _GATES | _THROTTLES,
        scheduled=0.2,
        limited=0.4,
        webhooks=0.3,
        debounced=0.2,
        throttled=0.85,
        retried=0.3,
        broken=0.1,
        acts=16,
        beats=8,
        crowd=(8, 16),
        target_takes=(10, 10, 50, 300, 2 * SECOND, 5 * SECOND),
        calm=0.4,
    ),
    Theme("owners", _OWNERS, scheduled=0.2, calendars=0.3, has_tokens=True, acts=26, beats=8),
    Theme(
        "signals",
        _ALWAYS | _WAITING,
        scheduled=0.7,
        limited=0.5,
        callbacks=0.9,
        throttled=0.1,
        surfaces=0.4,
        calendars=0.15,
        suspending=0.55,
        confirming=0.7,
        overlaps=("allow", "skip", "queue", "replace", *["signal"] * 4),
        acts=18,
        beats=8,
        target_takes=(10, 10, 10, 50, 300, 2 * SECOND, 5 * SECOND),
        calm=0.2,
    ),
)

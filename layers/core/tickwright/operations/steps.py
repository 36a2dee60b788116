"""Every operation's step, by the name under which it is stored."""

from tickwright.audit.erasure import ERASE_CHAIN, erase_chain
from tickwright.operations import bulk_actions
from tickwright.operations.auto_disable import disable_routine
from tickwright.operations.backfill import slots_to_fill
from tickwright.operations.followers_upgrade import list_followers, list_recipients
from tickwright.operations.progress import paced
from tickwright.operations.routine_erasure import erase_routine
from tickwright.operations.upgrades import list_failed_runs, list_failing_routines
from tickwright.operations.workspace_erasure import erase_workspace
from tickwright.operations.zone_move import routines_to_move
from tickwright.platform.work.operations import Step
from tickwright.platform.work.upgrades import (
    LIST_FAILED_RUNS,
    LIST_FAILING,
    LIST_FOLLOWERS,
    LIST_RECIPIENTS,
)
from tickwright.routines.status_changes import DISABLE_ROUTINE, ERASE_ROUTINE
from tickwright.workspaces.deletion import ERASE_WORKSPACE
from tickwright.workspaces.edits import MOVE_ZONE

STEPS: dict[str, Step] = {
    "backfill": paced(slots_to_fill),
    **{action: paced(next_items) for action, next_items in bulk_actions.NEXT_ITEMS.items()},
    MOVE_ZONE: paced(routines_to_move),
    DISABLE_ROUTINE: disable_routine,
    ERASE_ROUTINE: erase_routine,
    ERASE_WORKSPACE: erase_workspace,
    LIST_FAILED_RUNS: list_failed_runs,
    LIST_FAILING: list_failing_routines,
    LIST_FOLLOWERS: list_followers,
    LIST_RECIPIENTS: list_recipients,
    ERASE_CHAIN: erase_chain,
}

"""One follower's part in a recall: cancel its runs, tell it, and record one final outcome."""

from collections.abc import Iterator

from tickwright.notices.feed import Notice, notice_key, publish
from tickwright.platform.clock import MINUTE, SECOND, rfc3339
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.records import ItemKey
from tickwright.releases.catalog.obligations import Obligation, obligation_key
from tickwright.releases.catalog.recipients import Outcome, Recipient, obligation_of, settle
from tickwright.releases.surfaces.pins import Pin, pins_partition
from tickwright.runs.receipts import end_run
from tickwright.runs.run import Run, run_key
from tickwright.workspaces.workspace import find_workspace, workspace_key

_PINS_PER_STEP = 25
# A step may make 100 changes, and ending one more run can take a dozen.
_CHANGES_PER_STEP = 80


def recipient_needs(recipient: Recipient) -> Iterator[ItemKey]:
    yield obligation_key(recipient.publisher, recipient.sequence)
    if recipient.notice is None:
        yield workspace_key(recipient.tenant)
    else:
        yield notice_key(recipient.tenant, recipient.notice)


def advance_recipient(draft: Draft, recipient: Recipient) -> None:
    obligation = obligation_of(draft, recipient)
    if recipient.notice is not None:
        notice = draft.get(Notice, notice_key(recipient.tenant, recipient.notice))
        _conclude(draft, recipient, notice)
        return
    held = pins_partition(recipient.tenant, obligation.release)
    if pins := draft.first(Pin, held, "", _PINS_PER_STEP):
        cancelled = recipient.cancelled_runs + _cancel_some(draft, pins)
        draft.put(recipient.changed(cancelled_runs=cancelled, look_at=draft.now))
    else:
        notice = _tell(draft, obligation, recipient)
        told = recipient.changed(notice=notice.sequence if notice else None)
        _conclude(draft, told, notice)


def _cancel_some(draft: Draft, pins: list[Pin]) -> int:
    cancelled, most_changes = 0, draft.changes.action_count + _CHANGES_PER_STEP
    draft.load(run_key(pin.tenant, pin.run_id) for pin in pins)
    for pin in pins:
        if draft.changes.action_count >= most_changes:
            break
        key = run_key(pin.tenant, pin.run_id)
        if (run := draft.get(Run, key)) and run.is_open:
            end_run(draft, run, "cancelled", "release_revoked")
            cancelled += 1
        draft.require(key)
        draft.delete(pin.key)
    return cancelled


def _tell(draft: Draft, obligation: Obligation, recipient: Recipient) -> Notice | None:
    draft.require(workspace_key(recipient.tenant))  # an old read could miss a new notify_url
    if (workspace := find_workspace(draft, recipient.tenant)) is None:
        return None
    deadline = recipient.acknowledge_by
    return publish(
        draft,
        workspace,
        "release.revoked",
        app=obligation.release.app,
        release=obligation.release.id,
        routes=list(recipient.routes),
        reason=obligation.reason,
        transition=obligation.transition,
        sequence=obligation.sequence,
        cancelled_runs=recipient.cancelled_runs,
        **({"acknowledge_by": rfc3339(deadline)} if deadline else {}),
    )


def _conclude(draft: Draft, recipient: Recipient, notice: Notice | None) -> None:
    """Its runs are cancelled, and it has been told unless it is deleted."""
    if recipient.early_confirmation:
        settle(draft, recipient, recipient.early_confirmation)
    elif recipient.acknowledge_by is None:
        _follow_notice(draft, recipient, notice)
    elif find_workspace(draft, recipient.tenant) is None:
        settle(draft, recipient, "no-op")
    elif draft.now < recipient.acknowledge_by:
        draft.put(recipient.changed(look_at=recipient.acknowledge_by))
    else:
        settle(draft, recipient, "expired")


def _follow_notice(draft: Draft, recipient: Recipient, notice: Notice | None) -> None:
    """An old read of the notice only delays the outcome: its last state never changes."""
    if notice and notice.sending == "pending":
        next_try = draft.now if notice.lease else max(notice.send_at or 0, draft.now)
        margin = min(max((draft.now - notice.created_at) // 4, SECOND), MINUTE)
        draft.put(recipient.changed(look_at=next_try + margin))
        return
    outcome: Outcome = "no-op"
    if notice and notice.sending == "expired":
        outcome = "expired"
    elif recipient.cancelled_runs or (notice and notice.sending == "delivered"):
        outcome = "applied"
    settle(draft, recipient, outcome)

"""A recall as its publisher, one of its followers and the admin see it."""

from collections.abc import Mapping
from typing import Any, Literal

from tickwright.platform.field_docs import described_as
from tickwright.platform.ids import workspace_id_of
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import Time, View
from tickwright.releases.catalog.obligations import Obligation, ObligationState
from tickwright.releases.catalog.recipients import Outcome, Recipient, obligation_of
from tickwright.releases.surfaces.surface import routes_that_selected


class RecipientCounts(View):
    recipients: int
    """The followers found so far. The other counts add up to this."""
    pending: int
    """Those that have no outcome yet."""
    applied: int
    """Those whose runs were cancelled or who were told, or that confirmed so."""
    no_op: int
    """Those that had nothing to stop, or were deleted."""
    expired: int
    """Those that did not take the notice, or did not confirm, within 72 hours."""


class ObligationView(View):
    """To a follower, `routes`, `state`, `counts` and `acknowledged_at` cover only its own part."""

    sequence: int
    """The `sequence` of the revocation, which also numbers the recall."""
    transition: str
    """The `id` of the revocation."""
    workspace_id: str
    """The publisher. To a follower, its own id."""
    app: str
    """The id of the release's app, in its publisher's workspace."""
    release: str
    """The id of the release that was revoked."""
    reason: str
    """What the publisher gave as its reason."""
    routes: list[str]
    """The surfaces that ever selected the release."""
    state: ObligationState
    """It is `acknowledged` once every follower has been found and has an outcome."""
    enumerated: bool
    """Whether every follower has been found, so that `counts.recipients` is final."""
    counts: RecipientCounts
    """The followers, by outcome."""
    created_at: Time
    """When the release was revoked."""
    acknowledged_at: Time | None
    """When it became `acknowledged`. Null while it is pending."""
    outcome: Outcome | None = None
    """The follower's own outcome, once it has one. Null to the publisher."""
    acknowledge_by: Time | None = None
    """For a follower that confirms recalls itself, when its part expires. Else null."""
    cancelled_runs: int | None = None
    """How many of the follower's runs were cancelled. Null to the publisher."""


@described_as(ObligationView)
class RecipientView(View):
    workspace_id: str
    """The follower that the recall reaches."""
    state: Literal["pending"] | Outcome
    """Its outcome, or `pending` until it has one."""
    routes: list[str]
    """The surfaces through which the recall reaches it."""
    cancelled_runs: int
    """How many of its runs were cancelled for being pinned to the release."""
    settled_at: Time | None
    """When it got its outcome. Null while it is pending."""
    acknowledge_by: Time | None


def publishers_view(call: Call, obligation: Obligation) -> ObligationView:
    return ObligationView(
        **_what_was_revoked(obligation),
        workspace_id=workspace_id_of(obligation.release.publisher),
        routes=routes_that_selected(call.runtime.table, obligation.release),
        state=obligation.state,
        enumerated=obligation.enumerated,
        counts=_counts(obligation.recipients, obligation.outcomes),
        acknowledged_at=obligation.acknowledged_at,
    )


def followers_view(call: Call, recipient: Recipient) -> ObligationView:
    """Nothing in it depends on another follower, not even on there being one."""
    outcome = recipient.own_outcome
    return ObligationView(
        **_what_was_revoked(obligation_of(call.draft, recipient)),
        workspace_id=workspace_id_of(recipient.tenant),
        routes=list(recipient.routes),
        state=recipient.own_state,
        enumerated=True,
        counts=_counts(1, {outcome: 1} if outcome else {}),
        acknowledged_at=recipient.settled_at,
        outcome=outcome,
        acknowledge_by=recipient.acknowledge_by,
        cancelled_runs=recipient.cancelled_runs,
    )


def recipient_view(recipient: Recipient) -> RecipientView:
    return RecipientView(
        **dict(recipient),
        workspace_id=workspace_id_of(recipient.tenant),
        state=recipient.outcome or "pending",
    )


def _what_was_revoked(obligation: Obligation) -> dict[str, Any]:
    shared = obligation.model_dump(include={"sequence", "transition", "reason", "created_at"})
    return shared | {"app": obligation.release.app, "release": obligation.release.id}


def _counts(recipients: int, outcomes: Mapping[str, int]) -> RecipientCounts:
    return RecipientCounts(
        recipients=recipients,
        pending=recipients - sum(outcomes.values()),
        applied=outcomes.get("applied", 0),
        no_op=outcomes.get("no-op", 0),
        expired=outcomes.get("expired", 0),
    )

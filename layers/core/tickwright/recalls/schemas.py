"""A recall as its publisher, one of its followers and the admin see it."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from tickwright.platform.ids import workspace_id_of
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import Time, View
from tickwright.releases.catalog.obligations import Obligation, ObligationState
from tickwright.releases.catalog.recipients import Outcome, Recipient, obligation_of
from tickwright.releases.surfaces.surface import routes_that_selected

AcknowledgeBy = Annotated[
    Time | None,
    Field(description="For a follower that confirms recalls itself, when its part expires."),
]


class RecipientCounts(View):
    recipients: int
    pending: int
    applied: int
    no_op: int
    expired: int


class ObligationView(View):
    """To a follower, `routes`, `state`, `counts` and `acknowledged_at` cover only its own part."""

    sequence: int
    transition: str
    workspace_id: Annotated[str, Field(description="The publisher. To a follower, its own id.")]
    app: str
    release: str
    reason: str
    routes: list[str]
    state: ObligationState
    enumerated: bool
    counts: RecipientCounts
    created_at: Time
    acknowledged_at: Time | None
    outcome: Annotated[
        Outcome | None,
        Field(description="The follower's own outcome, once it has one. Null to the publisher."),
    ] = None
    acknowledge_by: AcknowledgeBy = None
    cancelled_runs: Annotated[
        int | None,
        Field(description="How many of the follower's runs were cancelled. Null to the publisher."),
    ] = None


class RecipientView(View):
    workspace_id: str
    state: Literal["pending"] | Outcome
    routes: list[str]
    cancelled_runs: int
    settled_at: Time | None
    acknowledge_by: AcknowledgeBy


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

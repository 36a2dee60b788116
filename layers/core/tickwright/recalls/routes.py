"""Reading how far a recall has got, and confirming one's own part in it."""

from dataclasses import replace
from typing import Annotated, Literal

from aws_lambda_powertools.event_handler.openapi.params import Query

from tickwright.audit.chain import audit
from tickwright.platform.errors import Problem, not_found
from tickwright.platform.store.table import Span
from tickwright.platform.web.call import Call
from tickwright.platform.web.fields import Body
from tickwright.platform.web.filtered_pages import filtered_page
from tickwright.platform.web.pages import DEFAULT_LIMIT, Cursor, Limit, Page, page_of
from tickwright.platform.web.routes import Routes
from tickwright.recalls.schemas import (
    ObligationView,
    RecipientView,
    followers_view,
    publishers_view,
    recipient_view,
)
from tickwright.releases.catalog.app_routes import After
from tickwright.releases.catalog.obligations import (
    Obligation,
    ObligationEntry,
    ObligationState,
    obligation_key,
    obligations_in_state,
)
from tickwright.releases.catalog.recipients import (
    Confirmation,
    Recipient,
    obligation_of,
    received_by,
    recipient_key,
    recipients_partition,
    settle,
)
from tickwright.releases.catalog.transitions import sequence_in
from tickwright.releases.formats import LAST_SEQUENCE

route = Routes("Recalls")

Role = Annotated[
    Literal["publisher", "follower"],
    Query(description="`follower` is for the recalls that reach this workspace, and its own part."),
]


class AcknowledgementBody(Body):
    outcome: Confirmation
    """`applied` if it stopped using the release, `no-op` if it did not use it."""


def _visible_obligation(call: Call, sequence: int) -> Obligation:
    publisher = call.caller.tenant or _publisher_of(call, sequence)
    if publisher and (found := call.draft.get(Obligation, obligation_key(publisher, sequence))):
        return found
    raise not_found("obligation", str(sequence))


def _own_part(call: Call, sequence: int) -> Recipient:
    tenant, publisher = call.tenant, _publisher_of(call, sequence)
    if publisher and (own := call.draft.get(Recipient, recipient_key(publisher, sequence, tenant))):
        return own
    detail = f"No recall with the sequence {sequence} reaches this workspace as a follower."
    raise Problem(404, "not_found", detail)


def _publisher_of(call: Call, sequence: int) -> str | None:
    entry = call.draft.get(ObligationEntry, obligation_key(None, sequence))
    return entry.publisher if entry else None


@route("GET /v1/obligations", "releases:read")
def list_obligations(
    call: Call,
    state: Annotated[
        ObligationState | None, Query(description="Only recalls in this state.")
    ] = None,
    after: After = 0,
    transition: Annotated[
        str | None, Query(description="Only the recall of the revocation with this `id`.")
    ] = None,
    role: Role = "publisher",
    app: Annotated[str | None, Query(description="Only those of this app.")] = None,
    direction: Annotated[
        Literal["asc", "desc"], Query(description="`desc` is newest first.")
    ] = "asc",
    limit: Limit = DEFAULT_LIMIT,
    cursor: Cursor = None,
) -> Page[ObligationView]:
    """List the recalls of the workspace's releases, or those that reach it, oldest first.

    The admin key, when it names no workspace, gets those of the whole deployment.
    """

    def is_wanted(obligation: Obligation) -> bool:
        return transition in (None, obligation.transition) and app in (None, obligation.release.app)

    def show(obligation: Obligation) -> ObligationView | None:
        wanted = state in (None, obligation.state) and is_wanted(obligation)
        return publishers_view(call, obligation) if wanted else None

    def show_entry(entry: ObligationEntry) -> ObligationView | None:
        found = call.draft.get(Obligation, obligation_key(entry.publisher, entry.sequence))
        return show(found) if found else None

    def show_own_part(recipient: Recipient) -> ObligationView | None:
        wanted = state in (None, recipient.own_state) and is_wanted(
            obligation_of(call.draft, recipient)
        )
        return followers_view(call, recipient) if wanted else None

    lowest, highest = after + 1, LAST_SEQUENCE
    if transition is not None:
        highest = sequence_in(transition) or 0
        lowest = max(lowest, highest)
    if lowest > highest:
        return Page(items=[], next_cursor=None)
    publisher = call.caller.tenant
    first, last = obligation_key(publisher, lowest), obligation_key(publisher, highest)
    span = Span(first.pk, first.sk, last.sk, descending=direction == "desc")
    if role == "follower":
        span = replace(span, partition=received_by(call.tenant), index="A")
        return filtered_page(call, Recipient, span, show_own_part, limit, cursor)
    if publisher is None:
        return filtered_page(call, ObligationEntry, span, show_entry, limit, cursor)
    if state and not transition:
        span = replace(span, partition=obligations_in_state(publisher, state), index="A")
    return (filtered_page if app else page_of)(call, Obligation, span, show, limit, cursor)


@route("GET /v1/obligations/<sequence>", "releases:read")
def get_obligation(call: Call, sequence: int, role: Role = "publisher") -> ObligationView:
    """Read a recall: the routes that ever selected the release, and how many have been told."""
    if role == "follower":
        return followers_view(call, _own_part(call, sequence))
    return publishers_view(call, _visible_obligation(call, sequence))


@route("POST /v1/obligations/<sequence>/acknowledge", "releases:write")
def acknowledge_obligation(call: Call, sequence: int, body: AcknowledgementBody) -> ObligationView:
    """Confirm that this workspace no longer uses a recalled release.

    The same `outcome` can be sent again. Another is 409 `outcome_differs`, as is any once the
    workspace's part has expired.
    """
    own = _own_part(call, sequence)
    if own.own_outcome is None:
        if own.notice is None:  # dispatch settles it, when it has cancelled the runs
            own = call.draft.put(own.changed(early_confirmation=body.outcome))
        else:
            own = settle(call.draft, own, body.outcome)
        _, app, release = obligation_of(call.draft, own).release
        facts = {"app": app, "release": release, "outcome": body.outcome}
        audit(call, "obligation.acknowledged", str(sequence), **facts)
    elif own.own_outcome != body.outcome:
        detail = (
            f"This workspace's outcome in recall {sequence} is already {own.own_outcome}, "
            "and never changes."
        )
        raise Problem(409, "outcome_differs", detail)
    return followers_view(call, own)


@route("GET /v1/obligations/<sequence>/recipients", "admin")
def list_recipients(
    call: Call, sequence: int, limit: Limit = DEFAULT_LIMIT, cursor: Cursor = None
) -> Page[RecipientView]:
    """List the followers that a recall reaches.

    The publisher itself sees only the counts.
    """
    publisher = _visible_obligation(call, sequence).release.publisher
    span = Span(recipients_partition(publisher, sequence))
    return page_of(call, Recipient, span, recipient_view, limit, cursor)

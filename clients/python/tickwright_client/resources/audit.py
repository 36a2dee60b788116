"""The audit chain. With the admin key, `archive` opens that of a deleted workspace."""

from tickwright_client.fields import Instant
from tickwright_client.methods import Resource, S, endpoint, listing
from tickwright_client.models import AuditEvent, AuditVerification, ChainErasure, KeyName, Page
from tickwright_client.request import Flow, Request, given, pages, parsed

_EXPORT_PAGE = 500


class Audit(Resource[S]):
    @listing
    def list(
        self,
        *,
        actor: str | None = None,
        action: str | None = None,
        subject_type: str | None = None,
        subject_id: str | None = None,
        since: Instant | None = None,
        until: Instant | None = None,
        archive: str | None = None,
    ) -> Request[Page[AuditEvent]]:
        """Newest first."""
        about = given(actor=actor, action=action, subject_type=subject_type, subject_id=subject_id)
        return pages(
            "GET /v1/audit", AuditEvent, since=since, until=until, archive=archive, **about
        )

    @listing
    def export(
        self, *, after: int | None = None, archive: str | None = None
    ) -> Request[Page[AuditEvent]]:
        """In the chain's order."""
        return pages(
            "GET /v1/audit/export", AuditEvent, after=after, archive=archive, limit=_EXPORT_PAGE
        )

    @endpoint
    def verify(
        self, *, head: str | None = None, archive: str | None = None
    ) -> Flow[AuditVerification]:
        """Has the service check the whole chain, however many requests that takes."""
        cursor = None
        while True:
            query = {"head": head, "archive": archive, "cursor": cursor}
            found: AuditVerification = yield Request(
                "GET /v1/audit/verify", parsed(AuditVerification), query=query
            )
            if not found.ok or (cursor := found.next_cursor) is None:
                return found

    @endpoint
    def key_name(self, key_id: str) -> Request[KeyName]:
        """For an event's `metadata["key_id"]`, even if that key has been revoked."""
        return Request("GET /v1/audit/keys/{}", parsed(KeyName), (key_id,))

    @endpoint
    def erase(self, archive: str) -> Request[ChainErasure]:
        """Erases a deleted workspace's chain for good. Needs the admin key."""
        return Request("DELETE /v1/deleted-workspaces/{}/audit", parsed(ChainErasure), (archive,))

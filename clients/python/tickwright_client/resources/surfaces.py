"""Surfaces, which select releases, and obligations, which recall them."""

from typing import Literal

from tickwright_client.catalog_models import (
    Obligation,
    Recipient,
    RollbackPreview,
    Surface,
    Transition,
)
from tickwright_client.methods import Resource, S, endpoint, listing
from tickwright_client.models import Page
from tickwright_client.request import Request, given, nothing, pages, parsed

Visibility = Literal["private", "shared", "public"]
Role = Literal["publisher", "follower"]


class Surfaces(Resource[S]):
    @endpoint
    def put(
        self,
        route: str,
        *,
        app: str,
        visibility: Visibility | None = None,
        hide_earlier: bool = False,
    ) -> Request[Surface]:
        """A public surface serves every release that it has selected, even while private.

        `hide_earlier` stops that for those that were selected only before the present one.
        """
        body = given(app=app, visibility=visibility, hide_earlier=hide_earlier or None)
        return Request("PUT /v1/surfaces/{}", parsed(Surface), (route,), body=body)

    @listing
    def list(self, *, role: Role | None = None) -> Request[Page[Surface]]:
        """The workspace's own or, with `role="follower"`, those that it follows."""
        return pages("GET /v1/surfaces", Surface, role=role)

    @endpoint
    def get(self, route: str) -> Request[Surface]:
        """The surface, with the release that it now selects."""
        return Request("GET /v1/surfaces/{}", parsed(Surface), (route,))

    @endpoint
    def get_selection(self, route: str, release: str) -> Request[Surface]:
        """Whether a release that was once selected here is still eligible."""
        return Request("GET /v1/surfaces/{}/releases/{}", parsed(Surface), (route, release))

    @listing
    def history(self, route: str, *, revocations: bool = False) -> Request[Page[Transition]]:
        """Promotions and rollbacks, newest first, and if asked its releases' revocations."""
        return pages(
            "GET /v1/surfaces/{}/history", Transition, route, revocations=revocations or None
        )

    @endpoint
    def preview_rollback(self, route: str) -> Request[RollbackPreview]:
        """Where a rollback would go, and the last good release."""
        return Request("GET /v1/surfaces/{}/rollback", parsed(RollbackPreview), (route,))

    @endpoint
    def promote(
        self, route: str, release: str, *, expected_sequence: int | None = None
    ) -> Request[Transition]:
        """Selects a verified release. `expected_sequence` refuses it if the surface has moved."""
        return _select("POST /v1/surfaces/{}/promote", route, release, expected_sequence)

    @endpoint
    def rollback(
        self, route: str, release: str | None = None, *, expected_sequence: int | None = None
    ) -> Request[Transition]:
        """Selects an earlier release again. `preview_rollback` shows which, if none is named."""
        return _select("POST /v1/surfaces/{}/rollback", route, release, expected_sequence)

    @endpoint
    def follow(self, route: str, *, acknowledge: bool | None = None) -> Request[Surface]:
        """With `acknowledge`, each recall waits up to 72 hours for `obligations.acknowledge`."""
        body = given(acknowledge=acknowledge)
        return Request("PUT /v1/surfaces/{}/follow", parsed(Surface), (route,), body=body)

    @endpoint
    def unfollow(self, route: str) -> Request[None]:
        """Stops following another workspace's surface."""
        return Request("DELETE /v1/surfaces/{}/follow", nothing, (route,))


class Obligations(Resource[S]):
    @listing
    def list(
        self,
        *,
        state: str | None = None,
        after: int | None = None,
        transition: str | None = None,
        role: Role | None = None,
        app: str | None = None,
        direction: Literal["asc", "desc"] | None = None,
    ) -> Request[Page[Obligation]]:
        """Those of the workspace's releases or, with `role="follower"`, those that reach it."""
        wanted = given(state=state, after=after, transition=transition, role=role, app=app)
        return pages("GET /v1/obligations", Obligation, direction=direction, **wanted)

    @endpoint
    def get(self, sequence: int, *, role: Role | None = None) -> Request[Obligation]:
        """One recall, and how far it has come."""
        return Request(
            "GET /v1/obligations/{}", parsed(Obligation), (sequence,), query={"role": role}
        )

    @endpoint
    def acknowledge(
        self, sequence: int, outcome: Literal["applied", "no-op"]
    ) -> Request[Obligation]:
        """Confirms that this workspace has stopped using the release, or was not using it."""
        route = "POST /v1/obligations/{}/acknowledge"
        return Request(route, parsed(Obligation), (sequence,), body={"outcome": outcome})

    @listing
    def recipients(self, sequence: int) -> Request[Page[Recipient]]:
        """Needs the admin key."""
        return pages("GET /v1/obligations/{}/recipients", Recipient, sequence)


def _select(how: str, route: str, release: str | None, sequence: int | None) -> Request[Transition]:
    body = given(release=release, expected_sequence=sequence)
    return Request(how, parsed(Transition), (route,), body=body, resumes=True)

"""Workspaces, their keys and their notices."""

from collections.abc import Sequence
from typing import Literal, Unpack

from tickwright_client.fields import Duration, OwnWorkspaceFields, WorkspaceFields
from tickwright_client.methods import Resource, S, endpoint, listing
from tickwright_client.models import (
    Budget,
    DeletedWorkspace,
    Key,
    NewKey,
    NewWorkspace,
    Notice,
    OwnKey,
    Page,
    RotatedWorkspace,
    Workspace,
)
from tickwright_client.request import Request, given, nothing, pages, parsed


class Workspaces(Resource[S]):
    """These need the admin key."""

    @endpoint
    def create(
        self,
        id: str,
        *,
        signing_secret: str | None = None,
        require_provenance: bool | None = None,
        **fields: Unpack[WorkspaceFields],
    ) -> Request[NewWorkspace]:
        """Only this answer has the workspace's first `api_key` and its `signing_secret`."""
        body = given(
            id=id, signing_secret=signing_secret, require_provenance=require_provenance, **fields
        )
        return Request("POST /v1/workspaces", parsed(NewWorkspace), body=body)

    @listing
    def list(self, *, label: str | None = None) -> Request[Page[Workspace]]:
        """By id. `label` is written as `name:value`."""
        return pages("GET /v1/workspaces", Workspace, label=label)

    @listing
    def list_deleted(self) -> Request[Page[DeletedWorkspace]]:
        """Each has the `archive` under which its audit chain can still be read."""
        return pages("GET /v1/deleted-workspaces", DeletedWorkspace)

    @endpoint
    def get(self, id: str) -> Request[Workspace]:
        """The workspace, with its limits and labels."""
        return Request("GET /v1/workspaces/{}", parsed(Workspace), (id,))

    @endpoint
    def update(
        self, id: str, *, require_provenance: bool | None = None, **fields: Unpack[WorkspaceFields]
    ) -> Request[Workspace]:
        """A merge patch: limits and labels that are left out stay, and None removes one."""
        body = {**fields, **given(require_provenance=require_provenance)}
        return Request("PATCH /v1/workspaces/{}", parsed(Workspace), (id,), body=body)

    @endpoint
    def delete(self, id: str) -> Request[None]:
        """Ends its keys at once, and erases its routines and runs in the background."""
        return Request("DELETE /v1/workspaces/{}", nothing, (id,))


class OwnWorkspace(Resource[S]):
    @endpoint
    def get(self) -> Request[Workspace]:
        """The workspace that this client acts in."""
        return Request("GET /v1/workspace", parsed(Workspace))

    @endpoint
    def update(self, **fields: Unpack[OwnWorkspaceFields]) -> Request[Workspace]:
        """Changes its default zone, or where its notices go. What is left out stays."""
        return Request("PATCH /v1/workspace", parsed(Workspace), body=fields)

    @endpoint
    def budget(self) -> Request[Budget]:
        """The daily limit on runs, and how many have made their first attempt this UTC day."""
        return Request("GET /v1/budget", parsed(Budget))

    @endpoint
    def rotate_secret(
        self, *, secret: str | None = None, grace: Duration | None = None
    ) -> Request[RotatedWorkspace]:
        """Makes a new signing secret, shown once. Both sign during the `grace`."""
        body = given(secret=secret, grace=grace)
        return Request("POST /v1/workspace/rotate-secret", parsed(RotatedWorkspace), body=body)


class Keys(Resource[S]):
    @endpoint
    def create(self, name: str, scopes: Sequence[str]) -> Request[NewKey]:
        """Mints a key. Only this answer has its `api_key`."""
        return Request("POST /v1/keys", parsed(NewKey), body={"name": name, "scopes": scopes})

    @listing
    def list(self) -> Request[Page[Key]]:
        """The workspace's keys, without their secrets."""
        return pages("GET /v1/keys", Key)

    @endpoint
    def get_own(self) -> Request[OwnKey]:
        """The id of the key in use, and every scope that it passes for."""
        return Request("GET /v1/key", parsed(OwnKey))

    @endpoint
    def revoke(self, id: str) -> Request[None]:
        """Ends the key for good, and with it every token that it minted."""
        return Request("DELETE /v1/keys/{}", nothing, (id,))


class Notices(Resource[S]):
    @listing
    def list(
        self, *, after: int | None = None, direction: Literal["asc", "desc"] | None = None
    ) -> Request[Page[Notice]]:
        """Oldest first, unless `direction` is `desc`. `after` is the last `sequence` seen."""
        return pages("GET /v1/notices", Notice, after=after, direction=direction)

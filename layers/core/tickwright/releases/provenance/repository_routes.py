"""Routes for repositories. A pending one gives its first token back until it is confirmed."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from tickwright.platform.caller import Writer
from tickwright.platform.encryption import same_text
from tickwright.platform.errors import invalid, not_found
from tickwright.platform.field_docs import described_as
from tickwright.platform.web.call import Call, Reply
from tickwright.platform.web.fields import Body, Id, Name, OneLine, Time, View
from tickwright.platform.web.routes import Routes
from tickwright.releases.formats import require_ids
from tickwright.releases.provenance.repositories import Repository, repository_key, token_owner
from tickwright.releases.write_once import audit_catalog, immutable, write_once

route = Routes("Repositories")

_WITH_CREDENTIALS = re.compile(r"https?://[^/]*@|\w+://[^/@]*:[^/]*@", re.IGNORECASE)


def _without_credentials(remote: str) -> str:
    if _WITH_CREDENTIALS.match(remote.strip()):
        raise ValueError("take the credentials out of it; `initial_token` is stored sealed")
    return remote


class RepositoryBody(Body):
    provider_id: Name
    """The id that its host knows it by."""
    remote: Annotated[
        str, Field(min_length=1, max_length=2048), OneLine, AfterValidator(_without_credentials)
    ]
    """The address to clone it from, without credentials."""
    default_branch: Name
    """The branch that a clone checks out."""
    parent: Id | None = None
    """The name of the recorded repository that it was made from, or null."""
    initial_token: Annotated[str, Field(min_length=1, max_length=8192)]
    """Its first credential. It is stored sealed, and erased when it is confirmed."""


@described_as(RepositoryBody)
class RepositoryView(View):
    name: str
    """Unique in the deployment."""
    provider_id: str
    remote: str
    default_branch: str
    parent: str | None
    state: Literal["pending", "confirmed"]
    """It is `pending` until its set-up is confirmed."""
    initial_token: str | None
    """Its first credential. Null once it is confirmed, and in a replayed answer."""
    created_by: Writer
    """Who recorded it."""
    created_at: Time
    """When it was recorded."""
    confirmed_at: Time | None
    """When it was confirmed. Null while it is pending."""


def _named(call: Call, name: str) -> Repository:
    if (repository := call.draft.get(Repository, repository_key(name))) is None:
        raise not_found("repository", name)
    return repository


def _view(call: Call, repository: Repository) -> RepositoryView:
    sealed, owner = repository.token, token_owner(repository.name)
    return RepositoryView(
        **dict(repository),
        state="pending" if repository.confirmed_at is None else "confirmed",
        initial_token=call.runtime.ring.open(sealed, owner) if sealed else None,
    )


@route("PUT /v1/repositories/<name>", "admin", status=201, other_statuses=[200])
def put_repository(call: Call, name: str, body: RepositoryBody) -> Reply[RepositoryView]:
    """Record a repository, once."""
    require_ids(name=name)
    if body.parent == name:
        raise invalid("parent", "a repository cannot be its own parent; name another")
    if body.parent and call.draft.get(Repository, repository_key(body.parent)) is None:
        raise invalid("parent", "there is no such repository; record it first")
    given = Repository(
        **body.model_dump(exclude={"initial_token"}),
        name=name,
        token=call.runtime.ring.seal(body.initial_token, token_owner(name)),
        created_by=call.caller.writer,
        created_at=call.now,
    )
    repository, status = write_once(call, given, name, parent=body.parent)
    view = _view(call, repository)
    if view.initial_token and not same_text(view.initial_token, body.initial_token):
        raise immutable("repository", name, "initial_token")
    return Reply(view, status, without_secrets=view.model_copy(update={"initial_token": None}))


@route("GET /v1/repositories/<name>", "admin")
def get_repository(call: Call, name: str) -> RepositoryView:
    """Read a repository, with its token while it is pending."""
    return _view(call, _named(call, name))


@route("POST /v1/repositories/<name>/confirm", "admin")
def confirm_repository(call: Call, name: str) -> RepositoryView:
    """Confirm that a repository is set up, and erase its token."""
    repository = _named(call, name)
    if repository.confirmed_at is None:
        repository = call.draft.put(repository.changed(token=None, confirmed_at=call.now))
        audit_catalog(call, "repository.confirmed", name)
    return _view(call, repository)

"""Apps, artifacts and releases, and where their source came from."""

from collections.abc import Callable, Iterator, Mapping
from typing import Literal, Unpack

from tickwright_client.catalog_models import (
    App,
    Impact,
    Release,
    Repository,
    Seed,
    Transition,
    Upload,
    Uploads,
)
from tickwright_client.fields import RepositoryFields, SeedFields, SourceFields, TemplateFields
from tickwright_client.methods import Resource, S, endpoint, listing
from tickwright_client.models import Page
from tickwright_client.request import Request, given, nothing, pages, parsed


class Apps(Resource[S]):
    @endpoint
    def put(
        self,
        app: str,
        *,
        source: SourceFields | None = None,
        template: TemplateFields | None = None,
    ) -> Request[App]:
        """Creates an app, which releases belong to. Its source and template never change."""
        body = given(source=source, template=template)
        return Request("PUT /v1/apps/{}", parsed(App), (app,), body=body)

    @listing
    def list(self) -> Request[Page[App]]:
        """The workspace's apps."""
        return pages("GET /v1/apps", App)

    @endpoint
    def get(self, app: str) -> Request[App]:
        """The app, with its source and template if it has them."""
        return Request("GET /v1/apps/{}", parsed(App), (app,))

    @listing
    def transitions(
        self, app: str, *, after: int | None = None, direction: Literal["asc", "desc"] | None = None
    ) -> Request[Page[Transition]]:
        """Its promotions, rollbacks and revocations. `after` is a `sequence`."""
        return pages(
            "GET /v1/apps/{}/transitions", Transition, app, after=after, direction=direction
        )


class Artifacts(Resource[S]):
    @endpoint
    def request_uploads(self, sizes: Mapping[str, int]) -> Request[Uploads]:
        """Takes each artifact's size by its digest, and tells which the workspace lacks."""
        body = {"artifacts": [{"digest": digest, "size": size} for digest, size in sizes.items()]}
        return Request("POST /v1/artifacts/uploads", parsed(Uploads), body=body, keyed=False)

    @endpoint
    def upload(self, upload: Upload, content: Callable[[], Iterator[bytes]]) -> Request[None]:
        """Sends to S3, without the API key. `content` is called again for each retry."""
        return Request(
            "PUT ",
            nothing,
            headers=upload.headers,
            keyed=False,
            presigned_url=upload.url,
            content=content,
            also_fine=(412,),  # it has arrived meanwhile
        )


class Releases(Resource[S]):
    @endpoint
    def put(
        self,
        app: str,
        id: str,
        *,
        digest: str,
        media_type: str,
        source_revision: str | None = None,
        source_tree_digest: str | None = None,
        build_recipe_digest: str | None = None,
    ) -> Request[Release]:
        """Names an uploaded artifact as a release, for good. Verify it before you promote it."""
        body = given(
            artifact={"digest": digest, "media_type": media_type},
            source_revision=source_revision,
            source_tree_digest=source_tree_digest,
            build_recipe_digest=build_recipe_digest,
        )
        return Request("PUT /v1/apps/{}/releases/{}", parsed(Release), (app, id), body=body)

    @listing
    def list(self, app: str) -> Request[Page[Release]]:
        """The app's releases, revoked ones included."""
        return pages("GET /v1/apps/{}/releases", Release, app)

    @endpoint
    def get(self, app: str, id: str) -> Request[Release]:
        """The release, with whether it has been verified or revoked."""
        return Request("GET /v1/apps/{}/releases/{}", parsed(Release), (app, id))

    @endpoint
    def verify(self, app: str, id: str) -> Request[Release]:
        """A large release takes several requests, which this makes."""
        return Request(
            "POST /v1/apps/{}/releases/{}/verify", parsed(Release), (app, id), resumes=True
        )

    @endpoint
    def impact(self, app: str, id: str) -> Request[Impact]:
        """The surfaces that revoking it would take down, and how many followers would be told."""
        return Request("GET /v1/apps/{}/releases/{}/impact", parsed(Impact), (app, id))

    @endpoint
    def revoke(self, app: str, id: str, *, reason: str, once: bool = False) -> Request[Transition]:
        """A second revocation answers with the first or, with `once`, raises `Conflict`."""
        body = given(reason=reason, once=once or None)
        route = "POST /v1/apps/{}/releases/{}/revoke"
        return Request(route, parsed(Transition), (app, id), body=body)


class Templates(Resource[S]):
    """These need the admin key."""

    @endpoint
    def put_seed(
        self, repository: str, revision: str, **fields: Unpack[SeedFields]
    ) -> Request[Seed]:
        """Records the source and the build recipe of one revision of a template."""
        return Request(
            "PUT /v1/templates/{}/seeds/{}", parsed(Seed), (repository, revision), body=fields
        )

    @endpoint
    def get_seed(self, repository: str, revision: str) -> Request[Seed]:
        """What `put_seed` recorded for this revision."""
        return Request("GET /v1/templates/{}/seeds/{}", parsed(Seed), (repository, revision))


class Repositories(Resource[S]):
    """These need the admin key."""

    @endpoint
    def put(self, name: str, **fields: Unpack[RepositoryFields]) -> Request[Repository]:
        """Records a repository, once. It is pending until `confirm`."""
        return Request("PUT /v1/repositories/{}", parsed(Repository), (name,), body=fields)

    @endpoint
    def get(self, name: str) -> Request[Repository]:
        """The repository, with its token while it is pending."""
        return Request("GET /v1/repositories/{}", parsed(Repository), (name,))

    @endpoint
    def confirm(self, name: str) -> Request[Repository]:
        """Confirms that it is set up, and erases its token."""
        return Request("POST /v1/repositories/{}/confirm", parsed(Repository), (name,))

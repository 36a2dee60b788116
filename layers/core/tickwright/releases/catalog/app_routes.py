"""Routes for apps and their log of transitions."""

from typing import Annotated, Literal

from aws_lambda_powertools.event_handler.openapi.params import Query

from tickwright.platform.caller import Writer
from tickwright.platform.errors import invalid
from tickwright.platform.field_docs import described_as
from tickwright.platform.store.table import Span
from tickwright.platform.web.call import Call, Reply
from tickwright.platform.web.fields import Body, Id, Name, Time, View
from tickwright.platform.web.pages import DEFAULT_LIMIT, Cursor, Limit, Page, page_of
from tickwright.platform.web.routes import Routes
from tickwright.releases.catalog.records import App, Source, Template, app_key, own_app
from tickwright.releases.catalog.schemas import TransitionView, transition_view
from tickwright.releases.catalog.transitions import Transition, transition_key
from tickwright.releases.formats import LAST_SEQUENCE, require_ids
from tickwright.releases.provenance.seeds import is_seeded
from tickwright.releases.write_once import write_once

route = Routes("Apps")

After = Annotated[
    int, Query(ge=0, lt=LAST_SEQUENCE, description="Only those with a higher `sequence`.")
]


@described_as(Source)
class SourceBody(Body):
    provider: Literal["github", "artifacts"]
    repository: Name
    branch: Name


@described_as(Template)
class TemplateBody(Body):
    app: Id
    revision: Id


class AppBody(Body):
    read_only = frozenset({"id", "created_by", "created_at"})

    source: SourceBody | None = None
    """Where its code is kept, or null. It never changes."""
    template: TemplateBody | None = None
    """The template that it was made from, or null. It never changes."""


@described_as(AppBody)
class AppView(View):
    id: str
    """Unique in the workspace."""
    source: Source | None
    template: Template | None
    created_by: Writer
    """Who created it."""
    created_at: Time
    """When it was created."""


def _view(app: App) -> AppView:
    return AppView(**dict(app))


@route("PUT /v1/apps/<app>", "releases:write", status=201, other_statuses=[200])
def put_app(call: Call, app: str, body: AppBody) -> Reply[AppView]:
    """Create an app. Its source and template never change."""
    require_ids(app=app)
    given = App(
        **body.model_dump(),
        tenant=call.tenant,
        id=app,
        created_by=call.caller.writer,
        created_at=call.now,
    )
    stored, status = write_once(call, given, app)
    from_template = given.source and given.source.provider == "artifacts"
    if from_template and not (given.template and is_seeded(call.draft, given.template)):
        message = "the provider `artifacts` needs one whose app and revision have a seed receipt"
        raise invalid("template", message)
    return Reply(_view(stored), status)


@route("GET /v1/apps", "releases:read")
def list_apps(call: Call, limit: Limit = DEFAULT_LIMIT, cursor: Cursor = None) -> Page[AppView]:
    """List apps, by id."""
    return page_of(call, App, Span.prefixed(*app_key(call.tenant, "")), _view, limit, cursor)


@route("GET /v1/apps/<app>", "releases:read")
def get_app(call: Call, app: str) -> AppView:
    """Read an app."""
    return _view(own_app(call, app))


@route("GET /v1/apps/<app>/transitions", "releases:read")
def list_transitions(
    call: Call,
    app: str,
    after: After = 0,
    direction: Annotated[
        Literal["asc", "desc"], Query(description="`desc` is newest first.")
    ] = "asc",
    limit: Limit = DEFAULT_LIMIT,
    cursor: Cursor = None,
) -> Page[TransitionView]:
    """List an app's promotions, rollbacks and revocations, oldest first."""
    own_app(call, app)
    first, last = (transition_key(call.tenant, app, n) for n in (after + 1, LAST_SEQUENCE))
    span = Span(first.pk, first.sk, last.sk, descending=direction == "desc")
    return page_of(call, Transition, span, transition_view, limit, cursor)

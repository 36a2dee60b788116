"""Routes for seeds, which the API calls seed receipts."""

import json

from pydantic import JsonValue

from tickwright.platform.caller import Writer
from tickwright.platform.errors import invalid, not_found
from tickwright.platform.field_docs import described_as
from tickwright.platform.web.call import Call, Reply
from tickwright.platform.web.fields import Body, Id, Name, Time, View
from tickwright.platform.web.routes import Routes
from tickwright.platform.web.strict_json import compact
from tickwright.releases.catalog.records import Template
from tickwright.releases.formats import Digest, digest_of, require_ids
from tickwright.releases.provenance.seeds import Seed, SeededTemplate, is_seeded, seed_key
from tickwright.releases.write_once import write_once

route = Routes("Templates")

_MAX_RECIPE_BYTES = 64 * 2**10


class SeedBody(Body):
    platform_app: Id
    """The id by which apps name this template, as `template.app`."""
    source_revision: Name
    """The commit that the template was seeded from."""
    source_tree_digest: Digest
    """The `sha256:` digest of that commit's tree."""
    recipe: JsonValue
    """How it is built, as any JSON of up to 64 KiB."""
    build_recipe_digest: Digest
    """The `sha256:` digest of the recipe's compact, key-sorted JSON in UTF-8."""


@described_as(SeedBody)
class SeedView(View):
    repository: str
    """The name of the template's repository."""
    revision: str
    """The revision by which apps name it, as `template.revision`."""
    platform_app: str
    source_revision: str
    source_tree_digest: str
    recipe: JsonValue
    build_recipe_digest: str
    created_by: Writer
    """Who recorded it."""
    created_at: Time
    """When it was recorded."""


def _view(seed: Seed) -> SeedView:
    return SeedView(**dict(seed) | {"recipe": json.loads(seed.recipe)})


@route("PUT /v1/templates/<repository>/seeds/<revision>", "admin", status=201, other_statuses=[200])
def put_seed(call: Call, repository: str, revision: str, body: SeedBody) -> Reply[SeedView]:
    """Record a seed receipt, once.

    `build_recipe_digest` is the digest of the recipe's compact, key-sorted JSON.
    """
    require_ids(repository=repository, revision=revision)
    recipe = compact(body.recipe, sort_keys=True)
    if len(recipe.encode()) > _MAX_RECIPE_BYTES:
        raise invalid("recipe", f"it may have at most {_MAX_RECIPE_BYTES:,} bytes")
    if (digest := digest_of(recipe.encode())) != body.build_recipe_digest:
        message = f"the recipe's compact, key-sorted JSON has the digest {digest}"
        raise invalid("build_recipe_digest", message, code="digest_mismatch")
    given = Seed(
        **dict(body) | {"recipe": recipe},
        repository=repository,
        revision=revision,
        created_by=call.caller.writer,
        created_at=call.now,
    )
    seed, status = write_once(call, given, f"{repository}/{revision}", app=body.platform_app)
    template = Template(app=seed.platform_app, revision=revision)
    if not is_seeded(call.draft, template):
        call.draft.create(SeededTemplate(template=template, repository=repository))
    return Reply(_view(seed), status)


@route("GET /v1/templates/<repository>/seeds/<revision>", "admin")
def get_seed(call: Call, repository: str, revision: str) -> SeedView:
    """Read a seed receipt."""
    if (seed := call.draft.get(Seed, seed_key(repository, revision))) is None:
        raise not_found("seed receipt", f"{repository}/{revision}")
    return _view(seed)

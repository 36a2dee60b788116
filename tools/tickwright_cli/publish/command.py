"""`tickwright publish`. Whatever can be refused early is, before any byte is uploaded."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from tickwright_cli.errors import CommandError
from tickwright_cli.publish.build import Blob, Build
from tickwright_cli.publish.exposure import warn_of_earlier_releases
from tickwright_cli.publish.policy import require_traceable, require_within
from tickwright_cli.publish.provenance import Provenance
from tickwright_cli.publish.uploads import upload_missing
from tickwright_cli.shell import Shell
from tickwright_cli.terminal import counted
from tickwright_client import Conflict, Forbidden, NotFound, Tickwright
from tickwright_client.catalog_models import Release, Surface
from tickwright_client.resources.surfaces import Visibility

T = TypeVar("T")

_AUDIENCES = ("private", "shared", "public")


def publish(
    shell: Shell,
    build: Build,
    provenance: Provenance,
    app: str,
    id: str,
    route: str | None,
    visibility: Visibility | None,
    hide_earlier: bool,
) -> None:
    client = shell.client
    workspace = client.workspace.get()
    if workspace.require_provenance:
        require_traceable(provenance)
    elif provenance.untraceable and (provenance.revision or provenance.recipe_digest):
        shell.warn(f"No source tree is recorded: {provenance.untraceable}.")
    earlier = if_known(lambda: client.releases.get(app, id))
    _check_same(earlier, build, provenance)
    if not (earlier and earlier.verification):
        require_within(workspace.limits, build)
    _ensure_app(client, app)
    surface = client.surfaces.put(route, app=app) if route else None
    sent = _upload(shell, build)
    if earlier is None:
        _record(client, app, id, build, provenance)
    with shell.working("Verifying"):
        release = client.releases.verify(app, id)
    files = counted(len(build.assets) or 1, "file")
    shell.say(f"Published {app} {id}: {files}, verified. {_what_went(build, sent)}")
    transition = None
    if surface:
        # Narrow first and widen last, so that neither release reaches more than it was meant to.
        if visibility and _AUDIENCES.index(visibility) < _AUDIENCES.index(surface.visibility):
            client.surfaces.put(surface.route, app=app, visibility=visibility)
        if surface.release != id:
            with shell.working("Promoting"):
                transition = client.surfaces.promote(surface.route, id)
        before = surface
        surface = client.surfaces.put(
            surface.route, app=app, visibility=visibility, hide_earlier=hide_earlier
        )
        where = f": {surface.url}" if surface.url else "."
        shell.say(f"{surface.route} {'now' if transition else 'already'} selects it{where}")
        warn_of_earlier_releases(shell, before, surface)
        _warn_of_root_urls(shell, build, surface)
    uploaded = {"artifacts": len(sent), "bytes": sum(blob.size for blob in sent)}
    facts = {"uploaded": uploaded, "surface": surface, "transition": transition}
    shell.result(release.model_dump(mode="json") | facts)


def _ensure_app(client: Tickwright, app: str) -> None:
    try:
        client.apps.put(app)
    except Conflict as refusal:
        if refusal.code != "app_immutable":  # it exists, with a source
            raise


def _record(client: Tickwright, app: str, id: str, build: Build, provenance: Provenance) -> None:
    put = partial(
        client.releases.put,
        app,
        id,
        digest=build.artifact.digest,
        media_type=build.artifact.media_type,
        source_revision=provenance.revision,
        build_recipe_digest=provenance.recipe_digest,
    )
    try:
        put(source_tree_digest=provenance.tree_digest)
    except Conflict:
        if provenance.recipe_digest or not provenance.tree_digest:
            raise
        put()  # a key that cannot read may be repeating a release that was recorded with no tree


def if_known(read: Callable[[], T]) -> T | None:
    try:
        return read()
    except (NotFound, Forbidden):  # a key may write releases without reading them
        return None


def _check_same(earlier: Release | None, build: Build, provenance: Provenance) -> None:
    if earlier is None:
        return
    if earlier.revocation:
        raise CommandError(f"{earlier.id} was revoked for good; to publish anyway, give a new --id")
    ours = build.artifact.digest, build.artifact.media_type
    if (earlier.artifact.digest, earlier.artifact.media_type) != ours:
        raise CommandError(
            f"{earlier.id} exists with other content, and never changes; give a new --id"
        )
    recorded = earlier.source_tree_digest, earlier.build_recipe_digest
    if provenance.recipe_digest and recorded != (provenance.tree_digest, provenance.recipe_digest):
        raise CommandError(
            f"{earlier.id} was not recorded with this source and recipe, and never changes; "
            "give a new --id"
        )


def _upload(shell: Shell, build: Build) -> list[Blob]:
    client, blobs = shell.client, [*build.assets, build.artifact]
    with shell.progress(of_bytes=True) as bar:
        task = bar.add_task("Uploading", total=sum({b.digest: b.size for b in blobs}.values()))
        return upload_missing(client, blobs, lambda size: bar.advance(task, size))


def _what_went(build: Build, sent: list[Blob]) -> str:
    if not sent:
        return "Nothing had to be uploaded."
    if build.assets and build.artifact in sent:
        return f"Uploaded {counted(len(sent) - 1, 'file')} and the manifest."
    return f"Uploaded {counted(len(sent), 'file')}."


def _warn_of_root_urls(shell: Shell, build: Build, surface: Surface) -> None:
    if surface.url and not surface.has_sites_domain and (example := build.first_root_url()):
        shell.warn(
            f"{example}, which will not load: with no sites domain, this site lives under "
            f"/{surface.route}/. Build it with relative URLs (in Vite, base: './'), or deploy "
            "with SitesDomain."
        )

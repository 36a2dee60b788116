"""A surface, what it has selected, and who may see it."""

from collections.abc import Mapping
from typing import Literal

from tickwright.platform.errors import not_found
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.items import key_of
from tickwright.platform.store.partitions import Erased, Partition
from tickwright.platform.store.reads import Reads
from tickwright.platform.store.records import Index, ItemKey, Record, Value
from tickwright.platform.store.table import Span, Table
from tickwright.platform.web.call import Call
from tickwright.releases.catalog.records import Artifact, Release, ReleaseName
from tickwright.releases.formats import LAST_SEQUENCE, is_route
from tickwright.workspaces.workspace import find_workspace, workspace_key

Visibility = Literal["private", "shared", "public"]


class SelectedRelease(Value):
    release: str
    sequence: int
    artifact: Artifact


class Surface(Record):
    """Never deleted, so a route is never given to someone else."""

    kind = "surface"
    partition = Partition("SURF#{route}", Erased.NEVER)
    format = 2
    extends_formats = (1,)

    route: str
    publisher: str
    app: str
    visibility: Visibility = "private"
    current: SelectedRelease | None = None
    earlier: tuple[str, ...] = ()  # the last few other releases, newest first
    shared_until: int = 0  # its sequence when its visibility last changed
    # Since format 2:
    hidden_before: int = 0  # its site serves no release that was last selected before this sequence

    def format_needed(self) -> int:
        """Code that does not know of hidden releases would serve them, so it must not read this."""
        return 2 if self.hidden_before else 1

    @property
    def key(self) -> ItemKey:
        return surface_key(self.route)

    @property
    def sequence(self) -> int:
        return self.current.sequence if self.current else 0

    def listings(self) -> Mapping[Index, ItemKey]:
        return {"A": ItemKey(surfaces_of(self.publisher), self.route)}

    def release_named(self, release_id: str) -> ReleaseName:
        return ReleaseName(self.publisher, self.app, release_id)

    def is_open_to(self, tenant: str | None) -> bool:
        return tenant == self.publisher or self.visibility != "private"

    def hides(self, selected: SelectedRelease) -> bool:
        return selected.sequence < self.hidden_before


class Selection(Record):
    """One entry in a surface's history."""

    kind = "selection"
    partition = Surface.partition

    route: str
    sequence: int
    release: str
    beneath: int = 0  # the selection that a rollback from this one looks at first

    @property
    def key(self) -> ItemKey:
        return selection_key(self.route, self.sequence)


class PastSelection(Record):
    """That a route has selected a release, at any time."""

    kind = "shown"
    partition = Release.partition

    release: ReleaseName
    route: str
    first_sequence: int
    latest: SelectedRelease
    rolled_back_from: bool = False

    @property
    def key(self) -> ItemKey:
        return shown_key(self.release, self.route)


def surface_key(route: str) -> ItemKey:
    return ItemKey(Surface.partition.of(route), "META")


def surfaces_of(tenant: str) -> str:
    return f"{tenant}#SURFACES"


def selection_key(route: str, sequence: int) -> ItemKey:
    return ItemKey(Surface.partition.of(route), f"SELECTION#{sequence:012}")


def history_span(route: str) -> Span:
    """Its selections, newest first."""
    first, last = selection_key(route, 0), selection_key(route, LAST_SEQUENCE)
    return Span(first.pk, first.sk, last.sk, descending=True)


def routes_that_selected(table: Table, release: ReleaseName) -> list[str]:
    partition, prefix = shown_key(release, "")
    pages = table.pages(Span.prefixed(partition, prefix))
    return [key_of(item).sk.removeprefix(prefix) for page in pages for item in page]


def shown_key(release: ReleaseName, route: str) -> ItemKey:
    return release.key("SHOWN", route)


def find_shown(source: Draft | Reads, surface: Surface, release_id: str) -> PastSelection | None:
    return source.get(PastSelection, shown_key(surface.release_named(release_id), surface.route))


def find_unhidden(reads: Reads, surface: Surface, release_id: str) -> SelectedRelease | None:
    """The only way in which a site may come to a release that is not the selected one."""
    shown = find_shown(reads, surface, release_id)
    return shown.latest if shown and not surface.hides(shown.latest) else None


def find_surface(source: Draft | Reads, route: str, tenant: str | None) -> Surface | None:
    """None too if it is another workspace's and private, or if its publisher is deleted."""
    surface = source.get(Surface, surface_key(route)) if is_route(route) else None
    if surface is None or not surface.is_open_to(tenant):
        return None
    needs = [workspace_key(surface.publisher)]
    if surface.current:  # nearly every caller asks next
        needs.append(surface.release_named(surface.current.release).revocation_key)
    source.load(needs)
    return surface if find_workspace(source, surface.publisher) else None


def visible_surface(call: Call, route: str) -> Surface:
    if (surface := find_surface(call.draft, route, call.tenant)) is None:
        raise not_found("surface", route)
    return surface


def own_surface(call: Call, route: str) -> Surface:
    surface = visible_surface(call, route)
    if surface.publisher != call.tenant:
        raise not_found("surface of yours named", route)
    return surface

"""Where a surface can go back to."""

from tickwright.platform.store.draft import Draft
from tickwright.platform.store.items import decode
from tickwright.releases.catalog.records import is_revoked
from tickwright.releases.surfaces.surface import (
    Selection,
    Surface,
    find_shown,
    history_span,
    selection_key,
)

_PAGE_SIZE = 10


def last_selection(draft: Draft, surface: Surface, release_id: str) -> Selection | None:
    shown = find_shown(draft, surface, release_id)
    return _selection(draft, surface, shown.latest.sequence) if shown else None


def step_back(draft: Draft, surface: Surface) -> Selection | None:
    """Back through the promotions, past releases that are revoked or were rolled back from."""
    current = candidate = _selection(draft, surface, surface.sequence)
    while current and candidate and (candidate := _selection(draft, surface, candidate.beneath)):
        shown = find_shown(draft, surface, candidate.release)
        if candidate.release == current.release or not shown or shown.rolled_back_from:
            continue
        if not is_revoked(draft, shown.release):
            return candidate
    return None


def last_good(draft: Draft, surface: Surface) -> Selection | None:
    """The latest selection of another release that is not revoked."""
    if surface.current is None:
        return None
    for page in draft.runtime.table.pages(history_span(surface.route), _PAGE_SIZE):
        for item in page:
            if (
                isinstance(selection := decode(item).record, Selection)
                and selection.release != surface.current.release
                and not is_revoked(draft, surface.release_named(selection.release))
            ):
                return selection
    return None


def _selection(draft: Draft, surface: Surface, sequence: int) -> Selection | None:
    return draft.get(Selection, selection_key(surface.route, sequence)) if sequence else None

"""Promotion and rollback: the two ways in which a surface comes to select a release."""

from tickwright.audit.chain import audit
from tickwright.platform.errors import Problem, quoted
from tickwright.platform.store.draft import Draft
from tickwright.platform.web.call import Call
from tickwright.releases.catalog.records import (
    Verification,
    own_release,
    require_unrevoked,
)
from tickwright.releases.catalog.transitions import Transition, TransitionKind, log_transition
from tickwright.releases.catalog.verification import check_objects
from tickwright.releases.provenance.policy import require_provenance_to_promote
from tickwright.releases.surfaces.rollback_targets import last_good, last_selection, step_back
from tickwright.releases.surfaces.surface import (
    PastSelection,
    SelectedRelease,
    Selection,
    Surface,
    find_shown,
)

_EARLIER_KEPT = 10


def promote(call: Call, surface: Surface, release_id: str) -> Transition:
    release = own_release(call, surface.app, release_id)
    require_unrevoked(call.draft, release.name)
    require_provenance_to_promote(call, release)
    return _select(call, surface, "promote", release_id, beneath=surface.sequence)


def roll_back(call: Call, surface: Surface, release_id: str | None) -> Transition:
    draft = call.draft
    target = _named(draft, surface, release_id) if release_id else _unnamed(draft, surface)
    if surface.current and (left := find_shown(draft, surface, surface.current.release)):
        draft.put(left.changed(rolled_back_from=True))
    return _select(call, surface, "rollback", target.release, beneath=target.beneath)


def _named(draft: Draft, surface: Surface, release_id: str) -> Selection:
    if target := last_selection(draft, surface, release_id):
        return target
    detail = f"{quoted(surface.route)} never selected {quoted(release_id)}. Promote it instead."
    raise Problem(409, "never_selected", detail)


def _unnamed(draft: Draft, surface: Surface) -> Selection:
    if target := step_back(draft, surface):
        return target
    good = last_good(draft, surface)
    cure = f"Name a release, such as {quoted(good.release)}." if good else "Promote another."
    detail = (
        f"{quoted(surface.route)} has no earlier release that is neither revoked nor rolled back "
        f"from. {cure}"
    )
    raise Problem(409, "nothing_to_roll_back", detail)


def _select(
    call: Call, surface: Surface, action: TransitionKind, release_id: str, *, beneath: int
) -> Transition:
    draft, route = call.draft, surface.route
    release = own_release(call, surface.app, release_id)
    require_unrevoked(draft, release.name)
    if draft.get(Verification, release.name.verification_key) is None:
        detail = f"The release {quoted(release_id)} is not verified. Verify it first."
        raise Problem(409, "release_unverified", detail)
    check_objects(call, release, pinning=False)

    previous = surface.current.release if surface.current else None
    transition = log_transition(call, action, release.name, route=route, previous_release=previous)
    sequence = transition.sequence
    selected = SelectedRelease(release=release_id, sequence=sequence, artifact=release.artifact)
    earlier = [other for other in (previous, *surface.earlier) if other and other != release_id]
    draft.put(surface.changed(current=selected, earlier=tuple(earlier[:_EARLIER_KEPT])))
    draft.create(Selection(route=route, sequence=sequence, release=release_id, beneath=beneath))
    shown = find_shown(draft, surface, release_id)
    first = shown.first_sequence if shown else sequence
    draft.put(
        PastSelection(release=release.name, route=route, first_sequence=first, latest=selected)
    )
    event = "surface.promoted" if action == "promote" else "surface.rolled_back"
    audit(call, event, route, app=surface.app, release=release_id, sequence=sequence)
    return transition

"""A workspace's `require_provenance`: what goes live can be traced to its source."""

from tickwright.platform.errors import Problem, quoted
from tickwright.platform.web.call import Call
from tickwright.releases.catalog.records import Release
from tickwright.workspaces.workspace import own_workspace

_FIELDS = ("source_revision", "source_tree_digest", "build_recipe_digest")
_CODE = "provenance_required"


def require_provenance_to_record(call: Call, release: Release) -> None:
    if lacking := _lacking(call, release):
        errors = [{"field": field, "message": "this workspace requires it"} for field in lacking]
        detail = f"This workspace requires provenance. Give {', '.join(lacking)}."
        raise Problem(422, _CODE, detail, errors=errors)


def require_provenance_to_promote(call: Call, release: Release) -> None:
    if lacking := _lacking(call, release):
        detail = (
            f"This workspace requires provenance, and the release {quoted(release.name.id)} lacks "
            f"{', '.join(lacking)}. Publish it again with that, under a new id."
        )
        raise Problem(409, _CODE, detail)


def _lacking(call: Call, release: Release) -> list[str]:
    if not (missing := [name for name in _FIELDS if not (getattr(release, name) or "").strip()]):
        return []
    workspace = own_workspace(call)
    call.draft.require(workspace.key)  # so that this loses to an admin who turns it on meanwhile
    return missing if workspace.require_provenance else []

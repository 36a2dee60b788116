"""What applying a file would do, as the service's own dry runs tell it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from tickwright_cli.apply.routines_file import OWNER_LABEL, RoutinesFile, Wanted
from tickwright_cli.apply.tree import Mistake, Mistakes
from tickwright_cli.errors import CommandError
from tickwright_client import ApiError, Tickwright, Unauthorized, Unavailable
from tickwright_client.models import Routine

Action = Literal["create", "update", "delete", "unchanged"]

_THREADS = 8
_MOST_COUNTED = 5000


@dataclass(frozen=True)
class Change:
    id: str
    action: Action
    changed: list[str] = field(default_factory=list)
    wanted: Wanted | None = None
    before: Routine | None = None
    warnings: list[str] = field(default_factory=list)


def plan(
    client: Tickwright, file: RoutinesFile, *, prune: bool, advance: Callable[[], object]
) -> list[Change]:
    def look(wanted: Wanted) -> Change | list[Mistake]:
        try:
            return _change(client, wanted)
        except ApiError as refusal:
            if isinstance(refusal, Unauthorized | Unavailable) or refusal.status == 429:
                raise
            return _mistakes(wanted, refusal)
        finally:
            advance()

    workspace = client.workspace.get()  # a wrong key is one failure, not one for each routine
    with ThreadPoolExecutor(_THREADS) as pool:
        found = list(pool.map(look, file.routines))
    if mistakes := [*file.mistakes, *(m for each in found if isinstance(each, list) for m in each)]:
        raise Mistakes(mistakes)
    changes = [each for each in found if isinstance(each, Change)]
    _check_room(client, workspace.limits.routines, changes)
    if prune:
        kept = {wanted.id for wanted in file.routines}
        owned = client.routines.list(label=f"{OWNER_LABEL}:{file.name}", sort="created_at")
        changes += [Change(old.id, "delete", before=old) for old in owned if old.id not in kept]
    return changes


def carry_out(client: Tickwright, change: Change) -> Routine | None:
    """Refused if someone changed the routine after the plan was made."""
    version = (change.before.version or change.before.revision) if change.before else None
    if change.wanted is None:
        client.routines.delete(change.id, if_match=version)
        return None
    if change.before is None:
        return client.routines.create(**change.wanted.fields)
    return client.routines.put(change.id, if_match=version, **change.wanted.fields)


def _change(client: Tickwright, wanted: Wanted) -> Change:
    dry_run = client.routines.check(wanted.id, wanted.fields)
    if not dry_run.exists:
        return Change(wanted.id, "create", dry_run.changed, wanted, warnings=dry_run.warnings)
    if not dry_run.changed:
        return Change(wanted.id, "unchanged")
    before = client.routines.get(wanted.id)
    return Change(wanted.id, "update", dry_run.changed, wanted, before, dry_run.warnings)


def _mistakes(wanted: Wanted, refusal: ApiError) -> list[Mistake]:
    return [
        Mistake(wanted.node.line_of(name), f"{wanted.id}: {name}: {_with_cure(message)}")
        for name, message in refusal.errors
    ] or [Mistake(wanted.node.line, f"{wanted.id}: {refusal.detail}")]


def _with_cure(message: str) -> str:
    if message.endswith("200 or 202"):
        return "write 200 or 202, without quotes"
    return "write true or false, without quotes" if "valid boolean" in message else message


def _check_room(client: Tickwright, limit: int, changes: list[Change]) -> None:
    """A dry run knows only that there is room for one more."""
    new = sum(change.action == "create" for change in changes)
    if new > 1:
        counted = islice(client.routines.list(sort="created_at"), _MOST_COUNTED)
        present = sum(routine.status != "finished" for routine in counted)
        if present + new > limit:
            raise CommandError(
                f"this would make {present + new:,} routines, and the workspace may have "
                f"{limit:,}; delete some, or have the admin raise the limit. Nothing was changed."
            )

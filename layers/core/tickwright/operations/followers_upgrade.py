"""Puts the follows and recalls that release 0.1 stored into their followers' lists."""

from tickwright.platform.clock import MINUTE
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.items import key_of
from tickwright.platform.store.records import Value
from tickwright.platform.store.table import Span
from tickwright.platform.work.operations import Operation
from tickwright.releases.catalog.obligations import ObligationEntry, obligation_key
from tickwright.releases.catalog.recipients import recipients_partition
from tickwright.releases.catalog.records import app_key
from tickwright.releases.surfaces.followers import followers_partition
from tickwright.workspaces.workspace import ALL_WORKSPACES, Workspace

_ITEMS_PER_STEP = 50
# Old code leaves an item out of the list when it writes it, and has ended by then.
_SECOND_PASS = 20 * MINUTE


class _Position(Value):
    """The last key that was taken up at each level."""

    recall: str = ""
    workspace: str = ""
    tenant: str | None = None  # while that workspace may have more apps
    app: str = ""
    partition: str | None = None  # while it may have more followers or recipients
    item: str = ""
    is_last_pass: bool = False


def list_followers(draft: Draft, operation: Operation) -> Operation:
    at = _Position.model_validate(operation.position or {})
    if (
        moved := _relist(draft, at)
        or _next_app(draft, at)
        or _next_recall(draft, at)
        or _next_workspace(draft, at)
    ):
        return operation.changed(position=moved.model_dump())
    if at.is_last_pass:
        return operation.finished(draft.now)
    again = _Position(is_last_pass=True).model_dump()
    return operation.changed(position=again, resume_at=operation.created_at + _SECOND_PASS)


def _relist(draft: Draft, at: _Position) -> _Position | None:
    if at.partition is None:
        return None
    items = draft.runtime.table.first(_after(at.partition, at.item), _ITEMS_PER_STEP)
    unlisted = [key_of(item) for item in items if "a_pk" not in item]
    draft.load(unlisted)
    for key in unlisted:
        if (record := draft.as_read(key).record) and record.listings():
            draft.put(record)
    if len(items) < _ITEMS_PER_STEP:
        return at.changed(partition=None, item="")
    return at.changed(item=key_of(items[-1]).sk)


def _next_app(draft: Draft, at: _Position) -> _Position | None:
    if at.tenant is None:
        return None
    partition, prefix = app_key(at.tenant, "")
    span = Span(partition, f"{prefix}{at.app}!", f"{prefix}~")
    if not (keys := draft.reads.first_keys(span, 1)):
        return at.changed(tenant=None, app="")
    app = keys[0].sk.removeprefix(prefix)
    return at.changed(app=app, partition=followers_partition(at.tenant, app))


def _next_recall(draft: Draft, at: _Position) -> _Position | None:
    if not (keys := draft.reads.first_keys(_after(obligation_key(None, 0).pk, at.recall), 1)):
        return None
    entry = draft.get_if_readable(ObligationEntry, keys[0])
    partition = recipients_partition(entry.publisher, entry.sequence) if entry else None
    return at.changed(recall=keys[0].sk, partition=partition)


def _next_workspace(draft: Draft, at: _Position) -> _Position | None:
    span = Span(ALL_WORKSPACES, low=f"{at.workspace}!", index="A")
    if not (keys := draft.reads.first_keys(span, 1)):
        return None
    workspace = draft.get_if_readable(Workspace, keys[0])
    done = keys[0].pk.partition("#")[2]
    return at.changed(workspace=done, tenant=workspace.tenant if workspace else None)


def _after(partition: str, sort_key: str) -> Span:
    return Span(partition, low=f"{sort_key}!")

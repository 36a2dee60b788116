"""Puts the follows and recalls that release 0.1 stored into their followers' lists."""

from functools import partial
from typing import Any

from tickwright.operations.upgrade_walk import in_each, in_each_workspace
from tickwright.platform.store.draft import Draft
from tickwright.platform.store.items import key_of
from tickwright.platform.store.table import Span
from tickwright.releases.catalog.obligations import ObligationEntry, obligation_key
from tickwright.releases.catalog.recipients import recipients_partition
from tickwright.releases.catalog.records import app_key
from tickwright.releases.surfaces.followers import followers_partition
from tickwright.workspaces.workspace import Workspace

_ITEMS_PER_STEP = 50

# Not by workspace, since a recall outlives its publisher.
_in_each_recall = partial(
    in_each, ObligationEntry, Span(obligation_key(None, 0).pk), lambda key: key.sk
)


@in_each_workspace
def list_followers(draft: Draft, workspace: Workspace, position: Any) -> Any:
    tenant = workspace.tenant
    app, after = position[1:] if position and position[0] == tenant else ("", None)
    if after is None:
        apps, prefix = app_key(tenant, "")
        if not (keys := draft.reads.first_keys(Span(apps, f"{prefix}{app}!", f"{prefix}~"), 1)):
            return None
        app = keys[0].sk.removeprefix(prefix)
    return [tenant, app, _relist(draft, followers_partition(tenant, app), after)]


@_in_each_recall
def list_recipients(draft: Draft, recall: ObligationEntry, after: Any) -> Any:
    return _relist(draft, recipients_partition(recall.publisher, recall.sequence), after)


def _relist(draft: Draft, partition: str, after: str | None) -> str | None:
    items = draft.runtime.table.first(Span(partition, low=f"{after or ''}!"), _ITEMS_PER_STEP)
    unlisted = [key_of(item) for item in items if "a_pk" not in item]
    draft.load(unlisted)
    for key in unlisted:
        if (record := draft.as_read(key).record) and record.listings():
            draft.put(record)
    return key_of(items[-1]).sk if len(items) == _ITEMS_PER_STEP else None

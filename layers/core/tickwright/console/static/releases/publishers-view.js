// The parts of a surface's page that only its publisher sees: the app's releases, the history and the recalls.
import { collect, find } from "../app/api.js";
import { actorText, withKeyNames } from "../audit/actors.js";
import { card, h } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { table } from "../parts/list.js";
import { steadyRows } from "../parts/rows.js";
import { badge, relative } from "../parts/words.js";
import { publishersRecall, readRecalls, withAwaited } from "./recalls.js";
import { revokeButton } from "./revocation.js";
import { hideEarlierButton, rollBackButton, selectButton } from "./selection.js";

const KINDS = { promote: ["busy", "up", "Promoted "], rollback: ["warn", "replay", "Rolled back to "], revoke: ["bad", "stopped", "Revoked "] };

/** Null if another workspace publishes the surface. */
export async function readAsPublisher({ route, app }, depth) {
  const rollback = await find(`/v1/surfaces/${route}/rollback`);
  if (!rollback) return null;
  const [history, releases, { recalls, hasMore }] = await Promise.all([
    collect(`/v1/surfaces/${route}/history`, { revocations: true }, depth),
    collect(`/v1/apps/${app}/releases`, {}, depth),
    readRecalls({ app }, depth / 4),
  ]);
  return {
    rollback,
    history: await withKeyNames(history.items, ({ created_by }) => created_by.key_id),
    releases: releases.items,
    recalls: await Promise.all(recalls.map(withAwaited)),
    hasOlderHistory: Boolean(history.cursor),
    hasMore: Boolean(history.cursor || releases.cursor || hasMore),
  };
}

const isSelection = ({ kind }) => kind !== "revoke";

const isHidden = (selection, surface) => selection.sequence < (surface.hidden_before ?? 0);

function hasEarlierToHide(surface, { history, hasOlderHistory }) {
  const selections = history.filter(isSelection);
  const unhidden = selections.filter((selection) => !isHidden(selection, surface));
  const mayBeUnread = hasOlderHistory && unhidden.length === selections.length;
  return mayBeUnread || unhidden.some(({ release }) => release !== surface.release);
}

export const publishersButtons = (surface, own) => [hasEarlierToHide(surface, own) && hideEarlierButton(surface), rollBackButton(surface, own.rollback)];

function releaseRow({ release, surface, lastSelection }) {
  const { id, status } = release;
  const isSelected = id === surface.release;
  const isSelectable = status === "verified" && !isSelected;
  const hidden = lastSelection && isHidden(lastSelection, surface);
  const note = lastSelection && isSelectable && (hidden ? "Hidden" : surface.visibility === "public" && "Still served");
  const [label, verb] = lastSelection ? ["Roll back to this", "rollback"] : ["Promote", "promote"];
  return h(
    "tr",
    h("td", h("code", h("strong", id)), h("small.clipped", release.revocation?.reason ?? release.description)),
    h("td.status", badge(isSelected && status === "verified" ? "live" : status), note && h("small", note)),
    h("td.when", relative(release.created_at)),
    h("td.act", isSelectable && selectButton("button.small", label, surface, verb, { release: id, hidden }), status !== "revoked" && revokeButton(release)),
  );
}

function historyEntry({ kind, release, previous_release, reason, created_at, created_by, key_name }) {
  const [tone, shape, verb] = KINDS[kind];
  const what = h("p", verb, h("code", release), previous_release && [" from ", h("code", previous_release)], reason && `: ${reason}`);
  return h(`li.${tone}`, icon(shape), h("div", what, h("small", relative(created_at), ` by ${actorText(created_by, key_name)}`)));
}

const allClear = (text) => h("p.all-clear", text);

/** It outlasts the page's repaints, so that its rows can hold still. */
export function releasesCard() {
  let entries = [];
  const rows = steadyRows({ row: releaseRow, idOf: ({ release }) => release.id, redraw });
  const list = h("div.list", rows.changes, table("releases", ["Release", "State", "Published", ""], rows.body));
  const none = allClear("This app has no release yet.");
  const element = card("Releases", null, list, none);

  function redraw() {
    rows.draw(entries);
    [list.hidden, none.hidden] = [!entries.length, entries.length > 0];
  }

  function show(surface, own) {
    const lastSelectionOf = ({ id }) => own.history.find((transition) => isSelection(transition) && transition.release === id);
    entries = (own?.releases ?? []).map((release) => ({ release, surface, lastSelection: lastSelectionOf(release) }));
    element.hidden = !own;
    rows.drawUnlessAiming(entries);
  }

  return { element, show };
}

export function publishersCards({ history, recalls }) {
  return h(
    "div.columns",
    card("History", null, history.length ? h("ol.timeline", history.map(historyEntry)) : allClear("Nothing was promoted yet.")),
    card("Recalls", null, recalls.length ? recalls.map(publishersRecall) : allClear("No release of this app was revoked.")),
  );
}

// The parts of a surface's page that only its publisher sees: the app's releases, the history and the recalls.
import { collect, find } from "../app/api.js";
import { actorText, withKeyNames } from "../audit/actors.js";
import { card, h } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { table } from "../parts/list.js";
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

function releaseRow(release, surface, history) {
  const { id, status } = release;
  const isSelected = id === surface.release;
  const isSelectable = status === "verified" && !isSelected;
  const lastSelection = history.find((transition) => isSelection(transition) && transition.release === id);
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

export function publishersCards(surface, { history, releases, recalls }) {
  const rows = h("tbody", releases.map((release) => releaseRow(release, surface, history)));
  const list = h("div.list", table("releases", ["Release", "State", "Published", ""], rows));
  const note = (text) => h("p.all-clear", text);
  return [
    card("Releases", null, releases.length ? list : note("This app has no release yet.")),
    h(
      "div.columns",
      card("History", null, history.length ? h("ol.timeline", history.map(historyEntry)) : note("Nothing was promoted yet.")),
      card("Recalls", null, recalls.length ? recalls.map(publishersRecall) : note("No release of this app was revoked.")),
    ),
  ];
}

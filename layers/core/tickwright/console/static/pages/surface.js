import { collect, get } from "../app/api.js";
import { keepFresh } from "../app/live.js";
import { banner } from "../parts/banner.js";
import { card, h, pageHead, painter } from "../parts/dom.js";
import { actionButton } from "../parts/feedback.js";
import { icon } from "../parts/icons.js";
import { table } from "../parts/list.js";
import { hideEarlierButton, recall, revokeButton, selectButton, surfaceState } from "../parts/releases.js";
import { badge, relative, sentence } from "../parts/words.js";

const STEP = 20;
const RECALLS_SHOWN = 5;

async function readOwn(route, app, depth) {
  const [history, releases] = await Promise.all([
    collect(`/v1/surfaces/${route}/history`, {}, depth),
    collect(`/v1/apps/${app}/releases`, {}, depth),
  ]);
  const revocations = releases.items.map((release) => release.revocation?.sequence).filter(Boolean);
  const latest = revocations.sort((a, b) => b - a).slice(0, RECALLS_SHOWN);
  const recalls = await Promise.all(latest.map((sequence) => get(`/v1/obligations/${sequence}`)));
  return {
    history: history.items,
    releases: releases.items,
    recalls: recalls.filter(({ routes }) => routes.includes(route)),
    hasOlderHistory: Boolean(history.cursor),
    hasMore: Boolean(history.cursor || releases.cursor),
  };
}

const isHidden = (transition, surface) => transition.sequence < (surface.hidden_before ?? 0);

function hasEarlierToHide(surface, { history, hasOlderHistory }) {
  const unhidden = history.filter((transition) => !isHidden(transition, surface));
  const mayBeUnread = hasOlderHistory && unhidden.length === history.length;
  return mayBeUnread || unhidden.some(({ release }) => release !== surface.release);
}

function siteNote(surface, lastSelection) {
  if (isHidden(lastSelection, surface)) return "Hidden";
  return surface.visibility === "public" && "Still served";
}

function releaseRow(release, surface, history) {
  const { id, status } = release;
  const isSelected = id === surface.release;
  const lastSelection = history.find((transition) => transition.release === id);
  const note = lastSelection && !isSelected && status === "verified" && siteNote(surface, lastSelection);
  const [label, verb] = lastSelection ? ["Roll back to this", "rollback"] : ["Promote", "promote"];
  return h(
    "tr",
    h("td", h("code.clipped", h("strong", id)), h("small.clipped", release.revocation?.reason ?? release.description)),
    h("td.status", badge(isSelected && status === "verified" ? "live" : status), note && h("small.clipped", note)),
    h("td.when", relative(release.created_at)),
    h(
      "td.act",
      status === "verified" && !isSelected && selectButton("button.small", label, surface, verb, id),
      status !== "revoked" && revokeButton(release),
    ),
  );
}

function historyEntry({ kind, release, previous_release, created_at, created_by }) {
  const [tone, shape, verb] = kind === "promote" ? ["busy", "up", "Promoted "] : ["warn", "replay", "Rolled back to "];
  const what = h("p", verb, h("code", release), previous_release && [" from ", h("code", previous_release)]);
  return h(`li.${tone}`, icon(shape), h("div", what, h("small", relative(created_at), ` by ${created_by.actor}`)));
}

function ownCards(surface, { history, releases, recalls }) {
  const rows = h("tbody", releases.map((release) => releaseRow(release, surface, history)));
  const timeline = h("ol.timeline", history.map(historyEntry));
  const note = (text) => h("p.all-clear", text);
  return [
    card(
      "Releases",
      null,
      releases.length
        ? h("div.list", table("releases", ["Release", "State", "Published", ""], rows))
        : note("This app has no release yet."),
    ),
    h(
      "div.columns",
      card("History", null, history.length ? timeline : note("Nothing was promoted yet.")),
      card("Latest recalls", null, recalls.length ? recalls.map(recall) : note("None among these releases.")),
    ),
  ];
}

export async function surfacePage({ id: route }) {
  const page = h("div.page");
  let depth = STEP;
  let isRecalling = false;
  const paint = painter(page, ({ surface, own }) => [
    pageHead({
      title: route,
      trail: { label: "Surfaces", path: "/surfaces" },
      beside: surfaceState(surface),
      about: [
        `${sentence(surface.visibility)} surface of ${surface.app}`,
        surface.release && [" · selects ", h("code", surface.release)],
      ],
      actions: [
        /^https?:/.test(surface.url) && h("a.button", { href: surface.url, target: "_blank" }, "Open the site"),
        own && hasEarlierToHide(surface, own) && hideEarlierButton(surface),
        own?.history.length > 1 && selectButton("button.primary", [icon("replay"), "Roll back"], surface, "rollback"),
      ],
    }),
    surface.release &&
      !surface.eligible &&
      banner("bad", `${surface.release} is revoked.`, "Nothing is served or run from here until another release is selected."),
    own ? ownCards(surface, own) : h("p.muted", "Another workspace publishes this surface, and only it sees the history."),
    own?.hasMore && actionButton("button", "Show older releases and history", () => (depth += 5 * STEP)),
  ]);

  async function update() {
    const surface = await get(`/v1/surfaces/${route}`);
    const own = await readOwn(route, surface.app, depth).catch((error) => {
      if (![403, 404].includes(error.status)) throw error;
    });
    isRecalling = own?.recalls.some(({ state }) => state === "pending");
    paint({ surface: { ...surface, checked_at: null }, own });
  }

  await update();
  keepFresh(update, () => (isRecalling ? 3 : 30));
  return page;
}

// Recalls: how far a publisher's have got, and a follower's own part in those that reach it.
import { collect, collectAll, post } from "../app/api.js";
import { session } from "../app/session.js";
import { field } from "../editor/fields.js";
import { openDialog } from "../parts/dialog.js";
import { h } from "../parts/dom.js";
import { toast } from "../parts/feedback.js";
import { select } from "../parts/inputs.js";
import { badge, counted, exact, relative } from "../parts/words.js";
import { releaseActionButton } from "./selection.js";

const CONFIRMATIONS = { applied: "We have stopped using it", "no-op": "We were not using it" };
const OWN_OUTCOMES = { applied: "Applied.", "no-op": "There was nothing to do.", expired: "It was not confirmed in time." };
const MOST_NAMED = 200;

/** Every pending recall however old, then the latest `count` of the others. */
export async function readRecalls(filter, count) {
  const newestFirst = { ...filter, direction: "desc" };
  const pending = await collectAll("/v1/obligations", { ...newestFirst, state: "pending" });
  const { items, cursor } = await collect("/v1/obligations", newestFirst, pending.length + count);
  const bySequence = new Map([...pending, ...items].map((recall) => [recall.sequence, recall]));
  return { recalls: [...bySequence.values()], hasMore: Boolean(cursor) };
}

/** Only the operator may know who follows a surface. Its publisher is given counts. */
export async function withAwaited(recall) {
  if (!session().isAdmin || !recall.counts.pending) return recall;
  const { items } = await collect(`/v1/obligations/${recall.sequence}/recipients`, {}, MOST_NAMED);
  return { ...recall, awaited: items.filter(({ state }) => state === "pending").map(({ workspace_id }) => workspace_id) };
}

function entry({ release, reason, routes, created_at }, state, ...more) {
  const title = h("div.title", h("code", h("strong", release)), badge(state), h("small", relative(created_at), routes.length > 0 && ` · ${routes.join(", ")}`));
  return h("div.recall", title, h("p", reason), more);
}

function awaitedNote({ awaited = [], counts }) {
  const others = counts.pending - awaited.length;
  return awaited.length > 0 && h("p", h("strong", "Still to confirm: "), awaited.join(", "), others > 0 && ` and ${others.toLocaleString()} more`);
}

export function publishersRecall(recall) {
  const { counts } = recall;
  const shares = [
    [counts.applied, "good", "applied"],
    [counts.no_op, "idle", "had nothing to do"],
    [counts.expired, "bad", "not reached or not confirmed in 72 hours"],
    [counts.pending, "warn", "still to be told or to confirm"],
  ].filter(([count]) => count);
  const progress = [
    `${(counts.recipients - counts.pending).toLocaleString()} of ${counted(counts.recipients, "follower")} settled`,
    ...shares.map(([count, , words]) => `${count.toLocaleString()} ${words}`),
    !recall.enumerated && "still finding followers",
  ];
  return entry(
    recall,
    counts.expired && recall.state !== "pending" ? "expired" : recall.state,
    shares.length > 0 && h("div.meter", shares.map(([count, tone]) => h(`i.${tone}`, { style: { flexGrow: count } }))),
    h("small", progress.filter(Boolean).join(" · ")),
    awaitedNote(recall),
  );
}

function askAndConfirm({ sequence, release, reason }) {
  const outcome = select({}, CONFIRMATIONS);

  async function action() {
    await post(`/v1/obligations/${sequence}/acknowledge`, { outcome: outcome.value });
    toast(`The recall of ${release} is confirmed.`);
  }

  const body = [h("p", reason), field("outcome", "Outcome", outcome, "It cannot be changed afterwards.")];
  return openDialog(`Confirm the recall of ${release}`, body, { confirm: "Confirm", action });
}

export function followersRecall(recall) {
  const { outcome, acknowledge_by, cancelled_runs } = recall;
  const isAwaited = !outcome && acknowledge_by;
  return entry(
    recall,
    outcome === "expired" ? outcome : recall.state,
    h("small", OWN_OUTCOMES[outcome], isAwaited && ["Confirm it by ", exact(acknowledge_by), "."], cancelled_runs > 0 && ` It cancelled ${counted(cancelled_runs, "run")}.`),
    isAwaited && releaseActionButton("button.small", "Confirm the recall", () => askAndConfirm(recall)),
  );
}

/** A recall that has just begun moves fast. One that waits for a person can take days. */
export function pollingSeconds(recalls) {
  return recalls.some(({ state, created_at }) => state === "pending" && Date.now() - Date.parse(created_at) < 120_000) ? 3 : 15;
}

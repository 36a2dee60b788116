// The workspace's bulk replays, whoever started them: those under way, or else the one that just ended.
import { collect, collectAll, get, post } from "../app/api.js";
import { keepFresh } from "../app/live.js";
import { banner } from "../parts/banner.js";
import { h, painter } from "../parts/dom.js";
import { counted } from "../parts/words.js";
import { runActionButton } from "./actions.js";

const SHOWN_MINUTES = 60;
const OUTCOMES = { succeeded: "succeeded", failed: "failed again", skipped: "skipped", cancelled: "cancelled", open: "still open" };

const dismissed = new Set();
// Counting reads every run that a replay made, so it stops once none of them can change.
const finalOutcomes = new Map();

const isReplay = ({ action }) => action === "replay";

export const runningReplays = async () => (await collectAll("/v1/operations", { status: "running" })).filter(isReplay);

async function justEnded() {
  const latest = (await collect("/v1/operations", {}, 10)).items.find(isReplay);
  const isRecent = latest && Date.now() - Date.parse(latest.finished_at) < SHOWN_MINUTES * 60_000;
  return isRecent && !dismissed.has(latest.id) ? [latest] : [];
}

async function withOutcomes(operation) {
  const { id, status } = operation;
  const outcomes = finalOutcomes.get(id) ?? (await get(`/v1/operations/${id}/outcomes`));
  if (status === "finished" && !outcomes.open) finalOutcomes.set(id, outcomes);
  return { ...operation, outcomes };
}

function toneOf({ done, stopped_by, outcomes }) {
  if (outcomes.failed) return outcomes.failed === done ? "bad" : "warn";
  if (outcomes.open) return "busy";
  return done && outcomes.succeeded === done && !stopped_by ? "good" : "warn";
}

function account({ outcomes, passed_over, waiting_for_routine }) {
  const counts = Object.entries(OUTCOMES).filter(([name]) => outcomes[name]).map(([name, words]) => `${outcomes[name].toLocaleString()} ${words}`);
  return [
    counts.length > 0 && `${outcomes.complete ? "" : "Of the latest, "}${counts.join(", ")}. `,
    passed_over > 0 && `Passed over ${counted(passed_over, "run")} whose work was done, under way or replayed before. `,
    waiting_for_routine && `Waiting for room in the queue of ${waiting_for_routine}. `,
  ];
}

function draw(operation) {
  const { id, status, done, total, stopped_by } = operation;
  const runs = total === null || total === done ? counted(done, "run") : `${done.toLocaleString()} of ${counted(total, "run")}`;
  if (status === "running") {
    const stop = runActionButton("button.small", "Stop", () => post(`/v1/operations/${id}/stop`));
    return banner("busy", `Replaying: ${runs} so far.`, [account(operation), "It goes on if you leave this page."], stop);
  }
  const dismiss = h("button.small", { onclick: () => dismissed.add(id) && ended.remove() }, "Dismiss");
  const ended = banner(toneOf(operation), stopped_by ? `Stopped after replaying ${runs}.` : `Replayed ${runs}.`, account(operation), dismiss);
  return ended;
}

/** Goes last on its page, where it stays in sight and moves no row. */
export function replayProgress(onupdate) {
  const element = h("div.replay-progress", { role: "status" });
  const paint = painter(element, (operations) => operations.map(draw));
  let [running, shown] = [[], []];

  async function update() {
    running = await runningReplays();
    shown = await Promise.all((running.length ? running : await justEnded()).map(withOutcomes));
    paint(shown);
    onupdate?.();
  }

  update().catch(() => {}); // the list of runs meets the same refusal, and shows it
  keepFresh(update, () => (shown.every(({ id }) => finalOutcomes.has(id)) ? 15 : 3));
  return { element, isRunning: () => running.length > 0 };
}

// Replays every failed run that the filters select, as an operation, and follows its progress.
import { collect, find, get, post, request } from "../app/api.js";
import { newIdempotencyKey } from "../app/intents.js";
import { keepFresh, refresh } from "../app/live.js";
import { banner } from "../parts/banner.js";
import { openDialog } from "../parts/dialog.js";
import { chips, h, painter } from "../parts/dom.js";
import { actionButton } from "../parts/feedback.js";
import { icon } from "../parts/icons.js";
import { select } from "../parts/inputs.js";
import { counted } from "../parts/words.js";

const PACES = { 10: "10 a minute", 60: "60 a minute", 600: "600 a minute" };
const MOST_COUNTED = 200;

function draw({ id, status, done, passed_over, total, stopped_by }) {
  const runs = total === null || total === done ? counted(done, "run") : `${done.toLocaleString()} of ${counted(total, "run")}`;
  const others = passed_over > 0 && `Passed over ${counted(passed_over, "run")} whose work was done, under way or replayed before. `;
  if (stopped_by) return banner("warn", `Stopped after replaying ${runs}.`, others);
  if (status === "finished") {
    return banner("busy", `Replayed ${runs}.`, [others, done > 0 && "Each replay is a new run, which may fail again."]);
  }
  const stop = actionButton("button.small", "Stop", () => post(`/v1/operations/${id}/stop`));
  return banner("busy", `Replaying: ${runs} so far.`, [others, "It goes on if you leave this page."], stop);
}

async function countOf(filter) {
  const { items, cursor } = await collect("/v1/runs", { ...filter, replayed: false }, MOST_COUNTED);
  return { count: items.length, isWhole: !cursor };
}

/** Resolves to the operation, or to nothing if the user goes back. */
async function askAndStart(filter) {
  const { count, isWhole } = await countOf(filter);
  if (isWhole && !count) {
    await openDialog("Nothing to replay", h("p", "No failed run matches, apart from any that were replayed already."));
    return null;
  }
  const [pace, idempotencyKey] = [select({}, PACES, "60"), newIdempotencyKey()];
  const covers = isWhole || count ? `${isWhole ? "" : "at least "}${counted(count, "run")}` : "every matching run";
  const body = [
    h("p", "This covers ", h("strong", covers), " not yet replayed. One is passed over if its original, or any replay of that, has succeeded or is open."),
    chips(filter),
    h("label.field", h("span", "Pace"), pace),
  ];
  let operation;

  async function action() {
    const asked = { action: "replay", once: true, filter, per_minute: Number(pace.value) };
    operation = await request("POST", "/v1/operations", { body: asked, idempotencyKey });
  }

  await openDialog("Replay all these failed runs?", body, { confirm: "Replay them", action });
  return operation;
}

/** `currentFilter()` gives what Replay all would cover now, or null if it has no meaning. */
export function bulkReplay(operationId, currentFilter, onstart) {
  const progress = h("div", { role: "status" });
  const paint = painter(progress, draw);
  let following = /^[\w-]+$/.test(operationId ?? "") ? operationId : null;

  const button = actionButton("button", [icon("replay"), "Replay all"], async () => {
    const operation = await askAndStart(currentFilter());
    if (!operation) return;
    follow(operation);
    onstart(operation.id);
  });

  function offer() {
    button.hidden = Boolean(following) || currentFilter()?.status !== "failed";
  }

  function follow(operation) {
    following = operation?.status === "running" ? operation.id : null;
    if (operation) paint(operation);
    offer();
  }

  async function update() {
    if (!following) return;
    follow(await find(`/v1/operations/${following}`));
    if (!following) refresh();
  }

  async function findRunning() {
    await update();
    const { items } = await get("/v1/operations", { status: "running" });
    const running = items.find(({ action }) => action === "replay");
    if (running && !following) follow(running);
  }

  findRunning().catch(() => {}); // the list of runs meets the same refusal, and shows it
  keepFresh(update, () => 2);
  offer();
  return { button, progress, offer };
}

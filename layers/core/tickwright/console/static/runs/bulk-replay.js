// Starts an operation that replays every failed run that the filters select.
import { may } from "../app/access.js";
import { post, request } from "../app/api.js";
import { field } from "../editor/fields.js";
import { openDialog } from "../parts/dialog.js";
import { chips, h } from "../parts/dom.js";
import { actionButton } from "../parts/feedback.js";
import { icon } from "../parts/icons.js";
import { select } from "../parts/inputs.js";
import { counted, dateText } from "../parts/words.js";
import { runningReplays } from "./replay-progress.js";

const PACES = { 10: "10 a minute", 60: "60 a minute", 600: "600 a minute" };
const PASSED_OVER = "A run is left out if it was replayed already, or if its original or any replay of that has succeeded or is open.";

function filterChips({ routine_id, owner, label, reason, release, finished_from, finished_to }) {
  const period = { "failed from": finished_from && dateText(finished_from), "failed up to": finished_to && dateText(finished_to) };
  const named = Object.entries({ routine: routine_id, owner, label, reason, release, ...period });
  return chips(Object.fromEntries(named.filter(([, value]) => value)));
}

async function askAndStart(filter) {
  const asked = { action: "replay", once: true, filter };
  const [running, { count, complete }] = await Promise.all([runningReplays(), post("/v1/operations/preview", asked)]);
  if (running.length) return openDialog("A bulk replay is under way", h("p", "Wait for it to end, or stop it, before you start another."));
  if (complete && !count) return openDialog("Nothing to replay", h("p", `No failed run is left among these. ${PASSED_OVER}`));
  const pace = select({}, PACES, "60");
  const runs = count ? `${complete ? "" : "at least "}${counted(count, "run")}` : "more runs than could be counted";
  const body = [h("p", "This replays ", h("strong", runs), `. ${PASSED_OVER}`), filterChips(filter), field("per_minute", "Pace", pace)];
  const action = ({ idempotencyKey }) =>
    request("POST", "/v1/operations", { body: { ...asked, per_minute: Number(pace.value) }, idempotencyKey });
  return openDialog("Replay all these failed runs?", body, { confirm: "Replay them", action });
}

/** `currentFilter()` gives what it would cover now, or null if it is not to be offered. */
export function replayAllButton(currentFilter) {
  const element = actionButton("button", [icon("replay"), "Replay all"], () => askAndStart(currentFilter()));
  const offer = () => (element.hidden = !may("runs:write") || currentFilter()?.status !== "failed");
  return { element, offer };
}

// What can be done to one run.
import { collect, get, post } from "../app/api.js";
import { openDialog } from "../parts/dialog.js";
import { h } from "../parts/dom.js";
import { actionButton, toast } from "../parts/feedback.js";
import { icon } from "../parts/icons.js";
import { dateText } from "../parts/words.js";

const REPEATS_WORK = "A replay has a new run id, so its target will do the work again.";

export const isOpen = (run) => ["queued", "running", "retrying"].includes(run.status);

export const isDelayed = (run) => run.waiting_for === "time";

async function wouldCancelAnother({ routine_id }) {
  if ((await get(`/v1/routines/${routine_id}`)).overlap !== "replace") return false;
  return (await collect(`/v1/routines/${routine_id}/runs`, {}, 20)).items.some(isOpen);
}

async function mayReplay(run) {
  const warnings = [
    run.status === "succeeded" && !run.replayed_as && `This run succeeded. ${REPEATS_WORK}`,
    (await wouldCancelAnother(run)) && "Another run of this routine is open, and the replay will cancel it.",
  ].filter(Boolean);
  return !warnings.length || openDialog("Replay this run?", warnings.map((text) => h("p", text)), { confirm: "Replay" });
}

/** Only the service knows whether someone else replayed it, or a click whose answer was lost. */
async function replayOnce(run) {
  const path = `/v1/runs/${run.id}`;
  try {
    return await post(`${path}/replay`, { once: true });
  } catch (error) {
    if (error.code !== "already_replayed") throw error;
  }
  const earlier = h("a", { href: `#/runs/${(await get(path)).replayed_as}` }, "View that replay →");
  const body = [h("p", REPEATS_WORK), h("p", earlier)];
  return (await openDialog("This run was replayed already", body, { confirm: "Replay again" })) && post(`${path}/replay`);
}

export function replayButton(selector, run, then) {
  return actionButton(selector, [icon("replay"), "Replay"], async () => {
    const replay = (await mayReplay(run)) && (await replayOnce(run));
    if (replay) then(replay);
  });
}

export function retryButton(selector, run) {
  return actionButton(selector, [icon("play"), "Retry now"], async () => {
    await post(`/v1/runs/${run.id}/retry`);
    toast(`Attempt ${run.attempts.length + 1} starts now, at the routine’s present target.`);
  });
}

export function cancelButton(selector, run, then) {
  return actionButton(selector, "Cancel", async () => {
    const due = isDelayed(run) && `It is due ${dateText(run.scheduled_at)}. Cancelled before then, it sends nothing.`;
    const warning = h("p", due || "No further attempt is made. Work that the target has begun goes on.");
    const choices = { confirm: "Cancel the run", isDangerous: true };
    if (!(await openDialog("Cancel this run?", warning, choices))) return;
    then(await post(`/v1/runs/${run.id}/cancel`));
    toast("The run is cancelled.");
  });
}

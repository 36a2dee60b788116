// What can be done to an open run.
import { may } from "../app/access.js";
import { get, post, request } from "../app/api.js";
import { field, jsonOf, textarea } from "../editor/fields.js";
import { openDialog } from "../parts/dialog.js";
import { h } from "../parts/dom.js";
import { actionButton, toast } from "../parts/feedback.js";
import { icon } from "../parts/icons.js";
import { dateText } from "../parts/words.js";

export const isOpen = (run) => ["queued", "running", "retrying"].includes(run.status);

export const isDelayed = (run) => run.waiting_for === "time";

export const isSuspended = (run) => run.waiting_for === "signal";

export const runActionButton = (...button) => may("runs:write") && actionButton(...button);

export function retryButton(run) {
  return runActionButton("button.primary", [icon("play"), "Retry now"], async () => {
    await post(`/v1/runs/${run.id}/retry`);
    toast(`Attempt ${run.attempts.length + 1} starts now, at the routine’s present target.`);
  });
}

export function cancelButton(selector, run, then) {
  async function action() {
    then(await post(`/v1/runs/${run.id}/cancel`));
    toast("The run is cancelled.");
  }

  return runActionButton(selector, "Cancel", () => {
    const due = isDelayed(run) && `It is due ${dateText(run.scheduled_at)}. Cancelled before then, it sends nothing.`;
    const warning = h("p", due || "No further attempt is made. Work that the target has begun goes on.");
    return openDialog("Cancel this run?", warning, { confirm: "Cancel the run", isDangerous: true, action });
  });
}

function askAndSignal(run) {
  const json = textarea("", '{"approved": true}');
  json.autofocus = true;

  async function action({ idempotencyKey }) {
    const body = { input: jsonOf("input", json) };
    // An answer to one question must not be taken for the answer to the next.
    const now = await get(`/v1/runs/${run.id}`);
    if (isSuspended(now) && now.attempts.length > run.attempts.length) {
      throw new Error("This run was signalled meanwhile, and now waits for another signal. Look at it again before you decide.");
    }
    await request("POST", `/v1/runs/${run.id}/signal`, { body, idempotencyKey });
    toast("The run is signalled.");
  }

  const body = [
    h("p", "Its target is called again, with this input. That spends no retry."),
    field("input", "Input", json, "Optional. Any JSON, sent as it is."),
  ];
  return openDialog("Signal this run", body, { confirm: "Send the signal", action });
}

export const signalButton = (run) => runActionButton("button.primary", [icon("play"), "Signal"], () => askAndSignal(run));

// What the list of routines and a routine's own page have in common.
import { may } from "../app/access.js";
import { get, request } from "../app/api.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { actionButton, toast } from "./feedback.js";
import { icon } from "./icons.js";
import { viewRun } from "./run-table.js";
import { SENDERS, lossOnRefusal } from "./senders.js";
import { sentence } from "./words.js";

export const KEPT_RESPONSES = { all: "Of every attempt", failed: "Of failed attempts only", none: "Never" };

export const OVERLAPS = {
  skip: "Skip the new run",
  queue: "Wait in line",
  replace: "Cancel the open run",
  allow: "Run side by side",
  signal: "Signal a suspended run, or else skip",
};
export const MISSED = { once: "Run the newest", all: "Run them all", skip: "Skip, if over 5 minutes late" };

/** Makes a change apply to this very routine, and not to a later edit or another one with its id. */
export const ifUnchanged = (routine) => ({ "If-Match": routine.version });

/** Sends a request that goes through after an edit of this routine, but never to another one that took its id. */
export async function actOn(routine, method, subpath, options = { body: {} }) {
  const path = `/v1/routines/${routine.id}`;
  try {
    return await request(method, `${path}${subpath}`, { ...options, headers: ifUnchanged(routine) });
  } catch (error) {
    if (error.status !== 412) throw error;
    const present = await get(path);
    if (present.created_at !== routine.created_at) {
      throw new Error(`${routine.name} was deleted meanwhile, and its id now belongs to a new routine, ${present.name}. Nothing was done to that one.`);
    }
    if (present.version === routine.version) throw error;
    return actOn(present, method, subpath, options);
  }
}

export function triggerText({ schedule, schedule_description, webhook }) {
  if (schedule) return schedule_description ?? schedule;
  if (!webhook) return "Only by hand";
  return ["token", "hmac"].includes(webhook.verify) ? "On a webhook" : `On a webhook from ${SENDERS[webhook.verify]}`;
}

/** Why a routine is failing or disabled, as far as the routine itself says. */
export function troubleText({ disabled_reason, last_run }) {
  return last_run?.error ?? (disabled_reason ? sentence(disabled_reason) : "Its attempts have been failing.");
}

export const targetText = ({ url, arn, ref }) => url ?? arn ?? (ref.includes("/") ? ref : `Saved target ${ref}`);

export function newRoutineButton() {
  return may("routines:write") && h("a.button.primary", { href: "#/new-routine" }, icon("plus"), "New routine");
}

export function runButton(selector, routine, then) {
  if (!may("runs:write")) return null;
  return actionButton(selector, [icon("play"), "Run now"], async () => {
    toast(`Started ${routine.name}.`, viewRun(await actOn(routine, "POST", "/run")));
    then?.();
  });
}

/** Resolves to the paused routine, or to false if the user goes back. */
function pause(routine) {
  const { name, webhook } = routine;
  if (webhook?.when_paused !== "reject") return actOn(routine, "POST", "/pause");
  const hold = h("input", { type: "checkbox" });
  const body = [
    h("p", `While it is paused, deliveries are refused. ${lossOnRefusal(webhook.verify)}`),
    h("label.check", hold, "Hold them instead, now and in later pauses, and run them on resume"),
  ];
  const holding = { body: { paused: true, webhook: { when_paused: "hold" } } };
  const action = () => (hold.checked ? actOn(routine, "PATCH", "", holding) : actOn(routine, "POST", "/pause"));
  return openDialog(`Pause ${name}?`, body, { confirm: "Pause", action });
}

export function pauseButton(selector, routine, then) {
  if (routine.status === "finished" || !may("routines:write")) return null;
  const [change, label, done] =
    routine.status === "active"
      ? [pause, [icon("pause"), "Pause"], "Paused"]
      : [() => actOn(routine, "POST", "/resume"), [icon("routines"), "Resume"], "Resumed"];
  return actionButton(selector, label, async () => {
    const changed = await change(routine);
    if (!changed) return;
    then(changed);
    toast(`${done} ${routine.name}.`);
  });
}

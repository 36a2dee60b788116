// What the list of routines and a routine's own page have in common.
import { may } from "../app/access.js";
import { post } from "../app/api.js";
import { h } from "./dom.js";
import { actionButton, toast } from "./feedback.js";
import { icon } from "./icons.js";
import { viewRun } from "./run-table.js";
import { sentence } from "./words.js";

export const SENDERS = {
  token: "A token",
  hmac: "An HMAC of the body",
  standard: "Standard Webhooks",
  github: "GitHub",
  stripe: "Stripe",
  slack: "Slack",
  shopify: "Shopify",
  gitlab: "GitLab",
};

export const KEPT_RESPONSES = { all: "Of every attempt", failed: "Of failed attempts only", none: "Never" };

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
    toast(`Started ${routine.name}.`, viewRun(await post(`/v1/routines/${routine.id}/run`)));
    then?.();
  });
}

export function pauseButton(selector, routine, then) {
  if (routine.status === "finished" || !may("routines:write")) return null;
  const [verb, label, done] =
    routine.status === "active"
      ? ["pause", [icon("pause"), "Pause"], "Paused"]
      : ["resume", [icon("routines"), "Resume"], "Resumed"];
  return actionButton(selector, label, async () => {
    then(await post(`/v1/routines/${routine.id}/${verb}`));
    toast(`${done} ${routine.name}.`);
  });
}

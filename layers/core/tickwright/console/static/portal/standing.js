// How a routine and a run stand, in words.
import { h } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { moment } from "./times.js";

const ROUTINES = { paused: ["warn", "pause", "Paused"], disabled: ["bad", "alert", "Turned off"], finished: ["idle", "good", "Finished"] };
const RUNS = {
  queued: ["busy", "routines", "Waiting"],
  running: ["busy", "spinner", "Running"],
  retrying: ["warn", "replay", "Trying again"],
  succeeded: ["good", "good", "Done"],
  failed: ["bad", "bad", "Failed"],
  skipped: ["idle", "skip", "Skipped"],
  cancelled: ["idle", "stopped", "Stopped"],
};
const REASONS = new Map([
  ["overlap", "The run before it was still going."],
  ["signalled", "The run before it went on instead."],
  ["queue_full", "Too many runs were already waiting."],
  ["missed", "It could not be started on time."],
  ["debounced", "A later run took its place."],
  ["replaced", "A later run took its place."],
  ["superseded", "It went wrong, and a later run took its place."],
  ["paused", "The routine was paused."],
  ["disabled", "The routine was turned off."],
  ["rescheduled", "The schedule was changed."],
  ["over_budget", "Routines could not run at that time."],
  ["target_skipped", "There was nothing to do."],
  ["requested", "It was stopped before it had finished."],
  ["discarded", "Its result was withdrawn."],
  ["timeout", "It took too long."],
]);
const OTHERWISE = {
  queued: "It is waiting for its turn.",
  running: "The result will show here when it has finished.",
  succeeded: "It finished, and left no result.",
  failed: "Something went wrong, and it could not finish.",
};

const badge = ([tone, shape, label]) => h(`span.badge.${tone}`, icon(shape), label);

export const routineBadge = ({ status }) => ROUTINES[status] && badge(ROUTINES[status]);

export const runBadge = ({ status }) => badge(RUNS[status]);

export const isOpen = ({ status }) => ["queued", "running", "retrying"].includes(status);

export function explanation({ status, reason, missed_slots, next_attempt_at, waiting_for, scheduled_at }) {
  if (status === "retrying") return ["Something went wrong. The next try is ", moment(next_attempt_at), "."];
  if (waiting_for === "time") return ["It starts ", moment(scheduled_at), "."];
  if (waiting_for === "signal") return "It has begun, and is waiting for something before it goes on.";
  if (waiting_for === "resume") return "It starts when the routine is resumed.";
  const words = (!isOpen({ status }) && REASONS.get(reason)) || (OTHERWISE[status] ?? "It did not run to its end.");
  return missed_slots > 1 ? `${words} This goes for ${missed_slots.toLocaleString()} runs.` : words;
}

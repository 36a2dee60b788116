// Runs as rows.
import { cancelButton, isDelayed, isOpen, isSuspended } from "../runs/actions.js";
import { replayButton } from "../runs/replay.js";
import { h } from "./dom.js";
import { toast } from "./feedback.js";
import { pagedList } from "./list.js";
import { whenCell } from "./when-cell.js";
import { badge, between, counted, dateText, relative, sentence } from "./words.js";

const WAITS = {
  overlap: "Waiting for the routine’s open run to end",
  resume: "Held until the routine is resumed",
  signal: "Waiting for a signal",
  throttle: "Waiting its turn under the throttle",
  workspace_limit: "Waiting for room under the workspace’s limit",
};
const REASONS = { over_budget: "Over the daily budget", debounced: "Debounced by a later run", signalled: "Signalled the run that was waiting" };

export const reasonText = (reason) => REASONS[reason] ?? sentence(reason);

export const viewRun = (run) => ({ label: "View run", path: `/runs/${run.id}` });

/** The one line that says why a run is as it is. */
export function outcome(run) {
  const last = run.attempts.at(-1);
  if (isDelayed(run)) return `Due ${dateText(run.scheduled_at)}`;
  if (run.waiting_for) return WAITS[run.waiting_for] ?? `Waiting for ${run.waiting_for}`;
  if (run.deadline_at) return "Waiting for the target to call back";
  if (["failed", "retrying"].includes(run.status) && last?.error) return last.error;
  if (run.summary) return run.summary;
  if (run.missed_slots) return `${counted(run.missed_slots, "slot")} missed`;
  if (run.reason) return reasonText(run.reason);
  return last?.status_code ? `HTTP ${last.status_code}` : "";
}

function action(run, replace) {
  if (isOpen(run)) return cancelButton("button.small", run, replace);
  if (run.replayed_as) return h("a.aside", { href: `#/runs/${run.replayed_as}` }, "Replayed →");
  if (run.status !== "failed") return null;
  return replayButton("button.small", run, (replay) => {
    replace({ ...run, replayed_as: replay.id });
    toast(`Replaying ${run.routine_id}.`, viewRun(replay));
  });
}

function effort(run) {
  if (isDelayed(run)) return relative(run.scheduled_at);
  if (run.suspended_until || run.deadline_at) return `Until ${dateText(run.suspended_until ?? run.deadline_at)}`;
  if (run.next_attempt_at) return [`Attempt ${run.attempts.length + 1} `, relative(run.next_attempt_at)];
  if (run.attempts.length > 1) return [counted(run.attempts.length, "attempt"), run.finished_at && [" · ended ", relative(run.finished_at)]];
  return run.started_at && run.finished_at && between(run.started_at, run.finished_at);
}

function notes(run) {
  const spent = effort(run);
  return [spent, spent && run.key && " · ", run.key && `Key ${run.key}`];
}

/** A queued run that waits for a distant time, or for a signal, is not about to change. */
function isMoving(run) {
  const isFarOff = isSuspended(run) || (isDelayed(run) && Date.parse(run.scheduled_at) > Date.now() + 10_000);
  return ["queued", "running"].includes(run.status) && !isFarOff;
}

export function runList({ title = (run) => run.routine_id, isCostly = () => false, ...options }) {
  const row = (run) =>
    h(
      "tr",
      h("td.status", badge(run.status)),
      h(
        "td.name",
        h("a.row-link", { href: `#/runs/${run.id}` }, title(run)),
        h("small.clipped", [sentence(run.trigger), run.delivery?.event].filter(Boolean).join(" · ")),
      ),
      h("td.result", h("span.clipped", outcome(run)), h("small", notes(run))),
      whenCell(run.listed_at ?? run.created_at),
      h("td.act", action(run, list.replace)),
    );
  const list = pagedList({
    name: "runs",
    columns: ["Status", "Routine", "Result", "When", ""],
    path: "/v1/runs",
    row,
    seconds: (runs) => (runs.some(isMoving) ? 2 : 10) * (isCostly() ? 6 : 1),
    ...options,
  });
  return list;
}

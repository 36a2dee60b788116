// One run: what it was sent with, what came back, and what can be done about it.
import { may } from "../app/access.js";
import { get } from "../app/api.js";
import { keepFresh } from "../app/live.js";
import { go } from "../app/router.js";
import { banner } from "../parts/banner.js";
import { card, facts, h, pageHead, painter } from "../parts/dom.js";
import { copyable, toast } from "../parts/feedback.js";
import { outcome, reasonText } from "../parts/run-table.js";
import { badge, exact, sentence } from "../parts/words.js";
import { cancelButton, isDelayed, isOpen, isSuspended, retryButton, signalButton } from "../runs/actions.js";
import { attemptsDrawer } from "../runs/attempts.js";
import { replayButton } from "../runs/replay.js";
import { requestOf } from "../runs/request.js";
import { jsonBlock } from "../runs/text-block.js";

const runLink = (id, text) => id && h("a", { href: `#/runs/${id}` }, text);

function pinned({ route, app, id }) {
  return may("releases:read") ? h("a", { href: `#/surfaces/${route}` }, `${app} ${id}`) : `${app} ${id}`;
}

function details(run) {
  const { release, delivery, routine_revision } = run;
  const routine = h("a", { href: `#/routines/${run.routine_id}` }, run.routine_id);
  return facts([
    ["Run", copyable(run.id, "run’s id")],
    ["Routine", [routine, routine_revision && h("span.muted", ` · revision ${routine_revision}`)]],
    ["Trigger", run.replay_of ? runLink(run.replay_of, "Replay of an earlier run") : sentence(run.trigger)],
    ["Delivery id", delivery?.id && copyable(delivery.id, "delivery id")],
    ["Event", delivery?.event],
    ["Key", run.key && copyable(run.key, "key")],
    ["Reason", run.reason && reasonText(run.reason)],
    ["Summary", run.summary],
    ["Missed slots", run.missed_slots || null],
    ["Release", release && pinned(release)],
    [isDelayed(run) ? "Due" : "Scheduled", exact(run.scheduled_at)],
    ["Started", exact(run.started_at)],
    ["Finished", exact(run.finished_at)],
  ]);
}

function follow(replay) {
  toast("Replaying. This is the new run.");
  go(`/runs/${replay.id}`);
}

function actions(run, oncancel) {
  if (!isOpen(run)) return replayButton(run.status === "failed" && !run.replayed_as ? "button.primary" : "button", run, follow);
  return [cancelButton("button", run, oncancel), run.status === "retrying" && retryButton(run), isSuspended(run) && signalButton(run)];
}

function head(run, oncancel) {
  return [
    pageHead({
      title: `Run of ${run.routine_name ?? run.routine_id}`,
      trail: { label: "Runs", path: "/runs" },
      beside: badge(run.status),
      about: h("span.clipped", outcome(run)),
      actions: actions(run, oncancel),
    }),
    run.replayed_as && banner("busy", "This run was replayed.", null, runLink(run.replayed_as, "View the replay →")),
    run.deadline_at && banner("busy", "The target has taken the run, and has yet to call back.", ["It has until ", exact(run.deadline_at), "."]),
    isSuspended(run) &&
      banner("busy", "This run is suspended, and waits for a signal.", ["It waits until ", exact(run.suspended_until), ", and then goes on without one."]),
    run.reason === "over_budget" &&
      banner("warn", "The workspace had no budget left when this run fell due.", "It does not run later by itself. Replay it once runs can begin again."),
  ];
}

function requestTitle(run) {
  if (run.attempts.length) return "What was sent";
  return isOpen(run) ? "What will be sent" : "What would have been sent";
}

/** Each part is drawn only when its own data changes, so that a selection in another is not lost. */
function part(draw) {
  const element = h("div.page");
  return { element, paint: painter(element, draw) };
}

export async function runPage({ id }) {
  const read = () => get(`/v1/runs/${id}`);
  let latest = await read();
  const drawAttempts = attemptsDrawer();
  const top = part((run) => head(run, paint));
  const attempts = part((run) => card("Attempts", null, drawAttempts(run)));
  const about = part((run) => card("Details", null, details(run)));
  const output = part((value) => value !== null && card("Output", null, h("div.card-body", jsonBlock("Remembered", "output", value))));
  const carried = h("div.card-body");
  const readRequest = painter(carried, () => requestOf(id));
  const request = part((title) => card(title, null, carried));

  function paint(run) {
    latest = run;
    for (const each of [top, attempts, about]) each.paint(run);
    // Only a signal changes what is sent, from the attempt that follows a suspension.
    readRequest(run.attempts.slice(0, -1).filter(({ suspended }) => suspended).length);
    request.paint(requestTitle(run));
    output.paint(run.output ?? null);
  }

  // A run or an attempt that has just begun usually ends soon; one that is hours old is in no hurry.
  function seconds() {
    if (!isOpen(latest)) return 60;
    const moments = [latest.created_at, latest.scheduled_at, latest.attempts.at(-1)?.started_at, latest.next_attempt_at];
    return moments.some((time) => Math.abs(Date.now() - Date.parse(time)) < 60_000) ? 1 : 5;
  }

  paint(latest);
  keepFresh(async () => paint(await read()), seconds);
  return h(
    "div.page",
    top.element,
    h("div.columns", h("div.page", attempts.element, output.element), h("div.page", request.element, about.element)),
  );
}

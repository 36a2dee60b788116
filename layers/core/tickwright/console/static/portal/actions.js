// What an owner can do to a routine. With a read-only token there is no button.
import { refresh } from "../app/live.js";
import { go } from "../app/router.js";
import { openDialog } from "../parts/dialog.js";
import { h } from "../parts/dom.js";
import { actionButton, toast } from "../parts/feedback.js";
import { icon } from "../parts/icons.js";
import { holder } from "./holder.js";
import { nameOf } from "./prompt.js";
import { readAgain } from "./saving.js";
import { act, orNull } from "./service.js";

const DONE = { active: "is on again", paused: "is paused", finished: "has no more runs to come" };

export const mayChange = () => !holder().read_only;

/** A screen reader hears which routine it is for. */
function button(selector, shape, label, routine, work) {
  const element = actionButton(selector, [icon(shape), label], work);
  element.ariaLabel = `${label}: ${nameOf(routine)}`;
  return element;
}

export const newButton = () => mayChange() && h("a.button.primary", { href: "#/new" }, icon("plus"), "New routine");

export const editButton = ({ id }) => mayChange() && h("a.button", { href: `#/routines/${id}/edit` }, "Edit");

export function runButton(selector, routine) {
  async function run() {
    const { id } = await act("POST", `/v1/routines/${routine.id}/run`, { body: {} });
    toast(`Started “${nameOf(routine)}”.`, { label: "View", path: `/routines/${routine.id}/runs/${id}` });
  }

  return mayChange() && button(selector, "play", "Run now", routine, run);
}

export function pauseButton(selector, routine, onchange) {
  const isOn = routine.status === "active";
  if (!mayChange() || routine.status === "finished" || (isOn && !routine.schedule)) return null;
  return button(selector, isOn ? "pause" : "replay", isOn ? "Pause" : "Resume", routine, async () => {
    const changed = await act("POST", `/v1/routines/${routine.id}/${isOn ? "pause" : "resume"}`, { body: {} });
    onchange(changed);
    toast(`“${nameOf(changed)}” ${DONE[changed.status] ?? "is off"}.`);
  });
}

export function deleteButton(routine) {
  // One that is gone already, perhaps by an earlier try, is what was asked for.
  async function action() {
    if (!(await readAgain(routine).catch(orNull))) return;
    await act("DELETE", `/v1/routines/${routine.id}`, { headers: { "If-Match": routine.revision } }).catch(orNull);
  }

  async function onclick() {
    const warning = h("p", "It will not run again, and its past results are deleted too. This cannot be undone.");
    const isDeleted = await openDialog(`Delete “${nameOf(routine)}”?`, warning, { confirm: "Delete", close: "Keep it", isDangerous: true, action });
    if (!isDeleted) return refresh();
    toast(`Deleted “${nameOf(routine)}”.`);
    go("/");
  }

  return mayChange() && h("button.delete", { type: "button", onclick }, "Delete");
}

export function stopButton(run) {
  return mayChange() && actionButton("button", [icon("stopped"), "Stop"], () => act("POST", `/v1/runs/${run.id}/cancel`, { body: {} }));
}

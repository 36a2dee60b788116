// Enqueues one run of a routine for later.
import { may } from "../app/access.js";
import { Mistake, field, input, jsonOf, textarea, wholeNumber } from "../editor/fields.js";
import { openDialog } from "../parts/dialog.js";
import { fill, h } from "../parts/dom.js";
import { actionButton, toast } from "../parts/feedback.js";
import { segmented, select } from "../parts/inputs.js";
import { actOn } from "../parts/routine-parts.js";
import { viewRun } from "../parts/run-table.js";
import { dateText } from "../parts/words.js";
import { momentField } from "../schedule/moment.js";

const UNITS = { m: "Minutes", h: "Hours", d: "Days" };
const IN_A_YEAR = { m: 525_600, h: 8760, d: 365 };

function whenFields() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const count = input("20", { inputmode: "numeric", autofocus: true });
  const unit = select({}, UNITS);
  const delay = h("div.pair", field("delay", "In", count), field("unit", "Unit", unit));
  const moment = momentField("at", "On", { zone: () => zone, hint: `In your own time zone, ${zone}.` });
  // Swapped and not hidden, since half a date would stop the form even out of sight.
  const chosen = h("div", delay);
  const choose = (way) => fill(chosen, way === "delay" ? delay : moment.element);

  function read() {
    if (delay.isConnected) return { delay: `${wholeNumber("delay", count, 1, IN_A_YEAR[unit.value])}${unit.value}` };
    const at = moment.read();
    if (!at) throw new Mistake("at", "give a date and a time.");
    if (Date.parse(at) < Date.now()) throw new Mistake("at", "that time has passed.");
    return { at };
  }

  return { body: [segmented("When", { delay: "After a while", at: "At a time" }, "delay", choose), chosen], read };
}

async function askAndEnqueue(routine) {
  const when = whenFields();
  const key = input("", { class: "mono" });
  const json = textarea("", '{"cart": 42}');
  const form = h(
    "div.stack",
    routine.paused && h("p", "This routine is paused, so the run waits until it is resumed."),
    when.body,
    field("key", "Key", key, "Optional. It replaces a run with the same key that is not yet due."),
    field("input", "Input", json, "Any JSON, sent as it is. Leave empty for the routine’s own."),
  );

  async function action({ idempotencyKey }) {
    const body = { ...when.read(), key: key.value.trim() || undefined, input: jsonOf("input", json) };
    const run = await actOn(routine, "POST", "/enqueue", { body, idempotencyKey });
    toast(`${routine.name} is due ${dateText(run.scheduled_at)}.`, viewRun(run));
  }

  await openDialog(`Run ${routine.name} later`, form, { confirm: "Enqueue the run", action });
}

export const runLaterButton = (routine) => may("runs:write") && actionButton("button", "Run later", () => askAndEnqueue(routine));

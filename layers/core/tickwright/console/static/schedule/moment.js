// A date and a time of day, typed as a zone's clocks show them.
import { Mistake, field, input } from "../editor/fields.js";
import { h } from "../parts/dom.js";
import { instantOf, wallTime } from "./wall-time.js";

export const dateInput = (value, attributes) => input(value, { type: "date", min: "1970-01-01", max: "9999-12-31", ...attributes });

/** Empty if nothing was typed. The browser gives the same for half a date, which must not pass. */
export function wholeValue(name, control) {
  if (control.validity.valid) return control.value;
  throw new Mistake(name, control.type === "date" ? "give a whole date, with its year." : "give a whole time.");
}

export const timeInput = (value, attributes) => input(value, { type: "time", ...attributes });

/** `zone()` is asked at each use. A date without a time means `usualTime`, or needs one. */
export function momentField(name, label, { stored, zone, usualTime, hint }) {
  const date = dateInput();
  const time = timeInput("", { "aria-label": `${label}, time` });
  const element = field(name, label, date, hint);
  const pair = h("div.pair");
  date.replaceWith(pair);
  pair.append(date, time);
  let shown = { date: "", time: "" };
  let shownZone;

  const isChanged = () => date.value !== shown.date || time.value !== shown.time;

  /** What is stored stays the same instant in another zone; what was typed stays as typed. */
  function followZone() {
    if (!stored || isChanged() || shownZone === zone()) return;
    shownZone = zone();
    shown = wallTime(stored, shownZone);
    [date.value, time.value] = [shown.date, shown.time];
    time.step = shown.time.length > 5 ? 1 : 60;
  }

  function read() {
    const typed = { date: wholeValue(name, date), time: wholeValue(name, time) };
    if (!isChanged()) return stored ?? undefined;
    if (!typed.date && !typed.time) return undefined;
    if (!typed.date) throw new Mistake(name, "give a date too, or clear the time.");
    if (!typed.time && !usualTime) throw new Mistake(name, "give a time too.");
    return instantOf({ date: typed.date, time: typed.time || usualTime }, zone());
  }

  followZone();
  return { element, read, followZone, isChanged };
}

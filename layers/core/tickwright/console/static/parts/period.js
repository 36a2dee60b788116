// A list's period: one that ends now and moves with the clock, or one of the user's own.
import { collect } from "../app/api.js";
import { Mistake, clearMistakes, showMistakes } from "../editor/fields.js";
import { momentField } from "../schedule/moment.js";
import { h } from "./dom.js";
import { debounced, select } from "./inputs.js";

const RECENT = { "1h": "Last hour", "24h": "Last 24 hours", "168h": "Last 7 days" };
const OWN = "own";

/** The instants that a chosen period means at this moment. */
export function boundsOf({ last, from, to }) {
  if (from || to || !Object.hasOwn(RECENT, last)) return { from, to };
  return { from: new Date(Date.now() - parseInt(last) * 3_600_000).toISOString() };
}

/** As `collect`. A cursor is good only for the filter that gave it, so it carries that filter along. */
export async function collectMoving(path, filter, count, cursor, signal) {
  const kept = cursor?.filter ?? filter;
  const page = await collect(path, kept, count, cursor?.at, signal);
  return { items: page.items, cursor: page.cursor && { filter: kept, at: page.cursor } };
}

/** `choice` goes among the filters, and `fields` below them. `onchange` gets `{ last, from, to }`. */
export function periodFilter(given, onchange) {
  const zone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;
  const isOwn = Boolean(given.from || given.to);
  const from = momentField("from", "From", { stored: given.from, zone, usualTime: "00:00", hint: `Times are in ${zone()}.` });
  const to = momentField("to", "To", { stored: given.to, zone, usualTime: "23:59:59", hint: "A date without a time is the whole day." });
  const fields = h("div.own-period", { hidden: !isOwn, oninput: debounced(tell, 400) }, from.element, to.element);
  const options = { "": "Any time", ...RECENT, [OWN]: "Choose dates…" };
  const choice = select({ "aria-label": "Period", onchange: tell }, options, isOwn ? OWN : given.last);

  function read() {
    if (choice.value !== OWN) return { last: choice.value, from: "", to: "" };
    const own = { last: "", from: from.read(), to: to.read()?.replace(/:59Z$/, ":59.999Z") };
    if (Date.parse(own.to) < Date.parse(own.from)) throw new Mistake("to", "the period ends before it begins.");
    return own;
  }

  function tell() {
    if (!fields.isConnected) return;
    fields.hidden = choice.value !== OWN;
    clearMistakes(fields);
    try {
      onchange(read());
    } catch (error) {
      const typingIn = document.activeElement;
      showMistakes(fields, error.errors);
      typingIn.focus();
    }
  }

  return { choice, fields };
}

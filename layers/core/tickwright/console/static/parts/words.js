// Times, counts and states in words. Times are in the browser's zone unless one is given.
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { hideTimeTip, showTimeTip } from "./time-tip.js";

const UNITS = [["d", 86400], ["h", 3600], ["min", 60], ["s", 1]];

const UNREADABLE = "An unreadable date";

// A state is told by its word and its shape as well as its colour.
const STATES = {
  succeeded: ["good", "good"],
  failed: ["bad", "bad"],
  retrying: ["warn", "replay"],
  running: ["busy", "spinner"],
  queued: ["busy", "routines"],
  skipped: ["idle", "skip"],
  cancelled: ["idle", "stopped"],
  active: ["good", "play"],
  paused: ["warn", "pause"],
  disabled: ["bad", "stopped"],
  silent: ["warn", "alert"],
  failing: ["bad", "alert"],
  suspended: ["bad", "pause"],
  finished: ["idle", "good"],
  live: ["good", "good"],
  verified: ["idle", "audit"],
  revoked: ["bad", "stopped"],
  pending: ["warn", "routines"],
  acknowledged: ["good", "good"],
};

export const toneOf = (state) => STATES[state]?.[0] ?? "idle";

export function badge(state) {
  return h(`span.badge.${toneOf(state)}`, icon(STATES[state]?.[1] ?? "stopped"), sentence(state));
}

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function sentence(code) {
  return capitalised(code.replace(/[_.]/g, " "));
}

export const counted = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

/** In at most so many units, and rounded to the last of them. */
export function duration(seconds, units = 2) {
  if (seconds < 1) return `${Math.max(0, Math.round(seconds * 1000))} ms`;
  const largest = UNITS.findIndex(([, size]) => seconds >= size);
  const [, step] = UNITS[largest + units - 1] ?? UNITS.at(-1);
  let rest = Math.round(seconds / step) * step;
  const parts = UNITS.map(([name, size]) => {
    const count = Math.floor(rest / size);
    rest %= size;
    return count && `${count} ${name}`;
  });
  return parts.filter(Boolean).join(" ");
}

export const between = (from, to) => duration((Date.parse(to) - Date.parse(from)) / 1000);

export function dateText(time, options = {}) {
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) return UNREADABLE;
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const clock = { hour: "2-digit", minute: "2-digit", second: "2-digit", hourCycle: "h23" };
  return date.toLocaleString([], { year, month: "short", day: "numeric", ...clock, ...options });
}

export const dayText = (date) => new Date(date).toLocaleDateString([], { dateStyle: "medium", timeZone: "UTC" });

/** A unit is used from two of it on, since "2 d" for 36 hours would be a third too much. */
function fromNow(time) {
  const ahead = (Date.parse(time) - Date.now()) / 1000;
  if (Math.abs(ahead) < 1) return "now";
  const [name, size] = UNITS.find(([, each]) => Math.abs(ahead) >= 2 * each) ?? UNITS.at(-1);
  const rounded = `${Math.round(Math.abs(ahead) / size)} ${name}`;
  return ahead > 0 ? `in ${rounded}` : `${rounded} ago`;
}

const isReadable = (time) => !Number.isNaN(Date.parse(time));

/** "5 min ago", kept current, for where the exact time stands beside it. */
export function bareRelative(time, attributes = {}) {
  return isReadable(time) ? h("time.relative", { datetime: time, ...attributes }, fromNow(time)) : h("span", UNREADABLE);
}

/** The same, with the exact time on hover, on a tap and on focus. */
export function relative(time) {
  const title = dateText(time, { weekday: "short", timeZoneName: "short" });
  return time && bareRelative(time, { title, tabindex: 0, onfocus: showTimeTip, onblur: hideTimeTip });
}

export function exact(time) {
  return time && [dateText(time), isReadable(time) && h("span.muted", " · ", bareRelative(time))];
}

setInterval(() => {
  for (const element of document.querySelectorAll("time.relative")) {
    const text = fromNow(element.dateTime);
    if (element.textContent !== text) element.textContent = text;
  }
}, 1000);

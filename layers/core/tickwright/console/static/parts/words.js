// Times, counts and states in words. Times are in the browser's zone unless one is given.
import { h } from "./dom.js";
import { icon } from "./icons.js";

const UNITS = [["d", 86400], ["h", 3600], ["min", 60], ["s", 1]];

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

export function duration(seconds, units = 2) {
  if (seconds < 1) return `${Math.max(0, Math.round(seconds * 1000))} ms`;
  const [name, size] = UNITS.find(([, size]) => seconds >= size);
  const rest = Math.floor(seconds % size);
  const tail = units > 1 && rest ? ` ${duration(rest, units - 1)}` : "";
  return `${Math.floor(seconds / size)} ${name}${tail}`;
}

export const between = (from, to) => duration((Date.parse(to) - Date.parse(from)) / 1000);

export function dateText(time, options = {}) {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const clock = { hour: "2-digit", minute: "2-digit", second: "2-digit", hourCycle: "h23" };
  return date.toLocaleString([], { year, month: "short", day: "numeric", ...clock, ...options });
}

export const dayText = (date) => new Date(date).toLocaleDateString([], { dateStyle: "medium", timeZone: "UTC" });

function fromNow(time) {
  const ahead = (Date.parse(time) - Date.now()) / 1000;
  if (Math.abs(ahead) < 1) return "now";
  const [, size] = UNITS.find(([, each]) => Math.abs(ahead) >= each);
  const rounded = duration(Math.round(Math.abs(ahead) / size) * size, 1);
  return ahead > 0 ? `in ${rounded}` : `${rounded} ago`;
}

/** "5 min ago", kept current, with the exact time on hover. */
export function relative(time) {
  const title = dateText(time, { timeZoneName: "short" });
  return time && h("time.relative", { datetime: time, title }, fromNow(time));
}

export function exact(time) {
  return time && [dateText(time), h("span.muted", " · ", relative(time))];
}

setInterval(() => {
  for (const element of document.querySelectorAll("time.relative")) {
    const text = fromNow(element.dateTime);
    if (element.textContent !== text) element.textContent = text;
  }
}, 1000);

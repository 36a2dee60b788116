// When a schedule starts and ends, and how many times it runs.
import { Mistake, field, input, wholeNumber } from "../editor/fields.js";
import { h } from "../parts/dom.js";
import { momentField } from "./moment.js";

const MOST_RUNS = 1_000_000;

export function boundsFields({ starts_at, ends_at, max_runs, runs_left }, zone) {
  const start = momentField("starts_at", "Starting", { stored: starts_at, zone, usualTime: "00:00", hint: "Leave empty to start now." });
  const end = momentField("ends_at", "Ending", { stored: ends_at, zone, usualTime: "23:59:59", hint: "Leave empty for no end." });
  const times = input(max_runs, { inputmode: "numeric", placeholder: "No limit" });
  const hint = max_runs ? `${runs_left.toLocaleString()} left. Another number starts the count again.` : "It stops after this many runs.";
  const isSet = Boolean(starts_at || ends_at || max_runs);
  const body = h("div.stack", start.element, end.element, field("max_runs", "How many times", times, hint));

  function read() {
    const given = { starts_at: start.read(), ends_at: end.read() };
    if (Date.parse(given.ends_at) < Date.parse(given.starts_at)) throw new Mistake("ends_at", "the end is before the start.");
    return { ...given, max_runs: times.value.trim() ? wholeNumber("max_runs", times, 1, MOST_RUNS) : undefined };
  }

  function followZone() {
    start.followZone();
    end.followZone();
  }

  const element = h("details", { open: isSet }, h("summary", "Start and end"), body);
  return { element, read, followZone, isSet, isStartChanged: start.isChanged, isChanged: () => start.isChanged() || end.isChanged() };
}

// The settings that most routines leave alone. An empty field means the service's default.
import { h } from "../parts/dom.js";
import { select } from "../parts/inputs.js";
import { amount, field, input, labelsField } from "./fields.js";
import { throttleFields } from "./throttle.js";

const OVERLAPS = {
  "": "The default for its trigger",
  skip: "Skip the new slot",
  queue: "Wait in line",
  replace: "Cancel the open run",
  allow: "Run side by side",
};
const MISSED = { once: "Run the newest", all: "Run them all", skip: "Skip, if over 5 minutes late" };
const COMPLETIONS = { response: "The target answers 2xx", callback: "The target calls back" };

export function deliverySection(routine) {
  const attempts = input(routine.retry?.attempts, { inputmode: "numeric", placeholder: "30" });
  const timeout = input(routine.timeout, { placeholder: "30s" });
  const overlap = select({}, OVERLAPS, routine.overlap_chosen && routine.overlap);
  const missed = select({}, MISSED, routine.missed);
  const completion = select({}, COMPLETIONS, routine.completion);
  const surface = input(routine.surface);
  const throttle = throttleFields(routine.throttle);
  const labels = labelsField(routine.labels ?? {}, "team: billing", "One a line.");
  const body = [
    h(
      "div.columns",
      field("retry.attempts", "Attempts", attempts, "The first included. 30 take about a day."),
      field("timeout", "Timeout", timeout, "Seconds, or text such as 2m."),
      field("overlap", "While a run is open", overlap),
      field("missed", "When several slots are due", missed),
      field("completion", "A run is done when", completion),
      field("surface", "Surface", surface, "Each run pins the release that it selects."),
    ),
    throttle.element,
    labels.element,
  ];
  const read = () => ({
    retry: { attempts: amount(attempts) },
    timeout: amount(timeout),
    overlap: overlap.value || undefined,
    missed: missed.value,
    completion: completion.value,
    surface: surface.value.trim() || undefined,
    throttle: throttle.read(),
    labels: labels.read(),
  });
  return { body, read };
}

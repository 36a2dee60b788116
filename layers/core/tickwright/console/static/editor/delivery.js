// The settings that most routines leave alone. An empty field means the service's default.
import { h } from "../parts/dom.js";
import { select } from "../parts/inputs.js";
import { MISSED, OVERLAPS } from "../parts/routine-parts.js";
import { duration } from "../parts/words.js";
import { amount, durationInput, durationText, field, input, labelsField } from "./fields.js";
import { throttleFields } from "./throttle.js";

const COMPLETIONS = { response: "The target answers 2xx", callback: "The target calls back" };
const USUAL_TIMEOUTS = { response: 30, callback: 3600 };

export function deliverySection(routine) {
  const attempts = input(routine.retry?.attempts, { inputmode: "numeric", placeholder: "30" });
  const timeout = durationInput(routine.timeout !== USUAL_TIMEOUTS[routine.completion] && routine.timeout);
  const timeoutHint = h("span");
  const overlap = select({}, { "": "The default", ...OVERLAPS }, routine.overlap_chosen && routine.overlap);
  const missed = select({}, MISSED, routine.missed);
  const completion = select({ onchange: followCompletion }, COMPLETIONS, routine.completion);
  const surface = input(routine.surface);
  const throttle = throttleFields(routine.throttle);
  const labels = labelsField(routine.labels ?? {}, "team: billing", "One a line.");
  const body = [
    h(
      "div.columns",
      field("retry.attempts", "Attempts", attempts, "The first included. 30 take about a day."),
      field("timeout", "Timeout", timeout, timeoutHint),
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

  function followCompletion() {
    const usual = USUAL_TIMEOUTS[completion.value];
    const meaning = completion.value === "callback" ? "The longest silence from the target" : "For the whole request";
    timeout.placeholder = durationText(usual);
    timeoutHint.textContent = `${meaning}. Empty means ${duration(usual)}.`;
  }

  function followTrigger(kind) {
    overlap.options[0].text = kind === "schedule" ? "Default: skip, but a one-off waits" : "Default: run side by side";
  }

  followCompletion();
  return { body, read, followTrigger };
}

// What the schedule being chosen means, and when it would fire. The service is the judge of both.
import { Mistake } from "../editor/fields.js";
import { warningBanners } from "../parts/banner.js";
import { fill, h } from "../parts/dom.js";
import { debounced } from "../parts/inputs.js";
import { retryAfterOutage } from "../parts/states.js";
import { bareRelative, capitalised, dateText, duration } from "../parts/words.js";

const SHOWN = 5;

function refusal(error, retry) {
  const text = error.errors?.map(({ message }) => capitalised(message)).join(" ") || error.message;
  const words = h(error instanceof Mistake ? "p.muted" : "p.refused", text);
  retryAfterOutage(error, words, retry);
  return [words, error.isOutage && h("button.small", { type: "button", onclick: retry }, "Try again")];
}

const exactWords = (time, timeZone) => [dateText(time, { weekday: "short", timeZoneName: "short", timeZone }), h("span.muted", bareRelative(time))];

function answer({ description, times, warnings }, timeZone, jitter, timeWords) {
  const entry = (time) => h("li", timeWords(time, timeZone));
  const ending = times.length ? times.length < SHOWN && "After that it stops." : "It has no times left.";
  const delay = jitter && times.length > 0 && h("p.muted", `These include its jitter of under ${duration(jitter, 4)}.`);
  return [h("strong", description), h("ol", times.map(entry)), delay, ending && h("p.muted", ending), warningBanners(warnings)];
}

/** `question()` gives the body of a preview or throws a Mistake, and `ask(body, signal)` answers it. */
export function schedulePreview(question, ask, zone, timeWords = exactWords) {
  const element = h("div.preview", { role: "status", "aria-label": "Preview" });
  const soon = debounced(draw, 200);
  let asking = new AbortController();

  async function draw() {
    const { signal } = asking;
    let content;
    try {
      const body = question();
      content = body.max_runs === 0 ? h("p.muted", "It has run as many times as it was asked to.") : answer(await ask({ ...body, count: SHOWN }, signal), zone(), body.jitter, timeWords);
    } catch (error) {
      content = refusal(error, update);
    }
    if (!signal.aborted) fill(element, content).ariaBusy = null;
  }

  function update() {
    asking.abort();
    asking = new AbortController();
    element.ariaBusy = "true";
    soon();
  }

  return { element, update };
}

// A part of a run's page that is read on its own, so that the rest shows even if it is refused.
import { get } from "../app/api.js";
import { visitSignal } from "../app/live.js";
import { fill, h } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { failure } from "../parts/states.js";

const REFUSALS = new Map([
  ["missing_scope", ["This key cannot see it. That takes the scope ", "runs:payloads", "."]],
  ["admin_required", ["Only the operator can see what a platform target answered."]],
]);

export const aside = (...words) => h("p.muted", words);

function refusalNote(error, retry) {
  if (!REFUSALS.has(error.code)) return failure(error, retry);
  const [before, scope, after] = REFUSALS.get(error.code);
  return h("p.muted.withheld", icon("lock"), h("span", before, scope && h("code", scope), after));
}

export function payload(path, draw) {
  const element = h("div.stack");
  const visit = visitSignal();

  async function load() {
    fill(element, aside("Loading…"));
    try {
      fill(element, draw(await get(path, {}, visit)));
    } catch (error) {
      if (error.name !== "AbortError") fill(element, refusalNote(error, load));
    }
  }

  load();
  return element;
}

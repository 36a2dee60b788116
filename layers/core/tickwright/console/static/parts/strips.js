// Each routine's recent results. One strip is one request, so only those in view are asked for,
// two at a time, and again only when the routine shows a sign of having run.
import { collect } from "../app/api.js";
import { keepFresh, visitSignal } from "../app/live.js";
import { isOpen } from "../runs/actions.js";
import { fill, h } from "./dom.js";
import { dateText, sentence, toneOf } from "./words.js";

const LENGTH = 12;
const AT_A_TIME = 2;

function draw(strip, runs) {
  const mark = (run) => {
    const title = `${sentence(run.status)}, ${dateText(run.created_at)}`;
    return h(`a.${toneOf(run.status)}`, { href: `#/runs/${run.id}`, title, tabindex: -1 });
  };
  const blanks = Array.from({ length: LENGTH - runs.length }, () => h("i"));
  strip.ariaLabel = `Newest first: ${runs.map((run) => run.status).join(", ") || "no runs"}`;
  fill(strip, blanks, runs.map(mark).reverse());
}

export function createStrips() {
  const visit = visitSignal();
  const known = new Map();
  const routineOf = new WeakMap();
  const inView = new Set();
  let inFlight = 0;

  const stamp = (routine) => `${routine.last_run?.id} ${routine.next_run_at}`;
  const isCurrent = (routine) => known.get(routine.id)?.stamp === stamp(routine);

  async function readNext() {
    const strip = [...inView].find((each) => each.isConnected && !isCurrent(routineOf.get(each)));
    if (!strip || inFlight >= AT_A_TIME || visit.aborted) return;
    const routine = routineOf.get(strip);
    const entry = { runs: known.get(routine.id)?.runs ?? [], stamp: stamp(routine) };
    known.set(routine.id, entry);
    inFlight += 1;
    readNext();
    try {
      entry.runs = (await collect(`/v1/routines/${routine.id}/runs`, {}, LENGTH, null, visit)).items;
      for (const each of [strip, ...inView]) {
        if (routineOf.get(each).id === routine.id) draw(each, entry.runs);
      }
    } catch {
      entry.hasFailed = true;
    }
    inFlight -= 1;
    readNext();
  }

  const observer = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) {
      if (isIntersecting) inView.add(target);
      else inView.delete(target);
      // Its runs may have come between the drawing of its row and this news of it.
      if (isIntersecting) draw(target, known.get(routineOf.get(target).id)?.runs ?? []);
      if (!target.isConnected) observer.unobserve(target);
    }
    readNext();
  });
  visit.addEventListener("abort", () => observer.disconnect());

  function forget(routineId) {
    if (known.has(routineId)) known.get(routineId).stamp = null;
  }

  keepFresh(() => {
    for (const [id, { runs, hasFailed }] of known) if (hasFailed || runs.some(isOpen)) forget(id);
    readNext();
  }, () => 15);

  function stripFor(routine) {
    const strip = h("span.strip", { role: "img" });
    draw(strip, known.get(routine.id)?.runs ?? []);
    routineOf.set(strip, routine);
    observer.observe(strip);
    return strip;
  }

  return { stripFor, forget };
}

// One routine: what it does, when, and what came of it.
import { collect } from "../app/api.js";
import { keepFresh } from "../app/live.js";
import { banner } from "../parts/banner.js";
import { card, facts, h, pageHead, painter } from "../parts/dom.js";
import { holidayCountries } from "../parts/holidays.js";
import { pagedList } from "../parts/list.js";
import { empty } from "../parts/states.js";
import { counted } from "../parts/words.js";
import { daysOffText } from "../schedule/days-off.js";
import { deleteButton, editButton, mayChange, pauseButton, runButton } from "./actions.js";
import { nameOf, promptOf } from "./prompt.js";
import { resultText } from "./results.js";
import { scheduleText } from "./schedule-words.js";
import { orNull, read, reading } from "./service.js";
import { explanation, isOpen, routineBadge, runBadge } from "./standing.js";
import { moment } from "./times.js";

const RUNS_AT_A_TIME = 10;
const LONGEST_EXCERPT = 200;

function about(routine, countries) {
  const { status, next_run_at, days_off, starts_at, ends_at, max_runs, runs_left } = routine;
  const prompt = promptOf(routine);
  return facts([
    ["Instructions", prompt && h("div.prose", { dir: "auto" }, prompt)],
    ["When", scheduleText(routine)],
    ["Next run", status === "active" && next_run_at && moment(next_run_at)],
    ["Days off", days_off && daysOffText(days_off, countries)],
    ["Starts", Date.parse(starts_at) > Date.now() && moment(starts_at)],
    ["Ends", ends_at && moment(ends_at)],
    ["Runs left", max_runs && `${runs_left.toLocaleString()} of ${counted(max_runs, "run")}`],
  ]);
}

function runRow(run) {
  const link = h("a.row-link", { href: `#/routines/${run.routine_id}/runs/${run.id}` }, moment(run.created_at));
  const text = resultText(run).slice(0, LONGEST_EXCERPT);
  return h("tr", h("td", link), h("td", runBadge(run)), h("td.excerpt.clipped.muted", { dir: "auto" }, text || explanation(run)));
}

function pastRuns(path) {
  // A list leaves outputs out. Each is read once.
  const outputs = new Map();

  async function withOutput(run, signal) {
    if (run.status !== "succeeded") return run;
    if (!outputs.has(run.id)) outputs.set(run.id, (await read(`/v1/runs/${run.id}`, signal).catch(orNull))?.output);
    return { ...run, output: outputs.get(run.id) };
  }

  async function readRuns(query, count, from, signal) {
    const { items, cursor } = await reading(() => collect(`${path}/runs`, query, count, from, signal));
    return { items: await Promise.all(items.map((run) => withOutput(run, signal))), cursor };
  }

  const list = pagedList({
    name: "own-runs",
    columns: ["Run", "How it went", "Result"],
    read: readRuns,
    row: runRow,
    size: RUNS_AT_A_TIME,
    seconds: (runs) => (runs.some(isOpen) ? 3 : 15),
    whenEmpty: () => empty("runs", "No recent runs", "Each run shows here with its result."),
  });
  list.load({});
  return list.element;
}

export async function routinePage({ id }) {
  const path = `/v1/routines/${id}`;
  const top = h("div.stack");
  let countries = [];
  const show = painter(top, (routine) => {
    const actions = [runButton("button.primary", routine), pauseButton("button", routine, show), editButton(routine), deleteButton(routine)];
    const cure = mayChange() ? " Choose Resume to turn it on again." : "";
    return [
      pageHead({ title: nameOf(routine), trail: { label: "Routines", path: "/" }, beside: routineBadge(routine), actions: mayChange() && actions }),
      routine.status === "disabled" && banner("bad", "This routine was turned off.", `Its runs were not working.${cure}`),
      h("section.card.about", { "aria-label": "About this routine" }, about(routine, countries)),
    ];
  });

  async function update() {
    const routine = await read(path);
    if (routine.days_off?.holidays.length) countries = await reading(holidayCountries);
    show(routine);
  }

  await update();
  keepFresh(update, () => 15);
  return h("div.page", top, card("Past runs", null, pastRuns(path)));
}

// All of the owner's routines.
import { collect } from "../app/api.js";
import { h, pageHead } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { pagedList } from "../parts/list.js";
import { empty } from "../parts/states.js";
import { mayChange, newButton, pauseButton, runButton } from "./actions.js";
import { nameOf } from "./prompt.js";
import { scheduleText } from "./schedule-words.js";
import { reading } from "./service.js";
import { routineBadge } from "./standing.js";
import { moment } from "./times.js";

function outlook(routine) {
  const next = routine.status === "active" && routine.next_run_at && h("span", "Next run ", moment(routine.next_run_at));
  const last = routine.last_run && h("span", "Last run ", moment(routine.last_run.finished_at));
  const trouble = routine.last_run?.status === "failed" && h("span.trouble", icon("alert"), h("span", "The last run failed"));
  return h("div.outlook", routineBadge(routine), next, trouble || (!next && last));
}

function nothingYet() {
  const text = mayChange() ? "Say what you want done and when, and it will happen by itself." : "Routines that are set up for you will show here.";
  return empty("routines", "No routines yet", text, mayChange() && h("a.button", { href: "#/new" }, "Create your first routine"));
}

export function listPage() {
  function row(routine) {
    const name = h("a.row-link", { href: `#/routines/${routine.id}`, dir: "auto" }, nameOf(routine));
    const actions = [runButton("button.small", routine), pauseButton("button.small", routine, list.replace)];
    return h("tr", h("td", name, h("div", scheduleText(routine)), outlook(routine)), h("td.controls", actions));
  }

  const list = pagedList({
    name: "own-routines",
    columns: ["Routine", ""],
    read: (...asked) => reading(() => collect("/v1/routines", ...asked)),
    row,
    whenEmpty: nothingYet,
  });
  // Unlike the order by name, this one never lags behind a write, and a new name moves no row.
  list.load({ sort: "created_at", direction: "desc" });
  return h("div.page", pageHead({ title: "Routines", actions: newButton() }), h("section.card", list.element));
}

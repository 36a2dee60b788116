// The first page, for someone on call: what is going wrong, with the cure beside it.
import { collect } from "../app/api.js";
import { rememberQuery } from "../app/router.js";
import { workspaceCounts } from "../parts/activity-counts.js";
import { activityChart } from "../parts/chart.js";
import { card, h, pageHead } from "../parts/dom.js";
import { pagedList } from "../parts/list.js";
import { newRoutineButton, troubleText } from "../parts/routine-parts.js";
import { runList } from "../parts/run-table.js";
import { empty } from "../parts/states.js";
import { badge, relative } from "../parts/words.js";

function runsCard(title, status, allClear) {
  const list = runList({ size: 5, whenEmpty: () => h("p.all-clear", allClear) });
  list.load({ status });
  return card(title, h("a.aside", { href: `#/runs?status=${status}` }, "See all →"), list.element);
}

function failingRow(routine) {
  return h(
    "tr",
    h("td.status", badge(routine.status === "disabled" ? "disabled" : "failing")),
    h("td.name", h("a.row-link", { href: `#/routines/${routine.id}` }, routine.name)),
    h("td.result", h("span.clipped", troubleText(routine))),
    h("td.when", relative(routine.last_run?.finished_at)),
    h("td.act"),
  );
}

function failingCard() {
  const list = pagedList({
    name: "runs",
    columns: ["Status", "Routine", "Cause", "Last run", ""],
    path: "/v1/routines",
    row: failingRow,
    size: 5,
    seconds: () => 30,
    whenEmpty: () => h("p.all-clear", "No routine is failing or disabled."),
  });
  list.load({ failing: true });
  return card("Failing routines", h("a.aside", { href: "#/routines?status=failing" }, "See all →"), list.element);
}

export async function overviewPage({ query }) {
  const { items, cursor } = await collect("/v1/routines", { sort: "created_at" }, 1);
  if (!items.length && !cursor) {
    const text = `A routine calls a URL or an AWS target on a schedule, on a webhook or by hand,
      and tries again until it gets through.`;
    const welcome = empty("routines", "Create your first routine", text, newRoutineButton());
    return h("div.page", pageHead({ title: "Overview" }), h("div.card", welcome));
  }
  return h(
    "div.page",
    pageHead({ title: "Overview", actions: newRoutineButton() }),
    activityChart(workspaceCounts(), query.span, (span) => rememberQuery({ span })),
    failingCard(),
    runsCard("Latest failures", "failed", "No run on record has failed."),
    runsCard("Retrying now", "retrying", "Nothing is waiting to retry."),
  );
}

// The first page, for someone on call: what is going wrong, with the cure beside it.
import { collect } from "../app/api.js";
import { keepFresh } from "../app/live.js";
import { rememberQuery, withQuery } from "../app/router.js";
import { workspaceCounts } from "../parts/activity-counts.js";
import { activityChart } from "../parts/chart.js";
import { card, h, pageHead, painter } from "../parts/dom.js";
import { pagedList } from "../parts/list.js";
import { newRoutineButton, troubleText } from "../parts/routine-parts.js";
import { runList } from "../parts/run-table.js";
import { empty } from "../parts/states.js";
import { badge, relative } from "../parts/words.js";
import { collectRuns } from "../runs/filters.js";
import { replayProgress } from "../runs/replay-progress.js";

function runsCard(title, filter, allClear) {
  const list = runList({ size: 5, read: collectRuns, whenEmpty: () => h("p.all-clear", allClear) });
  list.load(filter);
  return card(title, h("a.aside", { href: `#${withQuery("/runs", filter)}` }, "See all →"), list.element);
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

function welcome() {
  const text = `A routine calls a URL or an AWS target on a schedule, on a webhook or by hand,
    and tries again until it gets through.`;
  return [pageHead({ title: "Overview" }), h("div.card", empty("routines", "Create your first routine", text, newRoutineButton()))];
}

function dashboard(query) {
  return [
    pageHead({ title: "Overview", actions: newRoutineButton() }),
    activityChart(workspaceCounts(), query.span, (span) => rememberQuery({ span })),
    failingCard(),
    runsCard("Latest failures", { status: "failed", replayed: false }, "No failed run is left to replay."),
    runsCard("Retrying now", { status: "retrying" }, "Nothing is waiting to retry."),
    replayProgress().element,
  ];
}

export async function overviewPage({ query }) {
  const page = h("div.page");
  const paint = painter(page, (isInUse) => (isInUse ? dashboard(query) : welcome()));
  let hasRoutines = false;

  async function update() {
    if (hasRoutines) return;
    const { items, cursor } = await collect("/v1/routines", { sort: "created_at" }, 1);
    hasRoutines = Boolean(items.length || cursor);
    paint(hasRoutines);
  }

  await update();
  keepFresh(update, () => 10);
  return page;
}

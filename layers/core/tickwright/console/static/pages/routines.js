import { rememberQuery } from "../app/router.js";
import { h, pageHead } from "../parts/dom.js";
import { filterMenu, searchBox } from "../parts/inputs.js";
import { pagedList } from "../parts/list.js";
import { newRoutineButton, pauseButton, runButton, triggerText } from "../parts/routine-parts.js";
import { noDelivery, silenceBadge } from "../parts/senders.js";
import { empty } from "../parts/states.js";
import { createStrips } from "../parts/strips.js";
import { badge, relative } from "../parts/words.js";

const STATUSES = {
  "": "Any status",
  failing: "Failing or disabled",
  active: "Active",
  paused: "Paused",
  disabled: "Disabled",
  finished: "Finished",
};
const KINDS = { "": "Any trigger", schedule: "Schedule", webhook: "Webhook", manual: "By hand" };
const ORDERS = { "": "By name", updated_at: "Last changed", created_at: "Newest" };

function whenEmpty(filters) {
  if (Object.entries(filters).some(([name, value]) => value && !["sort", "direction"].includes(name))) {
    return empty("search", "No routine matches", "Search looks in names, ids, targets and labels, as name:value. An owner is given in full. Try fewer filters.");
  }
  return empty("routines", "No routines yet", "Create one here, or apply a file with the command line.");
}

function nextRun(routine) {
  if (routine.status !== "active") return badge(routine.status);
  return relative(routine.next_run_at) ?? h("span.muted", "When called");
}

function lastSign({ webhook, last_started_at, last_run }) {
  if (webhook) return webhook.last_accepted_at ? ["Last delivery ", relative(webhook.last_accepted_at)] : noDelivery(webhook);
  return last_started_at ? ["Last started ", relative(last_started_at)] : !last_run && "Never started";
}

export function routinesPage({ query }) {
  const filters = { q: query.q, owner: query.owner, status: query.status, kind: query.kind, sort: query.sort };
  const { stripFor, forget } = createStrips();
  const row = (routine) =>
    h(
      "tr",
      h(
        "td.name",
        h(
          "div.named",
          h("a.row-link", { href: `#/routines/${routine.id}` }, routine.name),
          routine.failing && routine.status !== "disabled" && badge("failing"),
          silenceBadge(routine),
        ),
        h("small.clipped", triggerText(routine)),
        routine.owner && h("small", `Owner ${routine.owner}`),
      ),
      h("td.recent", stripFor(routine), h("small", lastSign(routine))),
      h("td.when", nextRun(routine)),
      h(
        "td.act",
        runButton("button.small.quiet", routine, () => forget(routine.id)),
        pauseButton("button.small.quiet.toggle", routine, list.replace),
      ),
    );
  const columns = ["Routine", "Recent runs", "Next run", ""];
  const list = pagedList({ name: "routines", columns, path: "/v1/routines", row, whenEmpty });

  function load() {
    const failing = filters.status === "failing" && { status: null, failing: true };
    list.load({ ...filters, ...failing, q: null, search: filters.q, direction: filters.sort && "desc" });
  }

  function filter(change) {
    rememberQuery(Object.assign(filters, change));
    load();
  }

  load();
  return h(
    "div.page",
    pageHead({ title: "Routines", actions: newRoutineButton() }),
    h(
      "div.filters",
      searchBox("Name, id, target or label:value", filters.q, (q) => filter({ q })),
      h("div.owner", searchBox("Owner", filters.owner, (owner) => filter({ owner }))),
      filterMenu("Status", STATUSES, filters.status, (status) => filter({ status })),
      filterMenu("Trigger", KINDS, filters.kind, (kind) => filter({ kind })),
      filterMenu("Order", ORDERS, filters.sort, (sort) => filter({ sort })),
    ),
    h("div.card", list.element),
  );
}

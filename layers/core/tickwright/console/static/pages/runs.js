import { rememberQuery } from "../app/router.js";
import { fill, h, pageHead } from "../parts/dom.js";
import { filterMenu, searchBox, segmented } from "../parts/inputs.js";
import { periodFilter } from "../parts/period.js";
import { reasonText, runList } from "../parts/run-table.js";
import { empty } from "../parts/states.js";
import { sentence } from "../parts/words.js";
import { replayAllButton } from "../runs/bulk-replay.js";
import { apiFilter, goesByEnding } from "../runs/filters.js";
import { replayProgress } from "../runs/replay-progress.js";
import { filterFor, searchRuns } from "../runs/search.js";

const STATUSES = ["failed", "retrying", "running", "queued", "succeeded", "skipped", "cancelled"];
const REPLAYS = { "": "Replayed or not", false: "Not replayed", true: "Replayed" };
// These come from links, and show as chips that can be removed.
const LINKED = { reason: "Reason:", release: "Release" };

function whenEmpty(query) {
  if (query.q) return empty("search", "No run matches", "Give a routine’s id, a run’s id or a delivery id in full, or a label as name:value.");
  if (Object.keys(apiFilter(query)).length) return empty("search", "No run matches", "Try fewer filters. An owner is given in full.");
  return empty("runs", "No runs yet", "Each firing of a routine appears here, with its attempts.");
}

export function runsPage({ query: { routine_id, label, ...query } }) {
  query.q ??= routine_id ?? label;
  const linked = h("div.chips");
  const note = h("p.muted", { hidden: true });
  let isById = false;
  const list = runList({ read, whenEmpty, isCostly: () => isById });
  const replayAll = replayAllButton(bulkFilter);
  const progress = replayProgress(replayAll.offer);
  const period = periodFilter(query, filter);

  async function read(asked, ...paging) {
    const wanted = apiFilter(asked);
    const page = await searchRuns(asked.q, wanted, ...paging);
    isById = Boolean(page.isById);
    const isUnfiltered = isById && page.items.length && Object.keys(wanted).length;
    note.textContent = isUnfiltered ? "Found by its id, whatever the other filters say." : "Failed runs go by when they failed.";
    note.hidden = !isUnfiltered && !goesByEnding(asked);
    replayAll.offer();
    return page;
  }

  function bulkFilter() {
    const named = query.q ? filterFor(query.q) : {};
    return named && !isById && !progress.isRunning() ? { ...apiFilter(query), ...named } : null;
  }

  function chip(name) {
    const text = `${LINKED[name]} ${query[name] === "over_budget" ? reasonText(query[name]) : query[name]} ×`;
    return h("button.small", { title: "Remove this filter", onclick: () => filter({ [name]: "" }) }, text);
  }

  function load() {
    fill(linked, Object.keys(LINKED).filter((name) => query[name]).map(chip));
    replayAll.offer();
    list.load({ ...query });
  }

  function filter(change) {
    rememberQuery(Object.assign(query, change));
    load();
  }

  const statuses = { "": "All", ...Object.fromEntries(STATUSES.map((name) => [name, sentence(name)])) };
  load();
  return h(
    "div.page",
    pageHead({ title: "Runs", actions: replayAll.element }),
    h(
      "div.filters",
      searchBox("Run id, delivery id, routine id or label:value", query.q, (q) => filter({ q })),
      h("div.owner", searchBox("Owner", query.owner, (owner) => filter({ owner }))),
    ),
    h(
      "div.filters",
      segmented("Status", statuses, query.status ?? "", (status) => filter({ status })),
      period.choice,
      filterMenu("Replayed", REPLAYS, query.replayed, (replayed) => filter({ replayed })),
    ),
    period.fields,
    linked,
    note,
    h("div.card", list.element),
    progress.element,
  );
}

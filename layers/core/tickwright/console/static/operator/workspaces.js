// The operator's first page: every workspace, found by its id or its labels.
import { collect, find, isId } from "../app/api.js";
import { rememberQuery } from "../app/router.js";
import { banner } from "../parts/banner.js";
import { chips, h, pageHead } from "../parts/dom.js";
import { searchBox } from "../parts/inputs.js";
import { asLabelFilter, isLabelSearch } from "../parts/labels.js";
import { pagedList } from "../parts/list.js";
import { empty } from "../parts/states.js";
import { badge, counted } from "../parts/words.js";
import { SEARCH_LABEL, matchesSearch, settingsLink, workspaceLink } from "./workspace-parts.js";

const PATH = "/v1/workspaces";
const SEARCHED_AT_A_TIME = 1000;

/** The API finds a label or a whole id. For any other text, the list is searched here. */
async function read({ q }, count, cursor, signal) {
  if (!q || isLabelSearch(q)) return collect(PATH, { label: q && asLabelFilter(q) }, count, cursor, signal);
  const [exact, page] = await Promise.all([
    !cursor && isId(q) && find(`${PATH}/${q}`, signal),
    collect(PATH, {}, SEARCHED_AT_A_TIME, cursor, signal),
  ]);
  const others = page.items.filter((workspace) => workspace.id !== q && matchesSearch(workspace, q));
  return { items: exact ? [exact, ...others] : others, cursor: page.cursor };
}

function whenEmpty({ q }) {
  if (q) return empty("search", "No workspace matches", "Try part of an id or a label, or a whole label such as plan:pro.");
  return empty("workspaces", "No workspaces yet", ["Make one with ", h("code", "tickwright workspaces create"), "."]);
}

function limits({ runs_per_day, routines, concurrency }) {
  const others = [`Up to ${counted(routines, "routine")}`, concurrency && `${concurrency.toLocaleString()} at once`];
  const budget = runs_per_day === null ? "No budget" : `${counted(runs_per_day, "run")} a day`;
  return [runs_per_day === 0 ? badge("suspended") : budget, h("small", others.filter(Boolean).join(" · "))];
}

export function workspacesPage({ query }) {
  const then = query.then?.startsWith("/") ? query.then : undefined;
  const row = (workspace) =>
    h(
      "tr",
      h("td.name", workspaceLink(workspace.id, then)),
      h("td.labels", chips(workspace.labels)),
      h("td.limits", limits(workspace.limits)),
      h("td.act", settingsLink(workspace.id)),
    );
  const columns = ["Workspace", "Labels", "Limits", ""];
  const list = pagedList({ name: "workspaces", columns, read, row, whenEmpty, seconds: () => 60 });

  function search(q) {
    rememberQuery({ q, then });
    list.load({ q });
  }

  list.load({ q: query.q });
  return h(
    "div.page",
    pageHead({ title: "Workspaces", actions: h("a.aside", { href: "#/admin/deleted" }, "Deleted workspaces →") }),
    then && banner("warn", "That link names no workspace.", "Choose the one to open it in."),
    h("div.filters", searchBox(SEARCH_LABEL, query.q, search)),
    h("div.card", list.element),
  );
}

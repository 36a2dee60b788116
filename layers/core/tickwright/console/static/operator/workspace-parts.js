// What the operator's lists of workspaces have in common.
import { inWorkspace } from "../app/router.js";
import { h } from "../parts/dom.js";
import { asLabelFilter, isLabelSearch } from "../parts/labels.js";

export const SEARCH_LABEL = "Search ids and labels, or label:value";

export function matchesSearch({ id, labels }, text) {
  const pairs = Object.entries(labels).map((pair) => pair.join(":"));
  if (isLabelSearch(text)) return pairs.includes(asLabelFilter(text));
  return [id, ...pairs].some((each) => each.toLowerCase().includes(text.toLowerCase()));
}

export const workspaceLink = (id, path) => h("a.row-link", { href: `#${inWorkspace(id, path)}` }, id);

export function settingsLink(id) {
  return h("a.button.small", { href: `#/admin/workspaces/${id}`, "aria-label": `Settings of ${id}` }, "Settings");
}

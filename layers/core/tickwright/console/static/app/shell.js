// What surrounds every page: the sections, the workspace, the theme and signing out.
import { budgetNotice } from "../parts/budget.js";
import { brand, h } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { dropBookmark } from "./bookmarks.js";
import { showShortcuts } from "./keyboard.js";
import { mayLeave } from "./leaving.js";
import { keepFresh } from "./live.js";
import { wayBack } from "./place.js";
import { sections } from "./sections.js";
import { session, signOut } from "./session.js";
import { holdRowsSteady } from "./steady-rows.js";

const THEME = "tickwright.theme";

try {
  document.documentElement.dataset.theme = localStorage.getItem(THEME) ?? "system";
} catch {
  // Storage is blocked, so the system's theme applies.
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = system === "dark" ? "light" : "dark";
  dataset.theme = dataset.theme === other ? "system" : other;
  localStorage.setItem(THEME, dataset.theme);
}

function tool(name, label, onclick) {
  return h(`button.quiet.square.${name}`, { title: label, "aria-label": label, onclick }, icon(name));
}

function whereabouts({ isAdmin, workspace }) {
  const role = workspace ? (isAdmin ? "Admin in" : "Workspace") : "Admin key";
  return h("div.workspace", h("small", role), h("strong", workspace ?? "Operator"));
}

/** Keeps in sight whose workspace the admin is changing, with the way out of it. */
function adminBar(workspace) {
  return h("div.admin-bar", h("a", { href: `#${wayBack()}` }, "← Operator’s view"), h("span", "Admin in ", h("strong", workspace)));
}

export function createShell() {
  const { isAdmin, workspace } = session();
  const main = h("main", { tabindex: -1 });
  const budget = budgetNotice();
  const links = sections().map(({ name, label, path }) =>
    h("a", { href: `#${path}`, "data-section": name, onclick: () => dropBookmark(path) }, icon(name), label),
  );
  const content = h("div.content", isAdmin && workspace && adminBar(workspace), budget.element, main);
  const element = h(
    "div.shell",
    h("button.skip", { onclick: () => main.focus() }, "Skip to the page"),
    h(
      "header.side",
      brand(),
      h("nav", { "aria-label": "Sections" }, links),
      whereabouts(session()),
      h(
        "div.tools",
        tool("theme", "Switch between light and dark", switchTheme),
        tool("keyboard", "Keyboard shortcuts", showShortcuts),
        tool("leave", "Sign out", async () => (await mayLeave()) && signOut()),
      ),
    ),
    h("p.stale-note", { role: "status" }, "This page could not refresh. Trying again…"),
    content,
  );

  function visit(name) {
    for (const link of links) link.ariaCurrent = link.dataset.section === name ? "page" : null;
    holdRowsSteady(content);
    if (!workspace) return;
    budget.update().catch(() => {}); // the page's own request meets the same refusal, and shows it
    keepFresh(budget.update, () => 30);
  }

  return { element, main, workspace, visit };
}

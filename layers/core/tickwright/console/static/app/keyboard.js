// Shortcuts. None of them changes anything, so a stray key is harmless.
import { openDialog } from "../parts/dialog.js";
import { h } from "../parts/dom.js";
import { may } from "./access.js";
import { wayBack } from "./place.js";
import { go } from "./router.js";
import { sections } from "./sections.js";
import { session } from "./session.js";

function shortcuts() {
  const { isAdmin, workspace } = session();
  return [
    isAdmin && workspace && ["0", "Operator’s view", () => go(wayBack())],
    ...sections().map(({ label, path }, index) => [`${index + 1}`, label, () => go(path)]),
    workspace && may("routines:write") && ["n", "New routine", () => go("/new-routine")],
    ["/", "Search", () => document.querySelector("input[type=search]")?.focus()],
    ["j", "Next row", () => moveToRow(1)],
    ["k", "Previous row", () => moveToRow(-1)],
    ["?", "This list", showShortcuts],
  ].filter(Boolean);
}

function moveToRow(step) {
  const links = [...document.querySelectorAll("main .row-link")];
  const at = links.findIndex((link) => link.closest("tr").contains(document.activeElement));
  links[at + step]?.focus();
}

export function showShortcuts() {
  const rows = shortcuts().map(([key, label]) => h("li", label, h("kbd", key)));
  openDialog("Keyboard shortcuts", h("ul.shortcuts", rows));
}

export function listenForShortcuts() {
  addEventListener("keydown", (event) => {
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    const isTaken = event.target.closest?.("input, textarea, select, form, dialog");
    const shortcut = session() && shortcuts().find(([key]) => key === event.key);
    if (!shortcut || isChord || isTaken) return;
    event.preventDefault();
    shortcut[2]();
  });
}

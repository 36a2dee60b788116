// The rows of a table that refreshes. Only those that changed are drawn again, and under the pointer
// or the keyboard they change where they stand: none comes, goes or moves.
import { visitSignal } from "../app/live.js";
import { h, keepingFocus } from "./dom.js";

// In any list of the page, since one that grows pushes down those below it.
const isAimingAtARow = () => Boolean(document.querySelector("tbody:hover, tbody :focus-visible"));

/** `changes` goes above the table. `redraw()` is called to catch up, and calls `draw` with the latest items. */
export function steadyRows({ row, idOf, redraw }) {
  const changes = h("div.list-changes", { hidden: true }, h("button.small", { type: "button", onclick: redraw }, "The list has changed. Show"));
  const body = h("tbody");
  let shown = [], rows = new Map();

  function drawRows(listed, hasLeft = () => false) {
    const focused = document.activeElement;
    const aimedAt = shown.find((_, index) => body.rows[index].contains(focused));
    shown = [...new Map(listed.map((item) => [idOf(item), item])).values()]; // a moving list can repeat one
    const keyed = shown.map((item) => [JSON.stringify(item), item]);
    rows = new Map(keyed.map(([key, item]) => [key, rows.get(key) ?? row(item)]));
    for (const [key, item] of keyed) rows.get(key).classList.toggle("left", hasLeft(item));
    keepingFocus(body, () => arrange(body, [...rows.values()]));
    if (aimedAt && !focused.isConnected) focusTwin(focused, body.rows[shown.map(idOf).indexOf(idOf(aimedAt))]);
  }

  function draw(items) {
    changes.hidden = true;
    drawRows(items);
  }

  function drawUnlessAiming(items) {
    const hasMoved = String(items.map(idOf)) !== String(shown.map(idOf));
    if (!hasMoved || !isAimingAtARow()) return redraw();
    const fresh = new Map(items.map((item) => [idOf(item), item]));
    drawRows(shown.map((item) => fresh.get(idOf(item)) ?? item), (item) => !fresh.has(idOf(item)));
    changes.hidden = false;
  }

  /** Also reaches a row that has left the list and still shows. */
  function swap(change) {
    shown = shown.map(change);
  }

  const catchUp = () => changes.hidden || isAimingAtARow() || changes.matches(":hover, :focus-within") || redraw();
  for (const event of ["pointerover", "focusin"]) addEventListener(event, catchUp, { signal: visitSignal() });
  return { changes, body, draw, drawUnlessAiming, swap };
}

/** Counting controls would end on another one if the rows above have gained or lost a button. */
function focusTwin(old, row) {
  const twin = [...(row?.querySelectorAll(old.localName) ?? [])].find(({ textContent }) => textContent === old.textContent);
  twin?.focus({ preventScroll: true });
}

/** Leaves in place the rows that stay, so that a click or a selection in one is not lost. */
function arrange(parent, rows) {
  const wanted = new Set(rows);
  for (const old of [...parent.children]) if (!wanted.has(old)) old.remove();
  rows.forEach((row, index) => {
    if (parent.children[index] !== row) parent.insertBefore(row, parent.children[index] ?? null);
  });
}

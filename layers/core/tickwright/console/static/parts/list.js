// A table over one of the API's lists: it pages, stays fresh, and redraws only rows that changed.
import { collect } from "../app/api.js";
import { listBookmark } from "../app/bookmarks.js";
import { keepFresh, visitSignal } from "../app/live.js";
import { fill, h, keepingFocus } from "./dom.js";
import { actionButton } from "./feedback.js";
import { failure, loading } from "./states.js";

export function table(name, columns, body) {
  const heading = (label) => h("th", { scope: "col" }, label || h("span.unseen", "Actions"));
  return h(`table.${name}`, h("thead", h("tr", columns.map(heading))), body);
}

// In any list of the page, since one that grows pushes down those below it.
const isAimingAtARow = () => Boolean(document.querySelector("tbody:hover, tbody :focus-visible"));

/**
 * `row(item)` gives a `tr`. `seconds(items)` says how soon to look again. A list that is more than
 * one `path` gives `read`, which is `collect` without its first argument.
 */
export function pagedList({ name, columns, path, row, whenEmpty, size = 50, seconds = () => 15, ...given }) {
  const source = given.read ?? ((...asked) => collect(path, ...asked));
  const idOf = given.idOf ?? ((item) => item.id ?? item.sequence);
  const content = h("div", loading());
  const changes = h("div.list-changes", { hidden: true }, h("button.small", { type: "button", onclick: draw }, "The list has changed. Show"));
  const element = h("div.list", changes, content);
  const body = h("tbody");
  const grid = table(name, columns, body);
  const foot = h("footer.list-foot");
  const moreButton = actionButton("button", "Show more", showMore);
  const visit = visitSignal();
  const extent = listBookmark();
  let search = new AbortController();
  let query, items = [], shown = [], cursor = null, rows = new Map(), isLoaded = false;

  function read(count, from) {
    return source(query, count, from, AbortSignal.any([visit, search.signal]));
  }

  async function readAllBatches() {
    const all = { items: [], cursor: null };
    for (let batch = 0; batch < extent.batches; batch++) {
      const more = await read(size * extent.batches - all.items.length, all.cursor);
      [all.items, all.cursor] = [[...all.items, ...more.items], more.cursor];
      if (!all.cursor || all.items.length >= size * extent.batches) break;
    }
    ({ items, cursor } = all);
  }

  function supersede() {
    search.abort();
    search = new AbortController();
  }

  async function load(wanted) {
    supersede();
    if (query) extent.batches = 1;
    [query, isLoaded, changes.hidden] = [wanted, false, true];
    element.ariaBusy = "true";
    try {
      await readAllBatches();
      isLoaded = true;
      draw();
    } catch (error) {
      if (error.name === "AbortError") return;
      fill(content, failure(error, () => load(query)));
    }
    element.ariaBusy = null;
  }

  async function showMore() {
    if (!isLoaded) return; // the cursor belongs to the filters before these
    supersede();
    const more = await read(size, cursor);
    [items, cursor] = [[...items, ...more.items], more.cursor];
    extent.batches += 1;
    draw();
  }

  async function update() {
    if (!isLoaded || moreButton.ariaBusy) return;
    try {
      await readAllBatches();
    } catch (error) {
      if (error.name === "AbortError") return;
      throw error;
    }
    drawUnlessAiming();
  }

  /** Under the pointer or the keyboard, rows change where they stand, and none comes, goes or moves. */
  function drawUnlessAiming() {
    const hasMoved = String(items.map(idOf)) !== String(shown.map(idOf));
    if (!hasMoved || !isAimingAtARow()) return draw();
    const fresh = new Map(items.map((item) => [idOf(item), item]));
    drawRows(shown.map((item) => fresh.get(idOf(item)) ?? item), (item) => !fresh.has(idOf(item)));
    changes.hidden = false;
  }

  function drawRows(listed, hasLeft = () => false) {
    shown = listed;
    const keyed = listed.map((item) => [JSON.stringify(item), item]);
    rows = new Map(keyed.map(([key, item]) => [key, rows.get(key) ?? row(item)]));
    for (const [key, item] of keyed) rows.get(key).classList.toggle("left", hasLeft(item));
    keepingFocus(element, () => arrange(body, [...rows.values()]));
  }

  function draw() {
    changes.hidden = true;
    drawRows(items);
    if (!items.length && !cursor) return fill(content, whenEmpty(query));
    keepingFocus(element, () => {
      moreButton.textContent = items.length < size * extent.batches ? "Keep looking" : "Show more";
      grid.hidden = !items.length;
      fill(foot, !items.length && h("span.muted", "No match so far, but there is more to search."), cursor && moreButton);
      if (!grid.parentNode) fill(content, grid, foot);
    });
  }

  /** Shows the result of an action at once, without waiting for an index to catch up. */
  function replace(changed) {
    const swap = (item) => (idOf(item) === idOf(changed) ? changed : item);
    [items, shown] = [items.map(swap), shown.map(swap)];
    drawUnlessAiming();
  }

  function remove(gone) {
    items = items.filter((item) => idOf(item) !== idOf(gone));
    draw();
  }

  const catchUp = () => changes.hidden || isAimingAtARow() || changes.matches(":hover, :focus-within") || draw();
  for (const event of ["pointerover", "focusin"]) addEventListener(event, catchUp, { signal: visit });
  keepFresh(update, () => seconds(items) * Math.ceil(extent.batches / 4));
  return { element, load, replace, remove };
}

/** Leaves in place the rows that stay, so that a click or a selection in one is not lost. */
function arrange(parent, rows) {
  const wanted = new Set(rows);
  for (const old of [...parent.children]) if (!wanted.has(old)) old.remove();
  rows.forEach((row, index) => {
    if (parent.children[index] !== row) parent.insertBefore(row, parent.children[index] ?? null);
  });
}

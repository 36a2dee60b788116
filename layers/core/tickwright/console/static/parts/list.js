// A table over one of the API's lists: it pages, stays fresh, and redraws only rows that changed.
import { collect } from "../app/api.js";
import { listBookmark } from "../app/bookmarks.js";
import { keepFresh, visitSignal } from "../app/live.js";
import { fill, h, keepingFocus } from "./dom.js";
import { actionButton } from "./feedback.js";
import { steadyRows } from "./rows.js";
import { failure, loading } from "./states.js";

export function table(name, columns, body) {
  const heading = (label) => h("th", { scope: "col" }, label || h("span.unseen", "Actions"));
  return h(`table.${name}`, h("thead", h("tr", columns.map(heading))), body);
}

/**
 * `row(item)` gives a `tr`. `seconds(items)` says how soon to look again. A list that is more than
 * one `path` gives `read`, which is `collect` without its first argument.
 */
export function pagedList({ name, columns, path, row, whenEmpty, size = 50, seconds = () => 15, ...given }) {
  const source = given.read ?? ((...asked) => collect(path, ...asked));
  const idOf = given.idOf ?? ((item) => item.id ?? item.sequence);
  const content = h("div", loading());
  const rows = steadyRows({ row, idOf, redraw: draw });
  const element = h("div.list", rows.changes, content);
  const grid = table(name, columns, rows.body);
  const foot = h("footer.list-foot");
  const moreButton = actionButton("button", "Show more", showMore);
  const visit = visitSignal();
  const extent = listBookmark();
  let search = new AbortController();
  let query, items = [], cursor = null, isLoaded = false;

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
    [query, isLoaded, rows.changes.hidden] = [wanted, false, true];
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
    rows.drawUnlessAiming(items);
  }

  function draw() {
    rows.draw(items);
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
    items = items.map(swap);
    rows.swap(swap);
    rows.drawUnlessAiming(items);
  }

  function remove(gone) {
    items = items.filter((item) => idOf(item) !== idOf(gone));
    draw();
  }

  keepFresh(update, () => seconds(items) * Math.ceil(extent.batches / 4));
  return { element, load, replace, remove };
}

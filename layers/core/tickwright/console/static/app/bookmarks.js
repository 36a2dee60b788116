// Where the user was on each page that they left: its filters, how far its lists went, and the scroll.
import { address, inWorkspace, withQuery } from "./router.js";

const bookmarks = new Map();
let lists = [];
let listsMade = 0;

const keyOf = (path) => inWorkspace(address().workspace, path);

history.scrollRestoration = "manual";

export function leaveBookmark(url) {
  const { workspace, path, query } = address(new URL(url).hash);
  bookmarks.set(inWorkspace(workspace, path), { query, lists, scroll: scrollY });
}

export const dropBookmark = (path) => bookmarks.delete(keyOf(path));

/** The address of a page with the filters that it was left with. */
export const asLeft = (path) => withQuery(path, bookmarks.get(keyOf(path))?.query);

/** To be called before a page is built. Gives the function that scrolls it to where it was. */
export function openBookmark() {
  const { path, query } = address();
  const bookmark = asLeft(path) === withQuery(path, query) ? bookmarks.get(keyOf(path)) : null;
  [lists, listsMade] = [bookmark?.lists ?? [], 0];
  return (visit) => scrollOnceLoaded(bookmark?.scroll ?? 0, visit);
}

/** Where the page's next list keeps the number of batches that it shows. */
export const listBookmark = () => (lists[listsMade++] ??= { batches: 1 });

function scrollOnceLoaded(top, signal) {
  const growth = new ResizeObserver(() => {
    scrollTo(0, top);
    if (scrollY >= top - 1) stop();
  });
  const stop = () => growth.disconnect();
  scrollTo(0, top);
  if (top) growth.observe(document.body);
  for (const name of ["wheel", "pointerdown", "keydown"]) addEventListener(name, stop, { signal });
  signal.addEventListener("abort", stop);
}

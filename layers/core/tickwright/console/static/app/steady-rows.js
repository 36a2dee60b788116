// Keeps the row under the pointer where it is while something above it comes or goes, such as a
// banner. The page makes up the difference, and settles once the pointer has left the rows.
import { visitSignal } from "./live.js";

export function holdRowsSteady(content) {
  const signal = visitSignal();
  let aimed = null;
  let offset = 0;

  // By its place, since a row whose item changes is replaced.
  const topOf = ({ body, index }) => body.rows[index]?.getBoundingClientRect().top;

  function shiftTo(pixels) {
    offset = pixels;
    content.style.translate = offset ? `0 ${offset}px` : "";
  }

  function aim(row) {
    aimed = row && { body: row.parentNode, index: row.sectionRowIndex };
    if (aimed) measure();
    else shiftTo(0);
  }

  function measure() {
    Object.assign(aimed, { top: topOf(aimed), scrollY });
  }

  function makeUp() {
    if (!aimed?.body.isConnected || topOf(aimed) === undefined) return aim(null);
    if (scrollY !== aimed.scrollY) return measure(); // a scroll whose event is still to come
    shiftTo(offset + aimed.top - topOf(aimed));
  }

  // Not a ResizeObserver, which can come after the browser has found the pointer on something else.
  const changes = new MutationObserver(makeUp);
  changes.observe(content, { childList: true, subtree: true, attributeFilter: ["hidden"] });
  addEventListener("pointerover", ({ pointerType, target }) => aim(pointerType === "mouse" ? target.closest("tbody tr") : null), { signal });
  addEventListener("keydown", () => aim(null), { signal });
  addEventListener("scroll", () => aimed && measure(), { signal });
  signal.addEventListener("abort", () => {
    changes.disconnect();
    aim(null);
  });
}

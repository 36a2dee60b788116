// Keeps the open page fresh, and ends its reads and timers when the user leaves it.
const OVERDUE_SECONDS = 12;

let visit = new AbortController();
const failedUpdates = new Set();

export function beginVisit() {
  visit.abort();
  visit = new AbortController();
  failedUpdates.clear();
  markStale();
  return visit.signal;
}

export const visitSignal = () => visit.signal;

export const refresh = () => dispatchEvent(new Event("refresh"));

function markStale() {
  document.body.classList.toggle("stale", failedUpdates.size > 0);
}

/**
 * Calls `update` every `seconds()` while the tab is in view, and after each change made here
 * unless `isCostly()`. While it fails or is overdue the body is `.stale`, and if what it reads no
 * longer exists the window hears "gone".
 */
export function keepFresh(update, seconds, isCostly = () => false) {
  const { signal } = visit;
  let timer;
  let isBusy = false;
  let isWanted = false;

  function wait() {
    timer = setTimeout(tick, seconds() * 1000);
  }

  function noteFailure() {
    if (!signal.aborted) failedUpdates.add(update);
    markStale();
  }

  async function tick() {
    clearTimeout(timer);
    if (signal.aborted || document.hidden) return;
    isWanted = isBusy;
    if (isBusy) return;
    isBusy = true;
    const overdue = setTimeout(noteFailure, OVERDUE_SECONDS * 1000);
    try {
      await update();
      failedUpdates.delete(update);
      markStale();
    } catch (error) {
      noteFailure();
      if (error.status === 404 && !signal.aborted) dispatchEvent(new Event("gone"));
    }
    clearTimeout(overdue);
    isBusy = false;
    if (isWanted) tick();
    else wait();
  }

  addEventListener("refresh", () => isCostly() || tick(), { signal });
  addEventListener("online", tick, { signal });
  document.addEventListener("visibilitychange", tick, { signal });
  wait();
}

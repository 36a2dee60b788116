// Asks before unsaved work is left, whether by a link, a shortcut or Back.
import { askToDiscard } from "../parts/dialog.js";
import { go } from "./router.js";
import { dropUnsavedWork, hasUnsavedWork } from "./unsaved.js";

export async function mayLeave() {
  // A secret's dialog stays over whatever page comes next.
  if (!hasUnsavedWork() || document.querySelector("dialog.kept")) return true;
  const mayDiscard = await askToDiscard();
  if (mayDiscard) dropUnsavedWork();
  return mayDiscard;
}

/** Calls `onmove(the address that was left)` for each change of address that the user stands by. */
export function watchNavigation(onmove) {
  let isAsking = false;

  // On Back, the browser moves before it tells, so staying means putting the address back.
  addEventListener("hashchange", async ({ oldURL }) => {
    if (isAsking) return;
    isAsking = true;
    const isLeaving = await mayLeave();
    isAsking = false;
    if (isLeaving) onmove(oldURL);
    else history.pushState(null, "", oldURL);
  });

  addEventListener("click", async (event) => {
    const link = event.target.closest("a[href^='#']");
    if (!link || !hasUnsavedWork() || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (await mayLeave()) go(link.hash);
  });
}

// The link that opens the portal: `#token=…&theme=…&accent=…`. The pages' own fragments start with `#/`.
import { isFramed } from "./frame.js";

const KEY = "tickwright.portal";

/** Gives what a link holds, if the address is one, and puts `page` in its place. */
export function takeLink(page) {
  if (!/^#[^/]/.test(location.hash)) return null;
  const link = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  history.replaceState(null, "", page);
  // A frame asks its parent again after a reload, since another user may have signed in there.
  withStorage((storage) => storage.setItem(KEY, JSON.stringify(isFramed ? { ...link, token: undefined } : link)));
  return link;
}

export function linkBeforeReload() {
  const link = withStorage((storage) => JSON.parse(storage.getItem(KEY))) ?? {};
  return isFramed ? { ...link, token: undefined } : link;
}

/** Where storage is blocked, only a reload loses anything. */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

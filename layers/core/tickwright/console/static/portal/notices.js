// What stands over or instead of the page while there is no token to use.
import { banner } from "../parts/banner.js";
import { h } from "../parts/dom.js";
import { empty, loading } from "../parts/states.js";
import { askForToken, isFramed } from "./frame.js";

const askAgain = () => isFramed && h("button", { type: "button", onclick: askForToken }, "Reconnect");

export function expiredNotice() {
  const cure = isFramed ? "" : " Open this page again from the app to go on.";
  return banner("warn", "Your session has expired.", `What you typed is kept.${cure}`, askAgain());
}

export const staleNote = () => h("p.stale-note", { role: "status" }, "This may be out of date. Reconnecting…");

export function withoutToken(state) {
  if (state === "checking") return loading();
  if (state === "unreachable") return empty("alert", "Your routines did not load", "Check your connection. This page keeps trying.");
  return h("div.ended", empty("lock", "Your session has expired", "Open this page again from the app to see your routines.", askAgain()));
}

export function withoutOrigin() {
  console.error("A frame with `sandbox` needs `allow-scripts allow-same-origin` to show the portal.");
  return empty("lock", "Your routines cannot be shown here", "If this goes on, contact support.");
}

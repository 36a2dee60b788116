// What stands where there is no data: yet, at all, or for this key.
import { h } from "./dom.js";
import { icon } from "./icons.js";

const RETRY_SECONDS = 10;

export function loading() {
  return h("div.state.loading", { role: "progressbar", "aria-label": "Loading" }, icon("spinner"));
}

export function empty(iconName, title, text, action) {
  return h("div.state", h("span.emblem", icon(iconName)), h("h3", title), h("p.muted", text), action);
}

/** Calls `retry` in a while, if `element` still shows the error by then. */
export function retryAfterOutage(error, element, retry) {
  if (error.isOutage || error.status === 429) setTimeout(() => element.isConnected && retry(), RETRY_SECONDS * 1000);
}

/** After an outage it calls `retry` by itself. `wayOut` is offered where trying again would not help. */
export function failure(error, retry, wayOut) {
  if (error.status === 403) return empty("lock", "You cannot see that", error.message, wayOut);
  if (error.status === 404) return empty("search", "Not found", error.message, wayOut);
  if (error.status === 422) return empty("alert", "That filter is not valid", error.message);
  const element = empty("alert", "That did not load", error.message, h("button", { type: "button", onclick: retry }, "Try again"));
  retryAfterOutage(error, element, retry);
  return element;
}

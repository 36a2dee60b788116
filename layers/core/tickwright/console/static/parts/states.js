// What stands where there is no data: yet, at all, or for this key.
import { signOut } from "../app/session.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

export function loading() {
  return h("div.state.loading", { role: "progressbar", "aria-label": "Loading" }, icon("spinner"));
}

export function empty(iconName, title, text, action) {
  return h("div.state", h("span.emblem", icon(iconName)), h("h3", title), h("p.muted", text), action);
}

export function failure(error, retry) {
  if (error.status === 403) {
    const action = h("button", { onclick: () => signOut() }, "Use another key");
    return empty("lock", "This key cannot see that", error.message, action);
  }
  if (error.status === 404) {
    const action = h("a.button", { href: "#/" }, "Go to the overview");
    return empty("search", "Not found", error.message, action);
  }
  if (error.status === 422) return empty("alert", "That filter is not valid", error.message);
  const action = h("button", { onclick: retry }, "Try again");
  return empty("alert", "That did not load", error.message, action);
}

// A notice that stays on the page.
import { h } from "./dom.js";
import { icon } from "./icons.js";

export function banner(tone, title, text, action) {
  const words = h("div", h("strong", title), text && h("div", text));
  const shape = { good: "good", busy: "replay" }[tone] ?? "alert";
  return h(`div.banner.${tone}`, icon(shape), words, action);
}

export function warningBanners(warnings = []) {
  return warnings.map((text) => banner("warn", "Check the schedule.", text));
}

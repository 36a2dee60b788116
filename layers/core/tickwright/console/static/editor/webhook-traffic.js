// Which of a webhook's deliveries become runs: those that match, and the last of a series.
import { h } from "../parts/dom.js";
import { Mistake, amount, durationInput, field, input, jsonOf, textarea } from "./fields.js";

export function filterField(filter) {
  const pattern = textarea(filter ? JSON.stringify(filter, null, 2) : "", '{"action": ["opened", "reopened"]}');
  const hint = "An EventBridge pattern on the JSON body. A delivery that does not match is ignored. Leave empty for all.";
  return { element: field("webhook.filter", "Filter", pattern, hint), read: () => jsonOf("webhook.filter", pattern) ?? undefined };
}

export function debounceFields(debounce) {
  const wait = durationInput(debounce?.wait, "No debounce");
  const longest = durationInput(debounce?.max_wait, "No limit");
  const key = input(debounce?.key, { class: "mono", placeholder: "issue.id" });
  const element = h(
    "div.columns",
    field("webhook.debounce.wait", "Debounce for", wait, "Such as 30s. Only the last delivery runs, once none has come for this long."),
    field("webhook.debounce.max_wait", "Longest wait", longest, "From the first delivery, even if more keep coming."),
    field("webhook.debounce.key", "Debounce by", key, "A dotted path into the body. Each value waits by itself."),
  );

  function read() {
    if (amount(wait) !== undefined) return { wait: amount(wait), max_wait: amount(longest), key: key.value.trim() || undefined };
    const isCleared = debounce || !(longest.value.trim() || key.value.trim());
    if (!isCleared) throw new Mistake("webhook.debounce.wait", "give a time, or clear the other debounce fields.");
    return undefined;
  }

  return { element, read };
}

// Buttons that do something, and how the user hears what came of it.
import { refresh } from "../app/live.js";
import { refusalText } from "../app/refusal.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

const toasts = document.getElementById("toasts");

export function toast(text, link, tone = "good") {
  const element = h(
    `div.toast.${tone}`,
    { onclick: () => element.remove() },
    icon(tone),
    h("span", text),
    link && h("a", { href: `#${link.path}` }, link.label),
  );
  toasts.append(element);
  if (toasts.childElementCount > 3) toasts.firstElementChild.remove();
  setTimeout(() => element.remove(), tone === "good" ? 6000 : 15000);
}

export const clearToasts = () => toasts.replaceChildren();

/** Runs `work` one at a time, so that a double click acts once, and reports a refusal. */
export function actionButton(selector, label, work) {
  const button = h(selector, { type: "button", onclick }, label);

  async function onclick(event) {
    if (button.ariaBusy || event.detail > 1) return;
    button.ariaBusy = "true";
    try {
      await work();
    } catch (error) {
      if (error.name !== "AbortError") toast(refusalText(error), null, "bad");
    }
    button.ariaBusy = null;
    refresh();
  }

  return button;
}

/** Where the browser withholds the clipboard, it selects `shown` for the user to copy. */
export function copyButton(text, what, shown) {
  const label = `Copy the ${what}`;
  const button = h("button.quiet.square", { type: "button", "aria-label": label, title: label, onclick }, icon("copy"));

  async function onclick() {
    try {
      await navigator.clipboard.writeText(text);
      button.replaceChildren(icon("good"));
      setTimeout(() => button.replaceChildren(icon("copy")), 1500);
    } catch {
      getSelection().selectAllChildren(shown);
    }
  }

  return button;
}

export function copyable(text, what) {
  const code = h("code", text);
  return h("span.copyable", code, copyButton(text, what, code));
}

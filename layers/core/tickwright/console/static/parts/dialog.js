// Dialogs. One that acts stays open until its action has worked, so a refusal loses nothing typed.
import { newIdempotencyKey } from "../app/intents.js";
import { refusalText } from "../app/refusal.js";
import { guard, watchTyping } from "../app/unsaved.js";
import { clearMistakes, showBesideFields } from "../editor/fields.js";
import { h } from "./dom.js";

/**
 * Without `confirm`, the dialog only informs. `action({ idempotencyKey })` gets the same key at
 * each try. Resolves to false if the user goes back, and else to what `action` gave, or true.
 */
export function openDialog(title, body, { confirm, isDangerous, action, staysOpen, close } = {}) {
  const problem = h("p.problem", { role: "alert" });
  const proceed = confirm && h(isDangerous ? "button.danger" : "button.primary", confirm);
  const leave = h("button", { type: "button", onclick: () => isBusy || dialog.close("no") }, close ?? (confirm ? "Go back" : "Close"));
  const form = h("form", { onsubmit }, h("h2", title), h("div.stack", body, problem), h("div.actions", leave, proceed));
  const dialog = h(staysOpen ? "dialog.kept" : "dialog", { "aria-label": title }, form);
  const intent = { idempotencyKey: newIdempotencyKey() };
  const isChanged = watchTyping(form);
  const liftGuard = guard(() => staysOpen || isChanged());
  let isBusy = false;
  let result, focused;
  form.addEventListener("focusin", ({ target }) => (focused = target));

  async function onsubmit(event) {
    event.preventDefault();
    if (isBusy || !confirm) return;
    [isBusy, proceed.ariaBusy] = [true, "true"];
    clearMistakes(form);
    try {
      result = await action?.(intent);
      liftGuard();
      dialog.close("yes");
    } catch (error) {
      if (!showBesideFields(form, error)) problem.textContent = refusalText(error);
    }
    [isBusy, proceed.ariaBusy] = [false, null];
  }

  // Enter submits from a field. Without one it goes back, and it never closes a dialog that stays open.
  if (!staysOpen) (form.querySelector("[autofocus], .field input") ?? leave).autofocus = true;
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", async () => {
      // Esc closes it with no value. Neither that nor leaving the page can be prevented for certain.
      const isEscape = !dialog.returnValue;
      if (isBusy || (isEscape && (staysOpen || isChanged()))) {
        const typingIn = focused;
        dialog.returnValue = "";
        dialog.showModal();
        if (!staysOpen) typingIn?.focus();
        if (!isBusy && !staysOpen && (await askToDiscard())) dialog.close("no");
        return;
      }
      dialog.remove();
      // The button that opened it may have been drawn again, or have gone.
      if (document.activeElement === document.body) document.querySelector("main")?.focus({ preventScroll: true });
      liftGuard();
      resolve(dialog.returnValue === "yes" && (result ?? true));
    });
  });
}

export function askToDiscard() {
  const choices = { confirm: "Discard changes", close: "Keep editing", isDangerous: true };
  return openDialog("Leave without saving?", h("p", "What you changed here will be lost."), choices);
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog:not(.kept)")) dialog.close("no");
}

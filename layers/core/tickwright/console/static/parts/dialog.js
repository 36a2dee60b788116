// Dialogs. One that acts stays open until its action has worked, so a refusal loses nothing typed.
import { newIdempotencyKey } from "../app/intents.js";
import { refusalText } from "../app/refusal.js";
import { guard, guardTyping } from "../app/unsaved.js";
import { clearMistakes, showMistakes } from "../editor/fields.js";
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
  const liftGuard = staysOpen ? guard(() => true) : guardTyping(form);
  let isBusy = false;
  let result;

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
      const isBesideItsField = error.errors?.length && !showMistakes(form, error.errors).length;
      if (!isBesideItsField) problem.textContent = refusalText(error);
    }
    [isBusy, proceed.ariaBusy] = [false, null];
  }

  // Enter submits from a field. Without one it goes back, and it never closes a dialog that stays open.
  if (!staysOpen) (form.querySelector("[autofocus], .field input") ?? leave).autofocus = true;
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      // Esc and leaving the page close it with no value, and neither can be prevented for certain.
      if (!dialog.returnValue && (staysOpen || isBusy)) return dialog.showModal();
      dialog.remove();
      liftGuard();
      resolve(dialog.returnValue === "yes" && (result ?? true));
    });
  });
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog:not(.kept)")) dialog.close();
}

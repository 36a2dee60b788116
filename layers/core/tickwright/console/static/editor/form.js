// A page that is one form. It saves once at a time, keeps what was typed when it is refused, and
// is not left unsaved without a question.
import { asLeft } from "../app/bookmarks.js";
import { newIdempotencyKey } from "../app/intents.js";
import { visitSignal } from "../app/live.js";
import { go } from "../app/router.js";
import { guardTyping } from "../app/unsaved.js";
import { banner } from "../parts/banner.js";
import { fill, h, pageHead } from "../parts/dom.js";
import { actionButton } from "../parts/feedback.js";
import { clearMistakes, showBesideFields } from "./fields.js";

/** Thrown by `save` when someone else has changed the `subject`. `saveOnTop` is as `save`. */
export class ChangedMeanwhile extends Error {
  constructor(subject, details, saveOnTop) {
    super(`Not saved: this ${subject} changed while you were editing.`);
    Object.assign(this, { details, saveOnTop });
  }
}

function refusalBanner(error, wasUncertain, saveWith) {
  if (error instanceof ChangedMeanwhile) {
    return banner("warn", error.message, error.details, actionButton("button", "Save mine on top", () => saveWith(error.saveOnTop)));
  }
  if (error.isUncertain) return banner("warn", "This may or may not have been saved.", `${error.message} It is safe to save again.`);
  if (error.code === "idempotency_key_reused") return banner("warn", "Your latest changes were not saved.", error.message);
  return banner("bad", wasUncertain ? "This try saved nothing, but an earlier one may have." : "Nothing was saved.", error.message);
}

/**
 * `save({ idempotencyKey })` gets the same key at each try, for a request that creates something,
 * and resolves to the path to go to. `explain(error, saveWith)` may give a banner of its own, whose
 * button can pass another way of saving to `saveWith`.
 */
export function formPage({ title, about, back, body, submitLabel, save, explain }) {
  const refusal = h("div", { role: "alert" });
  const submit = h("button.primary", submitLabel);
  const form = h(
    "form.page.editor",
    { onsubmit, oninput, novalidate: true },
    pageHead({ title, about, trail: back }),
    body,
    refusal,
    h("div.actions.save-bar", h("a.button", { href: `#${asLeft(back.path)}` }, "Cancel"), submit),
  );
  const intent = { idempotencyKey: newIdempotencyKey() };
  const liftGuard = guardTyping(form);
  let wasUncertain = false;

  async function saveWith(work) {
    if (submit.ariaBusy) return;
    submit.ariaBusy = "true";
    clearMistakes(form);
    fill(refusal);
    try {
      const next = await work(intent);
      if (!form.isConnected) return;
      liftGuard();
      go(next);
    } catch (error) {
      submit.ariaBusy = null;
      if (showBesideFields(form, error)) return;
      fill(refusal, explain?.(error, saveWith) || refusalBanner(error, wasUncertain, saveWith));
      wasUncertain ||= error.isUncertain;
      refusal.scrollIntoView({ block: "center" });
    }
  }

  function onsubmit(event) {
    event.preventDefault();
    saveWith(save);
  }

  /** What was said of a field's old value may not be true of the new one. */
  function oninput({ target }) {
    const edited = target.closest("[data-field]");
    if (edited) clearMistakes(edited);
  }

  visitSignal().addEventListener("abort", liftGuard);
  return form;
}

// A page that is one form. It saves once at a time, keeps what was typed when it is refused, and
// is not left unsaved without a question.
import { go } from "../app/router.js";
import { dropUnsavedWork, guardUnsavedWork } from "../app/unsaved.js";
import { banner } from "../parts/banner.js";
import { fill, h, pageHead } from "../parts/dom.js";
import { clearMistakes, showMistakes } from "./fields.js";

function refusalBanner(error) {
  if (!error.isOutage) return banner("bad", "Nothing was saved.", error.message);
  return banner("warn", "This may or may not have been saved.", `${error.message} It is safe to save again.`);
}

/**
 * `save()` resolves to the path to go to. `explain(error, saveWith)` may give a banner of its own,
 * whose button can pass another way of saving to `saveWith`.
 */
export function formPage({ title, about, back, body, submitLabel, save, explain }) {
  const refusal = h("div", { role: "alert" });
  const submit = h("button.primary", submitLabel);
  const form = h(
    "form.page.editor",
    { onsubmit, novalidate: true },
    pageHead({ title, about, trail: back }),
    body,
    refusal,
    h("div.actions.save-bar", h("a.button", { href: `#${back.path}` }, "Cancel"), submit),
  );

  async function saveWith(work) {
    if (submit.ariaBusy) return;
    submit.ariaBusy = "true";
    clearMistakes(form);
    fill(refusal);
    try {
      const next = await work();
      if (!form.isConnected) return;
      dropUnsavedWork();
      go(next);
    } catch (error) {
      submit.ariaBusy = null;
      if (error.errors?.length && !showMistakes(form, error.errors).length) return;
      fill(refusal, explain?.(error, saveWith) || refusalBanner(error));
      refusal.scrollIntoView({ block: "center" });
    }
  }

  function onsubmit(event) {
    event.preventDefault();
    saveWith(save);
  }

  const controls = () => [...form.querySelectorAll("input, select, textarea")];
  const typed = () => JSON.stringify(controls().map(({ value, checked }) => [value, checked]));
  const asOpened = typed();
  guardUnsavedWork(() => form.isConnected && typed() !== asOpened);
  return form;
}

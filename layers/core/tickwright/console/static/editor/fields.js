// A form's fields, named as the API names them, so that a refusal lands beside its cause.
import { h } from "../parts/dom.js";
import { parseJson } from "../parts/json.js";
import { capitalised, duration } from "../parts/words.js";

let fieldsMade = 0;

export class Mistake extends Error {
  constructor(field, message) {
    super(message);
    this.errors = [{ field, message }];
  }
}

export function input(value, attributes = {}) {
  const plain = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  return h("input", { value, ...plain, ...attributes });
}

/** Seconds as they would be typed, such as 1h30m. */
export const durationText = (seconds) => duration(seconds, 4).replace("min", "m").replaceAll(" ", "");

export const durationInput = (seconds, placeholder) => input(seconds && durationText(seconds), { placeholder });

export function textarea(value, placeholder) {
  const rows = Math.min(14, Math.max(2, value.split("\n").length + 1));
  return h("textarea.mono", { rows, placeholder, spellcheck: "false" }, value);
}

export function field(name, label, control, hint) {
  control.id = `field-${fieldsMade++}`;
  control.setAttribute("aria-describedby", `${control.id}-notes`);
  return h(
    "div.field",
    { "data-field": name },
    h("label", { for: control.id }, label),
    control,
    h("div.notes", { id: `${control.id}-notes` }, h("p.problem"), hint && h("small", hint)),
  );
}

export function checkbox(label, checked, hint) {
  const hintId = `field-${fieldsMade++}-notes`;
  const control = h("input", { type: "checkbox", checked, "aria-describedby": hintId });
  return { element: h("div.option", h("label.check", control, label), h("small", { id: hintId }, hint)), control };
}

export function lines(text) {
  return text.split("\n").filter((line) => line.trim());
}

/** Reads lines of `name: value`. */
export function pairs(name, text) {
  const pair = (line) => {
    const [, key, value] = /^\s*([^:]*[^:\s])\s*:(.*)$/.exec(line) ?? [];
    if (!key) throw new Mistake(name, `write each line as "name: value", not "${line}"`);
    return [key, value.trim()];
  };
  return Object.fromEntries(lines(text).map(pair));
}

/** Anything but digits goes as typed: the API reads "2m", and explains what it cannot read. */
export function amount({ value }) {
  return /^\s*\d+\s*$/.test(value) ? Number(value) : value.trim() || undefined;
}

export function wholeNumber(name, { value }, least, most) {
  // NFKC, for the full-width digits that an input method types.
  const number = amount({ value: value.normalize("NFKC") });
  if (typeof number === "number" && number >= least && number <= most) return number;
  throw new Mistake(name, `give a whole number from ${least} to ${most}.`);
}

/** Undefined if nothing was typed. */
export function jsonOf(name, { value }) {
  try {
    return value.trim() ? parseJson(value) : undefined;
  } catch (error) {
    throw new Mistake(name, `this is not JSON: ${error.message}`);
  }
}

export function labelsField(labels, example, hint) {
  const control = textarea(Object.entries(labels).map((pair) => pair.join(": ")).join("\n"), example);

  function read() {
    const given = pairs("labels", control.value);
    const wrong = Object.keys(given).find((name) => !/^[A-Za-z0-9][\w./-]{0,63}$/.test(name));
    if (!wrong) return given;
    const rule = "up to 64 letters, digits, '.', '_', '/' or '-', starting with a letter or a digit";
    throw new Mistake("labels", `"${wrong}" cannot name a label. Use ${rule}`);
  }

  return { element: field("labels", "Labels", control, hint), read };
}

export function clearMistakes(form) {
  for (const problem of form.querySelectorAll(".problem")) problem.textContent = "";
  for (const control of form.querySelectorAll("[aria-invalid]")) control.ariaInvalid = null;
}

/** Returns the errors for which the form has no field in view. */
export function showMistakes(form, errors) {
  const fields = [...form.querySelectorAll("[data-field]")].filter((each) => !each.closest("[hidden]"));
  const homeless = errors.filter(({ field: name, message }) => {
    const home = fields.find(({ dataset }) => `${name}.`.startsWith(`${dataset.field}.`));
    if (!home) return true;
    home.querySelector(".problem").append(`${capitalised(message)} `);
    home.querySelector("input, textarea, select").ariaInvalid = "true";
    home.closest("details")?.setAttribute("open", "");
    return false;
  });
  form.querySelector("[aria-invalid]")?.focus();
  return homeless;
}

/** Whether all that the error says now stands beside the form's fields. */
export const showBesideFields = (form, { errors }) => errors?.length > 0 && !showMistakes(form, errors).length;

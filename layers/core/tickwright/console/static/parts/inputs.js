// Inputs that filters and forms share. Options are `{ value: label }`.
import { h } from "./dom.js";
import { icon } from "./icons.js";

let groups = 0;

export function select(attributes, options, value) {
  const choices = Object.entries(options).map(([key, label]) => new Option(label, key));
  if (value && !Object.hasOwn(options, value)) choices.push(new Option(value, value));
  const element = h("select", attributes, choices);
  if (value) element.value = value;
  return element;
}

export const filterMenu = (label, options, value, onchoose) =>
  select({ "aria-label": label, onchange: ({ target }) => onchoose(target.value) }, options, value);

export function segmented(label, options, value, onchange) {
  const name = `group-${groups++}`;
  const choice = ([key, text]) => {
    const radio = { type: "radio", name, checked: key === value, onchange: () => onchange(key) };
    return h("label", h("input", radio), h("span", text));
  };
  const group = { role: "radiogroup", "aria-label": label };
  return h("div.segmented", group, Object.entries(options).map(choice));
}

export function debounced(work, milliseconds = 250) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => work(), milliseconds);
  };
}

export function searchBox(label, value, onsearch) {
  const input = h("input", { type: "search", placeholder: label, "aria-label": label, value });
  input.addEventListener("input", debounced(() => input.isConnected && onsearch(input.value.trim())));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    // Hands the keyboard back to the shortcuts, and keeps the search.
    event.preventDefault();
    input.blur();
  });
  return h("div.search", icon("search"), input);
}

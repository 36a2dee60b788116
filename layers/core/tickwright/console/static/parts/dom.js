// Builds elements. A string only ever becomes a text node, so users' text cannot become markup.
import { asLeft } from "../app/bookmarks.js";

const FOCUSABLE = "a[href], button, input, select, summary, time[tabindex]";

const isShown = (value) => value != null && value !== false && value !== "";

/** `h("a.button", { href }, "text", child)`. The attributes are optional; `on…` ones listen. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(element.style, value);
    else if (isShown(value)) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isShown));
  return element;
}

/** Runs a change that replaces elements, and leaves the keyboard where it was. */
export function keepingFocus(container, change) {
  const focused = document.activeElement;
  const controls = () => [...container.querySelectorAll(FOCUSABLE)].filter(({ localName }) => localName === focused.localName);
  const isAlike = ({ textContent }) => textContent === focused.textContent;
  const before = controls();
  change();
  if (!before.includes(focused) || focused === document.activeElement) return;
  // By its words where that is certain, since controls before it may have come or gone.
  const [wereAlike, areAlike] = [before.filter(isAlike), controls().filter(isAlike)];
  const heir = wereAlike.length === areAlike.length ? areAlike[wereAlike.indexOf(focused)] : controls()[before.indexOf(focused)];
  (focused.isConnected ? focused : (heir ?? container.closest("main")))?.focus({ preventScroll: true });
}

/** Returns a function that draws data in `element`, unless it is what is shown already. */
export function painter(element, draw) {
  let shown;
  return (data) => {
    const text = JSON.stringify(data);
    if (text !== shown) keepingFocus(element, () => fill(element, draw(data)));
    shown = text;
  };
}

export function brand() {
  const src = document.querySelector("link[rel=icon]").href;
  return h("a.brand", { href: "#/" }, h("img", { src, alt: "" }), h("span", "Tickwright"));
}

export function pageHead({ title, trail, beside, about, actions }) {
  return h(
    "header.page-head",
    h(
      "div.titles",
      trail && h("a.trail", { href: `#${asLeft(trail.path)}` }, `← ${trail.label}`),
      h("div.title", h("h1", title), beside),
      about && h("p.muted", about),
    ),
    actions && h("div.actions", actions),
  );
}

export function card(title, actions, ...body) {
  const head = h("header.card-head", h("h2", title), h("div.actions", actions));
  return h("section.card", { "aria-label": title }, head, body);
}

/** Pairs of a term and its value. Those without a value are left out. */
export function facts(pairs) {
  const shown = pairs.filter(([, value]) => isShown(value));
  return h("dl.facts", shown.map(([term, value]) => h("div", h("dt", term), h("dd", value))));
}

/** Each entry is a name, a count and, if a chart draws it, its tone. */
export function figures(entries) {
  const figure = ([name, count, tone]) =>
    h("div", h("dt", tone && h(`i.swatch.${tone}`), name), h("dd", count.toLocaleString()));
  return h("dl.figures", entries.map(figure));
}

export function chips(object) {
  const pairs = Object.entries(object);
  const chip = ([name, value]) => h("span.chip", h("span.muted", `${name}: `), String(value));
  return pairs.length > 0 && h("span.chips", pairs.map(chip));
}

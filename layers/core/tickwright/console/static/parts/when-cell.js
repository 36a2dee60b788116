// A row's time, with its date, so that a day can be found by eye.
import { h } from "./dom.js";
import { dateText, relative } from "./words.js";

export function whenCell(time) {
  const date = !Number.isNaN(Date.parse(time)) && dateText(time, { weekday: "short", second: undefined });
  return h("td.when", relative(time), h("small", date));
}

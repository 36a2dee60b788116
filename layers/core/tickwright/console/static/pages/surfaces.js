import { h, pageHead } from "../parts/dom.js";
import { pagedList } from "../parts/list.js";
import { empty } from "../parts/states.js";
import { surfaceState } from "../parts/releases.js";
import { sentence } from "../parts/words.js";

function row(surface) {
  const link = h("a.row-link", { href: `#/surfaces/${surface.route}` }, surface.route);
  return h(
    "tr",
    h("td", link, h("small.clipped", `App ${surface.app}`)),
    h("td", h("code.clipped", surface.release ?? "–")),
    h("td.muted", sentence(surface.visibility)),
    h("td", surfaceState(surface)),
  );
}

function whenEmpty() {
  const text = "A surface selects one verified release of an app, for routines to run or to serve as a site.";
  const command = h("pre", "tickwright publish ./dist --app shop --promote shop");
  return empty("surfaces", "Nothing is published yet", text, command);
}

export function surfacesPage() {
  const columns = ["Route", "Release", "Visibility", "State"];
  const list = pagedList({ name: "surfaces", columns, path: "/v1/surfaces", row, whenEmpty });
  list.load({});
  return h("div.page", pageHead({ title: "Surfaces" }), h("div.card", list.element));
}

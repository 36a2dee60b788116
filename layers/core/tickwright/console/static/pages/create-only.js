// What stands in place of the list of routines for a key that may create them but not read them.
import { isId } from "../app/api.js";
import { banner } from "../parts/banner.js";
import { h, pageHead } from "../parts/dom.js";
import { newRoutineButton } from "../parts/routine-parts.js";
import { empty } from "../parts/states.js";

export function createOnlyPage({ query: { created } }) {
  const why = "To see or edit them, use a key that also has the scope routines:read.";
  return h(
    "div.page",
    pageHead({ title: "Routines" }),
    created && isId(created) && banner("good", "The routine was created.", ["Its id is ", h("code", created), "."]),
    h("div.card", empty("routines", "This key can create routines", why, newRoutineButton())),
  );
}

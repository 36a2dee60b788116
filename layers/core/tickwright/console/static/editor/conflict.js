// What to say when a routine is no longer the one that the editor opened.
import { banner } from "../parts/banner.js";
import { h } from "../parts/dom.js";
import { actionButton } from "../parts/feedback.js";

export class Conflict extends Error {
  constructor(opened, present, patch) {
    super();
    Object.assign(this, { opened, present, patch });
  }
}

/** The fields that the patch sets and that someone else has changed too. */
function clashes(patch, before, after) {
  return Object.entries(patch).flatMap(([name, change]) => {
    const [was, is] = [before?.[name], after?.[name]];
    if (change?.constructor === Object) return clashes(change, was, is).map((inner) => `${name} ${inner}`);
    return JSON.stringify(was) === JSON.stringify(is) ? [] : [name.replaceAll("_", " ")];
  });
}

export function conflictBanner({ opened, present, patch }, saveOnTop) {
  if (!present) return banner("bad", "This routine has been deleted.", "Nothing was saved.");
  if (present.created_at !== opened.created_at) {
    const text = `Nothing was saved. Its id now belongs to ${present.name}, which ${present.created_by.actor} made.`;
    return banner("bad", "This routine was deleted while you were editing.", text, h("a.button", { href: `#/routines/${present.id}` }, "Open that one"));
  }
  const touchesTrigger = "schedule" in patch || "webhook" in patch;
  const overwritten = touchesTrigger && present.kind !== opened.kind ? ["the trigger"] : [];
  overwritten.push(...clashes(patch, opened, present));
  const text = [
    `The last change was by ${present.updated_by.actor}. You can put just the fields you changed on top of it. `,
    overwritten.length > 0 && h("strong", `That overwrites their change to ${overwritten.join(", ")}.`),
  ];
  return banner("warn", "Not saved: this routine changed while you were editing.", text, actionButton("button", "Save mine on top", saveOnTop));
}

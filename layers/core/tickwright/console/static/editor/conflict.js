// What to say when a routine is no longer the one that the editor opened.
import { writerName } from "../audit/actors.js";
import { h } from "../parts/dom.js";
import { ChangedMeanwhile } from "./form.js";
import { clashes } from "./merge-patch.js";

/** The error to throw. `present` is null if no routine has the id now. */
export async function conflictOf(opened, present, patch, saveOnTop) {
  if (!present) return new Error("This routine has been deleted.");
  if (present.created_at !== opened.created_at) {
    const maker = await writerName(present.created_by);
    return new Error(`This routine was deleted while you were editing. Its id now belongs to ${present.name}, which ${maker} made.`);
  }
  const touchesTrigger = "schedule" in patch || "webhook" in patch;
  const overwritten = touchesTrigger && present.kind !== opened.kind ? ["the trigger"] : [];
  overwritten.push(...clashes(patch, opened, present));
  const details = [
    `The last change was by ${await writerName(present.updated_by)}. You can put just the fields you changed on top of it. `,
    overwritten.length > 0 && h("strong", `That overwrites their change to ${overwritten.join(", ")}.`),
  ];
  return new ChangedMeanwhile("routine", details, saveOnTop);
}

// `input.prompt`, the one part of a routine's input that its owner sees.
import { Mistake } from "../editor/fields.js";

const PLACEHOLDER = /\{\{\s*(?:run|routine|workspace)\.[^{}]*\}\}/g;

const placeholdersIn = (value) => JSON.stringify(value).match(PLACEHOLDER) ?? [];

/** Null where the input has no place for a prompt, so that setting one would destroy something. */
export function promptOf({ input = null }) {
  if (input !== null && (input.constructor !== Object || JSON.isRawJSON?.(input))) return null;
  const prompt = input?.prompt ?? "";
  return typeof prompt === "string" ? prompt : null;
}

/** A routine that was given no name has its id for one. */
export const givenName = ({ id, name = "" }) => (name === id && id.startsWith("rtn_") ? "" : name);

export const nameOf = (routine) => givenName(routine) || "Untitled routine";

/** The merge patch that stores what was typed literally, and lets what the product wrote go on expanding. */
export function promptPatch(routine, prompt) {
  const { prompt: before = "", ...rest } = routine.input ?? {};
  const patch = { input: { prompt } };
  if (routine.literal_input || !placeholdersIn([before, rest]).length) return { ...patch, literal_input: true };
  const typed = placeholdersIn(prompt).find((each) => !placeholdersIn(before).includes(each));
  if (!typed) return patch;
  if (placeholdersIn(rest).length) throw new Mistake("input", `this routine’s instructions cannot hold ${typed}. Take out the braces.`);
  return { ...patch, literal_input: true };
}

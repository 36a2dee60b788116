// Saves a form once, however many tries that takes, and never over a change that nobody has seen.
import { newIdempotencyKey } from "../app/intents.js";
import { zoneIn } from "../schedule/reading.js";
import { promptOf, promptPatch } from "./prompt.js";
import { act } from "./service.js";

const TIMING = ["schedule", "timezone", "starts_at", "ends_at", "days_off", "max_runs"];
// Fields that only make sense together change together.
const PARTS = { name: ["name"], prompt: ["prompt"], timing: TIMING };

const isSame = (one, other) => JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

const partOf = (routine, part) => PARTS[part].map((name) => (name === "prompt" ? promptOf(routine) : routine[name]));

/** The routine is `latest` now, and differs from when the form was opened in `parts` that were edited. */
export class Clash extends Error {
  constructor(latest, parts) {
    super("This routine has changed since you opened it.");
    Object.assign(this, { latest, parts });
  }
}

/** An id can be used again, so the time of creation is part of what a routine is. */
export async function readAgain({ id, created_at }) {
  const latest = await act("GET", `/v1/routines/${id}`);
  if (latest.created_at === created_at) return latest;
  throw Object.assign(new Error("This routine has been deleted."), { status: 404 });
}

/** `routine` is null for a new one. `asOpened` and what `save` takes are the form's values. */
export function saver(routine, asOpened) {
  // A try whose answer was lost may have stored a field, so it is sent again even if it was put back.
  const edited = new Set();
  const idempotencyKey = newIdempotencyKey();
  let unanswered = null;

  /** After a lost answer it repeats that very request, and `save` then edits what it made. */
  async function create(values) {
    const sent = unanswered ?? values;
    const { prompt, ...fields } = sent;
    const body = { ...fields, input: { prompt }, literal_input: true, remember: true };
    try {
      [routine, asOpened] = [await act("POST", "/v1/routines", { body, idempotencyKey }), sent];
    } catch (error) {
      if (error.isUncertain) unanswered = sent;
      if (error.status !== 422 || sent === values) throw error;
      unanswered = null;
      await create(values);
    }
  }

  function patchOf(values, latest) {
    const fields = [...edited].filter((name) => name !== "prompt").map((name) => [name, values[name] ?? null]);
    return { ...Object.fromEntries(fields), ...(edited.has("prompt") && promptPatch(latest, values.prompt)) };
  }

  async function update(values) {
    const latest = await readAgain(routine);
    const [path, body] = [`/v1/routines/${routine.id}`, patchOf(values, latest)];
    const isEdited = (part) => PARTS[part].some((name) => edited.has(name));
    const both = Object.keys(PARTS).filter((part) => isEdited(part) && !isSame(partOf(routine, part), partOf(latest, part)));
    if (both.length) {
      // What is there may be an earlier try of this very save.
      const { changed } = await act("PATCH", path, { body, query: { dry_run: true } });
      const clashing = both.filter((part) => PARTS[part].some((name) => changed.includes(name === "prompt" ? "input" : name)));
      if (clashing.length) throw new Clash(latest, clashing);
    }
    return act("PATCH", path, { body, headers: { "If-Match": latest.revision } }).catch((error) => (error.status === 412 ? update(values) : Promise.reject(error)));
  }

  async function save(values) {
    if (!routine) await create(values);
    const editedBefore = new Set(edited);
    for (const name of Object.values(PARTS).flat()) if (!isSame(values[name], asOpened[name])) edited.add(name);
    // The form holds a zone that the stored text names in its own field, so neither goes alone.
    if (zoneIn(routine.schedule ?? "") && (edited.has("schedule") || edited.has("timezone"))) edited.add("schedule").add("timezone");
    try {
      return edited.size ? await update(values) : routine;
    } catch (error) {
      if (!error.isUncertain) for (const name of edited) if (!editedBefore.has(name)) edited.delete(name);
      throw error;
    }
  }

  /** The person has seen the newer version, and wants those parts as the form has them. */
  function overrule({ latest, parts }) {
    routine = latest;
    for (const name of parts.flatMap((part) => PARTS[part])) edited.add(name);
  }

  return { save, overrule };
}

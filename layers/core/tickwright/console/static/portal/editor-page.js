// Creates or edits a routine: its name, its instructions and when it runs.
import { Mistake, field, input } from "../editor/fields.js";
import { formPage } from "../editor/form.js";
import { banner } from "../parts/banner.js";
import { card, facts, h } from "../parts/dom.js";
import { clearToasts, toast } from "../parts/feedback.js";
import { givenName, nameOf, promptOf } from "./prompt.js";
import { Clash, saver } from "./saving.js";
import { scheduleText } from "./schedule-words.js";
import { read } from "./service.js";
import { timingFields } from "./timing.js";

const NEWER = {
  name: (routine) => ["Name", nameOf(routine)],
  prompt: (routine) => ["Instructions", h("div.prose", promptOf(routine) || "None")],
  timing: (routine) => ["When", scheduleText(routine)],
};

function wordFields(routine) {
  const name = input(givenName(routine), { placeholder: "Morning briefing", autocapitalize: "sentences", spellcheck: "true", dir: "auto" });
  const stored = promptOf(routine);
  const prompt = h("textarea.prompt", { rows: 4, dir: "auto", placeholder: "What should happen each time it runs?" }, stored);

  /** A routine that came without one of them may stay so. */
  function readFields() {
    if (!name.value.trim() && (!routine.id || givenName(routine))) throw new Mistake("name", "give it a name.");
    if (!prompt.value.trim() && (!routine.id || stored?.trim())) throw new Mistake("input", "say what it should do.");
    return { name: name.value.trim(), prompt: prompt.value };
  }

  const instructions = stored === null ? h("p.muted", "What this routine does was set up for you, and cannot be changed here.") : field("input", "Instructions", prompt);
  return { body: [field("name", "Name", name), instructions], read: readFields };
}

export async function editorPage({ id }) {
  const routine = id ? await read(`/v1/routines/${id}`) : {};
  const [words, timing] = [wordFields(routine), timingFields(routine)];
  const values = () => ({ ...words.read(), ...timing.read() });
  let saving = id ? saver(routine, values()) : saver();
  clearToasts();

  async function save() {
    const saved = await saving.save(values());
    toast(`Saved “${nameOf(saved)}”.`);
    return `/routines/${saved.id}`;
  }

  function explain(error, saveWith) {
    const choice = (label, prepare) => h("button", { type: "button", onclick: () => [prepare(), saveWith(save)] }, label);
    if (error instanceof Clash) {
      const newer = ["Your changes are not saved yet. It now has:", facts(error.parts.map((part) => NEWER[part](error.latest)))];
      return banner("warn", error.message, newer, choice("Save mine instead", () => saving.overrule(error)));
    }
    if (error.status !== 404) return null;
    return banner("warn", "This routine has been deleted.", "What you typed is still here.", choice("Save as a new routine", () => (saving = saver())));
  }

  return formPage({
    title: id ? "Edit routine" : "New routine",
    back: id ? { label: nameOf(routine), path: `/routines/${id}` } : { label: "Routines", path: "/" },
    body: [h("section.card", h("div.card-body.stack", words.body)), card("When it runs", null, h("div.card-body.stack", timing.body))],
    submitLabel: id ? "Save changes" : "Create routine",
    save,
    explain,
  });
}

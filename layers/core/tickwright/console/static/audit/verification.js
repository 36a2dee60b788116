// Checks the chain, against a head that was saved earlier if there is one, and exports it to be checked elsewhere.
import { collectAll, get } from "../app/api.js";
import { session } from "../app/session.js";
import { Mistake, clearMistakes, field, input, showBesideFields } from "../editor/fields.js";
import { banner } from "../parts/banner.js";
import { fill, h } from "../parts/dom.js";
import { download } from "../parts/download.js";
import { actionButton, copyable, toast } from "../parts/feedback.js";
import { icon } from "../parts/icons.js";
import { counted, dateText } from "../parts/words.js";

// Found within the text, since a head is often pasted with its quotes or the sentence around it.
const HEAD = /(?<![\w,.])([1-9]\d*)\s*:\s*([0-9a-f]{64})(?!\w)/gi;

function savedHead(text) {
  if (!text.trim()) return null;
  const found = [...text.matchAll(HEAD)];
  if (found.length === 1) return { sequence: Number(found[0][1]), text: `${found[0][1]}:${found[0][2]}` };
  throw new Mistake("head", "give one head: an event’s number, a colon, and its hash of 64 characters.");
}

function passed({ events, head }, saved) {
  const keep = head && [h("p", `Keep this head, of ${dateText(Date.now())}, somewhere else for the next check.`), copyable(`${head.sequence}:${head.hash}`, "head")];
  const checked = `${counted(events, "event")} checked`;
  if (!saved) return banner("warn", `The chain is consistent: ${checked}.`, ["Without a saved head, a chain that was rewritten whole passes too.", keep]);
  const rest = events > saved.sequence && "Those after it follow from it, but only a later head would show that they were not rewritten.";
  return banner("good", `The chain is intact up to your head, event ${saved.sequence}: ${checked}.`, [rest, keep]);
}

/** `show(sequence)` brings an event into view. */
export function verificationForm(show) {
  const head = input("", { class: "mono", placeholder: "42:9f86d081…", oninput: () => fill(result) });
  const button = actionButton("button.primary", [icon("audit"), "Verify the chain"], verify);
  const result = h("div", { role: "status" });
  const headField = field("head", "Saved head", head, "From an earlier check or export. Only with it is a rewritten chain found.");
  const form = h("form.verification", { onsubmit: (event) => event.preventDefault() }, headField, button);
  button.type = "submit";

  function verdict(found, saved) {
    const { ok, broken_at, problem, next_cursor, events } = found;
    if (ok) return next_cursor ? banner("busy", `Checking: ${counted(events, "event")} so far…`) : passed(found, saved);
    const link = h("button.link", { onclick: () => show(broken_at) }, `Show event ${broken_at}`);
    return banner("bad", `The chain is broken at event ${broken_at}.`, problem, link);
  }

  async function verify() {
    clearMistakes(form);
    let cursor = null;
    try {
      const saved = savedHead(head.value);
      do {
        const found = await get("/v1/audit/verify", { head: saved?.text, cursor });
        fill(result, verdict(found, saved));
        cursor = found.ok && found.next_cursor;
      } while (cursor);
    } catch (error) {
      fill(result, !showBesideFields(form, error) && banner("warn", "The check did not finish.", error.message));
    }
  }

  return [h("div.card.card-body", form), result];
}

/** As `tickwright audit export` writes it, so that `tickwright audit verify` reads it. */
export function exportButton() {
  return actionButton("button", [icon("download"), "Export the chain"], async () => {
    const events = await collectAll("/v1/audit/export", {});
    const name = `audit-${session().workspace}-${events.at(-1)?.sequence ?? 0}.jsonl`;
    download(name, "application/jsonl", events.map((event) => `${JSON.stringify(event)}\n`).join(""));
    toast(`Exported the whole chain: ${counted(events.length, "event")}.`);
  });
}

// What a run left, as plain text.
import { sentence } from "../parts/words.js";

// The service adds this line to a summary, for whoever wrote the target.
const NOT_KEPT = /\n?^The output was not kept: .*$/m;

const isNested = (value) => typeof value === "object" && value !== null && !JSON.isRawJSON?.(value);

function scalarText(value) {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return String(value?.rawJSON ?? value ?? "None");
}

/** Lines of "Name: value" for an object, and of bullets for a list. */
function outline(value) {
  if (!isNested(value)) return scalarText(value).split("\n");
  return Object.entries(value).flatMap(([name, member]) => {
    const [first = "None", ...rest] = outline(member);
    const indented = (lines) => lines.map((line) => `   ${line}`);
    if (Array.isArray(value)) return [`• ${first}`, ...indented(rest)];
    return isNested(member) ? [`${sentence(name)}:`, ...indented([first, ...rest])] : [`${sentence(name)}: ${first}`, ...indented(rest)];
  });
}

/** Beside a `text`, the rest of an output is the routine's memory and not for reading. Empty if there is nothing. */
export function resultText({ output = null, summary }) {
  const shown = typeof output?.text === "string" ? output.text : output;
  const parts = [summary?.replace(NOT_KEPT, ""), shown === null ? "" : outline(shown).join("\n")];
  const text = [...new Set(parts.filter((part) => part?.trim()))].join("\n\n");
  return text || (NOT_KEPT.test(summary) ? "It finished, but its result could not be kept." : "");
}

// Where a routine's runs are delivered, and with what input.
import { may } from "../app/access.js";
import { h } from "../parts/dom.js";
import { select } from "../parts/inputs.js";
import { Mistake, checkbox, field, input, jsonOf, pairs, textarea } from "./fields.js";
import { isPlatformRef, platformTargetField } from "./platform-target.js";

export const TYPES = {
  http: "HTTP",
  lambda: "Lambda",
  sqs: "SQS",
  stepfunctions: "Step Functions",
  eventbridge: "EventBridge",
};
const METHODS = { POST: "POST", PUT: "PUT", PATCH: "PATCH", DELETE: "DELETE", GET: "GET" };
const BODIES = {
  envelope: "The envelope",
  input: "Only the input",
  text: "Only the input, as plain text",
  delivery: "The webhook’s own bytes",
};

const originOf = (url) => (URL.canParse(url) ? new URL(url).origin : url);

function typeOf({ type, ref }) {
  if (!ref) return type;
  return isPlatformRef(ref) ? "platform" : "ref";
}

export function targetSection({ target = { type: "http" }, input: given = null, literal_input }, platformTargets) {
  const hasPlatform = platformTargets.length > 0 || isPlatformRef(target.ref);
  const direct = may("targets:aws") || target.arn ? TYPES : { http: TYPES.http };
  const types = { ...direct, ref: "A saved target", ...(hasPlatform && { platform: "A platform target" }) };
  const type = select({ onchange: showFields }, types, typeOf(target));
  const url = input(target.url, { inputmode: "url", placeholder: "https://example.com/jobs/digest" });
  const method = select({}, METHODS, target.method);
  const storedKind = target.body ?? "envelope";
  const kind = select({}, BODIES, storedKind);
  const openedType = type.value;
  const arn = input(target.arn, { placeholder: "arn:aws:…" });
  const ref = input(openedType === "ref" && target.ref);
  const platform = platformTargetField(platformTargets, target.ref);
  const literal = checkbox("Send the input exactly as it is", literal_input, "Nothing in {{ }} is filled in, or refused as unknown.");
  const headers = textarea("", "Authorization: Bearer …");
  const json = textarea(given === null ? "" : JSON.stringify(given, null, 2), '{"day": "{{ run.date }}"}');
  const stored = (target.header_names ?? []).map((name) => [name, h("input", { type: "checkbox", checked: true })]);
  const http = h(
    "div.stack",
    field("target.headers", "Headers", headers, "One a line. Values are sealed, and never shown again."),
    stored.map(([name, box]) => h("label.check", box, `Keep the stored ${name}`)),
  );
  const [urlField, methodField, arnField, refField, kindField] = [
    field("target.url", "URL", url),
    field("target.method", "Method", method),
    field("target.arn", "ARN", arn),
    field("target.ref", "Saved target’s id", ref),
    field("target.body", "What is sent", kind, "Plain text is the input’s JSON string without its quotation marks."),
  ];

  function showFields() {
    http.hidden = urlField.hidden = methodField.hidden = type.value !== "http";
    refField.hidden = type.value !== "ref";
    platform.element.hidden = type.value !== "platform";
    kindField.hidden = ["ref", "platform"].includes(type.value);
    arnField.hidden = kindField.hidden || type.value === "http";
    const delivery = kind.querySelector("[value=delivery]");
    delivery.disabled = type.value !== "http";
    if (delivery.disabled && delivery.selected) kind.value = "envelope";
  }

  function readTarget() {
    if (type.value === "ref") return { ref: ref.value.trim() };
    if (type.value === "platform") return platform.read();
    // A patch that changes the type starts afresh, so it must then name even an unchanged body.
    const body = type.value === openedType && kind.value === storedKind ? undefined : kind.value;
    if (type.value !== "http") return { type: type.value, arn: arn.value.trim(), body };
    return { type: "http", url: url.value.trim(), method: method.value, body };
  }

  /** Stored values cannot be read, so headers are not compared: this is their part of the patch. */
  function headerChanges() {
    if (type.value !== "http") return undefined;
    const typed = pairs("target.headers", headers.value);
    const retyped = Object.keys(typed).map((name) => name.toLowerCase());
    const others = stored.filter(([name]) => !retyped.includes(name.toLowerCase()));
    const lost = others.find(([, box]) => box.checked && originOf(url.value.trim()) !== originOf(target.url));
    if (lost) {
      throw new Mistake("target.headers", `the URL’s origin changed, so type ${lost[0]} again, or untick it`);
    }
    const dropped = others.filter(([, box]) => !box.checked).map(([name]) => [name, null]);
    const changes = { ...Object.fromEntries(dropped), ...typed };
    return Object.keys(changes).length ? changes : undefined;
  }

  showFields();
  const body = [
    h("div.target-row", field("target.type", "Type", type), methodField, urlField, arnField, refField, platform.element),
    http,
    kindField,
    field("input", "Input", json, "Any JSON. In its strings, {{ run.id }} and {{ run.date }} are filled in."),
    literal.element,
  ];
  const read = () => ({ target: readTarget(), input: jsonOf("input", json) ?? null, literal_input: literal.control.checked });
  return { body, headerChanges, read };
}

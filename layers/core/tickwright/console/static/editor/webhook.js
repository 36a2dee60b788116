// A webhook's settings: how its sender proves itself, and how it names its deliveries.
import { facts, h } from "../parts/dom.js";
import { copyable } from "../parts/feedback.js";
import { select } from "../parts/inputs.js";
import { SENDERS, WHEN_PAUSED, lossOnRefusal } from "../parts/senders.js";
import { field, input, lines, textarea } from "./fields.js";
import { secretField } from "./webhook-secret.js";
import { debounceFields, filterField } from "./webhook-traffic.js";

const ALGORITHMS = { sha256: "SHA-256", sha1: "SHA-1", sha512: "SHA-512" };
const ENCODINGS = { hex: "Hex", base64: "Base64" };
const DEDUPES = { id: "The same delivery id", body: "The same id or, without one, the same body" };
// Keys that are whole numbers would sort ahead of the default.
const STATUSES = { "": "The sender’s usual status", "=200": "200 OK", "=202": "202 Accepted" };

const typed = ({ value }) => value.trim() || undefined;

function signaturePart(signature) {
  const header = input(signature?.header, { class: "mono", placeholder: "Linear-Signature" });
  const prefix = input(signature?.prefix, { class: "mono" });
  const algorithm = select({}, ALGORITHMS, signature?.algorithm);
  const encoding = select({}, ENCODINGS, signature?.encoding);
  const element = h(
    "div.columns",
    field("webhook.signature.header", "Signature header", header),
    field("webhook.signature.prefix", "Prefix", prefix, "What stands before the HMAC, such as sha256=."),
    field("webhook.signature.algorithm", "Algorithm", algorithm),
    field("webhook.signature.encoding", "Encoding", encoding),
  );
  const read = () => ({
    header: typed(header),
    prefix: prefix.value || undefined, // a space at its end counts
    algorithm: algorithm.value,
    encoding: encoding.value,
  });
  return { element, read };
}

function handshakePart(isSet) {
  const token = input("", { type: "password", autocomplete: "new-password" });
  const kept = h("input", { type: "checkbox", checked: true });
  const hint = isSet ? "Leave empty to keep the present one." : "For a hub.challenge handshake, such as Meta’s.";
  const element = h(
    "div.stack",
    field("webhook.verify_token", "Verify token", token, hint),
    isSet && h("label.check", kept, "Keep the stored verify token"),
  );
  return { element, read: () => token.value || undefined, isRemoved: () => !token.value && !kept.checked };
}

export function webhookPanel({ webhook }) {
  const verify = select({}, SENDERS, webhook?.verify);
  const secret = secretField(webhook, verify);
  const whenPaused = select({}, WHEN_PAUSED, webhook?.when_paused);
  const loss = h("span");
  const signature = signaturePart(webhook?.signature);
  const events = textarea(webhook?.events?.join("\n") ?? "", "push\npull_request.*");
  const [filter, debounce] = [filterField(webhook?.filter), debounceFields(webhook?.debounce)];
  const idHeader = input(webhook?.id_header, { class: "mono" });
  const eventHeader = input(webhook?.event_header, { class: "mono" });
  const dedupe = select({}, DEDUPES, webhook?.dedupe);
  const status = select({}, STATUSES, webhook?.accepted_status && `=${webhook.accepted_status}`);
  const handshake = handshakePart(webhook?.has_verify_token);
  const element = h(
    "div.stack",
    webhook && facts([["URL", copyable(webhook.url, "URL")]]),
    h("div.columns", field("webhook.verify", "Verified by", verify), secret.element),
    secret.note,
    signature.element,
    field("webhook.when_paused", "While it is paused or disabled", whenPaused, loss),
    field("webhook.events", "Events", events, "One a line. Leave empty for all."),
    filter.element,
    debounce.element,
    h(
      "div.columns",
      field("webhook.id_header", "Delivery id header", idHeader, "Leave empty for the sender’s usual one."),
      field("webhook.event_header", "Event header", eventHeader, "Leave empty for the sender’s usual one."),
      field("webhook.dedupe", "A repeat has", dedupe),
      field("webhook.accepted_status", "A new delivery gets", status, "Linear and Meta ask for 200."),
      handshake.element,
    ),
  );

  function follow() {
    signature.element.hidden = verify.value !== "hmac";
    loss.textContent = whenPaused.value === "reject" ? lossOnRefusal(verify.value) : "";
  }

  function read() {
    const named = lines(events.value).map((line) => line.trim());
    return {
      verify: verify.value,
      secret: secret.read(),
      when_paused: whenPaused.value,
      signature: verify.value === "hmac" ? signature.read() : undefined,
      events: named.length ? named : undefined,
      filter: filter.read(),
      debounce: debounce.read(),
      id_header: typed(idHeader),
      event_header: typed(eventHeader),
      dedupe: dedupe.value,
      accepted_status: Number(status.value.slice(1)) || undefined,
      verify_token: handshake.read(),
    };
  }

  element.addEventListener("change", follow);
  follow();
  return { element, read, secretToMake: secret.toMake, removesVerifyToken: handshake.isRemoved };
}

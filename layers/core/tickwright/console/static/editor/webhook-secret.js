// A webhook's secret, which the editor sets only for a new webhook or another sender.
import { banner } from "../parts/banner.js";
import { fill, h } from "../parts/dom.js";
import { ISSUED_SECRETS, newSecretFor } from "../parts/senders.js";
import { field, input } from "./fields.js";

// These sign with any text, so the service can carry a secret from one to another.
const PLAIN_SIGNERS = ["hmac", "github", "stripe", "slack", "shopify"];

export function secretField(webhook, verify) {
  const secret = input("", { type: "password", autocomplete: "new-password" });
  const [hint, note] = [h("span"), h("div")];
  const element = field("webhook.secret", "Secret", secret, hint);
  const made = {};

  const isAsked = () => !webhook || (verify.value !== webhook.verify && !webhook.revoked);
  const isKeptIfEmpty = () => [webhook?.verify, verify.value].every((sender) => PLAIN_SIGNERS.includes(sender));
  const typed = () => (isAsked() && secret.value.trim()) || undefined;

  /** The secret that saving would make, if any. It is the same at each try. */
  function toMake() {
    if (!isAsked() || typed() || isKeptIfEmpty()) return undefined;
    return (made[verify.value] ??= newSecretFor(verify.value));
  }

  function hintText() {
    const issued = ISSUED_SECRETS[verify.value];
    const paste = issued ? `Paste ${issued}.` : "Paste one, or";
    if (isKeptIfEmpty()) return `${paste} ${issued ? "Left empty, the present one is kept." : "leave empty to keep the present one."}`;
    if (issued) return `${paste} You can add it later; until then every request is refused.`;
    return `${paste} leave empty to have one made. It is shown once, with the URL, on saving.`;
  }

  function noteOf() {
    const cure = "choose Replace secret on the routine’s page";
    if (webhook?.revoked) return h("p.muted", `The secret is revoked. To set another, ${cure}.`);
    if (!isAsked()) return h("p.muted", `The secret stays as it is. To change it, with a grace period for the old one, ${cure}.`);
    const isReplaced = webhook && (typed() || toMake());
    return isReplaced && banner("warn", "Saving replaces the secret.", "With this change of sender, the present one stops working at once.");
  }

  function follow() {
    element.hidden = !isAsked();
    hint.textContent = hintText();
    fill(note, noteOf());
  }

  verify.addEventListener("change", follow);
  secret.addEventListener("input", follow);
  follow();
  return { element, note, read: () => typed() ?? toMake(), toMake };
}

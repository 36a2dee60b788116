// A routine's webhook: where to send, and the secret, which is shown once.
import { may } from "../app/access.js";
import { get, request } from "../app/api.js";
import { Mistake, field, input } from "../editor/fields.js";
import { openDialog } from "./dialog.js";
import { card, facts, h } from "./dom.js";
import { actionButton, copyable, toast } from "./feedback.js";
import { select } from "./inputs.js";
import { ifUnchanged } from "./routine-parts.js";
import { GRACES, askToReplaceSecret, graceOf, showSecretOnce } from "./secret.js";
import { ISSUED_SECRETS, SENDERS, WHEN_PAUSED, newSecretFor, noDelivery } from "./senders.js";
import { dateText, duration, exact } from "./words.js";

/** `secret` is one that was made here. A sender that issues its own has no use for it. */
export function revealSecret(title, { url, verify }, secret) {
  const address = ["URL", copyable(url, "URL")];
  if (ISSUED_SECRETS[verify]) {
    const next = `Every request is refused until you choose Replace secret and paste ${ISSUED_SECRETS[verify]}.`;
    return openDialog(`The webhook needs ${SENDERS[verify]}’s secret`, [h("p", next), facts([address])], { staysOpen: true });
  }
  const use =
    verify === "token"
      ? "Send it as a bearer token, or as the password of Basic authentication, with each POST to the URL."
      : "Give both to the sender, which proves each request with the secret.";
  return showSecretOnce(title, use, [address, ["Secret", copyable(secret, "secret")]]);
}

/** For a key that cannot open the routine's page, where the URL stands. */
export function revealAddress({ url }) {
  const body = [h("p", "Copy the URL now: this key cannot read it again."), facts([["URL", copyable(url, "URL")]])];
  return openDialog("The webhook is ready", body, { staysOpen: true });
}

async function askAndRotate(routine) {
  const { verify, revoked, previous_key_expires_at: graceEnd } = routine.webhook;
  const [path, made, issued] = [`/v1/routines/${routine.id}`, newSecretFor(verify), ISSUED_SECRETS[verify]];
  const secret = input("", { type: "password", autocomplete: "new-password" });
  const grace = select({}, GRACES, revoked && "0s");
  const body = [
    h("p", "The URL stays, and the new secret works at once."),
    graceEnd && h("p", `The secret before the present one, due to work until ${dateText(graceEnd)}, stops now.`),
    field("secret", "New secret", secret, issued ? `Paste ${issued}.` : "Leave empty to have one made."),
    !revoked && field("grace", "Also accept the present secret", grace),
  ];

  function rotate({ idempotencyKey }) {
    const typed = secret.value.trim();
    if (issued && !typed) throw new Mistake("secret", `${SENDERS[verify]} takes no secret of ours, so paste its own.`);
    const rotation = { body: { secret: typed || made, grace: graceOf(grace) }, headers: ifUnchanged(routine), idempotencyKey };
    return request("POST", `${path}/rotate-key`, rotation);
  }

  const rotated = await askToReplaceSecret("Replace the webhook’s secret?", body, { rotate, made: () => !secret.value.trim() && made, readAgain: () => get(path) });
  if (!rotated) return;
  if (secret.value.trim()) toast("The secret is replaced.");
  else await revealSecret("The secret is replaced", rotated.webhook, made);
}

function secretText({ verify, revoked }) {
  if (revoked) return "Revoked: every request is refused until it is replaced";
  return ISSUED_SECRETS[verify] ? `Never shown. It must be ${ISSUED_SECRETS[verify]}` : "Set, and never shown again";
}

function debounceText({ wait, max_wait, key }) {
  return [
    "Only the last delivery ",
    key && ["for each ", h("code", key), " "],
    `runs, once none has come for ${duration(wait, 4)}`,
    max_wait && `, or ${duration(max_wait, 4)} after the first`,
  ];
}

export function webhookCard(routine) {
  const { url, verify, signature, events, accepted, rejected, when_paused } = routine.webhook;
  const { id_header, event_header, has_verify_token, filter, debounce, previous_key_expires_at } = routine.webhook;
  return card(
    "Webhook",
    may("routines:write") && actionButton("button.small", "Replace secret", () => askAndRotate(routine)),
    facts([
      ["URL", copyable(url, "URL")],
      ["Verified by", SENDERS[verify]],
      ["Signature", signature && [h("code", signature.header), `, ${signature.algorithm} in ${signature.encoding}`]],
      ["Secret", secretText(routine.webhook)],
      ["Old secret", previous_key_expires_at && ["Also accepted until ", exact(previous_key_expires_at)]],
      ["Verify token", has_verify_token && "Set, and never shown again"],
      ["Delivery id", id_header && h("code", id_header)],
      ["Event name", event_header && h("code", event_header)],
      ["Events", events?.join(", ") || "All"],
      ["Filter", filter && ["Only deliveries whose body matches this pattern run.", h("pre", JSON.stringify(filter))]],
      ["Debounce", debounce && debounceText(debounce)],
      ["While paused", WHEN_PAUSED[when_paused]],
      ["Last delivery", exact(routine.webhook.last_accepted_at) ?? noDelivery(routine.webhook)],
      ["Requests", `About ${accepted.toLocaleString()} accepted and ${rejected.toLocaleString()} rejected`],
    ]),
  );
}

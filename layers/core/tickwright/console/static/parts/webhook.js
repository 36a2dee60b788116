// A routine's webhook: where to send, and the secret, which the API gives out once.
import { post } from "../app/api.js";
import { openDialog } from "./dialog.js";
import { card, facts, h } from "./dom.js";
import { actionButton, copyable } from "./feedback.js";
import { SENDERS } from "./routine-parts.js";
import { showSecretOnce } from "./secret.js";
import { duration } from "./words.js";

export async function revealSecret({ webhook }) {
  if (!webhook?.secret) return;
  const use =
    webhook.verify === "token"
      ? "Send it as a bearer token, or as the password of Basic authentication, with each POST to the URL."
      : "Give both to the sender, which signs each request with the secret.";
  await showSecretOnce("The webhook is ready", use, [
    ["URL", copyable(webhook.url, "URL")],
    ["Secret", copyable(webhook.secret, "secret")],
  ]);
}

function rotateButton(routine) {
  return actionButton("button.small", "Replace secret", async () => {
    const secret = h("input", { type: "password", autocomplete: "off" });
    const grace = h("input", { type: "checkbox" });
    const body = [
      h("p", "The URL stays. Requests with the old secret are refused from now on."),
      h("label.field", h("span", "New secret"), secret, h("small", "Leave empty to have one made.")),
      h("label.check", grace, "Accept the old secret for 24 more hours"),
    ];
    const choices = { confirm: "Replace secret", isDangerous: true };
    if (!(await openDialog("Replace the webhook’s secret?", body, choices))) return;
    const rotation = { secret: secret.value || undefined, grace: grace.checked ? "24h" : undefined };
    await revealSecret(await post(`/v1/routines/${routine.id}/rotate-key`, rotation));
  });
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
  const { url, verify, signature, events, accepted, rejected, revoked } = routine.webhook;
  const { id_header, event_header, has_verify_token, filter, debounce } = routine.webhook;
  return card(
    "Webhook",
    rotateButton(routine),
    facts([
      ["URL", copyable(url, "URL")],
      ["Verified by", SENDERS[verify]],
      ["Signature", signature && [h("code", signature.header), `, ${signature.algorithm} in ${signature.encoding}`]],
      ["Secret", revoked ? "Revoked: every request is refused until it is replaced" : "Set, and never shown again"],
      ["Verify token", has_verify_token && "Set, and never shown again"],
      ["Delivery id", id_header && h("code", id_header)],
      ["Event name", event_header && h("code", event_header)],
      ["Events", events?.join(", ") || "All"],
      ["Filter", filter && ["Only deliveries whose body matches this pattern run.", h("pre", JSON.stringify(filter))]],
      ["Debounce", debounce && debounceText(debounce)],
      ["Requests", `About ${accepted.toLocaleString()} accepted and ${rejected.toLocaleString()} rejected`],
    ]),
  );
}

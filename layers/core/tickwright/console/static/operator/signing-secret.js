// A platform target's signing secret. It is made here and sent with the request, so an answer that
// is lost does not take the only copy with it: trying again shows the same secret.
import { get, request } from "../app/api.js";
import { newIdempotencyKey } from "../app/intents.js";
import { openDialog } from "../parts/dialog.js";
import { h } from "../parts/dom.js";
import { actionButton, copyable } from "../parts/feedback.js";
import { select } from "../parts/inputs.js";
import { showSecretOnce } from "../parts/secret.js";
import { dateText } from "../parts/words.js";

const GRACES = { "24h": "For 24 hours", "1h": "For 1 hour", "7d": "For 7 days", "0s": "Not at all: it has leaked" };

export const newSigningSecret = () => `whsec_${btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32))))}`;

export const isInGrace = (target) => Date.parse(target.previous_secret_expires_at) > Date.now();

export const graceEnd = (target) => dateText(target.previous_secret_expires_at, { second: undefined });

export function revealSigningSecret(title, target, secret) {
  const grace = isInGrace(target) ? ` The previous secret also signs until ${graceEnd(target)}.` : "";
  return showSecretOnce(title, `Your back end verifies each delivery’s signature with it.${grace}`, [
    ["Name", copyable(target.ref, "name")],
    ["Secret", copyable(secret, "secret")],
  ]);
}

export function rotateButton(target) {
  const path = `/v1/admin/targets/${target.id}`;
  return actionButton("button.small", "Replace secret", async () => {
    const grace = select({}, GRACES);
    const [secret, idempotencyKey] = [newSigningSecret(), newIdempotencyKey()];
    let rotated;

    async function action() {
      const body = { secret, grace: grace.value === "0s" ? 0 : grace.value };
      rotated = await request("POST", `${path}/rotate-secret`, { body, idempotencyKey }).catch((error) => {
        // An earlier try went through with another grace, and it set this same secret.
        if (error.code === "idempotency_key_reused") return get(path);
        if (error.isOutage) error.message += " The secret may have been replaced, so try again to see the new one.";
        throw error;
      });
    }

    const body = [
      h("p", "Deliveries from every workspace are signed with the new secret at once."),
      isInGrace(target) && h("p", `The secret before the present one, due to sign until ${graceEnd(target)}, stops now.`),
      h("label.field", h("span", "Also sign with the present secret"), grace),
    ];
    if (!(await openDialog(`Replace the secret of ${target.ref}?`, body, { confirm: "Replace secret", isDangerous: true, action }))) return;
    await revealSigningSecret("The secret is replaced", rotated, secret);
  });
}

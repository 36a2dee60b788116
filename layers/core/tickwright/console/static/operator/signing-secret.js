// A platform target's signing secret.
import { get, request } from "../app/api.js";
import { h } from "../parts/dom.js";
import { actionButton, copyable } from "../parts/feedback.js";
import { select } from "../parts/inputs.js";
import { GRACES, askToReplaceSecret, graceOf, newSigningSecret, showSecretOnce } from "../parts/secret.js";
import { dateText } from "../parts/words.js";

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
    const secret = newSigningSecret();
    async function rotate({ idempotencyKey }) {
      if ((await get(path)).created_at !== target.created_at) throw new Error("This target was deleted, and another one has its id now.");
      return request("POST", `${path}/rotate-secret`, { body: { secret, grace: graceOf(grace) }, idempotencyKey });
    }
    const body = [
      h("p", "Deliveries from every workspace are signed with the new secret at once."),
      isInGrace(target) && h("p", `The secret before the present one, due to sign until ${graceEnd(target)}, stops now.`),
      h("label.field", h("span", "Also sign with the present secret"), grace),
    ];
    const rotated = await askToReplaceSecret(`Replace the secret of ${target.ref}?`, body, { rotate, made: () => secret, readAgain: () => get(path) });
    if (rotated) await revealSigningSecret("The secret is replaced", rotated, secret);
  });
}

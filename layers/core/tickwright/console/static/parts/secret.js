// Secrets are made in the browser and sent with the request, so an answer that is lost does not take
// the only copy with it: trying again shows the same secret.
import { banner } from "./banner.js";
import { openDialog } from "./dialog.js";
import { facts } from "./dom.js";
import { copyable } from "./feedback.js";

const randomBytes = (count) => crypto.getRandomValues(new Uint8Array(count));

export const newSigningSecret = () => `whsec_${btoa(String.fromCharCode(...randomBytes(32)))}`;

export const newPlainSecret = () => `twh_${Array.from(randomBytes(24), (byte) => byte.toString(16).padStart(2, "0")).join("")}`;

export const GRACES = { "24h": "For 24 hours", "1h": "For 1 hour", "7d": "For 7 days", "0s": "Not at all: it has leaked" };

export const graceOf = ({ value }) => (value === "0s" ? 0 : value);

/**
 * A dialog that replaces a secret by `rotate({ idempotencyKey })`. `made()` gives the new secret,
 * unless the user has typed one. `readAgain()` stands in for an answer that was lost.
 */
export async function askToReplaceSecret(title, body, { rotate, made, readAgain }) {
  // For each try whose answer was lost: the secret that was made, or false for a typed one.
  const unanswered = [];
  async function action(intent) {
    try {
      return await rotate(intent);
    } catch (error) {
      // An earlier try went through with another grace, and it set this same secret.
      if (error.code === "idempotency_key_reused" && made() && unanswered.every(Boolean)) return readAgain();
      if (error.isUncertain) {
        unanswered.push(made());
        error.message += " The old secret may have been replaced, so do not leave it at this.";
      }
      throw error;
    }
  }
  const rotated = await openDialog(title, body, { confirm: "Replace secret", isDangerous: true, action });
  const unseen = !rotated && unanswered.find(Boolean);
  if (unseen) {
    const use = "If the request that got no answer went through, this is the secret now. To be sure, replace it again.";
    await showSecretOnce("The secret may have been replaced", use, [["Secret", copyable(unseen, "secret")]]);
  }
  return rotated;
}

/** Only its button closes the dialog. */
export function showSecretOnce(title, use, pairs) {
  const body = [banner("warn", "Copy the secret now: it is shown only once.", use), facts(pairs)];
  return openDialog(title, body, { close: "I have copied it", staysOpen: true });
}

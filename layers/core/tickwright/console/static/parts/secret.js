// Secrets are made in the browser and sent with the request, so an answer that is lost does not take
// the only copy with it: trying again shows the same secret.
import { banner } from "./banner.js";
import { openDialog } from "./dialog.js";
import { facts } from "./dom.js";

const randomBytes = (count) => crypto.getRandomValues(new Uint8Array(count));

export const newSigningSecret = () => `whsec_${btoa(String.fromCharCode(...randomBytes(32)))}`;

export const newPlainSecret = () => `twh_${Array.from(randomBytes(24), (byte) => byte.toString(16).padStart(2, "0")).join("")}`;

export const GRACES = { "24h": "For 24 hours", "1h": "For 1 hour", "7d": "For 7 days", "0s": "Not at all: it has leaked" };

export const graceOf = ({ value }) => (value === "0s" ? 0 : value);

/** For a refused request to replace a secret. `readAgain()` stands in for an answer that was lost. */
export function recoverRotation(error, readAgain) {
  // An earlier try went through with another grace, and it set this same secret.
  if (error.code === "idempotency_key_reused" && readAgain) return readAgain();
  if (error.isUncertain) error.message += " The old secret may have been replaced, so do not leave it at this.";
  throw error;
}

/** Only its button closes the dialog. */
export function showSecretOnce(title, use, pairs) {
  const body = [banner("warn", "Copy the secret now: it is shown only once.", use), facts(pairs)];
  return openDialog(title, body, { close: "I have copied it", staysOpen: true });
}

// What differs from one webhook sender to the next, and how long one has been silent.
import { newPlainSecret, newSigningSecret } from "./secret.js";
import { badge } from "./words.js";

const SILENT_AFTER = 24 * 3_600_000;

export const SENDERS = {
  token: "A token",
  hmac: "An HMAC of the body",
  standard: "Standard Webhooks",
  github: "GitHub",
  stripe: "Stripe",
  slack: "Slack",
  shopify: "Shopify",
  gitlab: "GitLab",
};

// These take no secret of ours.
export const ISSUED_SECRETS = {
  stripe: "the signing secret that Stripe shows once the endpoint has this webhook’s URL",
  slack: "your Slack app’s signing secret",
  shopify: "your Shopify app’s client secret, or the key on the store’s webhook page",
};

const LOSSES = {
  github: "GitHub never retries, so they are lost unless you redeliver each one there.",
  shopify: "Shopify retries for a while, and then deletes the subscription.",
};

export const WHEN_PAUSED = { reject: "Refuse deliveries", hold: "Hold deliveries, and run them on resume" };

export const lossOnRefusal = (verify) => LOSSES[verify] ?? "They are lost unless the sender tries again.";

export const newSecretFor = (verify) => (verify === "standard" ? newSigningSecret() : newPlainSecret());

// Deliveries that an earlier release accepted were counted, but not dated.
export const noDelivery = ({ accepted }) => (accepted ? "No date on record" : "No delivery yet");

export function silenceBadge({ webhook, status, created_at }) {
  const since = webhook?.last_accepted_at ?? (webhook?.accepted === 0 ? created_at : undefined);
  return status === "active" && Date.now() - Date.parse(since) > SILENT_AFTER && badge("silent");
}

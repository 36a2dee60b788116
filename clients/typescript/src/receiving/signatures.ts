/** Standard Webhooks signatures, as Tickwright puts them on every HTTP delivery. */

import { type Bytes, fromBase64, latin1, utf8 } from "../bytes.js";
import { InvalidDelivery } from "../errors.js";

/** A request's body, exactly as it came. */
export type RawBody = Uint8Array | ArrayBuffer | string;

/** A `Headers`, or an object such as Node's and Lambda's. */
export type RawHeaders =
  { get(name: string): string | null } | Record<string, string | string[] | undefined>;

export interface Signature {
  id: string;
  sentAt: string;
  offered: string[];
}

const TOLERANCE_SECONDS = 300;
const SHORTEST_KEY = 16; // with an empty key, anyone could sign

/**
 * Checks only the signature, for a target whose `body` is not the envelope.
 * Resolves to the `webhook-id`, which for a run is its id, or throws `InvalidDelivery`.
 */
export async function verifySignature(
  body: RawBody,
  headers: RawHeaders,
  secret: string | readonly string[] | undefined,
  { toleranceSeconds }: { toleranceSeconds?: number | undefined } = {},
): Promise<string> {
  const [keys, bytes] = [signingKeys(secret), bytesOf(body)];
  const signature = signatureIn(headers, toleranceSeconds);
  await requireMatch(signature, bytes, keys);
  return signature.id;
}

/** All that can be checked without the body and the secret. */
export function signatureIn(headers: RawHeaders, tolerance = TOLERANCE_SECONDS): Signature {
  const [id, sentAt, signatures] = ["id", "timestamp", "signature"].map((part) =>
    header(headers, `webhook-${part}`),
  );
  if (!id || !signatures || !sentAt || !/^\d{1,19}$/.test(sentAt)) {
    throw new InvalidDelivery("The request lacks the webhook-id, -timestamp or -signature header.");
  }
  // Dots divide what is signed, so the start of a body could pass for an id and a later time.
  if (id.includes(".")) {
    throw new InvalidDelivery("The webhook-id holds a dot, which none of Tickwright's does.");
  }
  if (!(Math.abs(Date.now() / 1000 - Number(sentAt)) <= tolerance)) {
    throw new InvalidDelivery(`The request was signed over ${tolerance} s from now. Check clocks.`);
  }
  return { id, sentAt, offered: signatures.split(/\s+/) };
}

export async function requireMatch(signature: Signature, body: Uint8Array, keys: Bytes[]) {
  for (const key of keys) {
    const expected = await sign(key, signature.id, signature.sentAt, body);
    if (signature.offered.some((offered) => equalInConstantTime(expected, offered))) return;
  }
  throw new InvalidDelivery("The signature does not match. Check the signing secret.");
}

export async function sign(key: Bytes, id: string, sentAt: string, body: Uint8Array) {
  const prefix = utf8(`${id}.${sentAt}.`);
  const signed = new Uint8Array(prefix.length + body.length);
  signed.set(prefix);
  signed.set(body, prefix.length);
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const hmac = await crypto.subtle.importKey("raw", key, algorithm, false, ["sign"]);
  return `v1,${btoa(latin1(new Uint8Array(await crypto.subtle.sign("HMAC", hmac, signed))))}`;
}

function equalInConstantTime(expected: string, offered: string): boolean {
  let difference = expected.length ^ offered.length;
  for (let at = 0; at < expected.length; at++) {
    difference |= expected.charCodeAt(at) ^ offered.charCodeAt(at);
  }
  return difference === 0;
}

export function signingKeys(secret: string | readonly string[] | undefined): Bytes[] {
  return [secret].flat().map(signingKey);
}

export function signingKey(secret: string | undefined): Bytes {
  if (!secret) throw new TypeError("the signing secret is missing; is its variable set?");
  const base64 = /^(?:whsec_)?([A-Za-z\d+/]+)=*$/.exec(String(secret).trim())?.[1] ?? "";
  const key = fromBase64(base64.length % 4 === 1 ? "" : base64);
  if (key.length >= SHORTEST_KEY) return key;
  throw new TypeError("a signing secret is whsec_ followed by base64; it is not the API key");
}

export function header(headers: RawHeaders, name: string): string | undefined {
  if (typeof headers.get === "function") return headers.get(name) ?? undefined;
  const value = Object.entries(headers).find(([each]) => each.toLowerCase() === name)?.[1];
  return Array.isArray(value) ? value.join(" ") : value;
}

export function bytesOf(body: RawBody): Uint8Array {
  if (typeof body === "string") return utf8(body);
  if (ArrayBuffer.isView(body)) return body;
  // Not `instanceof`, which fails across the sandboxes of test runners and edge runtimes.
  if (Object.prototype.toString.call(body) === "[object ArrayBuffer]") return new Uint8Array(body);
  throw new TypeError(
    "give the request's body as bytes, before anything has parsed it. " +
      'In Express, put express.raw({ type: "*/*" }) on the route, ahead of any express.json()',
  );
}

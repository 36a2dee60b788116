/** From arguments to the parts of a request. What cannot be sent as it was meant is refused. */

import { latin1, utf8 } from "../bytes.js";

export function pathOf(template: string, values: Record<string, unknown> = {}): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name];
    const parts = name.endsWith("_path") ? String(value).split("/") : [value];
    return parts.map((part) => segment(name, part)).join("/");
  });
}

function segment(name: string, value: unknown): string {
  const text = typeof value === "string" || Number.isInteger(value) ? String(value) : "";
  // Escaping is not enough: gateways undo it, and the path would name another thing.
  if (/^\.{0,2}$|[/?]|\p{Surrogate}/u.test(text)) {
    throw new TypeError(`${JSON.stringify(value)} cannot be the ${name}`);
  }
  return encodeURIComponent(text);
}

export function queryOf(values: object = {}): string {
  const pairs = Object.entries(values)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]) => {
      requireSendable(name, value);
      return [name, value instanceof Date ? value.toISOString() : String(value)];
    });
  return pairs.length ? `?${new URLSearchParams(pairs).toString().replaceAll("+", "%20")}` : "";
}

export function jsonOf(body: unknown): string {
  return JSON.stringify(body, function (this: Record<string, unknown>, name, value) {
    requireSendable(name, this[name]);
    return value;
  });
}

/** `JSON.stringify` would turn these into null or {}, and in a patch null clears a field. */
function requireSendable(name: string, value: unknown): void {
  const number = value instanceof Date ? value.getTime() : value;
  if (typeof number === "number" && !Number.isFinite(number)) {
    throw new TypeError(`${name} is ${value}, which cannot be sent`);
  }
  if ([Map, Set, Promise].some((kind) => value instanceof kind)) {
    throw new TypeError(`${name} is ${value}, which cannot be sent as JSON`);
  }
}

export function headerOf(name: string, value: unknown): string {
  if (typeof value !== "string" || !/^\P{Control}+$/u.test(value.trim())) {
    throw new TypeError(`${name} must be one line of text, and not empty`);
  }
  return latin1(utf8(value.trim()));
}

/** One spelling for each address. Undefined if it is not HTTP, or is more than a place. */
export function plainUrl(text: unknown): string | undefined {
  if (typeof text !== "string" || !/^https?:\/\/[^?#]+$/i.test(text.trim())) return undefined;
  try {
    const url = new URL(text.trim());
    return url.username || url.password ? undefined : url.href.replace(/\/+$/, "");
  } catch {
    return undefined;
  }
}

/** Checking that a body has the shape that its type promises. Unknown fields are kept. */

import { isObject } from "../bytes.js";
import { InvalidDelivery } from "../errors.js";
import type { RunData, SentNotice } from "../types.js";

/** Says what is wrong with the value of a field, if anything is. */
type Check = (value: unknown, field: string) => string | undefined;

function is(expected: string, fits: (value: unknown) => boolean): Check {
  return (value, field) =>
    fits(value) ? undefined : `${field} is ${value === undefined ? "missing" : `not ${expected}`}`;
}

const text = is("text", isText);
const integer = is("an integer", Number.isInteger);
const time = is("a time", (value) => typeof value === "string" && Date.parse(value) < Infinity);
const texts = is("a list of texts", (value) => Array.isArray(value) && value.every(isText));
const textMap = is("a map of texts", (map) => isObject(map) && Object.values(map).every(isText));

function isText(value: unknown): boolean {
  return typeof value === "string";
}

function optional(check: Check): Check {
  return (value, field) =>
    value === undefined || value === null ? undefined : check(value, field);
}

function object(checks: Record<string, Check>): Check {
  return (value, field) =>
    isObject(value)
      ? Object.entries(checks)
          .map(([name, check]) => check(value[name], field ? `${field}.${name}` : name))
          .find(Boolean)
      : is("a JSON object", isObject)(value, field || "the body");
}

const envelope = object({
  type: is('"routine.run"', (value) => value === "routine.run"),
  data: object({
    run_id: text,
    attempt: integer,
    suspensions: optional(integer),
    workspace_id: text,
    routine_id: text,
    trigger: text,
    scheduled_at: time,
    timezone: optional(text),
    owner: optional(text),
    replay_of: optional(text),
    labels: optional(textMap),
    configured_by: object({ actor: text, scopes: texts }),
    previous: optional(object({ run_id: text, scheduled_at: time })),
    signal: optional(object({ cause: text })),
    delivery: optional(
      object({
        id: optional(text),
        event: optional(text),
        content_type: optional(text),
        headers: optional(textMap),
        body: optional(text),
        body_base64: optional(text),
        body_url: optional(text),
      }),
    ),
    release: optional(
      object({
        app: text,
        id: text,
        route: text,
        sequence: integer,
        digest: text,
        media_type: text,
      }),
    ),
    callback: object({ url: text, token: is("a token", isToken) }),
  }),
});

function isToken(value: unknown): boolean {
  return typeof value === "string" && /^[!-~]+$/.test(value);
}

const notice = object({ type: text, timestamp: time, sequence: integer, data: object({}) });

/** What a routine's settings, or an older service, may leave out. */
const OPTIONAL = [
  "timezone",
  "owner",
  "replay_of",
  "input",
  "previous",
  "signal",
  "delivery",
  "release",
];

export function runIn(body: unknown): RunData {
  const problem = envelope(body, "");
  if (problem) {
    throw new InvalidDelivery(
      `This is not a run's envelope: ${problem}. ` +
        "If the target's `body` is not `envelope`, check it with verifySignature().",
    );
  }
  const { data } = body as { data: RunData };
  const absent = Object.fromEntries(OPTIONAL.map((name) => [name, null]));
  return { ...absent, ...data, labels: data.labels ?? {}, suspensions: data.suspensions ?? 0 };
}

export function noticeIn(body: unknown): SentNotice {
  const problem = notice(body, "");
  if (problem) throw new InvalidDelivery(`The request is authentic, but not a notice: ${problem}.`);
  return body as SentNotice;
}

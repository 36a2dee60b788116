// The only way out: Tickwright's public HTTP API, on the origin that served the console.
import { parseJson } from "../parts/json.js";
import { visitSignal } from "./live.js";
import { withQuery } from "./router.js";
import { session, signOut } from "./session.js";
import { hasUnsavedWork } from "./unsaved.js";

const RETRIES = 3;
const LONGEST_WAIT_SECONDS = 5;
const PAGES_AT_A_TIME = 5;
const LARGEST_PAGE = 200;
// The API's own gateway gives up after 30 s.
const TIMEOUT_SECONDS = 40;
// For refusals whose own words name fields of the API.
const PLAIN_WORDS = new Map([
  ["over_budget", "No run can begin: this workspace is suspended, or has used up today’s budget of runs."],
]);

export const isId = (text) => /^[A-Za-z0-9][\w.-]{0,63}$/.test(text);

export const newIdempotencyKey = () => `console-${crypto.getRandomValues(new Uint32Array(4)).join("-")}`;

export class Refusal extends Error {
  constructor(status, problem) {
    super(PLAIN_WORDS.get(problem?.code) ?? problem?.detail ?? `The API answered ${status}. Try again in a moment.`);
    this.status = status;
    this.code = problem?.code;
    this.errors = problem?.errors ?? [];
    this.isOutage = status === 0 || status >= 500;
  }
}

export async function request(method, path, options = {}) {
  const { query, body, signal, idempotencyKey = newIdempotencyKey(), as = session() } = options;
  const url = new URL(`..${withQuery(path, query)}`, location.href);
  const headers = { ...headersFor(method, as, idempotencyKey), ...options.headers };
  const init = { method, headers, signal, body: JSON.stringify(body), credentials: "omit" };
  for (let tries = 0; ; tries++) {
    const { answer, text } = await send(url, init);
    if (answer.ok) return text ? parseJson(text) : null;
    const isJson = answer.headers.get("Content-Type")?.includes("json");
    const refusal = new Refusal(answer.status, isJson ? JSON.parse(text) : null);
    const isBusy = [429, 503].includes(answer.status) && refusal.code !== "over_budget";
    const wait = Number(answer.headers.get("Retry-After") ?? 1);
    if (isBusy && tries < RETRIES && wait <= LONGEST_WAIT_SECONDS) {
      await new Promise((resume) => setTimeout(resume, wait * 1000));
      continue;
    }
    // A changed form stays, with the refusal on it, so that what was typed can be copied.
    if (answer.status === 401 && as.key === session()?.key && !hasUnsavedWork()) signOut(refusal.message);
    throw refusal;
  }
}

function headersFor(method, { key, workspace }, idempotencyKey) {
  // What a header cannot carry would make fetch throw; this way the API says what is wrong.
  const printable = (text) => text.replace(/[^ -~]/g, "?");
  const headers = { Authorization: `Bearer ${printable(key)}` };
  if (workspace) headers["Tickwright-Workspace"] = printable(workspace);
  if (method === "GET") return headers;
  return {
    ...headers,
    "Content-Type": "application/json",
    "Idempotency-Key": idempotencyKey,
    "Tickwright-Actor-Context": "via=console",
  };
}

async function send(url, init) {
  const signal = AbortSignal.any([init.signal, AbortSignal.timeout(TIMEOUT_SECONDS * 1000)].filter(Boolean));
  try {
    const answer = await fetch(url, { ...init, signal });
    return { answer, text: await answer.text() };
  } catch (error) {
    if (init.signal?.aborted) throw error;
    throw new Refusal(0, { detail: "Tickwright did not answer. Check the connection." });
  }
}

export const get = (path, query, signal = visitSignal()) => request("GET", path, { query, signal });

/** Reads one item, or gives null if there is none. */
export function find(path, signal) {
  return get(path, {}, signal).catch((error) => (error.status === 404 ? null : Promise.reject(error)));
}

export const post = (path, body = {}) => request("POST", path, { body });

/**
 * Reads up to `count` items. A page can be short or empty, so this follows cursors, but only a
 * few: a `cursor` that is not null means that there may be more.
 */
export async function collect(path, query, count, cursor = null, signal = visitSignal()) {
  const items = [];
  for (let pages = 0; pages < PAGES_AT_A_TIME; pages++) {
    const limit = Math.min(count - items.length, LARGEST_PAGE);
    const page = await get(path, { ...query, limit, cursor }, signal);
    items.push(...page.items);
    cursor = page.next_cursor;
    if (!cursor || items.length >= count) break;
  }
  return { items, cursor };
}

export async function collectAll(path, query, signal) {
  const all = [];
  let cursor = null;
  do {
    const batch = await collect(path, query, Infinity, cursor, signal);
    all.push(...batch.items);
    cursor = batch.cursor;
  } while (cursor);
  return all;
}

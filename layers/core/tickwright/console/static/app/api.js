// The only way out: Tickwright's public HTTP API, on the origin that served the page.
import { parseJson } from "../parts/json.js";
import { intentTo } from "./intents.js";
import { visitSignal } from "./live.js";
import { Refusal } from "./refusal.js";
import { withQuery } from "./router.js";

const RETRIES = 3;
const LONGEST_WAIT_SECONDS = 5;
const PAGES_AT_A_TIME = 5;
const LARGEST_PAGE = 200;
// The API's own gateway gives up after 30 s.
const TIMEOUT_SECONDS = 40;
// A read that takes longer is more likely hung than slow, so it is sent once more.
const FIRST_READ_SECONDS = 10;

let connection;

/**
 * `credentials()` gives `{ key, workspace }`, where the key may be a token. `onended(refusal,
 * isChange)` hears that it no longer works. `via` names the page in the audit chain.
 */
export function connect({ credentials, onended, via }) {
  connection = { credentials, onended, via };
}

export const isId = (text) => /^[A-Za-z0-9][\w.-]{0,63}$/.test(text);

export async function request(method, path, options = {}) {
  const { query, signal, as = connection.credentials() } = options;
  const [url, body] = [new URL(`..${withQuery(path, query)}`, location.href), JSON.stringify(options.body)];
  const isChange = method !== "GET" && !path.endsWith("/preview");
  const subject = path.split("/", 4).join("/");
  const intent = isChange ? intentTo(subject, JSON.stringify([as.workspace, method, url, body])) : null;
  const headers = { ...headersFor(method, as, options.idempotencyKey ?? intent?.key), ...options.headers };
  try {
    const answer = await sendUntilNotBusy(url, { method, headers, signal, body, credentials: "omit" }, isChange);
    intent?.done();
    return answer;
  } catch (error) {
    if (error.isUncertain) intent.lost();
    if (error.status === 401 && as.key === connection.credentials()?.key) connection.onended(error, isChange);
    throw error;
  }
}

function headersFor(method, { key, workspace }, idempotencyKey) {
  // What a header cannot carry would make fetch throw; this way the API says what is wrong.
  const printable = (text) => text.replace(/[^ -~]/g, "?");
  const headers = { Authorization: `Bearer ${printable(key)}` };
  if (workspace) headers["Tickwright-Workspace"] = printable(workspace);
  if (idempotencyKey) headers["Idempotency-Key"] = idempotencyKey;
  if (method === "GET") return headers;
  return { ...headers, "Content-Type": "application/json", "Tickwright-Actor-Context": `via=${connection.via}` };
}

async function sendUntilNotBusy(url, init, isChange) {
  for (let tries = 0; ; tries++) {
    const isFirstRead = !isChange && !tries;
    const { answer, text, isTimedOut } = await send(url, init, isFirstRead ? FIRST_READ_SECONDS : TIMEOUT_SECONDS);
    if (isTimedOut && isFirstRead) continue;
    if (!answer) throw new Refusal(0, { detail: "The service did not answer. Check the connection." }, isChange);
    if (answer.ok) return text ? parseJson(text) : null;
    const isJson = answer.headers.get("Content-Type")?.includes("json");
    const refusal = new Refusal(answer.status, isJson ? JSON.parse(text) : null, isChange);
    const isBusy = [429, 503].includes(answer.status) && refusal.code !== "over_budget";
    const wait = Number(answer.headers.get("Retry-After") ?? 1);
    if (!isBusy || tries >= RETRIES || wait > LONGEST_WAIT_SECONDS) throw refusal;
    await new Promise((resume) => setTimeout(resume, wait * 1000));
  }
}

async function send(url, init, seconds) {
  const timeout = AbortSignal.timeout(seconds * 1000);
  try {
    const answer = await fetch(url, { ...init, signal: AbortSignal.any([init.signal, timeout].filter(Boolean)) });
    return { answer, text: await answer.text() };
  } catch (error) {
    if (init.signal?.aborted) throw error;
    return { isTimedOut: timeout.aborted };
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

/** One request and its retries. */

import type { Bytes } from "../bytes.js";
import { ApiError, Unreachable } from "../errors.js";
import { refusalIn } from "./refusals.js";
import { after, sleep } from "./timers.js";

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

export interface Policy {
  fetch: Fetch;
  retries: number;
  timeoutMs: number;
  signal?: AbortSignal | undefined;
  /** Whether a 503 means that the service made progress and wants to be asked again. */
  resumes?: boolean | undefined;
}

const PASSING_STATUSES = [429, 500, 502, 503, 504];
const FIRST_BACKOFF_MS = 250;
const LONGEST_BACKOFF_MS = 8000;
const LONGEST_RETRY_AFTER_MS = 60_000;
const RESUMPTIONS = 60;

/** The body of the first answer that is a success. */
export async function exchange(url: string, init: RequestInit, policy: Policy): Promise<Bytes> {
  let [failures, resumptions] = [0, policy.resumes ? RESUMPTIONS : 0];
  for (;;) {
    const outcome = await tryOnce(url, init, policy);
    if (!(outcome instanceof Error)) return outcome;
    let askedMs = 0;
    if (outcome instanceof ApiError) {
      askedMs = (outcome.retryAfter ?? 0) * 1000;
      const willPass = PASSING_STATUSES.includes(outcome.status) && outcome.code !== "over_budget";
      if (!willPass || askedMs > LONGEST_RETRY_AFTER_MS) throw outcome;
      if (outcome.status === 503 && outcome.retryAfter !== null && resumptions-- > 0) {
        await sleep(askedMs, policy.signal);
        continue;
      }
    }
    if (failures >= policy.retries) throw outcome;
    const half = Math.min(FIRST_BACKOFF_MS * 2 ** failures++, LONGEST_BACKOFF_MS) / 2;
    await sleep(Math.max(askedMs, half) + Math.random() * half, policy.signal);
  }
}

async function tryOnce(
  url: string,
  init: RequestInit,
  { fetch, timeoutMs, signal }: Policy,
): Promise<Bytes | ApiError | Unreachable> {
  signal?.throwIfAborted();
  const { host, origin } = new URL(url);
  const deadline = new AbortController();
  const cancel = after(timeoutMs, signal, () => deadline.abort());
  try {
    const response = await fetch(url, { ...init, signal: deadline.signal });
    const body = new Uint8Array(await response.arrayBuffer());
    return response.ok ? body : refusalIn(response, body, host);
  } catch (cause) {
    signal?.throwIfAborted();
    const why = deadline.signal.aborted ? `${timeoutMs} ms passed` : innermostMessage(cause);
    return new Unreachable(`${origin} did not answer: ${why}`, { cause });
  } finally {
    cancel();
  }
}

/** Node says only "fetch failed", and keeps the reason in `cause`. */
function innermostMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const inner = error instanceof AggregateError ? error.errors[0] : error.cause;
  return inner ? innermostMessage(inner) : error.message;
}

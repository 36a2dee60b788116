import { WaitTimeout } from "./errors.js";
import type { RequestOptions } from "./transport/session.js";
import { sleep } from "./transport/timers.js";

export interface WaitOptions {
  /** How long to wait in all before `WaitTimeout` is thrown. The default is for ever. */
  timeoutMs?: number | undefined;
  /** Stops the waiting. */
  signal?: AbortSignal | undefined;
}

interface Ending {
  id: string;
  status: string;
  finished_at: string | null;
}

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;

export async function untilFinished<T extends Ending>(
  look: (options: RequestOptions) => Promise<T>,
  { timeoutMs = Number.POSITIVE_INFINITY, signal }: WaitOptions = {},
): Promise<T> {
  const giveUpAt = performance.now() + timeoutMs;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
    const found = await look({ signal });
    if (found.finished_at) return found;
    const left = giveUpAt - performance.now();
    if (!(left > 0)) {
      throw new WaitTimeout(
        `${found.id} is still ${found.status} after ${timeoutMs} ms. It goes on.`,
      );
    }
    await sleep(Math.min(pause, left), signal);
  }
}

/** Keeping a semaphore's slot, or the hold on a run, for as long as some work goes on. */

import { Conflict } from "./errors.js";
import type { RequestOptions } from "./transport/session.js";
import { after, sleep } from "./transport/timers.js";

/** What the work inside `semaphores.hold` and `run.exclusively` is given. */
export interface Hold {
  /** Pass it to whatever is guarded, so that it can refuse an earlier holder. */
  readonly fence: number;
  /** True once the service has said so, or a whole `ttl` has passed without a renewal. */
  readonly lost: boolean;
  /** Aborts when it is lost. Give it to `fetch` and whatever else takes one. */
  readonly signal: AbortSignal;
  /** Throws if it is lost. */
  check(): void;
}

interface Terms {
  fence: number;
  ttl: number;
  /** Just before it was asked for, since the service starts counting later than that. */
  askedAt: number;
  /** Resolves to whether it is still held, and rejects if that is unknown. */
  renew(options: RequestOptions): Promise<boolean>;
  lostError(): Error;
}

const SHORTEST_PAUSE_MS = 50;

export function checkedTtl(ttl: number): number {
  if (Number.isInteger(ttl) && ttl >= 1) return ttl;
  throw new TypeError("ttl must be a whole number of seconds, 1 or more");
}

/** Tries `take` again for `waitMs`, while it is refused with the code that means "taken". */
export async function whenFree(
  take: () => Promise<Lease>,
  takenCode: string,
  { waitMs = 0, signal }: { waitMs?: number | undefined; signal?: AbortSignal | undefined },
): Promise<Lease> {
  const giveUpAt = performance.now() + waitMs;
  for (;;) {
    try {
      return await take();
    } catch (error) {
      const left = giveUpAt - performance.now();
      if (!(error instanceof Conflict && error.code === takenCode && left > 0)) throw error;
      await sleep(Math.min(left, 250 + Math.random() * 750), signal);
    }
  }
}

export class Lease implements Hold {
  readonly fence: number;
  readonly #terms: Terms;
  readonly #loss = new AbortController();
  readonly signal = this.#loss.signal;
  #safeUntil: number;
  #hasEnded = false;
  #requests: Promise<unknown> = Promise.resolve();
  #cancelRenewal = () => {};

  constructor(terms: Terms) {
    this.fence = terms.fence;
    this.#terms = terms;
    this.#safeUntil = terms.askedAt + terms.ttl * 1000;
    this.#scheduleRenewal();
  }

  get lost(): boolean {
    this.#loseIfOverdue();
    return this.signal.aborted;
  }

  check(): void {
    if (this.lost) throw this.signal.reason;
  }

  lose(): void {
    this.#loss.abort(this.#terms.lostError());
  }

  /** Stops renewing, once no renewal is in flight: a late one could take the hold again. */
  end(): Promise<void> {
    return this.endBy(async () => {});
  }

  /** Sends a request that ends the hold if it succeeds, with no renewal beside or after it. */
  endBy<T>(request: () => Promise<T>): Promise<T> {
    return this.#inTurn(async () => {
      this.#loseIfOverdue();
      const answer = await request();
      this.#hasEnded = true;
      this.#cancelRenewal();
      return answer;
    });
  }

  /** By the clock, since work that blocks the event loop also holds back the timers. */
  #loseIfOverdue(): void {
    if (!this.#hasEnded && performance.now() >= this.#safeUntil) this.lose();
  }

  #inTurn<T>(request: () => Promise<T>): Promise<T> {
    const answer = this.#requests.then(request);
    this.#requests = answer.catch(() => {});
    return answer;
  }

  #scheduleRenewal(): void {
    const half = Math.max(SHORTEST_PAUSE_MS, (this.#safeUntil - performance.now()) / 2);
    const pause = Math.min((this.#terms.ttl * 1000) / 3, half);
    this.#cancelRenewal = after(pause, undefined, () => void this.#inTurn(() => this.#renew()));
  }

  async #renew(): Promise<void> {
    if (this.#hasEnded || this.lost) return;
    const [askedAt, ttlMs] = [performance.now(), this.#terms.ttl * 1000];
    const timeoutMs = Math.max(1, Math.min(ttlMs / 3, this.#safeUntil - askedAt));
    const isHeld = await this.#terms.renew({ retries: 0, timeoutMs }).catch(() => undefined);
    if (isHeld) this.#safeUntil = askedAt + ttlMs;
    if (isHeld === false) this.lose();
    if (!this.lost) this.#scheduleRenewal();
  }
}

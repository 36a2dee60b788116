import { NotFound, SlotLost } from "../errors.js";
import { checkedTtl, type Hold, Lease, whenFree } from "../lease.js";
import type { Answer, Body, Item, Query } from "../operations.js";
import type { Listing } from "../transport/listing.js";
import { type RequestOptions, Resource } from "../transport/session.js";
import type { Semaphore, Slot } from "../types.js";

export interface HoldOptions extends RequestOptions {
  /** How many may hold the semaphore at once. */
  limit: number;
  /** The seconds for which the slot outlasts a process that dies. The default is 60. */
  ttl?: number | undefined;
  /** How long to keep trying while the semaphore is full. The default is 0. */
  waitMs?: number | undefined;
  /** The slot's name. The default is random. */
  slot?: string | undefined;
}

/** Limits on how much work goes on at once, shared by routines and your own code. */
export class Semaphores extends Resource {
  /**
   * Takes a slot, keeps it fresh while `work` runs, and gives it back. Throws `Conflict` if none
   * is free within `waitMs`, and `SlotLost` if it was lost before the work ended.
   */
  async hold<T>(
    key: string,
    options: HoldOptions,
    work: (hold: Hold) => T | Promise<T>,
  ): Promise<T> {
    const slot = options.slot ?? crypto.randomUUID();
    const lease = await whenFree(() => this.#take(key, slot, options), "semaphore_full", options);
    let result: T;
    try {
      result = await work(lease);
    } finally {
      await lease.end();
      const answer = await this.release(key, slot).catch(() => {}); // it expires by itself
      if (answer?.removed === null) lease.lose();
    }
    lease.check();
    return result;
  }

  /** Takes a slot, or throws `Conflict`. A `ttl` of null never expires. */
  acquire(
    key: string,
    slot: string,
    body: Body<"acquire_slot">,
    options?: RequestOptions,
  ): Promise<Slot> {
    // A remembered answer could tell of a slot that has expired since.
    return this.session.send("acquire_slot", { path: { key, slot }, body, options, keyed: false });
  }

  /** Starts a slot's `ttl` again. Throws `NotFound` if it has expired. */
  refresh(
    key: string,
    slot: string,
    body?: Body<"refresh_slot">,
    options?: RequestOptions,
  ): Promise<Slot> {
    return this.session.send("refresh_slot", { path: { key, slot }, body, options, keyed: false });
  }

  /** Gives a slot back. `removed` is null if it was not held. */
  release(key: string, slot: string, options?: RequestOptions): Promise<Answer<"release_slot">> {
    return this.session.send("release_slot", { path: { key, slot }, options });
  }

  /** The workspace's semaphores. */
  list(
    query?: Query<"list_semaphores">,
    options?: RequestOptions,
  ): Listing<Item<"list_semaphores">> {
    return this.session.list("list_semaphores", { query, options });
  }

  /** One semaphore, with the slots that are held. */
  get(key: string, options?: RequestOptions): Promise<Semaphore> {
    return this.session.send("get_semaphore", { path: { key }, options });
  }

  /** Changes how many may hold it at once. */
  setLimit(
    key: string,
    body: Body<"set_semaphore_limit">,
    options?: RequestOptions,
  ): Promise<Semaphore> {
    return this.session.send("set_semaphore_limit", { path: { key }, body, options });
  }

  /** Removes every slot, those of running runs too. */
  reset(key: string, options?: RequestOptions): Promise<Answer<"reset_semaphore">> {
    return this.session.send("reset_semaphore", { path: { key }, options });
  }

  async #take(key: string, slot: string, options: HoldOptions): Promise<Lease> {
    const ttl = checkedTtl(options.ttl ?? 60);
    const lostError = () => new SlotLost(`The slot ${slot} of the semaphore ${key} was lost.`);
    const renew = async (promptly: RequestOptions) => {
      try {
        return Boolean(await this.refresh(key, slot, { ttl }, promptly));
      } catch (error) {
        if (error instanceof NotFound) return false;
        throw error;
      }
    };
    const askedAt = performance.now();
    const { fence } = await this.acquire(key, slot, { limit: options.limit, ttl }, options);
    // A slot that was held already keeps its old expiry.
    if (options.slot) await this.refresh(key, slot, { ttl }, options);
    return new Lease({ fence, ttl, askedAt, renew, lostError });
  }
}

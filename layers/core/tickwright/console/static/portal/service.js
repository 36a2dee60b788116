// Every request of the portal. It waits for a token, and fails only in the portal's own words.
import { request } from "../app/api.js";
import { visitSignal } from "../app/live.js";
import { Refusal } from "../app/refusal.js";
import { isFramed } from "./frame.js";
import { ownerNumber, untilUsable } from "./holder.js";
import { inPlainWords } from "./refusals.js";

// Long enough for a parent to mint a token, and too short for a click to act when it is forgotten.
const RENEWAL_SECONDS = 5;

async function served(send, patience) {
  const owner = ownerNumber();

  function requireSameOwner() {
    if (owner !== ownerNumber()) throw new DOMException("", "AbortError");
  }

  for (;;) {
    const isUsable = await untilUsable(patience);
    requireSameOwner();
    if (!isUsable) throw inPlainWords(new Refusal(401));
    try {
      return await send().finally(requireSameOwner);
    } catch (error) {
      if (error.status !== 401) throw inPlainWords(error);
    }
  }
}

/** `send` makes requests that change nothing. They wait for as long as there is no token. */
export const reading = (send) => served(send, Infinity);

export const read = (path, signal = visitSignal()) => reading(() => request("GET", path, { signal }));

/** For what a person asked for and is waiting on. */
export const act = (method, path, options) => served(() => request(method, path, options), isFramed ? RENEWAL_SECONDS : 0);

export const orNull = (error) => (error.status === 404 ? null : Promise.reject(error));

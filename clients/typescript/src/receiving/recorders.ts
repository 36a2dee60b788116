import type { Fetch } from "../transport/exchange.js";

/**
 * What answers the callbacks of a test delivery, by its token. Only `tickwright/testing` adds to
 * it, so that a handler can be tested with the receiver that it has in production.
 */
export const recorders = new Map<string, Fetch>();

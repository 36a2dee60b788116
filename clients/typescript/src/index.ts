export { type ChainCheck, verifyChain } from "./chain.js";
export { type ClientOptions, Tickwright, type UsingOptions } from "./client.js";
export * from "./errors.js";
export type { Hold } from "./lease.js";
export type { Answer, Body, Item, OperationId, Query, Schemas } from "./operations.js";
export {
  type EnvelopeOptions,
  type ExclusiveOptions,
  ReceivedRun,
} from "./receiving/received-run.js";
export {
  type HttpEvent,
  Receiver,
  type ReceiverOptions,
  type SecretLookup,
} from "./receiving/receiver.js";
export { type RawBody, type RawHeaders, verifySignature } from "./receiving/signatures.js";
export type { HoldOptions } from "./resources/semaphores.js";
export type { PortalOptions } from "./resources/tokens.js";
export type { Fetch } from "./transport/exchange.js";
export type { Listing, Page } from "./transport/listing.js";
export type { ChangeOptions, RequestOptions } from "./transport/session.js";
export type * from "./types.js";
export type { WaitOptions } from "./waiting.js";

/** For testing your own handlers, with no stack and no network. */

export {
  type NoticeOptions,
  type RunOptions,
  type SignedRequest,
  type TestDelivery,
  testDelivery,
  testNotice,
} from "./testing/deliveries.js";
export type { RecordedRun } from "./testing/recorded-run.js";

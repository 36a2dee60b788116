import { type Bytes, fromBase64, utf8 } from "./bytes.js";
import { TickwrightError } from "./errors.js";
import type { RequestOptions, Session } from "./transport/session.js";
import type { Delivery } from "./types.js";

/** A webhook's own bytes, which travel as text, as base64 or behind a link. */
export async function deliveryBytes(
  session: Session,
  delivery: Partial<Delivery> | null,
  options: RequestOptions | undefined,
): Promise<Bytes> {
  if (!delivery) throw new TickwrightError("This run was not started by a webhook.");
  if (delivery.body_url) return session.transfer(delivery.body_url, { method: "GET" }, options);
  return delivery.body_base64 ? fromBase64(delivery.body_base64) : utf8(delivery.body ?? "");
}

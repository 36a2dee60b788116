import type { Answer, Query } from "../operations.js";
import type { Listing } from "../transport/listing.js";
import { type RequestOptions, Resource } from "../transport/session.js";
import type { AuditEvent } from "../types.js";

/** The audit chain. With the admin key, `archive` opens that of a deleted workspace. */
export class Audit extends Resource {
  /** The events that match, newest first. */
  list(query?: Query<"list_audit_events">, options?: RequestOptions): Listing<AuditEvent> {
    return this.session.list("list_audit_events", { query, options });
  }

  /** Every event in the chain's order, as `verifyChain` takes them. */
  export(query?: Query<"export_audit_events">, options?: RequestOptions): Listing<AuditEvent> {
    return this.session.list("export_audit_events", { query, options });
  }

  /** The name of the key in an event's `metadata.key_id`, even if it has been revoked. */
  keyName(id: string, options?: RequestOptions): Promise<Answer<"get_key_name">> {
    return this.session.send("get_key_name", { path: { key_id: id }, options });
  }

  /** Erases a deleted workspace's chain for good. It needs the admin key. */
  erase(archive: string, options?: RequestOptions): Promise<Answer<"erase_audit_chain">> {
    return this.session.send("erase_audit_chain", { path: { archive }, options });
  }

  /** Has the service check the whole chain, however many requests that takes. */
  async verify(
    query?: Query<"verify_audit_chain">,
    options?: RequestOptions,
  ): Promise<Answer<"verify_audit_chain">> {
    const found = await this.session.send("verify_audit_chain", { query, options });
    const cursor = found.next_cursor;
    return found.ok && cursor ? this.verify({ ...query, cursor }, options) : found;
  }
}

import type { Item, Query } from "../operations.js";
import type { Listing } from "../transport/listing.js";
import { type RequestOptions, Resource } from "../transport/session.js";

/** The workspace's own figures. */
export class Stats extends Resource {
  /** Runs by the UTC day or hour in which they ended. The default is the last 30 days, by day. */
  list(query?: Query<"get_stats">, options?: RequestOptions): Listing<Item<"get_stats">> {
    return this.session.list("get_stats", { query, options });
  }
}

/** Figures for all workspaces. This needs the admin key. */
export class Usage extends Resource {
  /** Each workspace in which a run ended, over whole UTC days. The default is the last 30. */
  list(query?: Query<"list_usage">, options?: RequestOptions): Listing<Item<"list_usage">> {
    return this.session.list("list_usage", { query, options });
  }
}

/** This needs the admin key. In one workspace, use `routines.list({ failing: true })`. */
export class Failing extends Resource {
  /** The routines that are failing or disabled in any workspace. */
  list(query?: Query<"list_failing">, options?: RequestOptions): Listing<Item<"list_failing">> {
    return this.session.list("list_failing", { query, options });
  }
}

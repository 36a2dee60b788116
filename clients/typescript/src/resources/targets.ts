import type { Answer, Body, Item, Query } from "../operations.js";
import type { Listing } from "../transport/listing.js";
import { type RequestOptions, Resource } from "../transport/session.js";
import type { PlatformTarget, SavedTarget } from "../types.js";

/** Saved targets, which routines name as `{ ref: id }`. */
export class Targets extends Resource {
  /** Creates or replaces. */
  put(id: string, body: Body<"put_target">, options?: RequestOptions): Promise<SavedTarget> {
    return this.session.send("put_target", { path: { target_id: id }, body, options });
  }

  /** The workspace's saved targets. */
  list(query?: Query<"list_targets">, options?: RequestOptions): Listing<SavedTarget> {
    return this.session.list("list_targets", { query, options });
  }

  /** One saved target. Of its headers, only the names are shown. */
  get(id: string, options?: RequestOptions): Promise<SavedTarget> {
    return this.session.send("get_target", { path: { target_id: id }, options });
  }

  /** Runs that name it are retried. If it is still missing then, their routines are disabled. */
  delete(id: string, options?: RequestOptions): Promise<void> {
    return this.session.send("delete_target", { path: { target_id: id }, options });
  }
}

/** The operator's own back ends. All methods but `listNames` need the admin key. */
export class PlatformTargets extends Resource {
  /** Creates or replaces. Only the answer that creates it has the `signing_secret`. */
  put(
    id: string,
    body: Body<"put_platform_target">,
    options?: RequestOptions,
  ): Promise<Answer<"put_platform_target">> {
    return this.session.send("put_platform_target", { path: { target_id: id }, body, options });
  }

  /** By id, with their addresses. */
  list(query?: Query<"list_platform_targets">, options?: RequestOptions): Listing<PlatformTarget> {
    return this.session.list("list_platform_targets", { query, options });
  }

  /** What a workspace's routines may name. It never learns their addresses. */
  listNames(
    query?: Query<"list_platform_target_names">,
    options?: RequestOptions,
  ): Listing<Item<"list_platform_target_names">> {
    return this.session.list("list_platform_target_names", { query, options });
  }

  /** One platform target. Of its headers, only the names are shown. */
  get(id: string, options?: RequestOptions): Promise<PlatformTarget> {
    return this.session.send("get_platform_target", { path: { target_id: id }, options });
  }

  /** Gives it a new secret. Both sign during the `grace`, which is a day by default. */
  rotateSecret(
    id: string,
    body?: Body<"rotate_platform_secret">,
    options?: RequestOptions,
  ): Promise<Answer<"rotate_platform_secret">> {
    return this.session.send("rotate_platform_secret", { path: { target_id: id }, body, options });
  }

  /** Runs that name it fail, in every workspace, until it is put back. */
  delete(id: string, options?: RequestOptions): Promise<void> {
    return this.session.send("delete_platform_target", { path: { target_id: id }, options });
  }
}

import type { Answer, Body, Item, Query } from "../operations.js";
import type { Listing } from "../transport/listing.js";
import { type RequestOptions, Resource } from "../transport/session.js";
import type { Obligation, Surface, Transition } from "../types.js";

/** Routes that each select one release of an app. */
export class Surfaces extends Resource {
  /** Creates a surface, or changes its visibility. */
  put(route: string, body: Body<"put_surface">, options?: RequestOptions): Promise<Surface> {
    return this.session.send("put_surface", { path: { route }, body, options });
  }

  /** The workspace's surfaces, or with `role: "follower"` those that it follows. */
  list(query?: Query<"list_surfaces">, options?: RequestOptions): Listing<Surface> {
    return this.session.list("list_surfaces", { query, options });
  }

  /** One surface, with the release that it selects. */
  get(route: string, options?: RequestOptions): Promise<Surface> {
    return this.session.send("get_surface", { path: { route }, options });
  }

  /** Whether a release that was once selected here is still eligible. */
  getSelection(route: string, release: string, options?: RequestOptions): Promise<Surface> {
    return this.session.send("get_surface_release", {
      path: { route, release_id: release },
      options,
    });
  }

  /** The surface's promotions and rollbacks. */
  history(
    route: string,
    query?: Query<"list_surface_history">,
    options?: RequestOptions,
  ): Listing<Transition> {
    return this.session.list("list_surface_history", { path: { route }, query, options });
  }

  /** Selects a verified release. `expected_sequence` guards against a concurrent change. */
  promote(
    route: string,
    body: Body<"promote_release">,
    options?: RequestOptions,
  ): Promise<Transition> {
    return this.session.send("promote_release", { path: { route }, body, options, resumes: true });
  }

  /** Where a rollback would go, and the last good release. */
  previewRollback(route: string, options?: RequestOptions): Promise<Answer<"preview_rollback">> {
    return this.session.send("preview_rollback", { path: { route }, options });
  }

  /** Selects an earlier release again. */
  rollback(
    route: string,
    body?: Body<"roll_back_surface">,
    options?: RequestOptions,
  ): Promise<Transition> {
    return this.session.send("roll_back_surface", {
      path: { route },
      body,
      options,
      resumes: true,
    });
  }

  /** Asks to be told when a release that the surface has selected is revoked. */
  follow(route: string, body?: Body<"follow_surface">, options?: RequestOptions): Promise<Surface> {
    return this.session.send("follow_surface", { path: { route }, body, options });
  }

  /** Stops following it. */
  unfollow(route: string, options?: RequestOptions): Promise<void> {
    return this.session.send("unfollow_surface", { path: { route }, options });
  }
}

/** Recalls of revoked releases. */
export class Obligations extends Resource {
  /** The recalls that match. */
  list(query?: Query<"list_obligations">, options?: RequestOptions): Listing<Obligation> {
    return this.session.list("list_obligations", { query, options });
  }

  /** One recall, with its counts. */
  get(
    sequence: number,
    query?: Query<"get_obligation">,
    options?: RequestOptions,
  ): Promise<Obligation> {
    return this.session.send("get_obligation", { path: { sequence }, query, options });
  }

  /** Confirms that this workspace has stopped using the release, or was not using it. */
  acknowledge(
    sequence: number,
    body: Body<"acknowledge_obligation">,
    options?: RequestOptions,
  ): Promise<Obligation> {
    return this.session.send("acknowledge_obligation", { path: { sequence }, body, options });
  }

  /** The workspaces that a recall reaches, and its outcome in each. It needs the admin key. */
  recipients(
    sequence: number,
    query?: Query<"list_recipients">,
    options?: RequestOptions,
  ): Listing<Item<"list_recipients">> {
    return this.session.list("list_recipients", { path: { sequence }, query, options });
  }
}

import type { Answer, Body, Item, Query } from "../operations.js";
import type { Listing } from "../transport/listing.js";
import { type RequestOptions, Resource } from "../transport/session.js";
import type { Key, Notice, Workspace } from "../types.js";

/** Every workspace. These need the admin key. */
export class Workspaces extends Resource {
  /** Creates a workspace. Only this answer has its `api_key` and `signing_secret`. */
  create(
    body: Body<"create_workspace">,
    options?: RequestOptions,
  ): Promise<Answer<"create_workspace">> {
    return this.session.send("create_workspace", { body, options });
  }

  /** By id. `label` is written as `name:value`. */
  list(query?: Query<"list_workspaces">, options?: RequestOptions): Listing<Workspace> {
    return this.session.list("list_workspaces", { query, options });
  }

  /** Deleted workspaces, with the `archive` that opens the audit chain of each. */
  listDeleted(
    query?: Query<"list_deleted_workspaces">,
    options?: RequestOptions,
  ): Listing<Item<"list_deleted_workspaces">> {
    return this.session.list("list_deleted_workspaces", { query, options });
  }

  /** One workspace. */
  get(id: string, options?: RequestOptions): Promise<Workspace> {
    return this.session.send("get_workspace", { path: { workspace_id: id }, options });
  }

  /** A merge patch: limits and labels that are left out stay, and null removes one. */
  update(id: string, body: Body<"patch_workspace">, options?: RequestOptions): Promise<Workspace> {
    return this.session.send("patch_workspace", { path: { workspace_id: id }, body, options });
  }

  /** Deletes a workspace and erases its data. Its audit chain and catalog facts stay. */
  delete(id: string, options?: RequestOptions): Promise<void> {
    return this.session.send("delete_workspace", { path: { workspace_id: id }, options });
  }
}

/** The workspace that the client acts in. */
export class OwnWorkspace extends Resource {
  /** Its settings and limits. */
  get(options?: RequestOptions): Promise<Answer<"get_own_workspace">> {
    return this.session.send("get_own_workspace", { options });
  }

  /** A merge patch: what is left out stays, and null restores a default. */
  update(
    body: Body<"patch_own_workspace">,
    options?: RequestOptions,
  ): Promise<Answer<"patch_own_workspace">> {
    return this.session.send("patch_own_workspace", { body, options });
  }

  /** The daily limit on runs, and how many have made their first attempt in this UTC day. */
  budget(options?: RequestOptions): Promise<Answer<"get_budget">> {
    return this.session.send("get_budget", { options });
  }

  /** Gives it a new signing secret. Both sign during the `grace`. */
  rotateSecret(
    body?: Body<"rotate_secret">,
    options?: RequestOptions,
  ): Promise<Answer<"rotate_secret">> {
    return this.session.send("rotate_secret", { body, options });
  }
}

/** The workspace's API keys. */
export class Keys extends Resource {
  /** Creates a key. Only this answer has the `api_key`. */
  create(body: Body<"create_key">, options?: RequestOptions): Promise<Answer<"create_key">> {
    return this.session.send("create_key", { body, options });
  }

  /** The keys, without their secrets. */
  list(query?: Query<"list_keys">, options?: RequestOptions): Listing<Key> {
    return this.session.list("list_keys", { query, options });
  }

  /** The id of the key in use, and every scope that it passes for. */
  getOwn(options?: RequestOptions): Promise<Answer<"get_own_key">> {
    return this.session.send("get_own_key", { options });
  }

  /** Revokes a key. */
  revoke(id: string, options?: RequestOptions): Promise<void> {
    return this.session.send("revoke_key", { path: { key_id: id }, options });
  }
}

/** What the workspace has been told, such as that a routine is failing. */
export class Notices extends Resource {
  /** In order, from after the `sequence` in `after`. */
  list(query?: Query<"list_notices">, options?: RequestOptions): Listing<Notice> {
    return this.session.list("list_notices", { query, options });
  }
}

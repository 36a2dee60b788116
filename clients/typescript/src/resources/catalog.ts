import { ApiError } from "../errors.js";
import type { Answer, Body, Query } from "../operations.js";
import type { Listing } from "../transport/listing.js";
import { type RequestOptions, Resource } from "../transport/session.js";
import type { App, Release, Transition, Upload } from "../types.js";

/** Apps, each of which has releases. */
export class Apps extends Resource {
  /** Creates an app. Its source and template never change. */
  put(app: string, body?: Body<"put_app">, options?: RequestOptions): Promise<App> {
    return this.session.send("put_app", { path: { app }, body, options });
  }

  /** The workspace's apps. */
  list(query?: Query<"list_apps">, options?: RequestOptions): Listing<App> {
    return this.session.list("list_apps", { query, options });
  }

  /** One app. */
  get(app: string, options?: RequestOptions): Promise<App> {
    return this.session.send("get_app", { path: { app }, options });
  }

  /** The app's promotions, rollbacks and revocations. */
  transitions(
    app: string,
    query?: Query<"list_transitions">,
    options?: RequestOptions,
  ): Listing<Transition> {
    return this.session.list("list_transitions", { path: { app }, query, options });
  }
}

/** The files that releases are made of, named by their digests. */
export class Artifacts extends Resource {
  /** Tells which of these artifacts the workspace lacks, and where to upload each. */
  requestUploads(
    body: Body<"request_uploads">,
    options?: RequestOptions,
  ): Promise<Answer<"request_uploads">> {
    return this.session.send("request_uploads", { body, options, keyed: false });
  }

  /** Sends one of the `missing` artifacts to S3, without the API key. */
  async upload(
    { url, headers }: Upload,
    content: Blob | Uint8Array | string,
    options?: RequestOptions,
  ): Promise<void> {
    try {
      await this.session.transfer(
        url,
        { method: "PUT", headers, body: content as BodyInit },
        options,
      );
    } catch (error) {
      const hasArrivedMeanwhile = error instanceof ApiError && error.status === 412;
      if (!hasArrivedMeanwhile) throw error;
    }
  }
}

/** An app's builds. */
export class Releases extends Resource {
  /** Records a release, which never changes. */
  put(
    app: string,
    release: string,
    body: Body<"put_release">,
    options?: RequestOptions,
  ): Promise<Release> {
    return this.session.send("put_release", { path: { app, release_id: release }, body, options });
  }

  /** The app's releases. */
  list(app: string, query?: Query<"list_releases">, options?: RequestOptions): Listing<Release> {
    return this.session.list("list_releases", { path: { app }, query, options });
  }

  /** One release, with its verification. */
  get(app: string, release: string, options?: RequestOptions): Promise<Release> {
    return this.session.send("get_release", { path: { app, release_id: release }, options });
  }

  /** Has its bytes checked. A large release takes several requests, which this makes. */
  verify(app: string, release: string, options?: RequestOptions): Promise<Release> {
    return this.session.send("verify_release", {
      path: { app, release_id: release },
      options,
      resumes: true,
    });
  }

  /** The surfaces that revoking it would take down, and how many followers would be told. */
  impact(
    app: string,
    release: string,
    options?: RequestOptions,
  ): Promise<Answer<"get_release_impact">> {
    return this.session.send("get_release_impact", { path: { app, release_id: release }, options });
  }

  /** Revokes a release for good, and recalls it from those who follow it. */
  revoke(
    app: string,
    release: string,
    body: Body<"revoke_release">,
    options?: RequestOptions,
  ): Promise<Transition> {
    return this.session.send("revoke_release", {
      path: { app, release_id: release },
      body,
      options,
    });
  }
}

/** The seeds of templates. These need the admin key. */
export class Templates extends Resource {
  /** Records the source and the recipe of a template's revision. */
  putSeed(
    repository: string,
    revision: string,
    body: Body<"put_seed">,
    options?: RequestOptions,
  ): Promise<Answer<"put_seed">> {
    return this.session.send("put_seed", { path: { repository, revision }, body, options });
  }

  /** The seed of a template's revision. */
  getSeed(
    repository: string,
    revision: string,
    options?: RequestOptions,
  ): Promise<Answer<"get_seed">> {
    return this.session.send("get_seed", { path: { repository, revision }, options });
  }
}

/** Source repositories. These need the admin key. */
export class Repositories extends Resource {
  /** Records a repository, which is `pending` until it is confirmed. */
  put(
    name: string,
    body: Body<"put_repository">,
    options?: RequestOptions,
  ): Promise<Answer<"put_repository">> {
    return this.session.send("put_repository", { path: { name }, body, options });
  }

  /** One repository. */
  get(name: string, options?: RequestOptions): Promise<Answer<"get_repository">> {
    return this.session.send("get_repository", { path: { name }, options });
  }

  /** Confirms that a repository is set up, and erases its token. */
  confirm(name: string, options?: RequestOptions): Promise<Answer<"confirm_repository">> {
    return this.session.send("confirm_repository", { path: { name }, options });
  }
}

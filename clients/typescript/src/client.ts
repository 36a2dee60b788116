import { type Credentials, findCredentials } from "./credentials.js";
import type { Answer } from "./operations.js";
import { Audit } from "./resources/audit.js";
import { Apps, Artifacts, Releases, Repositories, Templates } from "./resources/catalog.js";
import { Diagnostics } from "./resources/diagnostics.js";
import { Operations } from "./resources/operations.js";
import { Routines, Schedules } from "./resources/routines.js";
import { Runs } from "./resources/runs.js";
import { Semaphores } from "./resources/semaphores.js";
import { Obligations, Surfaces } from "./resources/surfaces.js";
import { PlatformTargets, Targets } from "./resources/targets.js";
import { Tokens } from "./resources/tokens.js";
import { Failing, Stats, Usage } from "./resources/usage.js";
import { Keys, Notices, OwnWorkspace, Workspaces } from "./resources/workspaces.js";
import { headerOf } from "./transport/encoding.js";
import type { Fetch } from "./transport/exchange.js";
import { type RequestOptions, Session } from "./transport/session.js";

export interface UsingOptions extends Omit<RequestOptions, "signal"> {
  /** Where the admin key acts. */
  workspace?: string | undefined;
  /** Who is behind the writes, such as `user:42`. It stays in the audit chain, unverified. */
  actor?: string | undefined;
  /** More for the audit chain, such as `conversation=c1; turn=7`. */
  actorContext?: string | undefined;
}

export interface ClientOptions extends Credentials, Omit<UsingOptions, "idempotencyKey"> {
  /** Your own `fetch`, for a proxy or for tracing. */
  fetch?: Fetch | undefined;
}

/** The API. It holds no connection of its own, so there is nothing to close. */
export class Tickwright {
  readonly routines: Routines;
  readonly schedules: Schedules;
  readonly targets: Targets;
  readonly platformTargets: PlatformTargets;
  readonly runs: Runs;
  readonly operations: Operations;
  readonly semaphores: Semaphores;
  readonly workspaces: Workspaces;
  readonly workspace: OwnWorkspace;
  readonly keys: Keys;
  readonly tokens: Tokens;
  readonly notices: Notices;
  readonly stats: Stats;
  readonly usage: Usage;
  readonly failing: Failing;
  readonly audit: Audit;
  readonly apps: Apps;
  readonly artifacts: Artifacts;
  readonly releases: Releases;
  readonly templates: Templates;
  readonly repositories: Repositories;
  readonly surfaces: Surfaces;
  readonly obligations: Obligations;
  readonly diagnostics: Diagnostics;
  readonly #session: Session;

  /** Reads `TICKWRIGHT_URL` and `TICKWRIGHT_API_KEY` by default. */
  constructor(options?: ClientOptions);
  /** @internal */
  constructor(session: Session);
  constructor(options: ClientOptions | Session = {}) {
    const session = options instanceof Session ? options : sessionFor(options);
    this.#session = session;
    this.routines = new Routines(session);
    this.schedules = new Schedules(session);
    this.targets = new Targets(session);
    this.platformTargets = new PlatformTargets(session);
    this.runs = new Runs(session);
    this.operations = new Operations(session);
    this.semaphores = new Semaphores(session);
    this.workspaces = new Workspaces(session);
    this.workspace = new OwnWorkspace(session);
    this.keys = new Keys(session);
    this.tokens = new Tokens(session);
    this.notices = new Notices(session);
    this.stats = new Stats(session);
    this.usage = new Usage(session);
    this.failing = new Failing(session);
    this.audit = new Audit(session);
    this.apps = new Apps(session);
    this.artifacts = new Artifacts(session);
    this.releases = new Releases(session);
    this.templates = new Templates(session);
    this.repositories = new Repositories(session);
    this.surfaces = new Surfaces(session);
    this.obligations = new Obligations(session);
    this.diagnostics = new Diagnostics(session);
  }

  /** The API's address. */
  get url(): string {
    return this.#session.url;
  }

  /** Another client, with these options changed. This one stays as it is. */
  using(options: UsingOptions): Tickwright {
    // A customer who was not found must not quietly mean the workspace that this client has.
    if ("workspace" in options) headerOf("workspace", options.workspace);
    return new Tickwright(this.#session.with({ ...options, headers: identity(options) }));
  }

  /** Whether the API answers, and its version. */
  health(options?: RequestOptions): Promise<Answer<"get_health">> {
    return this.#session.send("get_health", { options });
  }

  /** The service's OpenAPI document. */
  openapi(options?: RequestOptions): Promise<unknown> {
    return this.#session.send("get_openapi", { options });
  }
}

function sessionFor(options: ClientOptions): Session {
  if (typeof options !== "object") throw new TypeError("write it as { url, apiKey }");
  const { url, apiKey } = findCredentials(options);
  const { retries, timeoutMs, fetch } = options;
  const headers = { Authorization: `Bearer ${apiKey}`, ...identity(options) };
  return new Session({ url, headers, retries, timeoutMs, fetch });
}

const IDENTITY = [
  ["workspace", "Tickwright-Workspace"],
  ["actor", "Tickwright-Actor"],
  ["actorContext", "Tickwright-Actor-Context"],
] as const;

function identity(options: UsingOptions): Record<string, string> {
  const given = IDENTITY.filter(([option]) => options[option] !== undefined);
  return Object.fromEntries(
    given.map(([option, name]) => [name, headerOf(option, options[option])]),
  );
}

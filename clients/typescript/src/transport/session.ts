import { type Bytes, isObject, parsedJson } from "../bytes.js";
import { UnexpectedAnswer } from "../errors.js";
import { routes } from "../generated/openapi.js";
import type { Answer, Body, Item, OperationId, Path, Query } from "../operations.js";
import { headerOf, jsonOf, pathOf, queryOf } from "./encoding.js";
import { exchange, type Fetch, type Policy } from "./exchange.js";
import { Listing, type Page } from "./listing.js";

/** The last argument of every method. */
export interface RequestOptions {
  /** Stops the call and its retries. The call then throws the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Names a write, so that it happens once even if your own code repeats the call. */
  idempotencyKey?: string | undefined;
  /** How often a failure that may pass is retried. The default is 4. */
  retries?: number | undefined;
  /** How long each try may take. The default is 35 seconds, and 10 minutes for a file. */
  timeoutMs?: number | undefined;
}

export interface ChangeOptions extends RequestOptions {
  /** Throws `RevisionMismatch` unless the routine still has this `revision` or `version`. */
  ifMatch?: number | string | undefined;
}

export interface Settings extends Omit<RequestOptions, "signal"> {
  url: string;
  headers: Record<string, string>;
  fetch?: Fetch | undefined;
}

interface Parts<Id extends OperationId> {
  path?: Path<Id>;
  query?: Query<Id> | undefined;
  body?: Body<Id> | undefined;
  options: ChangeOptions | undefined;
  /** False where a repeat is harmless anyway, which saves the service a write. */
  keyed?: false;
  resumes?: true;
}

type Given<Id extends OperationId, Part extends "path" | "query" | "body"> = [
  Parts<Id>[Part],
] extends [undefined]
  ? unknown
  : Record<Part, unknown>;

/** A method must pass on all that its route takes, so it stops compiling when the route gains more. */
type Call<Id extends OperationId> = Parts<Id> &
  Given<Id, "path"> &
  Given<Id, "query"> &
  Given<Id, "body">;

const RETRIES = 4;
const TIMEOUT_MS = 35_000; // API Gateway gives up at 30 s
const FILE_TIMEOUT_MS = 600_000;

/** Where requests go, and as whom. The settings are private, so a logged client shows no key. */
export class Session {
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#policy();
  }

  get url(): string {
    return this.#settings.url;
  }

  with(changes: Omit<Settings, "url" | "fetch">): Session {
    const old = this.#settings;
    return new Session({
      ...old,
      headers: { ...old.headers, ...changes.headers },
      idempotencyKey: changes.idempotencyKey ?? old.idempotencyKey,
      retries: changes.retries ?? old.retries,
      timeoutMs: changes.timeoutMs ?? old.timeoutMs,
    });
  }

  async send<Id extends OperationId>(id: Id, call: Call<Id>): Promise<Answer<Id>> {
    const policy = { ...this.#policy(call.options), resumes: call.resumes };
    const body = await exchange(this.#address(id, call), this.#request(id, call), policy);
    if (body.length === 0 && routes[id].method === "DELETE") return undefined as Answer<Id>;
    const answer = parsedJson(body);
    if (!isObject(answer)) throw this.#unexpected("not a JSON object");
    return answer as Answer<Id>;
  }

  list<Id extends OperationId>(id: Id, call: Call<Id>): Listing<Item<Id>> {
    const { pageSize }: { path: string; pageSize?: number } = routes[id];
    const given: { limit?: unknown; cursor?: unknown } = call.query ?? {};
    return new Listing(async (cursor) => {
      const query = { ...given, limit: given.limit ?? pageSize, cursor: cursor ?? given.cursor };
      const page = (await this.send(id, { ...call, query: query as Query<Id> })) as Page<Item<Id>>;
      if (!Array.isArray(page.items)) throw this.#unexpected("not a list");
      return page;
    });
  }

  /** `fetch` drops the Authorization header when a redirect leaves the origin. */
  download<Id extends OperationId>(id: Id, call: Call<Id>): Promise<Bytes> {
    const request: RequestInit = { ...this.#request(id, call), redirect: "follow" };
    return exchange(this.#address(id, call), request, this.#policy(call.options, FILE_TIMEOUT_MS));
  }

  /** For a presigned URL, which must not get the API key. */
  transfer(url: string, request: RequestInit, options: RequestOptions | undefined): Promise<Bytes> {
    return exchange(
      url,
      { ...request, redirect: "manual" },
      this.#policy(options, FILE_TIMEOUT_MS),
    );
  }

  #address<Id extends OperationId>(id: Id, call: Parts<Id>): string {
    return this.url + pathOf(routes[id].path, call.path) + queryOf(call.query);
  }

  #request<Id extends OperationId>(id: Id, { body, options, keyed }: Parts<Id>): RequestInit {
    const { method } = routes[id];
    const headers = { ...this.#settings.headers };
    if (method !== "GET" && keyed !== false) {
      const key = options?.idempotencyKey ?? this.#settings.idempotencyKey ?? crypto.randomUUID();
      headers["Idempotency-Key"] = headerOf("idempotencyKey", key);
    }
    if (options?.ifMatch !== undefined) {
      headers["If-Match"] = `"${headerOf("ifMatch", String(options.ifMatch))}"`;
    }
    if (body !== undefined) headers["Content-Type"] = "application/json";
    return { method, headers, body: body === undefined ? null : jsonOf(body), redirect: "manual" };
  }

  #policy(options?: RequestOptions, usualTimeoutMs = this.#settings.timeoutMs): Policy {
    const retries = options?.retries ?? this.#settings.retries ?? RETRIES;
    const timeoutMs = options?.timeoutMs ?? usualTimeoutMs ?? TIMEOUT_MS;
    if (!(retries >= 0)) throw new TypeError("retries must be a number, 0 or more");
    if (!(timeoutMs > 0)) throw new TypeError("timeoutMs must be a number above 0");
    return { fetch: this.#settings.fetch ?? fetch, retries, timeoutMs, signal: options?.signal };
  }

  #unexpected(cause: string): UnexpectedAnswer {
    const { host } = new URL(this.url);
    return new UnexpectedAnswer(
      `The answer from ${host} is not Tickwright's (${cause}). Check the URL.`,
    );
  }
}

export abstract class Resource {
  constructor(protected readonly session: Session) {}
}

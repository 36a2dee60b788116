import { type Bytes, sha256, utf8 } from "../bytes.js";
import { recorders } from "../receiving/recorders.js";
import { sign, signingKey } from "../receiving/signatures.js";
import { jsonOf, plainUrl } from "../transport/encoding.js";
import type { RunData, RunEnvelope, SentNotice } from "../types.js";
import { RecordedRun } from "./recorded-run.js";

type Signal = NonNullable<RunData["signal"]>;

/** Any field of the envelope's `data` can be given. The others get plausible values. */
export interface RunOptions extends Partial<Omit<RunData, "callback">> {
  /** The signing secret that your receiver has. */
  secret: string | undefined;
  /** The `apiUrl` that your receiver has, if any. It is never called. */
  apiUrl?: string | undefined;
  /** Pins the run to a release that is this one file, for `readRelease()`. */
  artifact?: Uint8Array | string;
}

export interface NoticeOptions extends Partial<Omit<SentNotice, "data">> {
  /** The fields of its `data` that your handler reads. */
  data?: Partial<SentNotice["data"]>;
  /** The signing secret that your receiver has. */
  secret: string | undefined;
  /** The default is `test`. */
  workspace_id?: string;
}

export interface SignedRequest {
  readonly body: string;
  readonly headers: Record<string, string>;
  /** A new `Request` each time, for a handler that takes one. */
  request(url?: string): Request;
}

export interface TestDelivery extends RecordedRun, SignedRequest {
  /** The event that an AWS target would get. */
  readonly envelope: RunEnvelope;
  /** The delivery that wakes this run, once it has suspended. It keeps a record of its own. */
  signal(input?: unknown, options?: { cause?: Signal["cause"] }): Promise<TestDelivery>;
  /** The next attempt's delivery, as after a failure or a silence. It keeps a record of its own. */
  retry(): Promise<TestDelivery>;
}

/** A signed delivery of a run. What your handler does with that run is recorded, and not sent. */
export async function testDelivery(options: RunOptions): Promise<TestDelivery> {
  const { secret, apiUrl = "https://tickwright.invalid", artifact, ...fields } = options;
  const run_id = fields.run_id ?? `run_${crypto.randomUUID().replaceAll("-", "")}`;
  const file = artifact === undefined ? undefined : bytesOf(artifact);
  const data: RunData = {
    run_id,
    attempt: 1,
    suspensions: 0,
    workspace_id: "test",
    routine_id: "test",
    trigger: "manual",
    scheduled_at: new Date().toISOString(),
    replay_of: null,
    timezone: "UTC",
    owner: null,
    input: null,
    labels: {},
    configured_by: { actor: "test", scopes: [] },
    delivery: null,
    previous: null,
    signal: null,
    release: file ? await releaseOf(file) : null,
    ...fields,
    callback: { url: `${plainUrl(apiUrl)}/v1/callbacks/${run_id}`, token: crypto.randomUUID() },
  };
  const envelope = { type: "routine.run", timestamp: data.scheduled_at, data } as const;
  const request = await signed(secret, run_id, data.workspace_id, envelope);
  const recorded = new RecordedRun(data, file);
  recorders.set(data.callback.token, recorded.fetch);
  const next = (changes: Partial<RunData>) =>
    testDelivery({ ...options, ...data, attempt: data.attempt + 1, ...changes });
  const signal: TestDelivery["signal"] = async (input = null, { cause = "caller" } = {}) => {
    if (recorded.status !== "queued") {
      throw new TypeError(`this run is ${recorded.status}, and waits for no signal`);
    }
    return next({ suspensions: data.suspensions + 1, signal: { cause, input } });
  };
  const retry = async () => {
    if (recorded.status !== "running" && recorded.status !== "retrying") {
      throw new TypeError(`this run is ${recorded.status}, so it has nothing to retry`);
    }
    return next({});
  };
  return Object.assign(recorded, request, { envelope, signal, retry });
}

/** A signed notice, as a workspace's `notify_url` gets. */
export function testNotice(options: NoticeOptions): Promise<SignedRequest> {
  const { secret, workspace_id = "test", ...fields } = options;
  const usual = { type: "routine.failing", timestamp: new Date().toISOString(), sequence: 1 };
  const notice = { ...usual, ...fields, data: { workspace_id, ...fields.data } };
  return signed(secret, `notice_test_${notice.sequence}`, workspace_id, notice);
}

async function signed(
  secret: string | undefined,
  id: string,
  workspaceId: string,
  content: unknown,
): Promise<SignedRequest> {
  const [body, sentAt] = [jsonOf(content), String(Math.floor(Date.now() / 1000))];
  const headers = {
    "content-type": "application/json",
    "tickwright-workspace": workspaceId,
    "webhook-id": id,
    "webhook-timestamp": sentAt,
    "webhook-signature": await sign(signingKey(secret), id, sentAt, utf8(body)),
  };
  const request = (url = "http://localhost/") =>
    new Request(url, { method: "POST", headers, body });
  return { body, headers, request };
}

function bytesOf(artifact: Uint8Array | string): Bytes {
  return typeof artifact === "string" ? utf8(artifact) : new Uint8Array(artifact);
}

async function releaseOf(file: Bytes): Promise<RunData["release"]> {
  const [digest, media_type] = [`sha256:${await sha256(file)}`, "application/octet-stream"];
  return { app: "test", id: "v1", route: "test", sequence: 1, digest, media_type };
}

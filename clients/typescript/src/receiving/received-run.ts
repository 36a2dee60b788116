import { type Bytes, parsedJson, sha256 } from "../bytes.js";
import { deliveryBytes } from "../deliveries.js";
import { Conflict, DigestMismatch, HoldLost, NotFound, TickwrightError } from "../errors.js";
import { checkedTtl, type Hold, Lease, whenFree } from "../lease.js";
import type { Answer, Body } from "../operations.js";
import type { Fetch } from "../transport/exchange.js";
import { type RequestOptions, Session } from "../transport/session.js";
import type { ClaimedRun, Receipt, Run, RunData } from "../types.js";
import { runIn } from "./envelope.js";
import { type PinOptions, Pins } from "./pins.js";
import { recorders } from "./recorders.js";

export interface EnvelopeOptions extends PinOptions {
  /** What the run's methods call the API with. */
  fetch?: Fetch | undefined;
}

export interface ExclusiveOptions extends RequestOptions {
  /** The seconds for which the hold outlasts a process that dies. The default is 60. */
  ttl?: number | undefined;
  /** How long to keep trying while another copy has the run. The default is 0. */
  waitMs?: number | undefined;
}

const MANIFEST_TYPE = "application/vnd.tickwright.manifest+json";

// The constructor assigns these fields.
export interface ReceivedRun extends Readonly<Required<RunData>> {}

/** A run as its target sees it: the envelope's `data`, and what the run's token can do. */
export class ReceivedRun<Input = unknown> {
  /** The routine's input. `Input` is your own claim about it, and is not checked. */
  declare readonly input: Input;
  readonly #session: Session;
  readonly #path: { run_id: string };
  #lease: Lease | undefined;
  /** Who still has the hold after work that ended well, so that more work can follow. */
  #keptBy: string | undefined;

  private constructor(data: RunData, session: Session) {
    this.#session = session;
    this.#path = { run_id: data.run_id };
    for (const [name, value] of Object.entries(data)) {
      // No field may hide a method, and a run that is logged does not show its token.
      const enumerable = name !== "callback";
      if (!(name in this)) Object.defineProperty(this, name, { value, enumerable });
    }
  }

  /** Checks no signature. It is for AWS targets, where IAM has decided who may send. */
  static fromEnvelope<Input = unknown>(
    envelope: unknown,
    options: EnvelopeOptions = {},
  ): ReceivedRun<Input> {
    const [pins, data] = [new Pins(options), runIn(envelope)];
    pins.checkWorkspace(data.workspace_id);
    const session = new Session({
      url: pins.apiOf(data.run_id, data.callback.url),
      headers: { Authorization: `Bearer ${data.callback.token}` },
      fetch: recorders.get(data.callback.token) ?? options.fetch,
    });
    return new ReceivedRun(data, session);
  }

  /** The run as it now stands. It changes nothing. */
  get(options?: RequestOptions): Promise<ClaimedRun> {
    return this.#session.send("get_claimed_run", { path: this.#path, options });
  }

  /** Extends the deadline. `Conflict` means stop: the run ended, or a later attempt began. */
  heartbeat(options?: RequestOptions): Promise<Answer<"send_heartbeat">> {
    return this.#session.send("send_heartbeat", { path: this.#path, options, keyed: false });
  }

  /**
   * Gives the receipt, whose `status` is `succeeded` by default. With `remember`, a success's
   * `output` goes to the next run, unless it is over 16 KiB of JSON.
   */
  async complete(receipt: Partial<Receipt> = {}, options?: RequestOptions): Promise<Run> {
    // Spreading "failed" would lose it, and report a success.
    if (typeof receipt !== "object") throw new TypeError('write it as { status: "failed" }');
    const body = { ...receipt, status: receipt.status ?? "succeeded" };
    return this.#endingTheHold(() =>
      this.#session.send("complete_run", { path: this.#path, body, options, keyed: false }),
    );
  }

  /** Ends this attempt. The run is delivered again when it is signalled, or at `until`. */
  suspend(body?: Body<"suspend_run">, options?: RequestOptions): Promise<Run> {
    return this.#endingTheHold(() =>
      this.#session.send("suspend_run", { path: this.#path, body, options, keyed: false }),
    );
  }

  /**
   * Does `work` while no other copy of this delivery can, and renews the hold meanwhile. Throws
   * `Conflict` if another has the run or it has ended, and `HoldLost` if the hold was lost.
   *
   * If `work` throws, the hold is let go. Otherwise it lasts until the receipt, a suspension or
   * its `ttl`, so that no copy can start between the end of the work and your 2xx.
   */
  async exclusively<T>(
    work: (hold: Hold) => T | Promise<T>,
    { ttl = 60, ...options }: ExclusiveOptions = {},
  ): Promise<T> {
    const body = { holder: this.#keptBy ?? crypto.randomUUID(), ttl: checkedTtl(ttl) };
    this.#keptBy = undefined;
    const lease = await whenFree(() => this.#take(body, options), "run_held", options);
    this.#lease = lease;
    try {
      const result = await work(lease);
      await lease.end();
      lease.check();
      this.#keptBy = body.holder;
      return result;
    } catch (error) {
      await lease.end();
      await this.letGo(body).catch(() => {}); // it expires by itself
      throw error;
    }
  }

  /** Takes the run's hold, or renews it. `exclusively` does this for you. */
  acquire(body: Body<"acquire_run">, options?: RequestOptions): Promise<Answer<"acquire_run">> {
    return this.#session.send("acquire_run", { path: this.#path, body, options, keyed: false });
  }

  /** Ends a hold that `acquire` took. */
  letGo(
    { holder }: { holder: string },
    options?: RequestOptions,
  ): Promise<Answer<"let_go_of_run">> {
    const call = { path: this.#path, query: { holder }, body: undefined, options };
    return this.#session.send("let_go_of_run", { ...call, keyed: false });
  }

  /** The bytes of the webhook that started it, however they travelled. */
  readDelivery(options?: RequestOptions): Promise<Bytes> {
    return deliveryBytes(this.#session, this.delivery, options);
  }

  /** Asks whether the pinned release may still be used. It may not once it is revoked. */
  async isReleaseEligible(options?: RequestOptions): Promise<boolean> {
    this.#pinned();
    return (await this.get(options)).release_eligible === true;
  }

  /** The pinned artifact, or the asset at `path` in a manifest, checked against its digest. */
  async readRelease(path?: string, options?: RequestOptions): Promise<Bytes> {
    const release = this.#pinned();
    if (path !== undefined && release.media_type !== MANIFEST_TYPE) {
      throw new TickwrightError("This release is a single file. Read it without a path.");
    }
    const download = this.#session.download("download_release", { path: this.#path, options });
    const artifact = await matching(release.digest, await download);
    if (path === undefined) return artifact;

    const name = path.replace(/^\//, "");
    const { assets } = parsedJson(artifact) as { assets: { path: string; digest: string }[] };
    const asset = assets.find((each) => each.path === `/${name}`);
    if (!asset) throw new TickwrightError(`The release ${release.id} has no asset /${name}.`);
    const call = { path: { ...this.#path, asset_path: name }, options };
    return matching(asset.digest, await this.#session.download("download_release_asset", call));
  }

  async #take(body: { holder: string; ttl: number }, options: RequestOptions): Promise<Lease> {
    const askedAt = performance.now();
    const { fence } = await this.acquire(body, options);
    const renew = async (promptly: RequestOptions) => {
      try {
        return (await this.acquire(body, promptly)).fence === fence;
      } catch (error) {
        if (error instanceof Conflict || error instanceof NotFound) return false;
        throw error;
      }
    };
    const lostError = () => new HoldLost(`The hold on the run ${this.run_id} was lost.`);
    return new Lease({ fence, ttl: body.ttl, askedAt, renew, lostError });
  }

  #pinned(): NonNullable<RunData["release"]> {
    if (this.release) return this.release;
    throw new TickwrightError("This run has no release. Give its routine a `surface`.");
  }

  #endingTheHold<T>(request: () => Promise<T>): Promise<T> {
    return this.#lease ? this.#lease.endBy(request) : request();
  }
}

async function matching(digest: string, bytes: Bytes): Promise<Bytes> {
  if (`sha256:${await sha256(bytes)}` === digest) return bytes;
  throw new DigestMismatch(`What was downloaded is not ${digest}. It was thrown away.`);
}

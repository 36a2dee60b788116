import { fromBase64, parsedJson } from "../bytes.js";
import { InvalidDelivery } from "../errors.js";
import type { SentNotice } from "../types.js";
import { noticeIn } from "./envelope.js";
import { Pins } from "./pins.js";
import { type EnvelopeOptions, ReceivedRun } from "./received-run.js";
import {
  bytesOf,
  header,
  type RawBody,
  type RawHeaders,
  requireMatch,
  signatureIn,
  signingKeys,
} from "./signatures.js";

const WORKSPACE_ID = /^[A-Za-z\d][\w.-]{0,63}$/;

type Found = string | readonly string[] | null | undefined;

/** Finds a workspace's secret. The id comes from a header that is not yet verified. */
export type SecretLookup = (workspaceId: string) => Found | Promise<Found>;

export interface ReceiverOptions extends EnvelopeOptions {
  /** How far the signature's time may be from now. The default is 300. */
  toleranceSeconds?: number | undefined;
}

/** What a Lambda gets from a function URL or API Gateway. */
export interface HttpEvent {
  headers?: Record<string, string | undefined> | null | undefined;
  body?: string | null | undefined;
  isBase64Encoded?: boolean | undefined;
}

/** A `Request` whose body is unread, or else its exact bytes and its headers. */
export type Incoming = [request: Request] | [body: RawBody, headers: RawHeaders];

/** Turns a request into a run or a notice, if Tickwright signed exactly that, and lately. */
export class Receiver {
  readonly #lookup: SecretLookup;
  readonly #needsWorkspace: boolean;
  readonly #options: ReceiverOptions;
  readonly #pins: Pins;

  /** Takes a signing secret, a list of them while one is rotated, or a function that finds it. */
  constructor(
    secret: string | readonly string[] | SecretLookup | undefined,
    options: ReceiverOptions = {},
  ) {
    if (typeof secret !== "function") signingKeys(secret);
    this.#lookup = typeof secret === "function" ? secret : () => secret;
    this.#needsWorkspace = typeof secret === "function";
    this.#options = { ...options };
    this.#pins = new Pins(options);
  }

  /** The run. Throws `InvalidDelivery` unless the run's own workspace signed it. */
  async verify<Input = unknown>(...incoming: Incoming): Promise<ReceivedRun<Input>> {
    const { id, signer, content } = await this.#open(incoming);
    const run = ReceivedRun.fromEnvelope<Input>(content, this.#options);
    requireSigner(signer, run.workspace_id, "run");
    if (run.run_id !== id) {
      throw new InvalidDelivery("The run's id is not the webhook-id that was signed.");
    }
    // Only AWS targets get a link, and readDelivery() would fetch it.
    if (typeof run.delivery?.body_url === "string") {
      throw new InvalidDelivery("The run has a delivery.body_url, which is never sent over HTTP.");
    }
    return run;
  }

  /** `verify`, for a Lambda behind a function URL or API Gateway. */
  async verifyEvent<Input = unknown>(event: HttpEvent): Promise<ReceivedRun<Input>> {
    const text = event.body ?? "";
    return this.verify(event.isBase64Encoded ? fromBase64(text) : text, event.headers ?? {});
  }

  /** `verify`, for requests to the workspace's `notify_url`. */
  async verifyNotice(...incoming: Incoming): Promise<SentNotice> {
    const { id, signer, content } = await this.#open(incoming);
    const notice = noticeIn(content);
    requireSigner(signer, notice.data.workspace_id, "notice");
    // A routine can send a body of any shape, but only under its run's id.
    if (/^notice_\w+_(\d+)$/.exec(id)?.[1] !== String(notice.sequence)) {
      throw new InvalidDelivery("The webhook-id that was signed is not that of this notice.");
    }
    return notice;
  }

  async #open(incoming: Incoming) {
    const { headers, read } = partsOf(incoming);
    const signature = signatureIn(headers, this.#options.toleranceSeconds);
    const signer = header(headers, "tickwright-workspace") ?? this.#pins.workspace;
    this.#pins.checkWorkspace(signer);
    if (this.#needsWorkspace && !WORKSPACE_ID.test(signer ?? "")) {
      throw new InvalidDelivery("The header Tickwright-Workspace does not name a workspace.");
    }
    const keys = signingKeys((await this.#lookup(signer ?? "")) || []);
    const body = await read();
    await requireMatch(signature, body, keys);
    return { id: signature.id, signer, content: parsedJson(body) };
  }
}

function partsOf(incoming: Incoming): { headers: RawHeaders; read(): Promise<Uint8Array> } {
  if (incoming.length === 2) {
    // The body is looked at last: Express leaves it undefined for any stray request without one.
    return { headers: incoming[1], read: async () => bytesOf(incoming[0]) };
  }
  const [request] = incoming;
  if (typeof request?.arrayBuffer !== "function") {
    throw new TypeError("give a fetch Request, or else the body's bytes and then the headers");
  }
  if (request.bodyUsed) throw new TypeError("the request's body has been read; verify it first");
  return { headers: request.headers, read: async () => bytesOf(await request.arrayBuffer()) };
}

/** Or one workspace could have its own secret put to a body in another's name. */
function requireSigner(signer: string | undefined, workspaceId: unknown, what: string): void {
  if (signer !== undefined && signer !== workspaceId) {
    throw new InvalidDelivery(`The ${what} is not of the workspace that signed it.`);
  }
}

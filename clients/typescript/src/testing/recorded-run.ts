import type { Bytes } from "../bytes.js";
import type { Fetch } from "../transport/exchange.js";
import type { ClaimedRun, Receipt, RunData } from "../types.js";

/** Answers one run's callbacks as the service would, and records them. */
export class RecordedRun {
  /** How many heartbeats were accepted. */
  heartbeats = 0;
  /** The receipts that were accepted. */
  readonly completions: Receipt[] = [];
  /** The suspensions that were accepted. */
  readonly suspensions: { until?: string }[] = [];
  /** Who has the run's hold. Set it to stand for another copy of the delivery. */
  holder: string | null = null;
  /** Resolves at the first receipt or suspension, for work that goes on after the answer. */
  readonly finished: Promise<void>;

  readonly #data: RunData;
  readonly #artifact: Bytes | undefined;
  #status: ClaimedRun["status"] = "running";
  #isRevoked = false;
  #fence = 0;
  #finish = () => {};

  /** @internal */
  constructor(data: RunData, artifact: Bytes | undefined) {
    this.#data = data;
    this.#artifact = artifact;
    this.finished = new Promise((resolve) => {
      this.#finish = resolve;
    });
  }

  /** It is `queued` while it is suspended, and `retrying` after a `failed` receipt. */
  get status(): ClaimedRun["status"] {
    return this.#status;
  }

  /** Cancels the run, so that its next heartbeat or receipt throws `Conflict`. */
  cancel(): void {
    this.#status = "cancelled";
  }

  /** Revokes its release, which is then neither eligible nor readable. */
  revokeRelease(): void {
    this.#isRevoked = true;
  }

  /** A receiver uses this by itself, unless it was bundled apart from the test: then give it. */
  readonly fetch: Fetch = async (url, { method, body }) => {
    const { searchParams, pathname } = new URL(url);
    const sent = typeof body === "string" ? JSON.parse(body) : {};
    const route = `${method} ${pathname.replace(/^.*?\/v1\/callbacks\/[^/]+/, "")}`.trim();
    switch (route) {
      case "GET":
        return Response.json(this.#view());
      case "GET /release":
        if (this.#isRevoked) return refusal(410, "release_revoked", "This release was revoked.");
        if (this.#artifact) return new Response(this.#artifact);
        return refusal(404, "not_found", "Give testDelivery the `artifact` to read.");
      case "POST /heartbeat":
        return this.#heartbeat();
      case "POST /complete":
        return this.#complete(sent);
      case "POST /suspend":
        return this.#suspend(sent);
      case "POST /acquire":
        return this.#acquire(sent);
      case "DELETE /acquire":
        return this.#letGo(searchParams.get("holder"));
      default:
        return refusal(404, "not_found", `A test delivery does not answer ${route}.`);
    }
  };

  #heartbeat(): Response {
    if (this.#status !== "running") return this.#tooLate();
    this.heartbeats += 1;
    return Response.json({ deadline: secondsFromNow(60) });
  }

  #complete(receipt: Receipt): Response {
    if (!["succeeded", "failed", "skipped"].includes(receipt.status)) {
      return refusal(422, "invalid", "status: use succeeded, failed or skipped");
    }
    if (JSON.stringify(receipt) === JSON.stringify(this.completions[0])) {
      return Response.json(this.#view());
    }
    if (this.#status === "retrying") {
      return refusal(409, "receipt_differs", "This attempt has given another receipt.");
    }
    const mayEndWaiting = this.#status === "queued" && receipt.status !== "failed";
    if (this.#status !== "running" && !mayEndWaiting) return this.#tooLate();
    this.completions.push(receipt);
    return this.#end(receipt.status === "failed" ? "retrying" : receipt.status);
  }

  #suspend(suspension: { until?: string }): Response {
    if (this.#status === "queued") return Response.json(this.#view());
    if (this.#status !== "running") return this.#tooLate();
    this.suspensions.push(suspension);
    return this.#end("queued");
  }

  #acquire({ holder, ttl }: { holder: string; ttl?: unknown }): Response {
    if (this.#status !== "running" && this.#status !== "retrying") return this.#tooLate();
    if (this.holder !== null && this.holder !== holder) return heldByAnother();
    if (this.holder === null) this.#fence += 1;
    this.holder = holder;
    return Response.json({ fence: this.#fence, expires_at: secondsFromNow(Number(ttl) || 60) });
  }

  #letGo(holder: string | null): Response {
    if (this.holder !== null && this.holder !== holder) return heldByAnother();
    const released = this.holder !== null;
    this.holder = null;
    return Response.json({ released });
  }

  #end(status: ClaimedRun["status"]): Response {
    this.#status = status;
    this.holder = null;
    this.#finish();
    return Response.json(this.#view());
  }

  #tooLate(): Response {
    return this.#status === "queued" || this.#status === "retrying"
      ? refusal(409, "attempt_ended", `Attempt ${this.#data.attempt} is over. Stop work on it.`)
      : refusal(409, "run_settled", `This run has ended as ${this.#status}. Stop work.`);
  }

  /** Of the fields that no envelope has, only those that a handler's calls change. */
  #view(): Partial<ClaimedRun> {
    const { callback, delivery, ...data } = this.#data;
    const [receipt] = this.completions;
    const summary = receipt?.summary ?? null;
    return {
      ...data,
      id: data.run_id,
      delivery: delivery && { ...delivery },
      status: this.#status,
      suspensions: data.suspensions + this.suspensions.length,
      signal: this.suspensions.length ? null : data.signal,
      summary,
      receipt: receipt && receipt.status !== "failed" ? { status: receipt.status, summary } : null,
      waiting_for: this.#status === "queued" ? "signal" : null,
      release_eligible: data.release ? !this.#isRevoked : null,
    };
  }
}

function refusal(status: number, code: string, detail: string): Response {
  return Response.json({ status, code, detail }, { status });
}

function heldByAnother(): Response {
  return refusal(409, "run_held", "Another holder has this run. Leave the work to it.");
}

function secondsFromNow(seconds: number): string {
  return new Date(Date.now() + seconds * 1000).toISOString();
}

import type { Bytes } from "../bytes.js";
import { deliveryBytes } from "../deliveries.js";
import type { Answer, Body, Query } from "../operations.js";
import type { Listing } from "../transport/listing.js";
import { type RequestOptions, Resource } from "../transport/session.js";
import type { Run, RunDetail } from "../types.js";
import { untilFinished, type WaitOptions } from "../waiting.js";

/** The runs of the workspace's routines. */
export class Runs extends Resource {
  /** Newest first. With `routine_id`, `delivery_id` finds the run that a webhook made. */
  list(
    filters: Query<"list_runs"> & Query<"list_routine_runs"> = {},
    options?: RequestOptions,
  ): Listing<Run> {
    const { routine_id, ...query } = filters;
    if (typeof routine_id === "string" && typeof query.owner !== "string") {
      return this.session.list("list_routine_runs", { path: { routine_id }, query, options });
    }
    if (typeof query.delivery_id === "string") {
      throw new TypeError(
        "a delivery_id is unique only within a routine; give routine_id too, and no owner",
      );
    }
    return this.session.list("list_runs", { query: filters, options });
  }

  /** One run. Its `output` needs `runs:payloads`. */
  get(id: string, options?: RequestOptions): Promise<RunDetail> {
    return this.session.send("get_run", { path: { run_id: id }, options });
  }

  /** The run, once it has ended in any way. */
  wait(id: string, options?: WaitOptions): Promise<RunDetail> {
    return untilFinished((each) => this.get(id, each), options);
  }

  /** The input and the webhook delivery that were sent. It needs `runs:payloads`. */
  getRequest(id: string, options?: RequestOptions): Promise<Answer<"get_run_request">> {
    return this.session.send("get_run_request", { path: { run_id: id }, options });
  }

  /** What the target answered to an attempt, counted from 1. It needs `runs:payloads`. */
  getResponse(
    id: string,
    number: number,
    options?: RequestOptions,
  ): Promise<Answer<"get_attempt_response">> {
    return this.session.send("get_attempt_response", { path: { run_id: id, number }, options });
  }

  /** The bytes of the webhook that started it, however large. It needs `runs:payloads`. */
  async readDelivery(id: string, options?: RequestOptions): Promise<Bytes> {
    const { delivery } = await this.getRequest(id, options);
    return deliveryBytes(this.session, delivery, options);
  }

  /** Cancels an open run. `discard` also replaces a `succeeded` receipt, and erases the output. */
  cancel(id: string, body?: Body<"cancel_run">, options?: RequestOptions): Promise<Run> {
    return this.session.send("cancel_run", { path: { run_id: id }, body, options });
  }

  /** Makes a `retrying` run's next attempt now. Any other throws `Conflict`. */
  retry(id: string, options?: RequestOptions): Promise<Run> {
    return this.session.send("retry_run", { path: { run_id: id }, options });
  }

  /** A new run with the same input. With `once`, one that was replayed throws `Conflict`. */
  replay(id: string, body?: Body<"replay_run">, options?: RequestOptions): Promise<Run> {
    return this.session.send("replay_run", { path: { run_id: id }, body, options });
  }

  /** Has a suspended run delivered again, with `signal.input`. Any other throws `Conflict`. */
  signal(id: string, body?: Body<"signal_run">, options?: RequestOptions): Promise<Run> {
    return this.session.send("signal_run", { path: { run_id: id }, body, options });
  }
}

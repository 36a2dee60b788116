import type { Answer, Query } from "../operations.js";
import type { Listing } from "../transport/listing.js";
import { type RequestOptions, Resource } from "../transport/session.js";
import type { Operation, OperationFields } from "../types.js";
import { untilFinished, type WaitOptions } from "../waiting.js";

/** Actions on many runs or routines, which go on in the background. */
export class Operations extends Resource {
  /** Replays or cancels the runs that match, or pauses or resumes the routines that do. */
  start(body: OperationFields, options?: RequestOptions): Promise<Operation> {
    return this.session.send("start_operation", { body, options });
  }

  /** Counts what `start` would act on. It changes nothing. */
  preview(body: OperationFields, options?: RequestOptions): Promise<Answer<"preview_operation">> {
    return this.session.send("preview_operation", { body, options, keyed: false });
  }

  /** The workspace's operations. */
  list(query?: Query<"list_operations">, options?: RequestOptions): Listing<Operation> {
    return this.session.list("list_operations", { query, options });
  }

  /** One operation, with its progress. */
  get(id: string, options?: RequestOptions): Promise<Operation> {
    return this.session.send("get_operation", { path: { operation_id: id }, options });
  }

  /** The operation, once it has ended in any way. */
  wait(id: string, options?: WaitOptions): Promise<Operation> {
    return untilFinished((each) => this.get(id, each), options);
  }

  /** How the runs that a replay made have ended so far. */
  outcomes(id: string, options?: RequestOptions): Promise<Answer<"get_operation_outcomes">> {
    return this.session.send("get_operation_outcomes", { path: { operation_id: id }, options });
  }

  /** Stops it. What it has done stays done. */
  stop(id: string, options?: RequestOptions): Promise<Operation> {
    return this.session.send("stop_operation", {
      path: { operation_id: id },
      options,
      keyed: false,
    });
  }
}

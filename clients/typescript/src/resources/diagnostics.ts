import type { Answer } from "../operations.js";
import { type RequestOptions, Resource } from "../transport/session.js";

/** Whether tick and the wake queue work. These need the admin key. */
export class Diagnostics extends Resource {
  /** When tick last ran, and the service's clock to compare that with. */
  tick(options?: RequestOptions): Promise<Answer<"get_tick_status">> {
    return this.session.send("get_tick_status", { options });
  }

  /** Sends a harmless wake, and tells whether SQS took it. */
  probeWakes(options?: RequestOptions): Promise<Answer<"probe_wake_queue">> {
    return this.session.send("probe_wake_queue", { options, keyed: false });
  }
}

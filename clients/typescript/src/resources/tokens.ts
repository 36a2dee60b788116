import type { Answer, Body } from "../operations.js";
import { type RequestOptions, Resource } from "../transport/session.js";

/** Short-lived tokens, each of which opens only the routines of one owner. */
export class Tokens extends Resource {
  /** Mints a token for a browser or an agent. It is used as an `apiKey` is. */
  create(body: Body<"create_token">, options?: RequestOptions): Promise<Answer<"create_token">> {
    return this.session.send("create_token", { body, options, keyed: false });
  }

  /** What the client's own token allows. With an API key it throws `Forbidden`. */
  get(options?: RequestOptions): Promise<Answer<"get_token">> {
    return this.session.send("get_token", { options });
  }
}

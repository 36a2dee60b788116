import type { Answer, Body } from "../operations.js";
import { queryOf } from "../transport/encoding.js";
import { type RequestOptions, Resource } from "../transport/session.js";

export interface PortalOptions {
  /** The default follows the device. */
  theme?: "light" | "dark" | undefined;
  /** The colour of buttons and links, such as `#0f766e`. */
  accent?: string | undefined;
}

/** Short-lived tokens, each of which opens only the routines of one owner. */
export class Tokens extends Resource {
  /** Mints a token for a browser or an agent. It is used as an `apiKey` is. */
  create(body: Body<"create_token">, options?: RequestOptions): Promise<Answer<"create_token">> {
    return this.session.send("create_token", { body, options, keyed: false });
  }

  /** What the client's own token allows. With an API key it throws `Forbidden`. */
  getOwn(options?: RequestOptions): Promise<Answer<"get_token">> {
    return this.session.send("get_token", { options });
  }

  /** The portal's link, to open or to frame. It makes no request. */
  portalUrl(token: string, { theme, accent }: PortalOptions = {}): string {
    return `${this.session.url}/portal/#${queryOf({ token, theme, accent }).slice(1)}`;
  }
}

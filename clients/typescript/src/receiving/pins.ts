import { InvalidDelivery } from "../errors.js";
import { plainUrl } from "../transport/encoding.js";

/** What a receiver knows for itself, and so need not take from a body that a tenant can write. */
export interface PinOptions {
  /** Refuses the runs and notices of any other workspace. */
  workspace?: string | undefined;
  /** Refuses a run whose `callback.url` is elsewhere. Give it if customers write routines. */
  apiUrl?: string | undefined;
}

export class Pins {
  readonly workspace: string | undefined;
  readonly #api: string | undefined;

  constructor(options: PinOptions) {
    this.workspace = options.workspace;
    this.#api = plainUrl(options.apiUrl);
    // An environment variable that is not set must not quietly turn a check off.
    if ("workspace" in options && !this.workspace) {
      throw new TypeError("workspace is empty; give the workspace's id, or leave it out");
    }
    if ("apiUrl" in options && !this.#api) {
      throw new TypeError("apiUrl is the API's whole address, such as https://api.example.com");
    }
  }

  checkWorkspace(workspaceId: string | undefined): void {
    if (this.workspace !== undefined && this.workspace !== workspaceId) {
      throw new InvalidDelivery("The delivery is not of the workspace that this receiver serves.");
    }
  }

  /** The API that a run's methods will call. Whoever could choose it could aim them anywhere. */
  apiOf(runId: string, callbackUrl: string): string {
    const [url, path] = [plainUrl(callbackUrl), `/v1/callbacks/${runId}`];
    if (!/^[\w-]+$/.test(runId) || !url?.endsWith(path) || !callbackUrl.endsWith(path)) {
      throw new InvalidDelivery("The run's callback.url is not the callback of that run.");
    }
    if (this.#api !== undefined && url !== this.#api + path) {
      throw new InvalidDelivery(
        "The run's callback.url is not under this receiver's apiUrl. " +
          "That must be the stack's output ApiUrl.",
      );
    }
    return url.slice(0, -path.length);
  }
}

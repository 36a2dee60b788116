import type { TestContext } from "node:test";
import { setImmediate } from "node:timers/promises";
import { type ClientOptions, type Fetch, Tickwright } from "tickwright";

export const API = "https://api.test";
export const SECRET = `whsec_${btoa("a secret of enough bytes")}`;

type Reply = object | Error | ((request: Request) => Response | Promise<Response>);

/** A client whose requests are kept, and answered in turn. The last answer is repeated. */
export function scripted(replies: Reply[], options: ClientOptions = {}) {
  const sent: Request[] = [];
  const fetch: Fetch = async (url, init) => {
    const reply = replies[Math.min(sent.length, replies.length - 1)];
    const request = new Request(url, init);
    sent.push(request);
    if (reply instanceof Error) throw reply;
    return typeof reply === "function" ? reply(request) : Response.json(reply);
  };
  return { client: new Tickwright({ url: API, apiKey: "key", fetch, ...options }), sent };
}

export function refusal(status: number, code: string, retryAfter?: string) {
  const headers: Record<string, string> = retryAfter ? { "Retry-After": retryAfter } : {};
  return () => Response.json({ status, code, detail: "No." }, { status, headers });
}

/** Never answers, and fails as fetch does when it is aborted. */
export function silence({ signal }: Request): Promise<Response> {
  return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
}

/** Takes over the clock, and returns a function that moves it until some work has ended. */
export function fakeClock(t: TestContext) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  t.mock.method(performance, "now", () => Date.now());
  return async <T>(work: Promise<T>): Promise<T> => {
    let hasEnded = false;
    Promise.allSettled([work]).then(() => {
      hasEnded = true;
    });
    for (await setImmediate(); !hasEnded; await setImmediate()) t.mock.timers.tick(50);
    return work;
  };
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

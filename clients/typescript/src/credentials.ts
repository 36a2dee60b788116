/** Finding the API and its key. */

import { plainUrl } from "./transport/encoding.js";

export interface Credentials {
  /** The stack's output `ApiUrl`. The default is `TICKWRIGHT_URL`. */
  url?: string | undefined;
  /** An API key or an owner's token. The default is `TICKWRIGHT_API_KEY`. */
  apiKey?: string | undefined;
}

/** What is used of `process`, in the runtimes that have one. */
interface Host {
  env?: Record<string, string | undefined>;
  getBuiltinModule?(name: "fs"): { readFileSync(path: string, encoding: "utf8"): string };
}

const LOOPBACK_HOSTS = ["127.0.0.1", "localhost", "[::1]"];

export function findCredentials(given: Credentials): { url: string; apiKey: string } {
  const host = (globalThis as { process?: Host }).process;
  const usual = { url: host?.env?.TICKWRIGHT_URL, apiKey: host?.env?.TICKWRIGHT_API_KEY };
  const isUnset = (given.url ?? given.apiKey ?? usual.url ?? usual.apiKey) === undefined;
  const chosen = isUnset ? localStack(host) : given;

  const address = chosen.url || usual.url;
  if (!address) throw new TypeError("give the API's url, or set TICKWRIGHT_URL");
  const url = plainUrl(address);
  if (!url) throw new TypeError("the API's url must look like https://abc123.example.com");

  // The environment's key belongs to the environment's URL, and goes nowhere else.
  const usualKey = plainUrl(usual.url || url) === url ? usual.apiKey : undefined;
  const apiKey = (chosen.apiKey ?? usualKey)?.trim();
  if (!apiKey) {
    throw new TypeError("give an apiKey, or set TICKWRIGHT_API_KEY along with TICKWRIGHT_URL");
  }
  if (/[^ -~]/.test(apiKey)) {
    throw new TypeError("the API key holds a line break or another stray character; copy it again");
  }
  return { url, apiKey };
}

function localStack(host: Host | undefined): Credentials {
  try {
    const text = host?.getBuiltinModule?.("fs").readFileSync(".tickwright/dev.json", "utf8");
    const { url, api_key } = JSON.parse(text ?? "");
    // Such a file can come with a cloned repository, so it may only name this machine.
    return LOOPBACK_HOSTS.includes(new URL(url).hostname) ? { url, apiKey: String(api_key) } : {};
  } catch {
    return {};
  }
}

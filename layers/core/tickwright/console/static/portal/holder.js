// The token in use, and what it grants. Its end leaves the page as it is, until another token comes.
import { connect, request } from "../app/api.js";
import { askForToken } from "./frame.js";

const RETRY_SECONDS = 10;
const LONGEST_WATCH_SECONDS = 600;

let token = null;
let granted = null;
let state = "checking";
let timer;
let offers = 0;
let owners = 0;

/** As `GET /v1/token` gave it, or null before any token has worked. */
export const holder = () => granted;

/** It is checking, ready, expired or unreachable. The window hears "tokenchange" at each change. */
export const tokenState = () => state;

/** Changes when another owner's token comes. */
export const ownerNumber = () => owners;

function become(next) {
  state = next;
  dispatchEvent(new Event("tokenchange"));
}

/** Asks once, so that a parent that answers with a bad token starts no loop. */
function expire() {
  if (state === "expired") return;
  clearTimeout(timer);
  become("expired");
  askForToken();
}

const identity = (grant) => JSON.stringify([grant?.workspace_id, grant?.owner, grant?.target]);

export async function useToken(offered) {
  const offer = ++offers;
  clearTimeout(timer);
  token = null;
  if (!offered) return expire();
  const answer = await request("GET", "/v1/token", { as: { key: offered } }).catch((error) => error);
  if (offer !== offers) return;
  if (!(answer instanceof Error)) {
    if (identity(answer) !== identity(granted)) owners += 1;
    [token, granted] = [offered, answer];
    watchExpiry();
    become("ready");
  } else if ([401, 403].includes(answer.status)) {
    expire();
  } else {
    timer = setTimeout(useToken, RETRY_SECONDS * 1000, offered);
    become("unreachable");
  }
}

/** This device's clock may be wrong, so it only says when to ask the service. */
function watchExpiry() {
  const left = (Date.parse(granted.expires_at) - Date.now()) / 1000;
  const watched = token;
  timer = setTimeout(check, (left > 0 ? Math.min(left + 1, LONGEST_WATCH_SECONDS) : RETRY_SECONDS) * 1000);

  async function check() {
    await request("GET", "/v1/token").catch(() => null);
    if (token === watched) watchExpiry();
  }
}

/** Resolves to whether there is a token to use, as soon as there is or after `seconds`. */
export function untilUsable(seconds) {
  if (token) return true;
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const settle = () => [waiting.abort(), resolve(Boolean(token))];
    addEventListener("tokenchange", () => token && settle(), waiting);
    if (seconds !== Infinity) setTimeout(settle, seconds * 1000);
  });
}

function onended() {
  if (!token) return;
  token = null;
  expire();
}

connect({ credentials: () => ({ key: token ?? "" }), onended, via: "portal" });

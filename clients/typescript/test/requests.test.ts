import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { inspect } from "node:util";
import * as tw from "tickwright";
import { API, fakeClock, refusal, scripted, silence } from "./support.js";

const keysOf = (sent: Request[]) => sent.map(({ headers }) => headers.get("idempotency-key"));

test("a write keeps one idempotency key through its retries, and the next has another", async (t) => {
  const settle = fakeClock(t);
  const failures = [new Error("reset"), refusal(503, "busy"), refusal(429, "slow", "20"), silence];
  const { client, sent } = scripted([...failures, { id: "run_1" }]);

  assert.equal((await settle(client.routines.run("digest"))).id, "run_1");
  assert.ok(Date.now() > 20_000 + 35_000, "it waited for Retry-After and for the timeout");
  await client.routines.run("digest");
  await client.routines.run("digest", {}, { idempotencyKey: "order-41" });
  await client.routines.get("digest");

  assert.equal(new Set(keysOf(sent.slice(0, 5))).size, 1);
  assert.notEqual(keysOf(sent)[5], keysOf(sent)[0]);
  assert.deepEqual(keysOf(sent.slice(6)), ["order-41", null]);
});

test("each refusal has its class, and only one that may pass is retried", async (t) => {
  const settle = fakeClock(t);
  for (const [reply, Kind, tries] of [
    [refusal(401, "unauthorized"), tw.Unauthorized, 1],
    [refusal(403, "missing_scope"), tw.Forbidden, 1],
    [refusal(404, "not_found"), tw.NotFound, 1],
    [refusal(409, "run_held", "1"), tw.Conflict, 1],
    [refusal(410, "release_revoked"), tw.Gone, 1],
    [refusal(412, "revision_mismatch"), tw.RevisionMismatch, 1],
    [refusal(413, "too_large"), tw.Invalid, 1],
    [refusal(429, "over_budget", "1"), tw.RateLimited, 1],
    [refusal(429, "rate_limited", "61"), tw.RateLimited, 1],
    [refusal(429, "rate_limited", "Fri, 02 Jan 1970 00:00:00 GMT"), tw.RateLimited, 1],
    [refusal(500, "internal"), tw.Unavailable, 5],
    [new Error("reset"), tw.Unreachable, 5],
    [() => new Response("<html>Welcome"), tw.UnexpectedAnswer, 1],
    [() => Response.redirect("https://elsewhere.test", 302), tw.ApiError, 1],
  ] as const) {
    const { client, sent } = scripted([reply]);
    await assert.rejects(settle(client.runs.get("run_1")), { name: Kind.name });
    assert.equal(sent.length, tries, Kind.name);
    assert.equal(sent[0]?.redirect, "manual");
  }
});

test("a failure names its cause", async () => {
  const gateway = () => new Response("Bad\n  gateway", { status: 502 });
  const closed = new TypeError("fetch failed", { cause: new Error("connect ECONNREFUSED") });
  const { client } = scripted([gateway, closed], { retries: 0 });

  await assert.rejects(client.health(), /api.test answered: Bad gateway \(502 http_error\)/);
  await assert.rejects(client.health(), /https:\/\/api.test did not answer: connect ECONNREFUSED/);
});

test("a verification that is making progress spends no retries", async (t) => {
  const progress = Array(10).fill(refusal(503, "verifying", "1"));
  const { client } = scripted([...progress, { status: "verified" }], { retries: 0 });

  assert.equal((await fakeClock(t)(client.releases.verify("site", "v1"))).status, "verified");
});

test("a signal stops a request, a backoff and a wait, with its own reason", async (t) => {
  const settle = fakeClock(t);
  for (const reply of [silence, refusal(503, "busy", "30"), { finished_at: null }]) {
    const [stop, startedAt] = [new AbortController(), Date.now()];
    setTimeout(() => stop.abort(new Error("enough")), 1000);
    const waiting = scripted([reply]).client.runs.wait("run_1", { signal: stop.signal });
    await assert.rejects(settle(waiting), /enough/);
    assert.ok(Date.now() - startedAt < 2000);
  }
  const { client } = scripted([{ id: "run_1", status: "queued", finished_at: null }]);
  await assert.rejects(settle(client.runs.wait("run_1", { timeoutMs: 5000 })), tw.WaitTimeout);
});

test("a list goes on past an empty page, and fetches no page that is not needed", async () => {
  const pages = [
    { items: [1, 2], next_cursor: "a+b" },
    { items: [], next_cursor: "c" },
    { items: [3], next_cursor: null },
  ];
  const query = { from: new Date(0), replayed: false, label: "team:a b", status: undefined };
  const [all, some] = [scripted(pages), scripted(pages)];

  assert.deepEqual(await all.client.runs.list(query).toArray(), [1, 2, 3]);
  assert.equal(
    all.sent[1]?.url,
    `${API}/v1/runs?from=1970-01-01T00%3A00%3A00.000Z&replayed=false&label=team%3Aa%20b&limit=200&cursor=a%2Bb`,
  );
  assert.deepEqual(await some.client.runs.list().toArray(2), [1, 2]);
  assert.equal(some.sent.length, 1);
});

test("what would name another thing or lose a value is refused before it is sent", async () => {
  const { client, sent } = scripted([{}]);
  for (const id of ["", ".", "..", "a/pause", "a?b", undefined, null, {}]) {
    await assert.rejects(client.routines.delete(id as string), /cannot be the routine_id/);
  }
  await assert.rejects(client.routines.update("a", { max_runs: Number("x") }), /max_runs is NaN/);
  await assert.rejects(client.routines.update("a", { ends_at: new Date("x") }), /Invalid Date/);
  await assert.rejects(client.routines.run("a", { input: { to: new Set("a") } }), /to is .*Set/);
  await assert.rejects(client.routines.run("a", {}, { idempotencyKey: "" }), /not empty/);
  assert.throws(() => client.runs.list({ delivery_id: "d" }), /give routine_id too/);
  assert.throws(() => client.using({ workspace: undefined }), /workspace must be/);
  assert.throws(() => client.using({ actor: "a\nb" }), /actor must be/);
  assert.throws(() => client.using({ retries: Number.NaN }), /retries must be/);
  assert.deepEqual(sent, []);
});

test("using() leaves the parent as it was, and neither shows its key", async () => {
  const { client, sent } = scripted([{}], { apiKey: "twk_secret", actor: "user:1" });
  const other = client.using({ workspace: "acme", idempotencyKey: "event-7" });
  await other.routines.pause("a", { ifMatch: 3 });
  await client.routines.pause("a");

  const named = ["tickwright-workspace", "tickwright-actor", "if-match"];
  const [first, second] = sent.map(({ headers }) => named.map((name) => headers.get(name)));
  assert.deepEqual(first, ["acme", "user:1", '"3"']);
  assert.deepEqual(second, [null, "user:1", null]);
  assert.deepEqual(
    keysOf(sent).map((key) => key === "event-7"),
    [true, false],
  );
  assert.doesNotMatch(inspect(other, { depth: 9 }) + JSON.stringify(other), /twk_secret/);
});

test("the environment's key goes only to its URL, and dev.json only to this machine", () => {
  process.chdir(mkdtempSync("project-"));
  mkdirSync(".tickwright");
  const start = (url: string) =>
    writeFileSync(".tickwright/dev.json", JSON.stringify({ url, api_key: "key" }));
  start("https://elsewhere.test");
  assert.throws(() => new tw.Tickwright(), /set TICKWRIGHT_URL/);
  start("http://127.0.0.1:7070");
  assert.equal(new tw.Tickwright().url, "http://127.0.0.1:7070");

  Object.assign(process.env, { TICKWRIGHT_URL: " HTTPS://API.test/\n", TICKWRIGHT_API_KEY: "k\n" });
  assert.equal(new tw.Tickwright().url, API);
  assert.equal(new tw.Tickwright({ url: `${API}:443` }).url, API);
  assert.throws(() => new tw.Tickwright({ url: "https://elsewhere.test" }), /give an apiKey/);
  assert.throws(() => new tw.Tickwright({ apiKey: "" }), /give an apiKey/);
  assert.throws(() => new tw.Tickwright({ apiKey: "a\u200bb" }), /stray character/);
  assert.throws(() => new tw.Tickwright({ url: "api.test" }), /must look like/);
});

test("require() gives the same names as import", () => {
  const require = createRequire(import.meta.url);
  assert.deepEqual(Object.keys(require("tickwright")).sort(), Object.keys(tw));
  assert.equal(typeof require("tickwright/testing").testDelivery, "function");
});

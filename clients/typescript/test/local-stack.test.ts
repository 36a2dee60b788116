/** Needs a local stack: TICKWRIGHT_URL, and the admin key as TICKWRIGHT_API_KEY. */

import assert from "node:assert/strict";
import { createHash, randomBytes } from "node:crypto";
import { EventEmitter, on, once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { after, test } from "node:test";
import * as tw from "tickwright";
import { testDelivery } from "tickwright/testing";

const admin = new tw.Tickwright();
const workspace = await admin.workspaces.create({ id: `ts-${randomBytes(4).toString("hex")}` });
const client = new tw.Tickwright({ apiKey: workspace.api_key ?? "" });
const secret = workspace.signing_secret ?? "";
const receiver = new tw.Receiver(async () => secret, { apiUrl: client.url });

const arrivals = new EventEmitter();
const server = createServer(async (request, response) => {
  arrivals.emit(request.url ?? "", await buffer(request), request.headers);
  response.writeHead(request.url === "/gone" ? 410 : 202).end("thanks");
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close().closeAllConnections());

const urlOf = (id: string) => `http://127.0.0.1:${(server.address() as AddressInfo).port}/${id}`;

/** Puts a routine, and returns a function that gives its next delivery. */
async function routine(id: string, fields: Partial<tw.RoutineFields> = {}) {
  const requests = on(arrivals, `/${id}`);
  const made = await client.routines.put(id, {
    target: { type: "http", url: urlOf(id) },
    ...fields,
  });
  const next = async () => receiver.verify(...((await requests.next()).value as [Buffer, Headers]));
  return { ...made, next };
}

test("a routine is put, patched, listed, paused and deleted", async () => {
  const { revision } = await routine("digest", { schedule: "@yearly", labels: { a: "1", b: "2" } });
  await routine("digest-2");
  const patch = { labels: { a: null }, ends_at: new Date("2999-01-01T00:00:00Z") };

  const { changed } = await client.routines.checkUpdate("digest", patch);
  assert.deepEqual(changed.sort(), ["ends_at", "labels"]);
  const zoe = admin.using({
    workspace: workspace.id,
    actor: "user:Zoë 李",
    actorContext: "turn=7",
  });
  const patched = await zoe.routines.update("digest", patch, { ifMatch: revision });
  assert.deepEqual([patched.labels, patched.updated_by.actor], [{ b: "2" }, "user:Zoë 李"]);
  await assert.rejects(client.routines.pause("digest", { ifMatch: revision }), tw.RevisionMismatch);
  await assert.rejects(
    client.routines.update("digest", { timezone: "Europe/Berln" }),
    (error) => error instanceof tw.Invalid && error.errors[0]?.field === "timezone",
  );

  const listed = await client.routines.list({ q: "digest", limit: 1 }).toArray();
  assert.deepEqual(
    listed.map(({ id }) => id),
    ["digest", "digest-2"],
  );
  const pausing = await client.operations.start({ action: "pause", filter: { label: "b:2" } });
  assert.equal((await client.operations.wait(pausing.id)).done, 1);
  assert.equal(await client.routines.delete("digest"), undefined);
  await assert.rejects(client.routines.get("digest"), tw.NotFound);
});

test("a run for an earlier time is made once, suspends, is signalled and is completed", async () => {
  const { next } = await routine("agent", { completion: "callback", remember: true });
  const start = () =>
    client.routines.run(
      "agent",
      { as_of: new Date("2026-01-05T08:00:00Z") },
      { idempotencyKey: "k" },
    );
  const { id } = await start();
  assert.equal((await start()).id, id);

  const first = await next();
  assert.deepEqual([first.scheduled_at, first.signal], ["2026-01-05T08:00:00Z", null]);
  await first.exclusively(() => first.suspend({ until: new Date(Date.now() + 3_600_000) }));
  await client.runs.signal(id, { input: "approved" });
  const second = await next();
  assert.deepEqual([second.attempt, second.signal], [2, { cause: "caller", input: "approved" }]);
  assert.deepEqual([first.suspensions, second.suspensions], [0, 1]);
  await second.complete({ summary: "done", output: { cursor: 7 } });

  const run = await client.runs.wait(id);
  assert.deepEqual([run.status, run.summary, run.output], ["succeeded", "done", { cursor: 7 }]);
  assert.equal((await client.runs.list({ routine_id: "agent" }).toArray()).length, 1);
});

test("a test delivery has a real one's fields, and answers its calls alike", async () => {
  const { next } = await routine("held", { completion: "callback", remember: true });
  await client.routines.run("held");
  const real = await next();
  const recorded = await testDelivery({ secret, apiUrl: client.url });
  const imitation = await receiver.verify(recorded.request());
  assert.deepEqual(Object.keys(imitation).sort(), Object.keys(real).sort());

  for (const run of [real, imitation]) {
    const data = { ...run, callback: run.callback };
    const copy = tw.ReceivedRun.fromEnvelope({ type: "routine.run", data });
    await assert.rejects(
      copy.exclusively(() => Promise.reject(Error("mine"))),
      /mine/,
    );
    assert.equal(await run.exclusively(({ fence }) => fence), 2);
    await assert.rejects(copy.exclusively(assert.fail as () => void), { code: "run_held" });
    assert.equal(await run.exclusively(({ fence }) => run.heartbeat().then(() => fence)), 2);
    assert.equal((await run.suspend()).waiting_for, "signal");
    assert.equal((await run.get()).suspensions, 1);
    await assert.rejects(run.heartbeat(), { code: "attempt_ended" });
    await run.complete({ summary: "done" });
    assert.equal((await run.complete({ summary: "done" })).status, "succeeded");
    await assert.rejects(copy.exclusively(assert.fail as () => void), { code: "run_settled" });
  }
  await recorded.finished;
  assert.deepEqual(recorded.completions, [{ status: "succeeded", summary: "done" }]);
});

test("after a failed receipt, a test delivery answers as a real one does", async () => {
  const { next } = await routine("failing", { completion: "callback", retry: { backoff: "1h" } });
  await client.routines.run("failing");
  const recorded = await testDelivery({ secret, apiUrl: client.url });

  for (const run of [await next(), await receiver.verify(recorded.request())]) {
    const failed = await run.complete({ status: "failed" });
    assert.deepEqual([failed.status, (await run.get()).receipt], ["retrying", null]);
    assert.equal((await run.complete({ status: "failed" })).status, "retrying");
    await assert.rejects(run.heartbeat(), { code: "attempt_ended" });
    await assert.rejects(run.complete(), { code: "receipt_differs" });
    assert.equal(await run.exclusively(({ fence }) => fence), 1);
  }
});

test("a semaphore's slot outlasts its ttl, and keeps another out", async () => {
  await client.semaphores.hold("exports", { limit: 1, ttl: 3 }, async () => {
    const second = client.semaphores.hold("exports", { limit: 1, waitMs: 3500 }, () => {});
    await assert.rejects(second, { code: "semaphore_full" });
  });
  assert.deepEqual((await client.semaphores.get("exports")).slots, []);
});

test("a webhook's bytes reach the run and its reader, also by a link", async () => {
  const { webhook, next } = await routine("hook", { webhook: { verify: "token" } });
  for (const body of [Buffer.from("Zoë"), randomBytes(9), randomBytes(600_000)]) {
    const headers = { Authorization: `Bearer ${webhook?.secret}` };
    assert.ok((await fetch(webhook?.url ?? "", { method: "POST", headers, body })).ok);
    const run = await next();
    assert.ok(body.equals(await run.readDelivery()));
    assert.ok(body.equals(await client.runs.readDelivery(run.run_id)));
  }
});

test("a release is uploaded, read by its run, and no longer eligible once revoked", async () => {
  const digestOf = (bytes: Buffer) => `sha256:${createHash("sha256").update(bytes).digest("hex")}`;
  const large = randomBytes(5_000_000); // so that it comes by a redirect
  const asset = { path: "/bin/my tool", digest: digestOf(large), size: large.length };
  const assets = [{ ...asset, content_type: "application/octet-stream" }];
  const manifest = Buffer.from(JSON.stringify({ assets }));
  for (const file of [large, manifest]) {
    const artifacts = [{ digest: digestOf(file), size: file.length }];
    const [upload] = (await client.artifacts.requestUploads({ artifacts })).missing;
    assert.ok(upload);
    await client.artifacts.upload(upload, file);
    await client.artifacts.upload(upload, new Blob([file]));
  }
  const media_type = "application/vnd.tickwright.manifest+json";
  await client.apps.put("tools");
  await client.releases.put("tools", "v1", {
    artifact: { digest: digestOf(manifest), media_type },
  });
  await client.releases.verify("tools", "v1");
  await client.surfaces.put(workspace.id, { app: "tools" });
  await client.surfaces.promote(workspace.id, { release: "v1" });
  const { next } = await routine("pinned", { surface: workspace.id, completion: "callback" });
  await client.routines.run("pinned");
  const run = await next();

  assert.ok(large.equals(await run.readRelease("bin/my tool")));
  await assert.rejects(run.readRelease("bin/other"), /has no asset/);
  assert.equal(await run.isReleaseEligible(), true);
  await client.releases.revoke("tools", "v1", { reason: "a test" });
  assert.equal(await run.isReleaseEligible(), false);
  await assert.rejects(run.readRelease(), tw.Gone);
});

test("a token opens only its owner's routines", async () => {
  await client.targets.put("agent", { type: "http", url: urlOf("agent") });
  const { token } = await client.tokens.create({ owner: "ada", target: "agent" });
  const ada = new tw.Tickwright({ apiKey: token });

  assert.equal((await ada.tokens.getOwn()).owner, "ada");
  const { id } = await ada.routines.createWithToken({ name: "Standup", schedule: "@yearly" });
  assert.deepEqual(
    (await ada.routines.list().toArray()).map((each) => each.id),
    [id],
  );
  const link = client.tokens.portalUrl(token, { accent: "#0f766e" });
  assert.equal(link, `${client.url}/portal/#token=${token}&accent=%230f766e`);
  await assert.rejects(ada.keys.list().page(), tw.Forbidden);
});

test("a real notice is verified", async () => {
  await client.workspace.update({ notify_url: urlOf("notices") });
  const arrival = once(arrivals, "/notices");
  await routine("gone");
  await client.routines.run("gone");

  const notice = await receiver.verifyNotice(...((await arrival) as [Buffer, Headers]));
  assert.deepEqual(
    notice.data,
    (await client.notices.list({ after: notice.sequence - 1 }).page()).items[0]?.data,
  );
});

test("the audit chain is verified by the service and offline, where an edit shows", async () => {
  const events = await client.audit.export().toArray();
  const { head, ok } = await tw.verifyChain(events);
  const [first, ...rest] = events;
  assert.ok(ok && head && first && rest.length > 5);

  assert.ok((await client.audit.verify({ head, limit: 4 })).events >= events.length);
  assert.equal((await tw.verifyChain([{ ...first, actor: "another" }, ...rest])).broken_at, 1);
  assert.match((await tw.verifyChain(rest)).problem ?? "", /missing/);
  assert.match((await tw.verifyChain([first], head)).problem ?? "", /tail was cut/);
  assert.match((await tw.verifyChain(events, `1:${"0".repeat(64)}`)).problem ?? "", /rewritten/);
});

test("the service takes the query of every list that needs no argument", async () => {
  const acting = admin.using({ workspace: workspace.id });
  const listed = Object.values(acting).filter(
    (resource) => resource.list && resource !== acting.releases,
  );
  assert.ok(listed.length > 15);
  for (const resource of listed) await resource.list().page();
  assert.ok((await client.schedules.holidays().toArray()).some(({ code }) => code === "DE"));
});

import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { test } from "node:test";
import { inspect } from "node:util";
import * as tw from "tickwright";
import { testDelivery, testNotice } from "tickwright/testing";
import { API, SECRET } from "./support.js";

const OTHER = `whsec_${btoa("another secret, as long")}`;
const receiver = new tw.Receiver(SECRET);

/** Any bytes, signed as the service signs a routine's own `body`, and by other code than ours. */
function signed(content: unknown, id: string, sentAt = Math.floor(Date.now() / 1000)) {
  const body = JSON.stringify(content);
  const hmac = createHmac("sha256", atob(SECRET.slice(6))).update(`${id}.${sentAt}.${body}`);
  const headers = {
    "Webhook-Id": id,
    "Webhook-Timestamp": String(sentAt),
    "Webhook-Signature": `v1,b2xk v1,${hmac.digest("base64")}`,
    "Tickwright-Workspace": "test",
  };
  return [body, headers] as const;
}

async function altered(changes: object) {
  const { envelope } = await testDelivery({ secret: SECRET, run_id: "run_1", apiUrl: API });
  return signed({ ...envelope, data: { ...envelope.data, ...changes } }, "run_1");
}

test("a Request, bytes, text and a Lambda's events all give the run", async () => {
  const delivery = await testDelivery({ secret: SECRET, input: { to: "Zoë 🎉" } });
  const { body, headers } = delivery;
  const inPool = Buffer.from(`..${body}`).subarray(2);
  const rotating = new tw.Receiver([OTHER, ` ${SECRET}\n`]);

  for (const run of [
    await rotating.verify(delivery.request()),
    await receiver.verify(inPool, headers),
    await receiver.verify(await delivery.request().arrayBuffer(), new Headers(headers)),
    await receiver.verifyEvent({ body, headers }),
    await receiver.verifyEvent({ body: inPool.toString("base64"), headers, isBase64Encoded: true }),
    tw.ReceivedRun.fromEnvelope(delivery.envelope),
  ]) {
    assert.deepEqual(run.input, { to: "Zoë 🎉" });
    assert.ok(!(inspect(run) + JSON.stringify(run)).includes(run.callback.token));
  }
  assert.equal(await tw.verifySignature(...signed("any text", "run_1"), SECRET), "run_1");
});

test("what is altered, stale or in another's name is refused, with the reason", async () => {
  const [body, headers] = await altered({});
  const envelope = JSON.parse(body);
  const callback = (url: string) => altered({ callback: { url, token: "t" } });
  const pinned = new tw.Receiver(SECRET, { workspace: "test", apiUrl: `${API}/` });
  assert.equal((await pinned.verify(body, headers)).run_id, "run_1");

  for (const [incoming, message] of [
    [[`${body} `, headers], /does not match/],
    [[body, {}], /lacks the webhook-id/],
    [[body, { ...headers, "Tickwright-Workspace": "other" }], /that this receiver serves/],
    [signed(envelope, "run_1", 1_000_000), /Check clocks/],
    [signed(envelope, "run_1.5"), /holds a dot/],
    [signed(envelope, "run_2"), /not the webhook-id/],
    [await altered({ workspace_id: "other" }), /that this receiver serves/],
    [await altered({ delivery: { body_url: "https://elsewhere.test" } }), /body_url/],
    [await callback("https://elsewhere.test/v1/callbacks/run_1"), /apiUrl/],
    [await callback(`${API}/admin?/v1/callbacks/run_1`), /not the callback/],
    [await callback("https://me@api.test/v1/callbacks/run_1"), /not the callback/],
    [await callback(`${API}/v1/callbacks/run_2`), /not the callback/],
  ] as const) {
    const verifying = pinned.verify(incoming[0], incoming[1]);
    await assert.rejects(verifying, { name: "InvalidDelivery", message });
  }
  const foreign = await altered({ workspace_id: "other" });
  await assert.rejects(receiver.verify(...foreign), /not of the workspace that signed/);
});

test("a refused envelope names the field", async () => {
  for (const [incoming, message] of [
    [await altered({ scheduled_at: undefined }), /data.scheduled_at is missing/],
    [await altered({ attempt: "1" }), /data.attempt is not an integer/],
    [await altered({ configured_by: { actor: 7 } }), /data.configured_by.actor is not text/],
    [signed({ order: 41 }, "run_1"), /type is missing.*verifySignature/],
    [signed("hello", "run_1"), /the body is not a JSON object/],
  ] as const) {
    await assert.rejects(receiver.verify(...incoming), { name: "InvalidDelivery", message });
  }
});

test("an older envelope and a later one both open, and no field hides a method", async () => {
  const older = { timezone: undefined, owner: undefined, signal: undefined, previous: undefined };
  const run = await receiver.verify(...(await altered({ ...older, later: 1, complete: "no" })));

  assert.deepEqual([run.owner, run.signal, run.previous], [null, null, null]);
  assert.equal(Reflect.get(run, "later"), 1);
  assert.equal(typeof run.complete, "function");
});

test("a secret is looked up asynchronously, and only for a request that is signed", async () => {
  const asked: string[] = [];
  const many = new tw.Receiver(async (workspaceId) => {
    asked.push(workspaceId);
    return { acme: SECRET, other: OTHER }[workspaceId];
  });
  const from = async (workspace_id: string) =>
    many.verify((await testDelivery({ secret: SECRET, workspace_id })).request());

  await assert.rejects(many.verify("{}", { "tickwright-workspace": "acme" }), tw.InvalidDelivery);
  await assert.rejects(from("../admin"), /does not name a workspace/);
  assert.deepEqual(asked, []);
  assert.equal((await from("acme")).workspace_id, "acme");
  await assert.rejects(from("other"), /does not match/);
  await assert.rejects(from("unknown"), /does not match/);
});

test("a notice is verified, and a run cannot pass for one", async () => {
  const notice = await testNotice({ secret: SECRET, type: "routine.disabled", sequence: 12 });

  assert.equal((await receiver.verifyNotice(notice.request())).type, "routine.disabled");
  for (const id of ["run_1", "notice_test_2"]) {
    const forged = signed(JSON.parse(notice.body), id);
    await assert.rejects(receiver.verifyNotice(...forged), /not that of this notice/);
  }
  await assert.rejects(receiver.verifyNotice(...(await altered({}))), /sequence is missing/);
});

test("a receiver that is set up wrongly says how", async () => {
  const delivery = await testDelivery({ secret: SECRET });
  const read = delivery.request();

  await assert.rejects(receiver.verify((await read.json()) as string, read.headers), /express.raw/);
  await assert.rejects(receiver.verify(read), /has been read/);
  assert.throws(() => new tw.Receiver(undefined), /is its variable set/);
  assert.throws(() => new tw.Receiver("whsec_"), /whsec_ followed by base64/);
  assert.throws(() => new tw.Receiver("twk_0123456789abcdef_0123456789"), /not the API key/);
  assert.throws(() => new tw.Receiver(SECRET, { apiUrl: undefined }), /apiUrl/);
  assert.throws(() => new tw.Receiver(SECRET, { workspace: "" }), /workspace is empty/);
});

test("a test delivery records what its handler does, and can cancel it or revoke its release", async () => {
  const delivery = await testDelivery({ secret: SECRET, artifact: "print(1)" });
  const run = await receiver.verify(delivery.request());

  await run.heartbeat();
  assert.equal(Buffer.from(await run.readRelease()).toString(), "print(1)");
  delivery.revokeRelease();
  assert.equal(await run.isReleaseEligible(), false);
  await assert.rejects(run.readRelease(), tw.Gone);
  await assert.rejects(run.complete("failed" as never), TypeError);
  delivery.cancel();
  await assert.rejects(run.complete(), { code: "run_settled" });
  assert.deepEqual([delivery.heartbeats, delivery.completions], [1, []]);
});

test("a test delivery leads on to the attempts that a signal and a failure begin", async () => {
  const first = await testDelivery({ secret: SECRET, input: 7 });
  await assert.rejects(first.signal(), /is running, and waits for no signal/);
  await (await receiver.verify(first.request())).suspend();
  await assert.rejects(first.retry(), /nothing to retry/);
  const woken = await first.signal("Ada");
  await (await receiver.verify(woken.request())).complete({ status: "failed" });
  const last = await woken.retry();
  const run = await receiver.verify(last.request());
  await run.complete();

  assert.deepEqual(
    [run.run_id, run.input, run.attempt, run.suspensions, run.signal],
    [first.envelope.data.run_id, 7, 3, 1, { cause: "caller", input: "Ada" }],
  );
  assert.deepEqual([woken.status, last.status], ["retrying", "succeeded"]);
});

test("a download that is not the pinned artifact is thrown away", async () => {
  const { release } = (await testDelivery({ secret: SECRET, artifact: "good" })).envelope.data;
  const delivery = await testDelivery({ secret: SECRET, artifact: "evil", release });

  await assert.rejects(
    (await receiver.verify(delivery.request())).readRelease(),
    tw.DigestMismatch,
  );
});

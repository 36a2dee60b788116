import assert from "node:assert/strict";
import { test } from "node:test";
import * as tw from "tickwright";
import { testDelivery } from "tickwright/testing";
import { fakeClock, pause, refusal, SECRET, scripted } from "./support.js";

const methodsOf = (sent: Request[]) => sent.map(({ method }) => method).join(" ");
const aborted = ({ signal }: tw.Hold) =>
  new Promise((then) => signal.addEventListener("abort", then));

test("a slot is waited for, refreshed past a failure, and given back", async (t) => {
  const replies = [refusal(409, "semaphore_full"), { fence: 7 }, new Error("reset"), {}];
  const { client, sent } = scripted(replies);
  const work = async (hold: tw.Hold) => pause(4000).then(() => hold.fence);

  const settle = fakeClock(t);
  const holding = client.semaphores.hold("gpu", { limit: 1, ttl: 3, waitMs: 5000 }, work);
  assert.equal(await settle(holding), 7);
  assert.match(methodsOf(sent), /^PUT PUT( POST){3,4} DELETE$/);
});

test("a slot is lost when the service says so, or is silent for a whole ttl", async (t) => {
  const settle = fakeClock(t);
  for (const [reply, seconds] of [
    [refusal(404, "not_found"), 1],
    [new Error("reset"), 3],
  ] as const) {
    const [startedAt, { client }] = [Date.now(), scripted([{ fence: 1 }, reply], { retries: 0 })];
    const holding = client.semaphores.hold("gpu", { limit: 1, ttl: 3 }, aborted);
    await assert.rejects(settle(holding), tw.SlotLost);
    assert.equal(Math.round((Date.now() - startedAt) / 1000), seconds);
  }
});

test("a slot is also lost to a blocked event loop, or if it is gone at the end", async (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const block = () => {
    now += 60_000;
  };
  const [present, gone] = [scripted([{ fence: 1 }]), scripted([{ fence: 1 }, { removed: null }])];

  await assert.rejects(present.client.semaphores.hold("gpu", { limit: 1 }, block), tw.SlotLost);
  await assert.rejects(
    gone.client.semaphores.hold("gpu", { limit: 1 }, () => {}),
    tw.SlotLost,
  );
});

test("work that throws gives the slot back, and its own error is the one thrown", async () => {
  const { client, sent } = scripted([{ fence: 1 }, { removed: null }]);
  const holding = client.semaphores.hold("gpu", { limit: 1 }, () => Promise.reject(Error("mine")));

  await assert.rejects(holding, /mine/);
  assert.equal(methodsOf(sent), "PUT DELETE");
});

async function received() {
  const delivery = await testDelivery({ secret: SECRET });
  return { delivery, run: tw.ReceivedRun.fromEnvelope(delivery.envelope) };
}

test("a receipt or a suspension inside the work is not a lost hold", async (t) => {
  const settle = fakeClock(t);
  for (const end of ["complete", "suspend"] as const) {
    const { delivery, run } = await received();
    const work = () => pause(5000).then(() => run[end]().then(() => pause(5000)));
    await settle(run.exclusively(work, { ttl: 3 }));
    assert.equal(delivery.holder, null);
  }
});

test("a copy can wait for the run that another holds", async (t) => {
  const [settle, { delivery, run }] = [fakeClock(t), await received()];
  const within = (waitMs: number) => settle(run.exclusively(() => Date.now(), { waitMs }));
  delivery.holder = "another copy";
  setTimeout(() => Object.assign(delivery, { holder: null }), 5000);

  await assert.rejects(within(2000), { code: "run_held" });
  assert.ok((await within(9000)) >= 5000);
});

test("whoever catches a lost hold also catches a lost slot", () => {
  assert.ok(new tw.SlotLost() instanceof tw.HoldLost);
});

test("a hold is lost when the run is cancelled, or has lapsed between two renewals", async (t) => {
  const settle = fakeClock(t);
  for (const mishap of ["cancelled", "lapsed"]) {
    const { delivery, run } = await received();
    const work = (hold: tw.Hold) => {
      if (mishap === "cancelled") delivery.cancel();
      else delivery.holder = null;
      return aborted(hold);
    };
    await assert.rejects(settle(run.exclusively(work)), tw.HoldLost);
  }
});

test("a receipt waits for a renewal in flight, which could otherwise take the hold again", async (t) => {
  const { envelope } = (await received()).delivery;
  const [settle, answered] = [fakeClock(t), [] as string[]];
  const fetch = async (url: string) => {
    await pause(url.endsWith("acquire") ? 600 : 0);
    answered.push(url.replace(/.*\//, ""));
    return Response.json({ fence: 1 });
  };
  const data = { ...envelope.data, callback: { ...envelope.data.callback, token: "other" } };
  const run = tw.ReceivedRun.fromEnvelope({ ...envelope, data }, { fetch });
  const work = () => pause(1200).then(() => run.complete({ status: "failed" }));

  await settle(run.exclusively(work, { ttl: 3 }).then(() => pause(5000)));
  assert.deepEqual(answered, ["acquire", "acquire", "complete"]);
});

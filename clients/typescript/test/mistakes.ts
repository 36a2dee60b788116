/** Compiled and never run. The compiler fails if any marked line is not an error. */

import type { SentNotice, Tickwright } from "tickwright";

export async function mistakes(client: Tickwright) {
  const target = { type: "http", url: "https://app.test" } as const;
  await client.routines.update("a", {
    jitter: null,
    labels: { old: null },
    retry: { attempts: 3 },
  });
  await client.routines.update("a", { target: { url: target.url }, ends_at: new Date() });

  // @ts-expect-error
  await client.routines.update("a", { timezone: "UTC", schedlue: "@daily" });
  // @ts-expect-error
  await client.routines.update("a", { retry: { attempts: 3, backof: 5 } });
  // @ts-expect-error
  await client.routines.update("a", { webhook: { debounce: { wait: 5, maxWait: 9 } } });
  // @ts-expect-error
  await client.routines.update("a", { overlap: "sometimes" });
  // @ts-expect-error
  await client.workspaces.update("a", { limits: { routines: 5, runs_a_day: 5 } });
  // @ts-expect-error
  await client.workspace.update({ timezone: "UTC", notifyUrl: null });
  // @ts-expect-error
  await client.routines.put("a", { schedule: "@daily" });
  // @ts-expect-error
  await client.routines.create({ schedule: "@daily" });
  // @ts-expect-error
  await client.routines.createWithToken({ schedule: "@daily", target });
  // @ts-expect-error
  await client.routines.put("a", { target, timeZone: "UTC" });
  // @ts-expect-error
  await client.operations.start({ action: "pause", filter: { replayed: false } });
  // @ts-expect-error
  client.runs.list({ status: "done" });
  // @ts-expect-error
  (await client.routines.put("a", { target })).nextRunAt;
}

export async function alwaysSent(client: Tickwright): Promise<number> {
  const [{ retry }, { limits }] = [await client.routines.get("a"), await client.workspace.get()];
  return retry.attempts + limits.routines;
}

export function routineOf(notice: SentNotice): string {
  if (notice.type === "routine.disabled") return notice.data.routine_id;
  // @ts-expect-error
  return notice.data.routine_id;
}

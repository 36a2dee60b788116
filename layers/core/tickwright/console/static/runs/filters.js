// Which runs a period holds. Failures go by their ending, which can be hours after their creation.
import { boundsOf, collectMoving } from "../parts/period.js";

export const goesByEnding = ({ status }) => status === "failed";

/** The API's filter, as of this moment, for what the address asks. */
export function apiFilter(query) {
  const { status, owner, reason, release, replayed } = query;
  const { from, to } = boundsOf(query);
  const period = goesByEnding(query) ? { finished_from: from, finished_to: to } : { from, to };
  const given = Object.fromEntries(Object.entries({ status, owner, reason, release, ...period }).filter(([, value]) => value));
  return ["true", "false"].includes(replayed) ? { ...given, replayed: replayed === "true" } : given;
}

/** Gives each run the time by which it is listed, as `listed_at`, where that is not its creation. */
async function collectInOrder(filter, count, cursor, signal) {
  if (!goesByEnding(filter)) return collectMoving("/v1/runs", filter, count, cursor, signal);
  const page = await collectMoving("/v1/runs", { ...filter, sort: "finished" }, count, cursor, signal);
  return { ...page, items: page.items.map((run) => ({ ...run, listed_at: run.finished_at })) };
}

function lateFailures({ from, to, ...others }) {
  const before = new Date(Date.parse(from) - 1).toISOString();
  return { ...others, status: "failed", sort: "finished", finished_from: from, finished_to: to, to: before };
}

/** As `collect`. A period's runs of any status are followed by the older ones that failed in it. */
export async function collectRuns(filter, count, cursor, signal) {
  const page = await collectInOrder(filter, count, cursor, signal);
  const read = cursor?.filter ?? filter;
  if (page.cursor || read.status || !read.from) return page;
  const late = await collectMoving("/v1/runs", lateFailures(read), count, null, signal);
  return { items: [...page.items, ...late.items], cursor: late.cursor };
}

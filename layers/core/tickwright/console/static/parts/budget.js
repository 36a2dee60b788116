// The notice that stands above a workspace's pages while it is suspended or over its daily budget.
import { may } from "../app/access.js";
import { collectAll, get } from "../app/api.js";
import { session } from "../app/session.js";
import { banner } from "./banner.js";
import { h, painter } from "./dom.js";
import { counted, dateText } from "./words.js";

export const WHILE_OVER_BUDGET = "Runs that fall due are skipped, and webhooks, replays and Run now are refused";

const timeText = (time) => dateText(time, { second: undefined, timeZoneName: "short" });

function draw({ limit, isUsedUp, told }) {
  const { isAdmin, workspace } = session();
  const skipped = h("a.aside", { href: "#/runs?status=skipped&reason=over_budget" }, "Skipped runs →");
  const change = isAdmin && h("a.button.small", { href: `#/admin/workspaces/${workspace}` }, "Change the budget");
  if (limit === 0) {
    return banner("bad", "This workspace is suspended.", `${WHILE_OVER_BUDGET} until the operator resumes it.`, [skipped, change]);
  }
  if (isUsedUp) {
    const until = `${WHILE_OVER_BUDGET} until ${timeText(new Date().setUTCHours(24, 0, 0, 0))}.`;
    return banner("warn", `Today’s budget of ${counted(limit, "run")} is used up.`, until, [skipped, change]);
  }
  if (!told) return null;
  const title = `Runs were turned away today, from ${timeText(told.timestamp)}.`;
  return banner("idle", title, `The budget has since been raised to ${counted(limit, "run")} a day.`, skipped);
}

export function budgetNotice() {
  const element = h("div.notice", { role: "status" });
  const paint = painter(element, draw);
  let [lastRead, newest] = [0, null];

  async function todaysNotice() {
    const notices = await collectAll("/v1/notices", { after: lastRead });
    lastRead = notices.at(-1)?.sequence ?? lastRead;
    newest = notices.findLast(({ type }) => type === "workspace.over_budget") ?? newest;
    return newest?.data.day === new Date().toISOString().slice(0, 10) ? newest : null;
  }

  async function update() {
    const limit = (await get("/v1/workspace")).limits.runs_per_day;
    // A key that may not read runs is still told of a suspension.
    if (!limit || !may("routines:read")) return paint({ limit });
    const isUsedUp = (await get("/v1/budget")).runs_today >= limit;
    paint({ limit, isUsedUp, told: !isUsedUp && (await todaysNotice()) });
  }

  return { element, update };
}
